// Choosing a video mode. The screen may not show it, so it is only tried until it is confirmed, and
// nothing is stored before that.
#include "menu.h"
#include "service.h"

#include <stdio.h>
#include <string.h>

#define TRIAL_TICKS SECONDS(15)
#define AUTOMATIC (-1)

static const struct menu trial_menu;

static struct answer end_trial(struct service *service, int keeps)
{
    service->mode_trial.ticks_left = 0;
    menu_go_back(service);
    if (keeps) {
        menu_set(service, SETTING_display_mode, service->mode_trial.mode);
    }
    return menu_settings_changed(service);
}

// The first row goes back, so that somebody who sees nothing and presses fire does no harm.
static void list_trial(const struct service *service, struct rows *rows)
{
    struct row row = {.help = TRANSLATABLE("Unless you keep it, the old mode comes back."),
                      .act = end_trial};
    row_set_value(rows_add(rows, row, TRANSLATABLE("Go back to the old mode")), "%d s",
                  (service->mode_trial.ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    row.argument = true;
    row_set_value(rows_add(rows, row, TRANSLATABLE("Keep this mode")), "%d x %d, %.0f Hz",
                  service->machine->width, service->machine->height, service->machine->refresh_hz);
}

static const struct menu trial_menu = {TRANSLATABLE("CAN YOU SEE THIS?"), list_trial};

bool mode_trial_tick(struct service *service, bool is_in_menu)
{
    struct mode_trial *trial = &service->mode_trial;
    bool is_asking = service->path[service->depth].menu == &trial_menu;
    if (trial->ticks_left == 0 || (--trial->ticks_left > 0 && is_asking && is_in_menu)) {
        return false;
    }
    trial->ticks_left = 0;
    service->depth -= is_asking;
    return true;
}

static void name_mode(const struct service *service, int place, char *name, size_t size)
{
    if (place == AUTOMATIC) {
        snprintf(name, size, "auto");
    } else {
        struct video_mode mode = service->machine->video_modes.of[place];
        snprintf(name, size, "%dx%d@%d", mode.width, mode.height, mode.hertz);
    }
}

static struct answer begin_trial(struct service *service, int place)
{
    struct mode_trial *trial = &service->mode_trial;
    name_mode(service, place, trial->mode, sizeof trial->mode);
    trial->ticks_left = TRIAL_TICKS;
    menu_enter(service, &trial_menu);
    return (struct answer){.requests = CABINET_SETTINGS_CHANGED};
}

static void list_modes(const struct service *service, struct rows *rows)
{
    const struct video_modes *modes = &service->machine->video_modes;
    struct row row = {
        .help = TRANSLATABLE("Tries the mode for 15 seconds. A higher rate has less lag."),
        .act = begin_trial};
    for (row.argument = AUTOMATIC; row.argument < modes->count; row.argument++) {
        struct row *added;
        if (row.argument == AUTOMATIC) {
            added = rows_add(rows, row, TRANSLATABLE("Automatic"));
        } else {
            struct video_mode mode = modes->of[row.argument];
            added = rows_add(rows, row, "%d x %d, %d Hz", mode.width, mode.height, mode.hertz);
        }
        char name[sizeof service->mode_trial.mode];
        name_mode(service, row.argument, name, sizeof name);
        if (strcasecmp(name, service->settings->display_mode) == 0) {
            row_set_value(added, "%s", translate("chosen"));
        }
    }
}

const struct menu video_menu = {TRANSLATABLE("VIDEO MODE"), list_modes};
