// Each setting has a layer for each origin, and the topmost one given is in effect.
#include "base/log.h"
#include "base/written.h"
#include "opening_hours.h"
#include "private.h"

#include <string.h>

enum setting_origin settings_origin(const struct settings *settings, enum setting_id id)
{
    enum setting_origin origin = ORIGIN_COUNT - 1;
    while (origin > ORIGIN_DEFAULT && !settings->layers[id][origin].given) {
        origin--;
    }
    return origin;
}

static void take_effect(struct settings *settings, enum setting_id id)
{
    const struct setting *setting = setting_describe(id);
    const char *text = settings->layers[id][settings_origin(settings, id)].text;
    void *member = (char *)settings + setting_offset(id);
    if (setting->kind == SETTING_TEXT) {
        memcpy(member, text, SETTING_TEXT_SIZE);
        return;
    }
    int integer;
    value_to_integer(setting, span_of(text), &integer, &(struct error){0});
    if (setting->kind == SETTING_SWITCH) {
        *(bool *)member = integer;
    } else {
        *(int *)member = integer;
    }
}

int settings_integer(const struct settings *settings, enum setting_id id)
{
    const void *member = (const char *)settings + setting_offset(id);
    return setting_describe(id)->kind == SETTING_SWITCH ? *(const bool *)member
                                                        : *(const int *)member;
}

void settings_format(const struct settings *settings, enum setting_id id,
                     char text[SETTING_TEXT_SIZE])
{
    const struct setting *setting = setting_describe(id);
    if (setting->kind == SETTING_TEXT) {
        snprintf(text, SETTING_TEXT_SIZE, "%s", (const char *)settings + setting_offset(id));
    } else {
        value_from_integer(setting, settings_integer(settings, id), text);
    }
}

static bool spell_text(const struct setting *setting, struct span value,
                       char text[SETTING_TEXT_SIZE], struct error *error)
{
    if (value.length >= SETTING_TEXT_SIZE) {
        return fail(error, "longer than the limit of %d bytes", SETTING_TEXT_SIZE - 1);
    }
    // Where the default is a keyword, nothing means that keyword, and keywords have no case.
    if (value.length == 0 || span_is(value, setting->default_value)) {
        value = span_of(setting->default_value);
    } else if (setting->default_value[0] != '\0' && span_is(value, "off")) {
        value = span_of("off");
    }
    snprintf(text, SETTING_TEXT_SIZE, "%.*s", value.length, value.start);
    text_copy_printable(text, SETTING_TEXT_SIZE, text);
    return true;
}

static bool check_text(const struct settings *settings, enum setting_id id, const char *text,
                       struct error *error)
{
    switch (id) {
    case SETTING_cabinet_opening_hours:
        return opening_hours_parse(text, &(struct opening_hours){0}, error);
    case SETTING_cabinet_pin:
        return is_pin(span_of(text)) || is_pin_hash(text) || strcmp(text, "menu") == 0 ||
               strcmp(text, "off") == 0 || fail(error, "write %d digits, off or menu", PIN_LENGTH);
    case SETTING_scores_refused_initials:
        return initials_check_list(span_of(text), error);
    default:
        return !settings->check_text || settings->check_text(id, text, error);
    }
}

static bool spell(const struct settings *settings, enum setting_id id, struct span value,
                  char text[SETTING_TEXT_SIZE], struct error *error)
{
    const struct setting *setting = setting_describe(id);
    if (setting->kind == SETTING_TEXT) {
        return spell_text(setting, value, text, error) && check_text(settings, id, text, error);
    }
    int integer;
    if (!value_to_integer(setting, value, &integer, error)) {
        return false;
    }
    value_from_integer(setting, integer, text);
    return true;
}

void layer_put(struct settings *settings, enum setting_id id, enum setting_origin origin,
               const char *text)
{
    struct setting_layer *layer = &settings->layers[id][origin];
    *layer = (struct setting_layer){.given = true};
    snprintf(layer->text, sizeof layer->text, "%s", text);
    take_effect(settings, id);
}

bool layer_set(struct settings *settings, enum setting_id id, enum setting_origin origin,
               struct span value, struct error *error)
{
    char text[SETTING_TEXT_SIZE];
    if (!spell(settings, id, span_trimmed(value), text, error)) {
        const struct setting *setting = setting_describe(id);
        return fail(error, "%s.%s: %s", setting->section, setting->key, error->text);
    }
    layer_put(settings, id, origin, text);
    return true;
}

void layer_clear(struct settings *settings, enum setting_id id, enum setting_origin origin)
{
    if (settings->layers[id][origin].given) {
        settings->layers[id][origin] = (struct setting_layer){0};
        take_effect(settings, id);
    }
}

void layer_clear_all(struct settings *settings, enum setting_origin origin)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        layer_clear(settings, id, origin);
    }
}

void layer_copy(struct settings *settings, enum setting_id id, enum setting_origin from,
                enum setting_origin to)
{
    settings->layers[id][to] = settings->layers[id][from];
    take_effect(settings, id);
}

size_t layer_export(const struct settings *settings, enum setting_origin origin, char *text,
                    size_t capacity)
{
    size_t used = 0;
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        const struct setting_layer *layer = &settings->layers[id][origin];
        if (layer->given) {
            size_t length = snprintf(text + used, capacity - used, "%s.%s=%s\n", setting->section,
                                     setting->key, layer->text);
            used += length < capacity - used ? length : 0;
        }
    }
    if (used < capacity) {
        text[used] = '\0';
    }
    return used;
}

void layer_import(struct settings *settings, enum setting_origin origin, struct span lines)
{
    layer_clear_all(settings, origin);
    while (lines.length > 0) {
        struct span line = span_take(&lines, '\n'), value;
        enum setting_id id;
        struct error error;
        // A line with no section is a note, and no setting.
        if (memchr(line.start, '.', line.length) &&
            (!assignment_split(line, &id, &value, &error) ||
             !layer_set(settings, id, origin, value, &error))) {
            log_warning("ignoring a stored setting: %s", error.text);
        }
    }
}

void settings_init(struct settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        layer_set(settings, id, ORIGIN_DEFAULT, span_of(setting_describe(id)->default_value),
                  &(struct error){0});
    }
}

void settings_change_default(struct settings *settings, enum setting_id id, const char *value)
{
    layer_put(settings, id, ORIGIN_DEFAULT, value);
}

bool settings_override(struct settings *settings, const char *assignment, struct error *error)
{
    enum setting_id id;
    struct span value;
    return assignment_split(span_of(assignment), &id, &value, error) &&
           layer_set(settings, id, ORIGIN_COMMAND_LINE, value_unquoted(value), error);
}
