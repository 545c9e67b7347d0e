// Three reels of letters. The stick or a spinner turns a reel, and fire moves on to the next.
#include "initials.h"

#include "ui.h"

#include <string.h>

#define PATIENCE_TICKS SECONDS(40)
// A player who is still hammering the button must not hammer through this screen.
#define DEAF_TICKS (SECONDS(1) / 2)

// The items that a finger can tap: a reel by its number, or these added to that number.
enum { ITEM_LETTER_BEFORE = INITIALS_LENGTH, ITEM_LETTER_AFTER = 2 * INITIALS_LENGTH };

// Those who have walked away stay nameless. A team is signed for by whoever is left.
static bool is_to_sign(const struct initials *initials, int player)
{
    const struct play *play = initials->play;
    return is_placed(initials->placing, player) &&
           (play->stage->session.mode->company == COMPANY_TEAM ||
            !(presence_away(&play->presence) & SEAT(player)));
}

static struct answer ask_from(struct initials *initials, int player, struct cues *cues)
{
    while (player < MAX_PLAYERS && !is_to_sign(initials, player)) {
        player++;
    }
    if (player == MAX_PLAYERS) {
        return answer(GO_RESULTS);
    }
    *initials = (struct initials){initials->play, initials->archive, initials->placing, player,
                                  .letters = "AAA"};
    cues_play(cues, "cabinet/high-score");
    return show(&initials_screen, initials);
}

struct answer initials_open(struct initials *initials, struct cues *cues)
{
    return ask_from(initials, 0, cues);
}

static char letter_after(char letter, int steps)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    int place = (int)(strchr(alphabet, letter) - alphabet);
    return alphabet[wrap_int(place + steps, sizeof alphabet - 1)];
}

// Stores the first `count` letters, unless the owner refuses what the table would then show.
static bool store(struct initials *initials, int count)
{
    char shown[] = NO_INITIALS;
    memcpy(shown, initials->letters, count);
    bool allowed = !settings_refuse_initials(initials->play->stage->settings, shown);
    if (allowed) {
        file_initials(initials->archive, initials->placing, initials->player, shown,
                      INITIALS_LENGTH);
    }
    return allowed;
}

static struct answer finish(struct initials *initials, const struct screen_tick *tick,
                            bool timed_out)
{
    // Someone who has walked away stays nameless.
    if (tick->touched && !store(initials, INITIALS_LENGTH)) {
        store(initials, 0);
        if (!timed_out) {
            initials->refused = true;
            initials->cursor = 0;
            cues_play(tick->cues, "cabinet/deny");
            return answer(STAY);
        }
    }
    cues_play(tick->cues, "cabinet/select");
    return ask_from(initials, initials->player + 1, tick->cues);
}

static struct answer tick_initials(void *state, const struct screen_tick *tick)
{
    struct initials *initials = state;
    struct presses presses = presses_of(tick->presses, play_seats(initials->play));
    if (tick->age < DEAF_TICKS) {
        return answer(STAY);
    }
    int turn = presses.spin + (presses.rolled ? 0 : pressed_downwards(presses));
    int cursor = initials->cursor + (pressed(presses, ACTION_FIRE) ? 1
                                     : presses.rolled              ? 0
                                                                   : pressed_rightwards(presses));
    if (presses.tapped) {
        cursor = presses.item % INITIALS_LENGTH;
        turn = presses.item >= ITEM_LETTER_AFTER ? 1 : presses.item >= ITEM_LETTER_BEFORE ? -1 : 0;
    }
    if (turn != 0) {
        char *letter = &initials->letters[presses.tapped ? cursor : initials->cursor];
        *letter = letter_after(*letter, turn);
        initials->refused = false;
        cues_play(tick->cues, "cabinet/letter");
    }
    bool timed_out = tick->idle >= PATIENCE_TICKS;
    if (timed_out || pressed(presses, ACTION_START) ||
        (pressed(presses, ACTION_FIRE) && cursor == INITIALS_LENGTH)) {
        return finish(initials, tick, timed_out);
    }
    cursor = clamp_int(cursor, 0, INITIALS_LENGTH - 1);
    if (cursor != initials->cursor) {
        initials->cursor = cursor;
        store(initials, cursor);
        cues_play(tick->cues, "cabinet/move");
    }
    return answer(STAY);
}

