// Which seat's controls each player of a game has.
//
// A *seat* is a place at the cabinet, and a *player* is a place in the game. In an open mode they
// have the same numbers. In others, someone alone at seat 3 is player 1.
#pragma once

#include "cabinet/controls/controls.h"
#include "game/session.h"

struct seating {
    int seat_of[MAX_PLAYERS]; // By player. Every seat is in it once.
    // Nobody has chosen this game at the cabinet: it was restored, or named on the command line.
    // The first seat to press anything gets a player.
    bool unclaimed;
    int latest_seat; // Of the game's seats, the one that pressed something last.
};

// For a session that has just started. `seats` is empty for an unclaimed game.
void seating_begin(struct seating *seating, const struct session *session, seat_set seats);
void seating_note_presses(struct seating *seating, const struct session *session,
                          struct presses presses);

seat_set seats_of_players(const struct seating *seating, seat_set players);
seat_set players_at_seats(const struct seating *seating, seat_set seats);

// Players who take turns at an upright cabinet may share one set of controls.
bool seating_shares_controls(const struct session *session, bool cocktail);
// In a game of turns at a cocktail table, the picture is turned round for the seat opposite.
bool seating_turns_picture(const struct seating *seating, const struct session *session, int player,
                           bool cocktail);

// A player's input, with "up" made to mean away from that seat of a cocktail table.
struct player_input seating_input(const struct seating *seating, const struct session *session,
                                  const struct controls *controls, int player, bool cocktail);
// Games name the player to shake, and the loop needs the seat.
void seating_route_rumble(const struct seating *seating, const struct session *session,
                          bool cocktail, struct rumble rumble[MAX_PLAYERS]);

// Adds the lowest free seats until there are enough for the mode, or drops the highest ones.
seat_set seats_fitted(seat_set seats, int fewest, int most);
