// A card of three reels for each player who is to sign. The stick or a spinner turns a reel, fire
// moves on to the next, and Start takes them as they stand.
#include "ending.h"

#include "cabinet/screens/ui.h"

#include <math.h>
#include <string.h>

#define PATIENCE_TICKS SECONDS(40)
// Once somebody is done, those who have touched nothing are not waited for so long.
#define SHORT_PATIENCE_TICKS SECONDS(10)
// A player who is still hammering the button must not hammer through this screen.
#define DEAF_TICKS (SECONDS(1) / 2)

// A card is drawn in these units, and is as large as its place allows.
#define CARD_WIDTH 112.0F
#define CARD_HEIGHT 86.0F

// What a finger can tap on a card: above each reel, below each, or DONE.
enum { ITEM_BEFORE = 0, ITEM_AFTER = INITIALS_LENGTH, ITEM_DONE = 2 * INITIALS_LENGTH, CARD_ITEMS };

static seat_set unsigned_players(const struct ending *ending)
{
    return ending->signers & ~ending->have_signed;
}

// The seats whose controls work a player's card. Where controls are shared, those that have no card
// of their own work the first that is not done.
static seat_set seats_of_card(const struct ending *ending, int player)
{
    const struct play *play = ending->play;
    const struct session *session = ended_game(ending);
    seat_set waiting = unsigned_players(ending), players = SEAT(player);
    if (player == __builtin_ctz(waiting) &&
        (session->mode->company == COMPANY_TEAM ||
         seating_shares_controls(session, play->stage->settings->cabinet_cocktail))) {
        players |= session->status.players & ~waiting;
    }
    return play->seating.unclaimed ? ALL_SEATS : seats_of_players(&play->seating, players);
}

// Stores the first `count` letters, unless the owner refuses what the table would then show.
static bool store(struct ending *ending, int player, int count)
{
    char shown[] = NO_INITIALS;
    memcpy(shown, ending->signing[player].letters, count);
    bool allowed = !settings_refuse_initials(ending->play->stage->settings, shown);
    if (allowed) {
        file_initials(ending->play->archive, &ending->placing, player, shown);
    }
    return allowed;
}

static void finish(struct ending *ending, int player, struct cues *cues)
{
    struct signer *signer = &ending->signing[player];
    signer->is_refused = !store(ending, player, INITIALS_LENGTH);
    cues_play(cues, signer->is_refused ? "cabinet/deny" : "cabinet/select");
    if (signer->is_refused) {
        store(ending, player, 0);
        signer->cursor = 0;
        return;
    }
    ending->have_signed |= SEAT(player);
    memcpy(ending->last_initials[ending->play->seating.seat_of[player]], signer->letters,
           sizeof signer->letters);
}

static void work_card(struct ending *ending, int player, struct presses presses, struct cues *cues)
{
    struct signer *signer = &ending->signing[player];
    int item = presses.tapped ? presses.item % CARD_ITEMS : -1;
    int turn = presses.spin + (presses.rolled ? 0 : pressed_downwards(presses));
    int cursor = signer->cursor + (pressed(presses, ACTION_FIRE) ? 1
                                   : presses.rolled              ? 0
                                                                 : pressed_rightwards(presses));
    if (item >= 0 && item != ITEM_DONE) {
        cursor = item % INITIALS_LENGTH;
        turn = item >= ITEM_AFTER ? 1 : -1;
    }
    signer->has_touched |= turn != 0 || cursor != signer->cursor;
    if (turn != 0) {
        char *letter = &signer->letters[presses.tapped ? cursor : signer->cursor];
        *letter = initial_after(*letter, turn);
        signer->is_refused = false;
        cues_play(cues, "cabinet/letter");
    }
    if (item == ITEM_DONE || pressed(presses, ACTION_START) ||
        (pressed(presses, ACTION_FIRE) && cursor == INITIALS_LENGTH)) {
        finish(ending, player, cues);
    } else if (cursor != signer->cursor && cursor >= 0 && cursor < INITIALS_LENGTH) {
        signer->cursor = cursor;
        store(ending, player, cursor);
        cues_play(cues, "cabinet/move");
    }
}

static int64_t patience(const struct ending *ending)
{
    bool is_anyone_signing = ending->have_signed == 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        is_anyone_signing |=
            (unsigned_players(ending) & SEAT(player)) && ending->signing[player].has_touched;
    }
    return is_anyone_signing ? PATIENCE_TICKS : SHORT_PATIENCE_TICKS;
}

static struct answer tick_initials(void *state, const struct screen_tick *tick)
{
    struct ending *ending = state;
    // The last card first, so that a press which ends one does not go on to the next.
    for (int player = MAX_PLAYERS - 1; player >= 0 && tick->age >= DEAF_TICKS; player--) {
        if (!(unsigned_players(ending) & SEAT(player))) {
            continue;
        }
        struct presses presses = presses_of(tick->presses, seats_of_card(ending, player));
        presses.tapped = tick->presses.tapped && presses.item / CARD_ITEMS == player;
        // What is still held from the game is not meant for the reels.
        if (tick->touched) {
            work_card(ending, player, presses, tick->cues);
        }
    }
    if (unsigned_players(ending) != 0 && tick->idle < patience(ending)) {
        return answer(STAY);
    }
    // Someone who has walked away without a touch stays nameless.
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if ((unsigned_players(ending) & SEAT(player)) && ending->signing[player].has_touched) {
            finish(ending, player, tick->cues);
        }
    }
    ending->signers = 0;
    archive_settle_contests(ending->play->archive);
    return results_open(ending);
}

