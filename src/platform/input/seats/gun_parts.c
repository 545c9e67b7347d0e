// Finds the nodes that make up one light gun.
#include "gun_parts.h"

#include <string.h>

// "usb-0000:00:14.0-2/input1" is in the socket "usb-0000:00:14.0-2".
static bool share_a_socket(const char *port, const char *other)
{
    const char *slash = strrchr(port, '/');
    return port[0] != '\0' &&
           (slash ? strncmp(port, other, slash + 1 - port) : strcmp(port, other)) == 0;
}

struct controller *gun_of(struct controller *all, const struct controller *part)
{
    struct controller *gun = NULL;
    for (; all && !part->layout.aims; all = all->next) {
        if (all->layout.aims && share_a_socket(part->identity.port, all->identity.port) &&
            (!gun || gun->seat == NO_SEAT)) {
            gun = all;
        }
    }
    return gun;
}

struct role role_on_gun(struct role role, const struct controller *gun)
{
    // Some keyboards have a node that could aim and never does. They keep their players and coins.
    if (!gun || gun->aim.kind != CONTROL_POINT || !role.given || role.taught) {
        return role;
    }
    if (role_gives_credit(role) && !gun->layout.pads_pay) {
        role.refusal = REFUSED_ON_A_PAD;
    }
    if (role.action <= ACTION_COIN) {
        role.player = OWN_SEAT;
    }
    return role;
}
