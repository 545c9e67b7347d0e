// Gives out the seats: by port where the operator fixed them, and otherwise by first press.
#include "seats.h"

#include <flipcade/text.h>
#include <string.h>

static bool lists(const char *ports, struct span port)
{
    for (struct span rest = span_of(ports); rest.length > 0 && port.length > 0;) {
        struct span listed = span_trimmed(span_take(&rest, ','));
        if (listed.length == port.length &&
            strncasecmp(listed.start, port.start, port.length) == 0) {
            return true;
        }
    }
    return false;
}

int seats_fixed_for(const struct seats *seats, const char *port)
{
    // "usb-0000:00:14.0-2" stands for every node in that socket, unless one is named in full.
    struct span rest = span_of(port);
    const struct span names[] = {span_of(port), span_take(&rest, '/')};
    for (int name = 0; name < 2; name++) {
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (lists(seats->of[seat].fixed_ports, names[name])) {
                return seat;
            }
        }
    }
    return NO_SEAT;
}

static bool is_vacant(const struct seat *seat)
{
    return !seat->holder && seat->fixed_ports[0] == '\0';
}

int seats_take_back(struct seats *seats, const struct identity *identity)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct seat *seat = &seats->of[i];
        if (is_vacant(seat) && identity->port[0] != '\0' &&
            strcmp(seat->former.model, identity->model) == 0 &&
            strcmp(seat->former.port, identity->port) == 0) {
            seat->holder = identity;
            return i;
        }
    }
    return NO_SEAT;
}

int seats_take(struct seats *seats, const struct identity *identity, int preferred)
{
    int chosen = NO_SEAT, best_claim = -1;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // The same model in another socket is most likely the same controller.
        bool is_returning = strcmp(seats->of[i].former.model, identity->model) == 0;
        int claim = 2 * is_returning + (i == preferred);
        if (is_vacant(&seats->of[i]) && claim > best_claim) {
            chosen = i;
            best_claim = claim;
        }
    }
    if (chosen == NO_SEAT) {
        return 0;
    }
    seats->of[chosen].holder = identity;
    return chosen;
}

bool seats_leave(struct seats *seats, const struct identity *identity)
{
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (seats->of[i].holder == identity) {
            seats->of[i].holder = NULL;
            seats->of[i].former = *identity;
            return true;
        }
    }
    return false;
}
