// A clock for each player, which a touch puts back.
#include "presence.h"

#include <math.h>

#define AWAY_TICKS (ASK_AFTER_TICKS + ANSWER_TICKS)
#define STICK_TREMBLE 0.25F
#define POINTER_TREMBLE 6.0F // Canvas units.

static bool has_moved(struct point *from, const struct control_event *to, float tremble)
{
    bool moved = hypotf(to->x - from->x, to->y - from->y) > tremble;
    *from = moved ? (struct point){to->x, to->y} : *from;
    return moved;
}

static bool is_touch(struct presence *presence, const struct control_event *event)
{
    switch (event->kind) {
    case CONTROL_STICK:
        return has_moved(&presence->sticks[event->player], event, STICK_TREMBLE);
    case CONTROL_POINT:
        return has_moved(&presence->pointers[event->player], event, POINTER_TREMBLE);
    case CONTROL_RAW:
        return event->pressed && event->is_dead; // The others come again as actions.
    default:
        return event->pressed || event->kind == CONTROL_MOTION;
    }
}

bool presence_note(struct presence *presence, const struct control_event *event)
{
    bool has_seat = event->player >= 0 && event->player < MAX_PLAYERS &&
                    !(event->kind == CONTROL_ACTION && event->action >= ACTION_COIN);
    bool touch = has_seat ? is_touch(presence, event) : event->pressed;
    presence->touched |= touch && has_seat ? SEAT(event->player) : 0;
    presence->touched_elsewhere |= touch && !has_seat;
    return touch;
}

// The players of whom the latest touches show that they are there.
static seat_set players_seen(const struct presence *presence, const struct seating *seating,
                             const struct session *session, bool cocktail)
{
    seat_set players = session->status.players;
    seat_set here = players & ~presence_away(presence);
    seat_set touching = players_at_seats(seating, presence->touched);
    seat_set seen = touching & players;
    if (seen != 0 && seating_shares_controls(session, cocktail)) {
        return players;
    }
    // Someone who waits for a turn has nothing to touch.
    if (session->mode->company == COMPANY_IN_TURNS && (seen & SEAT(session->status.turn))) {
        return seen | here;
    }
    // If everybody is asked, any control at all will do.
    bool by_other_control = presence->touched_elsewhere || touching != seen;
    return by_other_control && presence_asked(presence) == here ? seen | here : seen;
}

void presence_tick(struct presence *presence, const struct seating *seating,
                   const struct session *session, bool cocktail)
{
    seat_set alone = session->status.players & ~players_seen(presence, seating, session, cocktail);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        presence->alone_ticks[player] =
            alone & SEAT(player) ? presence->alone_ticks[player] + 1 : 0;
    }
    presence->touched = 0;
    presence->touched_elsewhere = false;
}

static seat_set alone_for(const struct presence *presence, int64_t ticks)
{
    seat_set players = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        players |= presence->alone_ticks[player] >= ticks ? SEAT(player) : 0;
    }
    return players;
}

seat_set presence_asked(const struct presence *presence)
{
    return alone_for(presence, ASK_AFTER_TICKS) & ~presence_away(presence);
}

seat_set presence_away(const struct presence *presence)
{
    return alone_for(presence, AWAY_TICKS);
}

int64_t presence_ticks_to_answer(const struct presence *presence)
{
    int64_t least = INT64_MAX;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int64_t left = AWAY_TICKS - presence->alone_ticks[player];
        least = (presence_asked(presence) & SEAT(player)) && left < least ? left : least;
    }
    return least;
}
