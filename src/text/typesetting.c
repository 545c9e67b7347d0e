// A small cache of shaped lines. A text's hash picks a group of places, and a new text takes the
// place in that group that was used longest ago. Long texts are rare, and are shaped each time.
#include "typesetting.h"

#include "base/crc.h"
#include "gfx/scene/scene.h"

#include <string.h>

#define GROUPS 32
#define PLACES_IN_GROUP 4
#define SHORT_TEXT 80

struct remembered {
    uint64_t hash, last_use;
    struct line line;
    char text[SHORT_TEXT];
    struct glyph glyphs[SHORT_TEXT];
};

struct line typeset(const char *text)
{
    static struct remembered groups[GROUPS][PLACES_IN_GROUP];
    static struct glyph long_line[MAX_LINE_BYTES];
    static uint64_t uses;

    size_t length = strlen(text);
    if (length >= SHORT_TEXT) {
        return shape_line(text, long_line, MAX_LINE_BYTES);
    }
    uint64_t hash = hash_quickly(HASH_START + font_edition(), text, length);
    struct remembered *group = groups[(hash ^ hash >> 32) % GROUPS];
    struct remembered *oldest = group;
    for (struct remembered *place = group; place < group + PLACES_IN_GROUP; place++) {
        if (place->hash == hash && strcmp(place->text, text) == 0) {
            place->last_use = ++uses;
            return place->line;
        }
        oldest = place->last_use < oldest->last_use ? place : oldest;
    }
    oldest->hash = hash;
    oldest->last_use = ++uses;
    memcpy(oldest->text, text, length + 1);
    oldest->line = shape_line(text, oldest->glyphs, SHORT_TEXT);
    return oldest->line;
}

bool text_can_be_drawn(const char *text, struct error *error)
{
    int start = typeset(text).first_missing_byte;
    if (start < 0) {
        return true;
    }
    int length = 1;
    while ((text[start + length] & 0xc0) == 0x80) {
        length++;
    }
    return fail(error,
                "\"%.*s\" cannot be drawn, as no font has it; put a font that does in the folder "
                "\"fonts\" beside the settings file",
                length, text + start);
}