static void describe_reel(const struct ending *ending, const struct view *view, int player,
                          int reel)
{
    struct scene *scene = view->scene;
    const struct signer *signer = &ending->signing[player];
    bool is_done = ending->have_signed & SEAT(player),
         is_active = !is_done && reel == signer->cursor;
    colour accent = colour_blended(theme_player(player), THEME_WHITE, 0.2F);
    struct point at = {CARD_WIDTH / 2 + (reel - 1) * 32, 44};
    if (!is_done) {
        theme_panel(scene, (struct rect){at.x - 14, at.y - 14, 28, 28},
                    is_active ? accent : THEME_VIOLET);
        ui_touch_item(view, (struct rect){at.x - 16, at.y - 28, 32, 28},
                      player * CARD_ITEMS + ITEM_BEFORE + reel);
        ui_touch_item(view, (struct rect){at.x - 16, at.y, 32, 25},
                      player * CARD_ITEMS + ITEM_AFTER + reel);
    }
    for (int side = -1; side <= 1 && !is_done; side += 2) {
        float reach = 19.5F + (is_active ? ui_pulse(view->seconds, 1) : 0);
        ui_arrow(scene, (struct point){at.x, at.y + side * reach},
                 side < 0 ? ACTION_UP : ACTION_DOWN, is_active ? THEME_GOLD : THEME_VIOLET);
    }
    scene_text(scene, (struct label){at.x, at.y, 24, is_active || is_done ? accent : THEME_WHITE},
               "%c", signer->letters[reel]);
}

static void describe_card(const struct ending *ending, const struct view *view, int player)
{
    struct scene *scene = view->scene;
    theme_panel(scene, (struct rect){0, 0, CARD_WIDTH, CARD_HEIGHT}, theme_player(player));
    scene_sprite(scene, theme_player_shape(player, (struct point){11, 10}, 10));
    scene_text(scene, (struct label){CARD_WIDTH / 2, 10, TEXT_BODY, THEME_WHITE, .max_width = 70},
               "%d", ending->placing.scores[player].points);
    for (int reel = 0; reel < INITIALS_LENGTH; reel++) {
        describe_reel(ending, view, player, reel);
    }
    struct label label = {CARD_WIDTH / 2, 77, TEXT_SMALL, THEME_MUTED, .max_width = CARD_WIDTH - 6};
    if (ending->have_signed & SEAT(player)) {
        label.colour = THEME_GREEN;
        scene_text(scene, label, "DONE");
    } else if (ending->signing[player].is_refused) {
        label.colour = THEME_ORANGE;
        scene_text(scene, label, "OTHER LETTERS, PLEASE");
    } else {
        scene_text(scene, label, "START: DONE");
    }
    ui_touch_item(view, (struct rect){0, 69, CARD_WIDTH, CARD_HEIGHT - 69},
                  player * CARD_ITEMS + ITEM_DONE);
}

static void describe_initials(const void *state, const struct view *view)
{
    const struct ending *ending = state;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, 0);
    ui_confetti(view);
    ui_heading(scene, (struct point){page.centre, page.heading}, THEME_PINK,
               translate("ENTER YOUR INITIALS"));

    int count = seat_count(ending->signers), place = 0;
    int columns = count == 1 || (count == 2 && ui_is_tall(scene)) ? 1 : 2,
        rows = (count + columns - 1) / columns;
    struct rect area = {page.body.x - 6, page.body.y - 2, page.body.width + 12,
                        page.body.height + 14};
    // In quarters, as each size of a letter is kept.
    float scale =
        fminf(area.width / columns / (CARD_WIDTH + 4), area.height / rows / (CARD_HEIGHT + 4));
    scale = clamp_float(floorf(scale * 4) / 4, 1, 1.75F);
    struct rect cell = {0, 0, (CARD_WIDTH + 4) * scale, (CARD_HEIGHT + 4) * scale};
    area = ui_centred(area, columns * cell.width, rows * cell.height);
    for (seat_set left = ending->signers; left != 0; left &= left - 1, place++) {
        int player = __builtin_ctz(left), row = place / columns;
        cell.x = area.x + place % columns * cell.width;
        cell.y = area.y + row * cell.height;
        scene_fit_into(scene, rect_inset(cell, 2 * scale), CARD_WIDTH, CARD_HEIGHT);
        if (ending->play->stage->settings->cabinet_cocktail &&
            seat_quarter_turns(ending->play->seating.seat_of[player]) == 2) {
            scene_turn(scene, (struct rect){0, 0, CARD_WIDTH, CARD_HEIGHT}, ROTATION_180);
        }
        describe_card(ending, view, player);
        scene_canvas(scene);
    }
    theme_progress_bar(scene, (struct rect){page.centre - 76, page.prompt + 6, 152, 3},
                       1 - (float)view->idle / (float)patience(ending), THEME_PINK, 1);
}

struct answer initials_open(struct ending *ending, struct cues *cues)
{
    static const struct screen initials_screen = {"initials",  tick_initials, describe_initials,
                                                  GROUP_LOBBY, true,          .is_steady = true};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        const char *last = ending->last_initials[ending->play->seating.seat_of[player]];
        ending->signing[player] = (struct signer){.letters = "AAA"};
        memcpy(ending->signing[player].letters, last, strlen(last));
    }
    cues_play(cues, "cabinet/high-score");
    return show(&initials_screen, ending);
}
