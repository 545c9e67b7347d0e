// Says which controller has each of the taught coin switches.
#include "door.h"

#include "base/crc.h"

#include <string.h>

static uint32_t hash_of_port(const char *port)
{
    return (uint32_t)hash_bytes(HASH_START, port, strlen(port)) | 1;
}

static struct controller *owner_of(struct controller *all, int place)
{
    while (all && all->door_controls[place] == NO_CONTROL) {
        all = all->next;
    }
    return all;
}

static bool is_at_home(const struct door_switch *taught, const struct controller *controller)
{
    return strcmp(taught->port, controller->identity.port) == 0;
}

static bool may_have_moved(const struct coin_switches *switches, int place,
                           const struct controller *controller)
{
    // What follows the socket names a part of the device. A Bluetooth address has no socket.
    const struct door_switch *taught = &switches->of[place];
    const char *part = strchr(taught->port, '/');
    const char *own_part = strchr(controller->identity.port, '/');
    bool may = part && own_part && strcmp(part, own_part) == 0;
    for (int i = 0; i < MAX_TWINS; i++) {
        may &= taught->twins[i] != hash_of_port(controller->identity.port);
    }
    // It cannot be two devices at once.
    for (int other = 0; other < DOOR_SWITCHES; other++) {
        may &= controller->door_controls[other] == NO_CONTROL ||
               strcmp(switches->of[other].port, taught->port) == 0;
    }
    return may;
}

void door_offer(const struct coin_switches *switches, struct controller *all,
                struct controller *newcomer)
{
    for (int place = 0; place < DOOR_SWITCHES && switches->state == COINS_TAUGHT; place++) {
        const struct door_switch *taught = &switches->of[place];
        int control = control_of_raw(taught->control);
        if (control == NO_CONTROL || !newcomer->has_control[control] ||
            strcmp(taught->model, newcomer->identity.model) != 0) {
            continue;
        }
        struct controller *owner = owner_of(all, place);
        if (is_at_home(taught, newcomer) ? !owner || !is_at_home(taught, owner)
                                         : !owner && may_have_moved(switches, place, newcomer)) {
            if (owner) {
                owner->door_controls[place] = NO_CONTROL;
            }
            newcomer->door_controls[place] = control;
        }
    }
}

void door_list_twins(const struct controller *all, const struct controller *controller, int control,
                     uint32_t twins[MAX_TWINS])
{
    for (int count = 0; all && count < MAX_TWINS; all = all->next) {
        if (all != controller && all->has_control[control] &&
            strcmp(all->identity.model, controller->identity.model) == 0) {
            twins[count++] = hash_of_port(all->identity.port);
        }
    }
}

const char *door_problem(const struct coin_switches *switches, struct controller *all)
{
    const char *problem = NULL;
    for (int place = 0; place < DOOR_SWITCHES && switches->state == COINS_TAUGHT; place++) {
        const struct door_switch *taught = &switches->of[place];
        const struct controller *owner = owner_of(all, place);
        if (!owner && taught->control.kind != RAW_NONE) {
            return "a switch of the coin door is not plugged in, and gives no credit; plug its "
                   "device in, or choose Pricing, then Coin switches";
        }
        if (owner && !is_at_home(taught, owner)) {
            problem = "a switch of the coin door is in another socket; it still pays, but confirm "
                      "it under Pricing, then Coin switches";
        }
    }
    return problem;
}
