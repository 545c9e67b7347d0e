// Reduces control events to one value a tick: a player_input for games, and presses for menus.
//
// No press is lost: a tap shorter than a tick is held for one, and two such taps have a tick of
// release between them. Of two opposite directions, the one pressed later wins.
#pragma once

#include "game/game_type.h"
#include "pointer.h"

#define ACTION_BIT(action) (1U << (action))
#define ALL_SEATS FIRST_SEATS(MAX_PLAYERS)

// A seat's buttons are its actions, and then the two that make up fire.
enum { FIRST_BUTTON = ACTION_COUNT, SECOND_BUTTON, SEAT_BUTTONS };

struct seat {
    struct button {
        bool down;        // As the latest event left it.
        bool shown;       // As the latest tick saw it.
        bool changed;     // The latest tick saw it differently from the tick before.
        bool masked;      // Hidden from games until it is released.
        int waiting;      // Presses that no tick has seen yet.
        int64_t order;    // Of its latest press, among all presses.
        int64_t duration; // Ticks for which it has been shown.
    } buttons[SEAT_BUTTONS];
    enum action queued[12]; // Presses that no menu has had yet, the oldest first.
    int queued_count;
    struct point stick;
    struct pointer pointer;
    int fire_buttons_down;
    int64_t chord_ticks; // For which two of those have been held, and the stick left alone.
    bool by_enter;       // The latest press of Start was the Enter key.
    bool by_touch;       // The latest press of fire was a finger's or a gun's.

    // What the latest tick took from the above.
    struct player_input analogue;
    bool tapped; // A finger was lifted without having swiped.
};

struct controls {
    struct seat seats[MAX_PLAYERS];
    int64_t presses;
    struct touch_map map;
};

// What a tick brings a menu. The sets of actions have bits by ACTION_BIT. A direction repeats while
// it is held, and a long roll of a trackball is a press too.
struct presses {
    unsigned seats[MAX_PLAYERS];
    unsigned any;
    bool fresh; // A direction has just been pressed, and is not only repeating.
    int spin;   // Short steps of a trackball or spinner, for long lists; positive is onwards.
    int spins[MAX_PLAYERS]; // Each seat's share of that.
    bool rolled;            // The directions come from that same movement.
    bool tapped;            // A finger picked `item` of the touch map, as `tapping_seat`.
    int item, tapping_seat;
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

// The seats that pressed any of the actions.
seat_set seats_pressing(struct presses presses, unsigned actions);
// Leaves out what the players at other seats did. The operator's keys stay.
struct presses presses_of(struct presses presses, seat_set seats);
// Makes a press of the Enter key one of fire.
struct presses presses_with_enter_as_fire(struct presses presses, const struct controls *controls);
// Leaves out the directions that are only being held.
struct presses presses_without_repeats(struct presses presses);

// `sensitivity` is a percentage.
void controls_event(struct controls *controls, const struct control_event *event, int sensitivity);
struct presses controls_tick(struct controls *controls);

// Lets the latest tick see what has happened since, so that it can be run again. A direction that
// is let go waits for the next tick unless `with_releases`, since a sight that has been drawn
// moving would jump back. The buttons of seats that are not `playing` wait too, since only a new
// tick lets them join. Returns whether nothing is left waiting.
bool controls_catch_up(struct controls *controls, seat_set playing, bool with_releases);

// What the latest tick saw of some seats, merged into one player's input.
struct player_input controls_input(const struct controls *controls, seat_set seats,
                                   const struct game_mode *mode);
// For how many ticks the seat has held the action; 0 if it does not.
int64_t controls_held(const struct controls *controls, int seat, enum action action);
// Keeps the press or the roll that left a menu from acting in the game.
void controls_enter_game(struct controls *controls);
