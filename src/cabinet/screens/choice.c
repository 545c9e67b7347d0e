// The choice screen's controls. Left and right go through the modes. Up and down change the
// number of players, or lead to the assists. A start button or fire starts the game.
#include "choice.h"

#define PATIENCE_TICKS SECONDS(30)
#define REFUSAL_TICKS (SECONDS(1) / 2)

// Enough to be past the words with which a game opens.
#define DEMO_HEAD_START SECONDS(6)

static void start_demo(struct choice *choice)
{
    struct order order = choice->order;
    order.seats = order.offer->mode->company == COMPANY_IN_TURNS
                      ? SEAT(0)
                      : FIRST_SEATS(seat_count(choice_seats(choice)));
    order.assists = 0;
    // The latest game's seed leads to the next, so no two demos are alike.
    uint32_t seed = choice->stage->session.options.seed + 1;
    choice->has_demo = stage_start_demo(choice->stage, order, seed, 1);
    choice->stage->is_new = false; // Its sprites are not needed at their full size.
    for (int i = 0;
         choice->has_demo && i < DEMO_HEAD_START && !choice->stage->session.status.is_decided;
         i++) {
        stage_step_demo(choice->stage, &(struct game_output){0});
    }
}

static struct answer show_card(struct choice *choice, struct order card)
{
    choice->order.offer = card.offer;
    choice->order.challenge_day = card.challenge_day;
    start_demo(choice);
    return show(&choice_screen, choice);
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
    add_starters(choice, tick->presses);
    struct order order = choice->order;
    order.seats = choice_seats(choice);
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
    if (choice->has_demo && choice->stage->session.status.is_decided) {
        start_demo(choice);
    } else if (choice->has_demo) {
        stage_step_demo(choice->stage, tick->game);
    }

    // Holding the stick does not repeat here: the lists are too short for it.
    int across = presses.fresh ? pressed_rightwards(presses) : 0;
    int down = presses.fresh ? pressed_downwards(presses) : 0;
    if (presses.tapped || across != 0 || down != 0) {
        cues_play(tick->cues, "cabinet/move");
    }
    if (presses.tapped ? presses.item == ITEM_ASSISTS
                       : down > 0 && choice_leads_to_assists(choice)) {
        return assist_menu_open(&choice->assist_menu, &choice->order.assists,
                                show(&choice_screen, choice));
    }
    if (presses.tapped || across != 0) {
        struct cards cards;
        choice_cards(choice, &cards);
        return show_card(
            choice, cards.orders[wrap_int(presses.tapped ? presses.item : cards.chosen + across,
                                          cards.count)]);
    }
    if (down != 0) {
        change_players(choice, -down, seats_pressing(presses, HELD_UP | HELD_DOWN));
        start_demo(choice);
    }
    if (pressed_to_confirm(presses)) {
        return confirm(choice, tick);
    }
    return answer(tick->idle >= PATIENCE_TICKS ? GO_ATTRACT : STAY);
}

const struct screen choice_screen = {"choice", tick_choice, describe_choice, GROUP_LOBBY};

struct answer choice_open(struct choice *choice, struct order order)
{
    struct order challenge = lineup_challenge(choice->lineup);
    *choice = (struct choice){choice->lineup, choice->coin_door, choice->stage, order};
    return show_card(choice, order.challenge_day != 0 && challenge.offer
                                 ? challenge
                                 : (struct order){lineup_step(choice->lineup, order.offer, 0)});
}
