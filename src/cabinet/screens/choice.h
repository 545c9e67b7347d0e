// Which mode, for how many players, and with what assists. The autopilot plays the chosen mode
// meanwhile.
#pragma once

#include "assist_menu.h"
#include "cabinet/coin_door.h"
#include "cabinet/play/seating.h"
#include "cabinet/play/stage.h"

struct choice {
    const struct lineup *lineup;
    const struct coin_door *coin_door;
    struct stage *stage;
    struct order order;
    bool has_demo;
    seat_set counted_by; // Who last changed the number of players.
    int refused;         // Ticks for which the want of credits is stressed.
    struct assist_menu assist_menu;
};

extern const struct screen choice_screen;

struct answer choice_open(struct choice *choice, struct order order);

// The seats that will play: those asked for, made up or cut down to suit the mode.
static inline seat_set choice_seats(const struct choice *choice)
{
    const struct game_mode *mode = choice->order.offer->mode;
    return seats_fitted(choice->order.seats, mode->min_players, mode->max_players);
}

// What there is to choose: every mode on offer, and then today's challenge.
struct cards {
    struct order orders[MAX_OFFERS + 1];
    int count, chosen;
};

// Down takes a player away, and from the fewest it leads on to the assists.
static inline bool choice_leads_to_assists(const struct choice *choice)
{
    return choice->lineup->settings->game_assists &&
           seat_count(choice_seats(choice)) == choice->order.offer->mode->min_players;
}

// A tap picks the item that is a card's place, or this.
#define ITEM_ASSISTS (MAX_OFFERS + 1)

// These are in choice_picture.c.
void choice_cards(const struct choice *choice, struct cards *cards);
void describe_choice(const void *state, const struct view *view);
