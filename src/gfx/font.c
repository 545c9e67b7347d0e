// Opens font files for HarfBuzz, which places glyphs, and for FreeType, which draws them. Both read
// one mapping of the file, so a large font costs only the pages that are used.
#include "font.h"

#include "font_memory.h"

#include <errno.h>
#include <flipcade/base/log.h>
#include <flipcade/gfx/text_files.h>
#include FT_MODULE_H
#include FT_OUTLINE_H
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_FONTS 9
// Hinting puts the tops and bottoms of letters on whole rows. Larger letters are sharp without it.
#define LARGEST_HINTED_EM 32

struct font {
    hb_font_t *shaper;
    FT_Face face;
};

static struct {
    FT_Library library;
    struct font fonts[MAX_FONTS];
    int count;
    uint32_t edition;
    float capital_height;
} shared;

static void close_font(struct font *font)
{
    FT_Done_Face(font->face);
    hb_font_destroy(font->shaper);
    *font = (struct font){0};
    shared.edition++;
}

static hb_blob_t *table_but_ligatures(hb_face_t *face __attribute__((unused)), hb_tag_t tag,
                                      void *whole_face)
{
    return tag == HB_TAG('m', 'o', 'r', 'x') ? NULL : hb_face_reference_table(whole_face, tag);
}

static void release_face(void *face)
{
    hb_face_destroy(face);
}

// Our font's few ligatures are in Apple's table, and HarfBuzz 10 allocates each time it applies
// that.
static void leave_out_ligatures(struct font *font)
{
    hb_face_t *whole = hb_face_reference(hb_font_get_face(font->shaper));
    hb_face_t *face = hb_face_create_for_tables(table_but_ligatures, whole, release_face);
    hb_font_destroy(font->shaper);
    font->shaper = hb_font_create(face);
    hb_face_destroy(face);
}

static bool open_font(struct font *font, const char *path, struct error *error)
{
    if (access(path, R_OK) != 0) {
        fail(error, "%s: %s", path, strerror(errno));
        return false;
    }
    if (!shared.library) {
        FT_New_Library(font_memory(), &shared.library);
        FT_Add_Default_Modules(shared.library);
    }
    hb_blob_t *file = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(file, 0);
    unsigned size = 0;
    const char *data = hb_blob_get_data(file, &size);
    *font = (struct font){hb_font_create(face)};
    bool is_usable =
        hb_face_get_glyph_count(face) > 0 &&
        FT_New_Memory_Face(shared.library, (const FT_Byte *)data, size, 0, &font->face) == 0 &&
        FT_IS_SCALABLE(font->face);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    shared.edition++;
    if (!is_usable) {
        close_font(font);
        fail(error, "%s: not a TrueType or OpenType font with outlines", path);
    }
    return is_usable;
}

bool font_open(const char *path, struct error *error)
{
    struct font font;
    if (!open_font(&font, path, error)) {
        return fail(error, "cannot read the font %s; on Debian, install fonts-play", error->text);
    }
    leave_out_ligatures(&font);
    close_font(&shared.fonts[0]);
    shared.fonts[0] = font;
    shared.count = max_int(shared.count, 1);
    FT_Load_Char(font.face, 'H', FT_LOAD_NO_SCALE);
    shared.capital_height = (float)font.face->glyph->metrics.height / font.face->units_per_EM;
    return true;
}

int font_count(void)
{
    struct error error;
    if (shared.count == 0 && !font_open(DEFAULT_FONT, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    return shared.count;
}

bool font_add_fallback(const char *path, struct error *error)
{
    if (font_count() == MAX_FONTS) {
        return fail(error, "%s: left out, as at most %d fonts can be added", path, MAX_FONTS - 1);
    }
    bool opened = open_font(&shared.fonts[shared.count], path, error);
    shared.count += opened;
    return opened;
}

void font_forget_fallbacks(void)
{
    while (shared.count > 1) {
        close_font(&shared.fonts[--shared.count]);
    }
}

uint32_t font_edition(void)
{
    font_count();
    return shared.edition;
}

hb_font_t *font_shaper(int font)
{
    return shared.fonts[font].shaper;
}

float font_units_per_em(int font)
{
    return shared.fonts[font].face->units_per_EM;
}

bool font_has(int font, uint32_t character)
{
    hb_codepoint_t index;
    return hb_font_get_nominal_glyph(shared.fonts[font].shaper, character, &index);
}

float font_capital_height(void)
{
    font_count();
    return shared.capital_height;
}

struct glyph_picture font_draw(uint32_t glyph, int em_width, int em_height, float shift)
{
    FT_Face face = shared.fonts[glyph >> 16].face;
    FT_Int32 hinting = em_height <= LARGEST_HINTED_EM ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (FT_Set_Pixel_Sizes(face, em_width, em_height) != 0 ||
        FT_Load_Glyph(face, glyph & 0xffff, FT_LOAD_NO_BITMAP | hinting) != 0) {
        return (struct glyph_picture){0};
    }
    FT_GlyphSlot slot = face->glyph;
    FT_Outline_Translate(&slot->outline, (FT_Pos)(64 * shift), 0);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
        return (struct glyph_picture){0};
    }
    struct box place = {0, 0, (int)slot->bitmap.width, (int)slot->bitmap.rows};
    return (struct glyph_picture){slot->bitmap.buffer, slot->bitmap.pitch,
                                  box_moved(place, slot->bitmap_left, -slot->bitmap_top)};
}
