// Who is still at the cabinet. A player whose controls are left alone is asked, and then counts as
// away until they are touched again. Only a change is a touch, so a stuck switch is none.
#pragma once

#include "base/seconds.h"
#include "seating.h"

#define ASK_AFTER_TICKS SECONDS(30)
#define ANSWER_TICKS SECONDS(20)

struct presence {
    int64_t alone_ticks[MAX_PLAYERS]; // By player, in ticks of play.
    // By seat: where each of these last counted as touched. They tremble by themselves.
    struct point sticks[MAX_PLAYERS], pointers[MAX_PLAYERS];
    seat_set touched;       // Seats, since the latest tick.
    bool touched_elsewhere; // A coin, an operator's key, or a controller that has no seat.
};

// Returns whether the event is a touch.
bool presence_note(struct presence *presence, const struct control_event *event);
// Call it once for each tick of play.
void presence_tick(struct presence *presence, const struct seating *seating,
                   const struct session *session, bool cocktail);

// These are sets of players.
seat_set presence_asked(const struct presence *presence);
seat_set presence_away(const struct presence *presence);
// Until the first of those who are asked is away; INT64_MAX if nobody is asked.
int64_t presence_ticks_to_answer(const struct presence *presence);
