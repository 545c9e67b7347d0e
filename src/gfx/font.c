#include "font.h"

#include <flipcade/base/file.h>
#include <flipcade/base/memory.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#define MAX_FONT_SIZE (32 << 20)

struct font {
    struct bytes file;
    FT_Library library;
    FT_Face face;
    float capital_height;
};

struct font *font_create(const char *path, struct error *error)
{
    struct font *font = allocate(sizeof *font);
    if (!file_read(path, MAX_FONT_SIZE, &font->file, error)) {
        fail(error, "cannot read the font %s; on Debian, install fonts-play", error->text);
    } else if (FT_Init_FreeType(&font->library) != 0 ||
               FT_New_Memory_Face(font->library, (FT_Byte *)font->file.data,
                                  (FT_Long)font->file.size, 0, &font->face) != 0 ||
               FT_Load_Char(font->face, 'H', FT_LOAD_NO_SCALE) != 0) {
        fail(error, "%s is not a scalable font", path);
    } else {
        font->capital_height = (float)font->face->glyph->metrics.height / font->face->units_per_EM;
        return font;
    }
    font_destroy(font);
    return NULL;
}

void font_destroy(struct font *font)
{
    if (font) {
        FT_Done_FreeType(font->library);
        free(font->file.data);
        free(font);
    }
}

float font_capital_height(const struct font *font)
{
    return font->capital_height;
}

struct stamp font_stamp(struct font *font, const struct stamp_key *key, enum rotation rotation)
{
    // Light hinting puts the tops and bottoms of small letters on whole rows, and keeps the shapes.
    if (FT_Set_Pixel_Sizes(font->face, key->width, key->height) != 0 ||
        FT_Load_Char(font->face, key->frame, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT) != 0) {
        return (struct stamp){0};
    }
    FT_GlyphSlot glyph = font->face->glyph;
    struct box place = {glyph->bitmap_left, -glyph->bitmap_top,
                        glyph->bitmap_left + (int)glyph->bitmap.width,
                        (int)glyph->bitmap.rows - glyph->bitmap_top};
    struct stamp stamp =
        stamp_cut(glyph->bitmap.buffer, PIXMAN_a8, glyph->bitmap.pitch, place, rotation);
    stamp.advance = (int)((glyph->advance.x + 32) / 64);
    return stamp;
}
