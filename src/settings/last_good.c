// The last good settings: what the file said before somebody made a mistake in it.
//
// They are a layer just beneath the file's. After each reading, a setting that is not in doubt is
// copied from the file's layer into this one. A setting that is in doubt is left out of the file's
// layer, so its last good value shows through. The cabinet keeps this layer in its state folder.
#include "private.h"

#include <string.h>

// Stored as a line of its own, since "every display setting was at its default" is worth knowing.
#define SIGNAL_KNOWN "video-signal-known"

bool setting_shapes_video_signal(enum setting_id id)
{
    return id == SETTING_display_connector || id == SETTING_display_mode ||
           id == SETTING_display_modeline || id == SETTING_display_pixel_aspect;
}

static bool is_in_doubt(const struct settings *settings, const struct file_doubts *doubts,
                        enum setting_id id)
{
    const struct setting_layer *in_file = &settings->layers[id][ORIGIN_FILE];
    // These go together: half of a new set and half of an old one could be a mode that neither is.
    if (setting_shapes_video_signal(id)) {
        return doubts->video_signal;
    }
    // The line that was not understood may be a later one, which turns free play off again.
    if (id == SETTING_coins_free_play && doubts->any_setting && strcmp(in_file->text, "on") == 0) {
        return true;
    }
    return !in_file->given && (doubts->any_setting || doubts->named[id]);
}

static bool had_a_value(const struct settings *settings, enum setting_id id)
{
    const struct setting_layer *last_good = &settings->layers[id][ORIGIN_LAST_GOOD];
    return last_good->given && strcmp(last_good->text, setting_describe(id)->default_value) != 0;
}

// A fault of the disk or of an editor leaves a blank file far more often than an owner means one.
static void doubt_blank_file(struct settings *settings)
{
    struct file_doubts *doubts = &settings->doubts;
    for (enum setting_id id = 0; id < SETTING_COUNT && settings->mistake_count == 0; id++) {
        bool guards =
            id == SETTING_cabinet_pin || strcmp(setting_describe(id)->section, "coins") == 0;
        if (guards && had_a_value(settings, id)) {
            doubts->any_setting = doubts->video_signal = true;
            settings->mistake_count = settings->warning_count = 1;
            fail(
                &settings->warnings[0],
                "the settings file is empty or missing, but it used to set prices or a PIN; put it "
                "back, or write coins.free_play = on in it to do without them");
        }
    }
}

// With no last good value, the default would be the one that gives the cabinet away.
static void take_care(struct settings *settings, enum setting_id id, const char *safe_value)
{
    bool knows_nothing = settings->doubts.is_refused;
    for (enum setting_id other = 0; other < SETTING_COUNT; other++) {
        knows_nothing &= !settings->layers[other][ORIGIN_LAST_GOOD].given;
    }
    layer_clear(settings, id, ORIGIN_CAUTION);
    if (knows_nothing || settings->doubts.named[id]) {
        layer_put(settings, id, ORIGIN_CAUTION, safe_value);
    }
}

void last_good_apply(struct settings *settings, const struct file_doubts *doubts)
{
    settings->doubts = *doubts;
    if (doubts->is_blank) {
        doubt_blank_file(settings);
    }
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        settings->in_doubt[id] = is_in_doubt(settings, &settings->doubts, id);
        if (settings->in_doubt[id]) {
            layer_clear(settings, id, ORIGIN_FILE);
        } else {
            layer_copy(settings, id, ORIGIN_FILE, ORIGIN_LAST_GOOD);
        }
    }
    take_care(settings, SETTING_coins_free_play, "off");
    take_care(settings, SETTING_cabinet_pin, UNKNOWN_PIN);
    if (!settings->doubts.video_signal) {
        settings->video_signal_known = !doubts->no_file;
    }
    settings->last_good_unsaved = true;
}

bool settings_are_in_doubt(const struct settings *settings)
{
    return settings_origin(settings, SETTING_coins_free_play) == ORIGIN_CAUTION ||
           settings_origin(settings, SETTING_cabinet_pin) == ORIGIN_CAUTION ||
           (settings->doubts.is_blank && settings->mistake_count > 0);
}

static bool is_given_a_value(const struct settings *settings, enum setting_id id)
{
    const char *text = settings->layers[id][settings_origin(settings, id)].text;
    return strcmp(text, setting_describe(id)->default_value) != 0;
}

bool settings_must_keep_mode(const struct settings *settings)
{
    if (!settings->in_doubt[SETTING_display_mode] ||
        settings_origin(settings, SETTING_display_mode) > ORIGIN_FILE ||
        is_given_a_value(settings, SETTING_display_mode) ||
        is_given_a_value(settings, SETTING_display_modeline)) {
        return false;
    }
    // An owner who tries to name a mode for the first time has a screen that "auto" may harm.
    return !settings->video_signal_known || settings->doubts.named[SETTING_display_mode] ||
           settings->doubts.named[SETTING_display_modeline];
}

size_t settings_last_good_export(const struct settings *settings, char *text, size_t capacity)
{
    size_t used =
        snprintf(text, capacity, "%s", settings->video_signal_known ? SIGNAL_KNOWN "\n" : "");
    return used + layer_export(settings, ORIGIN_LAST_GOOD, text + used, capacity - used);
}

void settings_last_good_import(struct settings *settings, const char *text, size_t size)
{
    settings->video_signal_known |= memmem(text, size, SIGNAL_KNOWN, strlen(SIGNAL_KNOWN)) != NULL;
    layer_import(settings, ORIGIN_LAST_GOOD, (struct span){text, (int)size});
    last_good_apply(settings, &settings->doubts);
}
