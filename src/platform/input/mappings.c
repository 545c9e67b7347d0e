#include "mappings.h"
#include <ctype.h>
#include <flipcade/base/maths.h>
#include <flipcade/base/text.h>
#include <stdlib.h>
#include <string.h>

// A GUID is eight little-endian words.
enum { GUID_BUS, GUID_CRC, GUID_VENDOR, GUID_PRODUCT = 4, GUID_VERSION = 6, GUID_WORDS = 8 };

// Sony's and Nintendo's drivers set this bit of the version when they renumber the buttons.
#define VERSION_RENUMBERED 0x8000

static const struct target {
    const char *name;
    enum action action;
    bool optional; // Models that share a line differ in these.
} targets[] = {
    {"a", ACTION_FIRE},
    {"b", ACTION_FIRE},
    {"x", ACTION_FIRE},
    {"y", ACTION_FIRE},
    {"leftshoulder", ACTION_FIRE, true},
    {"rightshoulder", ACTION_FIRE, true},
    {"lefttrigger", ACTION_FIRE, true},
    {"righttrigger", ACTION_FIRE, true},
    {"leftstick", ACTION_FIRE, true},
    {"rightstick", ACTION_FIRE, true},
    {"dpup", ACTION_UP, true},
    {"dpdown", ACTION_DOWN, true},
    {"dpleft", ACTION_LEFT, true},
    {"dpright", ACTION_RIGHT, true},
    {"back", ACTION_COIN},
    {"start", ACTION_START},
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

// Up to four digits; -1 for anything else.
static int hexadecimal(struct span text)
{
    char digits[5];
    snprintf(digits, sizeof digits, "%.*s", text.length, text.start);
    bool is_valid = text.length > 0 && (int)strspn(digits, "0123456789abcdefABCDEF") == text.length;
    return is_valid ? (int)strtol(digits, NULL, 16) : -1;
}

static int guid_word(struct span guid, int index)
{
    int swapped = hexadecimal((struct span){guid.start + 4 * index, 4});
    return swapped < 0 ? -1 : __builtin_bswap16(swapped);
}

// Empty if the line has no such field.
static struct span field_of(struct span fields, const char *name)
{
    while (fields.length > 0) {
        struct span value = span_take(&fields, ',');
        if (span_is(span_trimmed(span_take(&value, ':')), name)) {
            return span_trimmed(value);
        }
    }
    return span_of("");
}

// 0 for another device's line; otherwise higher for a closer match.
static int closeness(struct span guid, struct span fields, const uint16_t wanted[GUID_WORDS])
{
    if (guid.length != 4 * GUID_WORDS) {
        return 0;
    }
    for (int i = 0; i < GUID_WORDS; i++) {
        if (i != GUID_CRC && i != GUID_VERSION && guid_word(guid, i) != wanted[i]) {
            return 0;
        }
    }
    struct span platform = field_of(fields, "platform"), crc_field = field_of(fields, "crc");
    int crc = crc_field.length > 0 ? hexadecimal(crc_field) : guid_word(guid, GUID_CRC);
    int version_difference = guid_word(guid, GUID_VERSION) ^ wanted[GUID_VERSION];
    bool holds_name = wanted[GUID_VENDOR + 1] != 0;
    if ((platform.length > 0 && !span_is(platform, "Linux")) ||
        (crc != 0 && crc != wanted[GUID_CRC]) || (version_difference & VERSION_RENUMBERED) ||
        (holds_name && version_difference != 0)) {
        return 0;
    }
    return 1 + 2 * (version_difference == 0) + (crc != 0);
}

// -1 for a source that is no button.
static int button_number(struct span source)
{
    long long number;
    bool is_button_source =
        source.length > 1 && tolower((unsigned char)source.start[0]) == 'b' &&
        span_to_number((struct span){source.start + 1, source.length - 1}, 0, INT32_MAX, &number);
    return is_button_source ? (int)number : -1;
}

// A line whose main buttons the node lacks was written for other hardware with the same ids.
static bool fits(struct span fields, int button_count)
{
    bool names_any = false;
    for (int i = 0; i < COUNT_OF(targets); i++) {
        int number = button_number(field_of(fields, targets[i].name));
        if (number >= button_count && !targets[i].optional) {
            return false;
        }
        names_any |= number >= 0 && number < button_count;
    }
    return names_any;
}

static void apply(struct layout *layout, struct span fields, const int *buttons, int button_count)
{
    const struct layout before = *layout;
    for (int i = 0; i < COUNT_OF(targets); i++) {
        int number = button_number(field_of(fields, targets[i].name));
        if (number < 0 || number >= button_count ||
            role_is_direction(before.roles[buttons[number]])) {
            continue;
        }
        if (targets[i].action == ACTION_START || targets[i].action == ACTION_COIN) {
            layout_retract(layout, targets[i].action);
        }
        layout->roles[buttons[number]] = own_role(targets[i].action);
    }
}

// A pad's touchpad, sensor and media-key nodes share its ids, but the line is not for them.
static bool could_be_pad(const struct layout *layout, const struct capabilities *capabilities)
{
    for (int code = BTN_MISC; code < KEY_CNT && layout->takes_seat; code++) {
        if (capabilities->keys[code] && is_button(code)) {
            return true;
        }
    }
    return false;
}

bool layout_apply_mappings(struct layout *layout, const struct capabilities *capabilities,
                           struct bytes mappings)
{
    struct line_reader lines;
    if (!mappings.data || !could_be_pad(layout, capabilities) ||
        !line_reader_init(&lines, mappings.data, mappings.size, &(struct error){0})) {
        return false;
    }
    uint16_t wanted[GUID_WORDS];
    guid_of(capabilities, wanted);
    int buttons[KEY_CNT];
    int button_count = list_buttons(capabilities, buttons);

    struct span best_name = {0}, best_fields = {0};
    int best = 0;
    for (struct span fields; line_reader_next(&lines, &fields);) {
        struct span guid = span_trimmed(span_take(&fields, ','));
        struct span name = span_trimmed(span_take(&fields, ','));
        // Among equals the last wins, so that a line added to the end of the file takes effect.
        int score = closeness(guid, fields, wanted);
        if (score > 0 && score >= best) {
            best = score;
            best_name = name;
            best_fields = fields;
        }
    }
    if (best == 0 || !fits(best_fields, button_count)) {
        return false;
    }
    apply(layout, best_fields, buttons, button_count);
    snprintf(layout->source, sizeof layout->source, "SDL mapping \"%.*s\"",
             min_int(best_name.length, 80), best_name.start);
    text_copy_printable(layout->source, sizeof layout->source, layout->source);
    return true;
}
