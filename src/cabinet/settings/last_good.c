// The last good settings: what the file said before somebody made a mistake in it.
//
// They are a layer just beneath the file's. After each reading, a setting that is not in doubt is
// copied from the file's layer into this one. A setting that is in doubt is left out of the file's
// layer, so its last good value shows through. The cabinet keeps this layer in its state folder.
#include "private.h"
#include <string.h>

// Stored as a line of its own, since "every display setting was at its default" is worth knowing.
#define SIGNAL_KNOWN_LINE "video-signal-known\n"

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

static void remember(struct settings *settings, enum setting_id id)
{
    const struct setting_layer *in_file = &settings->layers[id][ORIGIN_FILE];
    const struct setting_layer *before = &settings->layers[id][ORIGIN_LAST_GOOD];
    settings->last_good_unsaved |=
        before->given != in_file->given || strcmp(before->text, in_file->text) != 0;
    layer_copy(settings, id, ORIGIN_FILE, ORIGIN_LAST_GOOD);
}

void last_good_apply(struct settings *settings, const struct file_doubts *doubts)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        settings->in_doubt[id] = is_in_doubt(settings, doubts, id);
        if (settings->in_doubt[id]) {
            layer_clear(settings, id, ORIGIN_FILE);
        } else {
            remember(settings, id);
        }
    }
    settings->mode_is_misspelt =
        doubts->named[SETTING_display_mode] || doubts->named[SETTING_display_modeline];
    if (!doubts->video_signal) {
        settings->last_good_unsaved |= settings->video_signal_known == doubts->no_file;
        settings->video_signal_known = !doubts->no_file;
    }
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
    return !settings->video_signal_known || settings->mode_is_misspelt;
}

size_t settings_last_good_export(const struct settings *settings, char *text, size_t capacity)
{
    size_t used =
        snprintf(text, capacity, "%s", settings->video_signal_known ? SIGNAL_KNOWN_LINE : "");
    return used + layer_export(settings, ORIGIN_LAST_GOOD, text + used, capacity - used);
}

void settings_last_good_import(struct settings *settings, const char *text, size_t size)
{
    size_t mark = strlen(SIGNAL_KNOWN_LINE);
    bool known = size >= mark && memcmp(text, SIGNAL_KNOWN_LINE, mark) == 0;
    if (settings->in_doubt[SETTING_display_mode]) {
        settings->video_signal_known |= known;
    }
    size_t skipped = known ? mark : 0;
    layer_import(settings, ORIGIN_LAST_GOOD, (struct span){text + skipped, (int)(size - skipped)},
                 settings->in_doubt);

    char now[SETTINGS_EXPORT_SIZE];
    settings->last_good_unsaved = settings_last_good_export(settings, now, sizeof now) != size ||
                                  memcmp(now, text, size) != 0;
}
