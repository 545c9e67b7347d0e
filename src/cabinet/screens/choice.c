// The choice screen's controls. Left and right go along a strip of cards, one for each mode. Up
// and down change the number of players. A start button or fire starts the game.
#include "choice.h"

#define PATIENCE_TICKS SECONDS(30)
#define REFUSAL_TICKS (SECONDS(1) / 2)

static const struct screen choice_screen;

// Puts the cursor on the card that is `step` from the chosen one, or else on card `place`.
static void move_cursor(struct choice *choice, int step, int place)
{
    const struct offer *offers[MAX_OFFERS];
    int count = lineup_on_offer(choice->lineup, offers);
    if (step != 0) {
        place = 0;
        while (place < count && (choice->on_assists || offers[place] != choice->order.offer)) {
            place++;
        }
    }
    place = wrap_int(place + step, count + choice->lineup->settings->game_assists);
    choice->on_assists = place == count;
    choice->order.offer = place < count ? offers[place] : choice->order.offer;
}

// Goes round from the most players to the fewest. The seat that asks is always among them.
static void change_players(struct choice *choice, int step, seat_set asking)
{
    const struct game_mode *mode = choice->order.offer->mode;
    int players =
        mode->min_players + wrap_int(seat_count(choice_seats(choice)) + step - mode->min_players,
                                     mode->max_players - mode->min_players + 1);
    choice->order.seats = seats_fitted(asking, players, players);
    choice->counted_by = asking;
}

// Whoever presses Start is in the game. The second start button also brings in the first seat, as
// on the old cabinets, unless that player has just asked for fewer.
static void add_starters(struct choice *choice, struct presses presses)
{
    seat_set starters = seats_pressing(presses, ACTION_BIT(ACTION_START));
    if ((starters & SEAT(1)) && choice->counted_by != SEAT(1)) {
        starters |= SEAT(0);
    }
    if (starters & ~choice_seats(choice)) {
        int most = choice->order.offer->mode->max_players;
        seat_set others = choice->order.seats & ~starters;
        choice->order.seats =
            starters | seats_fitted(others, 0, max_int(most - seat_count(starters), 0));
    }
}

static struct answer confirm(struct choice *choice, const struct screen_tick *tick)
{
    if (choice->on_assists) {
        cues_play(tick->cues, "cabinet/select");
        choice->on_assists = false;
        return assist_menu_open(&choice->assist_menu, &choice->order.assists,
                                show(&choice_screen, choice));
    }
    add_starters(choice, tick->presses);
    struct order order = {choice->order.offer, choice_seats(choice), choice->order.assists};
    if (!coin_door_can_pay(choice->coin_door, seat_count(order.seats))) {
        choice->refused = REFUSAL_TICKS;
        cues_play(tick->cues, "cabinet/deny");
        return answer(STAY);
    }
    return (struct answer){START_GAME, .order = order};
}

static struct answer tick_choice(void *state, const struct screen_tick *tick)
{
    struct choice *choice = state;
    struct presses presses = tick->presses;
    choice->refused -= choice->refused > 0;
    // Holding the stick does not repeat here: the lists are too short for it.
    bool fresh = presses.fresh;
    if (presses.tapped || (fresh && pressed_rightwards(presses) != 0)) {
        move_cursor(choice, presses.tapped ? 0 : pressed_rightwards(presses), presses.item);
        cues_play(tick->cues, "cabinet/move");
    }
    if (fresh && pressed_downwards(presses) != 0 && !choice->on_assists) {
        change_players(choice, -pressed_downwards(presses),
                       seats_pressing(presses, HELD_UP | HELD_DOWN));
        cues_play(tick->cues, "cabinet/move");
    }
    if (pressed_to_confirm(presses)) {
        return confirm(choice, tick);
    }
    return answer(tick->idle >= PATIENCE_TICKS ? GO_ATTRACT : STAY);
}

static const struct screen choice_screen = {"choice", tick_choice, describe_choice, GROUP_LOBBY,
                                            true};

struct answer choice_open(struct choice *choice, struct order order)
{
    order.offer = lineup_step(choice->lineup, order.offer, 0);
    *choice = (struct choice){choice->lineup, choice->coin_door, order};
    return show(&choice_screen, choice);
}
