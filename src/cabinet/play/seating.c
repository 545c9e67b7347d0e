// Pairs players with seats, and turns a seat's controls to match where it sits.
#include "seating.h"

#include <string.h>

static int first_of(seat_set seats)
{
    return __builtin_ctz(seats);
}

static int player_at(const struct seating *seating, int seat)
{
    int player = 0;
    while (seating->seat_of[player] != seat) {
        player++;
    }
    return player;
}

// Whoever had that seat gets the player's old one.
static void move_player(struct seating *seating, int player, int seat)
{
    seating->seat_of[player_at(seating, seat)] = seating->seat_of[player];
    seating->seat_of[player] = seat;
}

void seating_begin(struct seating *seating, const struct session *session, seat_set seats)
{
    *seating = (struct seating){{0, 1, 2, 3}, .unclaimed = seats == 0};
    for (int player = 0; seats != 0 && !session->mode->open; player++) {
        move_player(seating, player, first_of(seats));
        seats &= seats - 1;
    }
    seating->latest_seat = seating->seat_of[first_of(session->status.players)];
}

void seating_note_presses(struct seating *seating, const struct session *session,
                          struct presses presses)
{
    seat_set pressing = seats_pressing(presses, ACTION_BIT(ACTION_COIN) - 1) |
                        (presses.tapped ? SEAT(presses.tapping_seat) : 0);
    seat_set players = session->status.players;
    if (seating->unclaimed && pressing != 0) {
        seating->unclaimed = false;
        if (!(pressing & seats_of_players(seating, players))) {
            move_player(seating, first_of(players), first_of(pressing));
        }
    }
    pressing &= seats_of_players(seating, players);
    seating->latest_seat = pressing != 0 ? first_of(pressing) : seating->latest_seat;
}

seat_set seats_of_players(const struct seating *seating, seat_set players)
{
    seat_set seats = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        seats |= players & SEAT(player) ? SEAT(seating->seat_of[player]) : 0;
    }
    return seats;
}

seat_set players_at_seats(const struct seating *seating, seat_set seats)
{
    seat_set players = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        players |= seats & SEAT(seating->seat_of[player]) ? SEAT(player) : 0;
    }
    return players;
}

bool seating_shares_controls(const struct session *session, bool cocktail)
{
    return session->mode->company == COMPANY_IN_TURNS && !cocktail;
}

bool seating_turns_picture(const struct seating *seating, const struct session *session, int player,
                           bool cocktail)
{
    return cocktail && session->mode->company == COMPANY_IN_TURNS &&
           seat_quarter_turns(seating->seat_of[player]) == 2;
}

// A quarter turn clockwise. A pointer's position is a place on the screen, and stays.
static struct player_input turned(struct player_input from, struct rect field)
{
    static const uint8_t clockwise[] = {HELD_UP, HELD_RIGHT, HELD_DOWN, HELD_LEFT, HELD_UP};
    struct player_input to = from;
    to.held = from.held & (HELD_FIRE | HELD_SECOND_BUTTON);
    for (int i = 0; i < 4; i++) {
        to.held |= from.held & clockwise[i] ? clockwise[i + 1] : 0;
    }
    to.stick_x = (int8_t)-from.stick_y;
    to.stick_y = from.stick_x;
    if (!from.pointing) {
        float aspect = field.width > 0 && field.height > 0 ? field.width / field.height : 1;
        to.pointer_x = (int16_t)(-from.pointer_y / aspect);
        to.pointer_y = (int16_t)(from.pointer_x * aspect);
    }
    return to;
}

struct player_input seating_input(const struct seating *seating, const struct session *session,
                                  const struct controls *controls, int player, bool cocktail)
{
    int seat = seating->seat_of[player];
    enum steering steering = session->mode->steering;
    seat_set seats = seating_shares_controls(session, cocktail)
                         ? seats_of_players(seating, session->status.players)
                         : SEAT(seat);
    struct player_input input = controls_input(controls, seats, session->mode);
    // A finger moves on the picture itself, so it needs no turning.
    if (cocktail && steering != STEER_BY_TURNING && !controls->seats[seat].by_touch &&
        !seating_turns_picture(seating, session, player, cocktail)) {
        for (int turns = seat_quarter_turns(seat); turns > 0; turns--) {
            input = turned(input, controls->map.field);
        }
    }
    return input;
}

void seating_route_rumble(const struct seating *seating, const struct session *session,
                          bool cocktail, struct rumble rumble[MAX_PLAYERS])
{
    struct rumble by_seat[MAX_PLAYERS] = {0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (rumble[player].percent > 0 && (session->status.players & SEAT(player))) {
            by_seat[seating_shares_controls(session, cocktail) ? seating->latest_seat
                                                               : seating->seat_of[player]] =
                rumble[player];
        }
    }
    memcpy(rumble, by_seat, sizeof by_seat);
}

seat_set seats_fitted(seat_set seats, int fewest, int most)
{
    for (int seat = 0; seat_count(seats) < fewest; seat++) {
        seats |= SEAT(seat);
    }
    for (int seat = MAX_PLAYERS - 1; seat_count(seats) > most; seat--) {
        seats &= ~SEAT(seat);
    }
    return seats;
}
