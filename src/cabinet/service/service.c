// The ways into the service menu.
#include "service.h"

#include "base/warnings.h"
#include "menu.h"

#include <string.h>

#define CHORD_TICKS SECONDS(3)
#define LONG_TOUCH_TICKS SECONDS(10)
#define NO_PIN(way)                                                                                \
    "games cost money, but no PIN is set: anybody can open the service menu " way                  \
    ", and turn on free play, change the prices, clear the scores or power off; set a PIN in the " \
    "menu"

void service_init(struct service *service, struct settings *settings, struct archive *archive,
                  const struct machine_report *machine, const struct lineup *lineup,
                  const struct coin_door *coin_door, struct teaching *teaching)
{
    *service = (struct service){settings, archive, machine, lineup, coin_door, teaching};
    service->path[0].menu = &main_menu;
    lock_init(&service->lock, archive, settings);
}

// NULL unless the cabinet takes money and has no lock.
static const char *open_door(const struct service *service)
{
    if (service->settings->coins_free_play || service_is_locked(service)) {
        return NULL;
    }
    return service->settings->cabinet_service_chord ? NO_PIN("by holding Start and Up")
                                                    : NO_PIN("with F2 on a keyboard");
}

void service_tick(struct service *service)
{
    lock_tick(&service->lock);
    errand_tick(service);
    warnings_set("no PIN", open_door(service));
    warnings_set("coin switch", coin_door_jammed_slot(service->coin_door) == NO_SLOT
                                    ? NULL
                                    : "a coin switch is stuck closed; the input test shows which");
}

// A cabinet with only a touch screen or a trackball has no Start and no Up to hold.
static bool has_held_pointer(const struct controls *controls, int seat)
{
    return controls->seats[seat].pointer.in_use &&
           controls_held(controls, seat, ACTION_FIRE) == LONG_TOUCH_TICKS;
}

bool service_is_summoned(const struct service *service, const struct controls *controls,
                         struct presses *presses, seat_set heeded, seat_set running)
{
    bool asked = pressed(*presses, ACTION_SERVICE);
    for (int seat = 0; seat < MAX_PLAYERS && service->settings->cabinet_service_chord; seat++) {
        int64_t start = controls_held(controls, seat, ACTION_START);
        int64_t up = controls_held(controls, seat, ACTION_UP);
        asked |= (heeded & SEAT(seat)) && ((start < up ? start : up) == CHORD_TICKS ||
                                           (running == 0 && has_held_pointer(controls, seat)));
        // The chord's Start must not spend a credit or resume a game, but it may well pause one.
        if (up > 0 && (presses->seats[seat] & ACTION_BIT(ACTION_START)) &&
            !(running & SEAT(seat))) {
            presses->any &= ~ACTION_BIT(ACTION_START);
            presses->seats[seat] &= ~ACTION_BIT(ACTION_START);
        }
    }
    return asked;
}

bool service_is_locked(const struct service *service)
{
    return lock_is_set(&service->lock);
}

struct answer service_open(struct service *service)
{
    return service_is_locked(service) ? keypad_open(service, KEYPAD_UNLOCK)
                                      : menu_show_main(service);
}

struct answer service_return(struct service *service)
{
    return menu_show(service);
}

bool service_is_on_row(const struct service *service, const char *label)
{
    struct rows rows;
    int cursor = menu_list(service, &rows);
    return strcmp(rows.items[cursor].label, translate(label)) == 0;
}
