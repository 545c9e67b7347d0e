// After a game: initials for each player who made the table, then the table itself. The scores are
// stored already, and each letter is stored as it is confirmed.
#include "../state.h"
#include "ui.h"

#include <string.h>

#define INITIALS_TICKS SECONDS(40)
#define TABLE_TICKS SECONDS(10)
// A player who is still hammering the button must not hammer through these screens.
#define DEAF_TICKS (TICKS_PER_SECOND / 2)

static const struct screen initials_screen, table_screen;

static void ask_from(struct cabinet *cabinet, int player)
{
    struct results *results = &cabinet->results;
    while (player < MAX_PLAYERS && results->placing.ranks[player] == NO_RANK) {
        player++;
    }
    if (player == MAX_PLAYERS) {
        cabinet_show(cabinet, &table_screen);
        return;
    }
    results->player = player;
    results->letter = 0;
    memcpy(results->initials, "AAA", sizeof results->initials);
    cabinet_play_sound(cabinet, "cabinet/high-score");
    cabinet_show(cabinet, &initials_screen);
}

void results_open(struct cabinet *cabinet)
{
    cabinet->attract.game = game_number(cabinet, cabinet->session.type);
    ask_from(cabinet, 0);
}

bool results_face_player_2(const struct cabinet *cabinet)
{
    return cabinet->screen == &initials_screen && cabinet->results.player == 1;
}

static char letter_after(char letter, int steps)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    int place = (int)(strchr(alphabet, letter) - alphabet);
    return alphabet[wrap_int(place + steps, sizeof alphabet - 1)];
}

static void store_initials(struct cabinet *cabinet, int count)
{
    struct results *results = &cabinet->results;
    file_initials(&cabinet->archive, &results->placing, results->player, results->initials, count);
}

static void tick_initials(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    struct results *results = &cabinet->results;
    if (cabinet->screen_ticks < DEAF_TICKS) {
        return;
    }
    if (pressed_downwards(presses) != 0) {
        char *letter = &results->initials[results->letter];
        *letter = letter_after(*letter, pressed_downwards(presses));
        cabinet_play_sound(cabinet, "cabinet/letter");
    }
    bool timed_out = cabinet->screen_ticks >= INITIALS_TICKS;
    if (timed_out || pressed(presses, ACTION_START) ||
        (pressed(presses, ACTION_FIRE) && results->letter == INITIALS_LENGTH - 1)) {
        // Someone who has walked away stays nameless.
        if (cabinet->touched) {
            store_initials(cabinet, INITIALS_LENGTH);
        }
        cabinet_play_sound(cabinet, "cabinet/select");
        ask_from(cabinet, results->player + 1);
        return;
    }
    int step = pressed(presses, ACTION_FIRE) ? 1 : pressed_rightwards(presses);
    int letter = clamp_int(results->letter + step, 0, INITIALS_LENGTH - 1);
    if (letter != results->letter) {
        results->letter = letter;
        store_initials(cabinet, letter);
        cabinet_play_sound(cabinet, "cabinet/move");
    }
}

// A reel: the letter, with its neighbours in the alphabet above and below.
static void describe_reel(const struct view *view, struct point at, char letter, bool active)
{
    struct scene *scene = view->scene;
    colour accent = theme_player(view->cabinet->results.player);
    struct rect window = {at.x - 22, at.y - 23, 44, 46};
    if (active) {
        float reach = 47 + 2 * ui_pulse(view->seconds, 1);
        scene_fill(scene,
                   (struct fill){rect_inset(window, -2), colour_faded(accent, 0.35F), .radius = 7});
        for (int side = -1; side <= 1; side += 2) {
            scene_text(scene, (struct label){at.x, at.y + side * 34, TEXT_LARGE, THEME_MUTED}, "%c",
                       letter_after(letter, side));
            ui_arrow(scene, (struct point){at.x, at.y + side * reach},
                     side < 0 ? ACTION_UP : ACTION_DOWN, THEME_GOLD);
        }
    }
    theme_panel(scene, window, active ? accent : THEME_VIOLET);
    scene_text(scene, (struct label){at.x, at.y, TEXT_HUGE, active ? accent : THEME_WHITE}, "%c",
               letter);
}

