// Reduces control events to one value a tick: a player_input for games, and presses for menus.
//
// No press is lost: a tap shorter than a tick is held for one, and two such taps have a tick of
// release between them. Of two opposite directions, the one pressed later wins.
#pragma once

#include <flipcade/games/game.h>

#define ACTION_BIT(action) (1U << (action))
#define EITHER_SEAT (-1)

struct seat {
    struct button {
        bool down;        // As the latest event left it.
        bool shown;       // As the latest tick saw it.
        bool masked;      // Hidden from games until it is released.
        int waiting;      // Presses that no tick has seen yet.
        int64_t order;    // Of its latest press, among all presses.
        int64_t duration; // Ticks for which it has been shown.
    } buttons[ACTION_COUNT];
    unsigned put_off; // Presses that menus get on a later tick.
    struct point stick;
    struct point motion; // Not yet passed on, in parts of POINTER_SPAN.
    struct point roll;   // The same motion, on its way to a step in a menu.
    bool pointed;
    struct point point; // In canvas units.

    struct player_input analogue; // What the latest tick took from the above.
};

struct controls {
    struct seat seats[MAX_PLAYERS];
    int64_t presses;
    int latest_seat;
    struct rect field; // Where the game was last drawn.
};

// Bits by ACTION_BIT. A direction repeats while it is held, and a trackball makes steps too.
struct presses {
    unsigned seats[MAX_PLAYERS];
    unsigned any;
};

static inline bool pressed(struct presses presses, enum action action)
{
    return presses.any & ACTION_BIT(action);
}

static inline bool pressed_to_confirm(struct presses presses)
{
    return pressed(presses, ACTION_FIRE) || pressed(presses, ACTION_START);
}

// These are -1, 0 or 1.
static inline int pressed_rightwards(struct presses presses)
{
    return pressed(presses, ACTION_RIGHT) - pressed(presses, ACTION_LEFT);
}

static inline int pressed_downwards(struct presses presses)
{
    return pressed(presses, ACTION_DOWN) - pressed(presses, ACTION_UP);
}

// `sensitivity` is a percentage.
void controls_event(struct controls *controls, const struct control_event *event, int sensitivity);
struct presses controls_tick(struct controls *controls);

// What the latest tick saw of one seat, or of EITHER_SEAT.
struct player_input controls_input(const struct controls *controls, int seat);
// For how many ticks the seat has held the action; 0 if it does not.
int64_t controls_held(const struct controls *controls, int seat, enum action action);
// Keeps the press that left a menu from also firing a shot.
void controls_mask_fire(struct controls *controls);
