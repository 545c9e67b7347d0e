// Which mode, for how many players, and with what assists.
#pragma once

#include "assist_menu.h"
#include "cabinet/coin_door.h"
#include "cabinet/play/seating.h"

struct choice {
    const struct lineup *lineup;
    const struct coin_door *coin_door;

    struct order order;
    seat_set counted_by; // Who last changed the number of players.
    int refused;         // Ticks for which the want of credits is stressed.
    bool on_assists;     // The cursor is past the last mode, on the card that leads to the assists.
    struct assist_menu assist_menu;
};

struct answer choice_open(struct choice *choice, struct order order);

// The seats that will play: those asked for, made up or cut down to suit the mode.
static inline seat_set choice_seats(const struct choice *choice)
{
    const struct game_mode *mode = choice->order.offer->mode;
    return seats_fitted(choice->order.seats, mode->min_players, mode->max_players);
}

// In choice_picture.c. A tap on the strip picks the item that is the card's place in it.
void describe_choice(const void *state, const struct view *view);
