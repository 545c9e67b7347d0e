// Turns text into glyphs, and glyphs into pixels, with FreeType.
#include "font.h"

#include <flipcade/base/log.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static FT_Library library;
static FT_Face face;
static float capital_height;

bool font_open(const char *path, struct error *error)
{
    FT_Face opened;
    if ((!library && FT_Init_FreeType(&library) != 0) ||
        FT_New_Face(library, path, 0, &opened) != 0) {
        return fail(error, "cannot read the font %s; on Debian, install fonts-play", path);
    }
    if (FT_Load_Char(opened, 'H', FT_LOAD_NO_SCALE) != 0) {
        FT_Done_Face(opened);
        return fail(error, "%s is not a scalable font", path);
    }
    FT_Done_Face(face);
    face = opened;
    capital_height = (float)face->glyph->metrics.height / face->units_per_EM;
    return true;
}

static void need_font(void)
{
    struct error error;
    if (!face && !font_open(DEFAULT_FONT, &error)) {
        log_error("%s", error.text);
        abort();
    }
}

float font_capital_height(void)
{
    need_font();
    return capital_height;
}

static wchar_t next_character(const char **text)
{
    wchar_t character = (unsigned char)**text;
    int length = 1;
    if (character >= 0x80) {
        length = (int)mbrtowc(&character, *text, strnlen(*text, 4), &(mbstate_t){0});
    }
    *text += max_int(length, 1);
    return length < 0 ? '?' : character < ' ' ? ' ' : character;
}

const struct line *typeset(const char *text)
{
    static struct line line;
    need_font();
    line.width = 0;
    for (line.count = 0; *text && line.count < MAX_LINE_GLYPHS; line.count++) {
        uint32_t id = FT_Get_Char_Index(face, next_character(&text));
        FT_Fixed advance = 0;
        FT_Get_Advance(face, id, FT_LOAD_NO_SCALE, &advance);
        line.glyphs[line.count] = (struct glyph){id, line.width, 0};
        line.width += (float)advance / face->units_per_EM;
    }
    return &line;
}

struct glyph_picture font_draw(uint32_t glyph, int em_width, int em_height)
{
    // Light hinting puts the tops and bottoms of small letters on whole rows, and keeps the shapes.
    if (FT_Set_Pixel_Sizes(face, em_width, em_height) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT) != 0) {
        return (struct glyph_picture){0};
    }
    FT_GlyphSlot slot = face->glyph;
    struct box place = {slot->bitmap_left, -slot->bitmap_top,
                        slot->bitmap_left + (int)slot->bitmap.width,
                        (int)slot->bitmap.rows - slot->bitmap_top};
    return (struct glyph_picture){slot->bitmap.buffer, slot->bitmap.pitch, place};
}