static void describe_confetti(const struct view *view)
{
    static const colour tints[] = {THEME_GOLD, THEME_PINK, THEME_CYAN, THEME_GREEN};
    struct scene *scene = view->scene;
    struct random random = random_seeded(1);
    for (int i = 0; i < 28; i++) {
        float x = random_between(&random, 0, 999) / 1000.0F * scene->width;
        float start = random_between(&random, 0, 999);
        float speed = random_between(&random, 14, 34);
        float y = fmodf(start + view->seconds * speed, scene->height + 8) - 4;
        float height = 1 + 2.5F * ui_pulse(view->seconds + start / 100, speed / 30);
        scene_fill(scene, (struct fill){{x + 5 * sinf(view->seconds + start), y, 2.5F, height},
                                        colour_faded(tints[i % COUNT_OF(tints)], 0.7F)});
    }
}

static void describe_initials(const struct view *view)
{
    const struct cabinet *cabinet = view->cabinet;
    const struct session *session = &cabinet->session;
    const struct results *results = &cabinet->results;
    struct scene *scene = view->scene;
    int rank = results->placing.ranks[results->player];
    colour accent = theme_player(results->player);
    ui_sky(view, 0);
    describe_confetti(view);

    float x = scene->width / 2;
    float y = scene->height / 2;
    float spread = ui_is_tall(scene) ? 1.25F : 1;
    ui_heading(scene, (struct point){x, y - 100 * spread}, THEME_PINK,
               rank == 0 ? "NEW BEST SCORE!" : "YOU MADE THE TOP 10!");
    scene_text(scene, (struct label){x, y - 73 * spread, TEXT_HUGE, THEME_WHITE}, "%d",
               session->status.scores[results->player]);
    struct label line = {x, y - 49 * spread, TEXT_BODY, accent};
    if (seat_count(session->status.players) > 1) {
        scene_text(scene, line, "PLAYER %d  ·  RANK %d", results->player + 1, rank + 1);
    } else {
        scene_text(scene, line, "RANK %d  ·  ENTER YOUR INITIALS", rank + 1);
    }
    for (int i = 0; i < INITIALS_LENGTH; i++) {
        describe_reel(view, (struct point){x + (i - 1) * 54, y + 16}, results->initials[i],
                      i == results->letter);
    }
    scene_text(scene, (struct label){x, y + 82 * spread, TEXT_SMALL, THEME_WHITE},
               "FIRE: NEXT LETTER     START: DONE");
    ui_time_bar(scene, (struct rect){x - 76, y + 82 * spread + 11, 152, 3},
                1 - (float)cabinet->screen_ticks / INITIALS_TICKS, accent);
}

static void tick_table(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    if (cabinet->screen_ticks >= TABLE_TICKS) {
        attract_begin(cabinet);
    } else if (cabinet->screen_ticks >= DEAF_TICKS && pressed_to_confirm(presses)) {
        choice_open(cabinet, cabinet->attract.game, seat_count(cabinet->session.status.players));
    }
}

static void describe_table(const struct view *view)
{
    const struct session *session = &view->cabinet->session;
    unsigned highlights = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int rank = view->cabinet->results.placing.ranks[player];
        highlights |= rank == NO_RANK ? 0 : 1U << rank;
    }
    describe_score_table(view, session->type, highlights);

    struct page page = ui_page(view->scene);
    struct label label = {page.centre, page.prompt, TEXT_LARGE, THEME_GOLD,
                          .max_width = page.body.width};
    const int32_t *scores = session->status.scores;
    if (view->seconds > 4) {
        ui_prompt(view, (struct point){page.centre, page.prompt}, 1);
    } else if (seat_count(session->status.players) > 1) {
        scene_text(view->scene, label, "YOU SCORED %d AND %d", scores[0], scores[1]);
    } else {
        scene_text(view->scene, label, "YOU SCORED %d", scores[0]);
    }
}

static const struct screen initials_screen = {"initials", tick_initials, describe_initials,
                                              GROUP_LOBBY, true};
static const struct screen table_screen = {"results", tick_table, describe_table, GROUP_LOBBY,
                                           true};
