// Finds the line of an SDL mapping file that is meant for a device. Lines are keyed by a GUID,
// which SDL makes from the bus, the ids and a checksum of the name.
#include "mappings.h"

#include "mapping_line.h"

#include <string.h>

// A GUID is eight little-endian words.
enum { GUID_BUS, GUID_CRC, GUID_VENDOR, GUID_PRODUCT = 4, GUID_VERSION = 6, GUID_WORDS = 8 };

// Sony's and Nintendo's drivers set this bit of the version when they renumber the buttons.
#define VERSION_RENUMBERED 0x8000

struct line {
    uint16_t guid[GUID_WORDS];
    struct span name, fields;
};

struct match {
    struct line line;
    // 0 for another device's line, and higher for a closer match. A line with an objection to it
    // ranks below every line without one.
    int rank;
    const char *objection;
};

// CRC-16/ARC.
static uint16_t name_crc(const char *name)
{
    uint16_t crc = 0;
    for (; *name; name++) {
        crc ^= (uint8_t)*name;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xa001 : 0);
        }
    }
    return crc;
}

static void guid_of(const struct capabilities *capabilities, uint16_t guid[GUID_WORDS])
{
    memset(guid, 0, GUID_WORDS * sizeof *guid);
    guid[GUID_BUS] = capabilities->id.bustype;
    guid[GUID_CRC] = name_crc(capabilities->name);
    if (capabilities->id.vendor != 0) {
        guid[GUID_VENDOR] = capabilities->id.vendor;
        guid[GUID_PRODUCT] = capabilities->id.product;
        guid[GUID_VERSION] = capabilities->id.version;
        return;
    }
    for (int i = 0; i < 11 && capabilities->name[i]; i++) {
        guid[GUID_VENDOR + i / 2] |= (uint8_t)capabilities->name[i] << i % 2 * 8;
    }
}

// False for a comment, or anything else that does not start with a GUID.
static bool parse_line(struct span text, struct line *line)
{
    struct span guid = span_trimmed(span_take(&text, ','));
    if (guid.length != 4 * GUID_WORDS) {
        return false;
    }
    for (int i = 0; i < GUID_WORDS; i++) {
        uint32_t swapped;
        if (!span_to_hex((struct span){guid.start + 4 * i, 4}, &swapped)) {
            return false;
        }
        line->guid[i] = __builtin_bswap16(swapped);
    }
    line->name = span_trimmed(span_take(&text, ','));
    line->fields = text;
    return true;
}

static bool is_for_linux(const struct line *line)
{
    struct span platform = mapping_field(line->fields, "platform");
    return platform.length == 0 || span_is(platform, "Linux");
}

static struct match compare(const struct line *line, const uint16_t wanted[GUID_WORDS])
{
    for (int i = 0; i < GUID_WORDS; i++) {
        if (i != GUID_CRC && i != GUID_VERSION && line->guid[i] != wanted[i]) {
            return (struct match){0};
        }
    }
    int version_difference = line->guid[GUID_VERSION] ^ wanted[GUID_VERSION];
    bool holds_name = wanted[GUID_VENDOR + 1] != 0;
    if (holds_name && version_difference != 0) {
        return (struct match){0};
    }
    uint32_t crc = line->guid[GUID_CRC];
    span_to_hex(mapping_field(line->fields, "crc"), &crc);
    if (!is_for_linux(line)) {
        return (struct match){*line, 1, "it is not for Linux"};
    }
    if (crc != 0 && crc != wanted[GUID_CRC]) {
        return (struct match){*line, 2, "it is for a device with another name"};
    }
    if (version_difference & VERSION_RENUMBERED) {
        return (struct match){*line, 2, "it is for a driver that numbers the buttons differently"};
    }
    return (struct match){*line, 3 + 2 * (version_difference == 0) + (crc != 0)};
}

static struct match best_match(struct bytes mappings, const struct capabilities *capabilities)
{
    struct match best = {0};
    struct line_reader lines;
    if (!mappings.data ||
        !line_reader_init(&lines, mappings.data, mappings.size, &(struct error){0})) {
        return best;
    }
    uint16_t wanted[GUID_WORDS];
    guid_of(capabilities, wanted);
    for (struct span text; line_reader_next(&lines, &text);) {
        struct line line;
        struct match match = parse_line(text, &line) ? compare(&line, wanted) : (struct match){0};
        // Among equals the last wins, so that a line added to the end of the file takes effect.
        if (match.rank >= best.rank) {
            best = match;
        }
    }
    return best;
}

bool layout_apply_mappings(struct layout *layout, const struct capabilities *capabilities,
                           struct bytes mappings)
{
    struct match match = best_match(mappings, capabilities);
    if (match.rank == 0) {
        return false;
    }
    int name_length = min_int(match.line.name.length, 80);
    struct error misfit;
    if (match.objection || !mapping_apply(layout, capabilities, match.line.fields, &misfit)) {
        snprintf(layout->remark, sizeof layout->remark, "SDL mapping \"%.*s\" passed over: %.100s",
                 name_length, match.line.name.start,
                 match.objection ? match.objection : misfit.text);
        text_copy_printable(layout->remark, sizeof layout->remark, layout->remark);
        return false;
    }
    snprintf(layout->source, sizeof layout->source, "SDL mapping \"%.*s\"", name_length,
             match.line.name.start);
    text_copy_printable(layout->source, sizeof layout->source, layout->source);
    return true;
}

bool mappings_check(struct bytes mappings, struct error *error)
{
    struct line_reader lines;
    if (!line_reader_init(&lines, mappings.data, mappings.size, error)) {
        return false;
    }
    bool has_mapping = false;
    char first = '\0'; // Of the text that is no comment.
    for (struct span text; line_reader_next(&lines, &text);) {
        struct line line;
        text = span_trimmed(text);
        if (parse_line(text, &line)) {
            if (is_for_linux(&line)) {
                return true;
            }
            has_mapping = true;
        } else if (first == '\0' && text.length > 0 && text.start[0] != '#') {
            first = text.start[0];
        }
    }
    if (has_mapping) {
        return fail(error, "it has no line for Linux");
    }
    if (first == '<') {
        return fail(error, "it is a web page; download the raw file instead");
    }
    return fail(error, first ? "no line starts with a GUID of 32 hexadecimal digits"
                             : "it has no mappings, so no line for Linux");
}