// A reel: the letter, with its neighbours in the alphabet above and below.
static void describe_reel(const struct initials *initials, const struct view *view, int reel,
                          struct point at)
{
    struct scene *scene = view->scene;
    colour accent = theme_player(initials->player);
    char letter = initials->letters[reel];
    bool active = reel == initials->cursor;
    struct rect window = {at.x - 22, at.y - 23, 44, 46};
    ui_touch_item(view, (struct rect){at.x - 27, at.y - 58, 54, 35}, ITEM_LETTER_BEFORE + reel);
    ui_touch_item(view, (struct rect){at.x - 27, at.y + 23, 54, 35}, ITEM_LETTER_AFTER + reel);
    ui_touch_item(view, window, reel);
    if (active) {
        scene_fill(scene,
                   (struct fill){rect_inset(window, -2), colour_faded(accent, 0.35F), .radius = 7});
    }
    for (int side = -1; side <= 1; side += 2) {
        float reach = active ? 47 + 2 * ui_pulse(view->seconds, 1) : 32;
        if (active) {
            scene_text(scene, (struct label){at.x, at.y + side * 34, TEXT_LARGE, THEME_WHITE}, "%c",
                       letter_after(letter, side));
        }
        ui_arrow(scene, (struct point){at.x, at.y + side * reach},
                 side < 0 ? ACTION_UP : ACTION_DOWN, active ? THEME_GOLD : THEME_VIOLET);
    }
    theme_panel(scene, window, active ? accent : THEME_VIOLET);
    scene_text(scene, (struct label){at.x, at.y, TEXT_HUGE, active ? accent : THEME_WHITE}, "%c",
               letter);
}

static void describe_initials(const void *state, const struct view *view)
{
    const struct initials *initials = state;
    const struct session *session = &initials->play->stage->session;
    struct scene *scene = view->scene;
    int rank = initials->placing->ranks[initials->player];
    bool week_only = rank == NO_RANK;
    rank = week_only ? initials->placing->week_ranks[initials->player] : rank;
    colour accent = theme_player(initials->player);
    ui_sky(view, 0);
    ui_confetti(view);

    float x = scene->width / 2;
    float y = scene->height / 2;
    float spread = ui_is_tall(scene) ? 1.25F : 1;
    ui_heading(scene, (struct point){x, y - 102 * spread}, THEME_PINK,
               week_only   ? translate("TOP 10 THIS WEEK!")
               : rank == 0 ? translate("NEW BEST SCORE!")
                           : translate("YOU MADE THE TOP 10!"));
    scene_text(scene, (struct label){x, y - 76 * spread, TEXT_HUGE, THEME_WHITE}, "%d",
               session->status.scores[initials->player]);
    struct label line = {x, y - 53 * spread, TEXT_BODY, accent, .max_width = scene->width - 16};
    if (initials->refused) {
        line.colour = THEME_ORANGE;
        scene_text(scene, line, "PLEASE CHOOSE OTHER LETTERS");
    } else if (seat_count(session->status.players) > 1 && session->mode->company != COMPANY_TEAM) {
        scene_text(scene, line, "PLAYER %d  ·  RANK %d", initials->player + 1, rank + 1);
    } else {
        scene_text(scene, line, "RANK %d  ·  ENTER YOUR INITIALS", rank + 1);
    }
    for (int reel = 0; reel < INITIALS_LENGTH; reel++) {
        describe_reel(initials, view, reel, (struct point){x + (reel - 1) * 54, y + 11});
    }
    static const char *const buttons[] = {TRANSLATABLE("FIRE: NEXT"), TRANSLATABLE("START: DONE")};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        struct rect button = {x - 108 + i * 110, y + 80 * spread - 8, 106, 17};
        ui_button(scene, button, accent, false, translate(buttons[i]));
        ui_touch_action(view, rect_inset(button, -2), i == 0 ? ACTION_FIRE : ACTION_START);
    }
    theme_progress_bar(scene, (struct rect){x - 76, y + 80 * spread + 16, 152, 3},
                       1 - (float)view->idle / PATIENCE_TICKS, accent, 1);
}

const struct screen initials_screen = {"initials",  tick_initials, describe_initials,
                                       GROUP_LOBBY, true,          .is_steady = true};
