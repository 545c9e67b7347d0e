// For each mode on offer, the attract cycle goes through the pages at the end of this file.
#include "attract.h"

#include "game/game_calls.h"
#include "title.h"
#include "ui.h"

#define STILL_TICKS SECONDS(10)
#define DEMO_TICKS SECONDS(30)
#define BEST_GAME_TICKS SECONDS(90)

static struct answer turn_page(struct attract *attract);

static const struct contest *featured_week(const struct attract *attract)
{
    return contests_latest(&attract->archive->records.contests, CONTEST_WEEKLY, attract->table.text,
                           CONTEST_RUNNING);
}

static struct answer tick_page(struct attract *attract, const struct screen_tick *tick, bool done)
{
    struct presses presses = tick->presses;
    struct order order = {attract->featured, seats_pressing(presses, ACTION_BIT(ACTION_FIRE) |
                                                                         ACTION_BIT(ACTION_START))};
    if (presses.tapped) {
        order = presses.item == ITEM_CHALLENGE
                    ? lineup_challenge(attract->lineup)
                    : (struct order){&attract->lineup->offers[presses.item]};
        order.seats = SEAT(presses.tapping_seat);
    }
    // As on the old cabinets, the second start button asks for two players.
    if ((presses.seats[1] & ACTION_BIT(ACTION_START)) && coin_door_can_pay(attract->coin_door, 2)) {
        order.seats |= SEAT(0);
    }
    if (presses.tapped || pressed_to_confirm(presses)) {
        return (struct answer){lineup_is_exhibit(attract->lineup) ? START_GAME : GO_CHOICE,
                               .order = order};
    }
    if (language_offered_count() > 1 && presses.fresh &&
        (pressed(presses, ACTION_DOWN) || pressed(presses, ACTION_LEFT))) {
        language_step(1);
        cues_play(tick->cues, "cabinet/move");
    }
    // A stick that is stuck must not keep the pages turning.
    bool skipped = pressed(presses, ACTION_RIGHT) && presses.fresh && tick->age >= SECONDS(1) / 2;
    return done || skipped ? turn_page(attract) : answer(STAY);
}

static struct answer tick_still(void *state, const struct screen_tick *tick)
{
    return tick_page(state, tick, tick->age >= STILL_TICKS);
}

static struct answer tick_title(void *state, const struct screen_tick *tick)
{
    // Played as a game's sound, the tune stops with the page.
    if (tick->age == 1) {
        cues_play(&tick->game->cues, "cabinet/title");
    }
    return tick_still(state, tick);
}

// A press on its page asks for the challenge.
static struct answer tick_challenge(void *state, const struct screen_tick *tick)
{
    struct answer answer = tick_still(state, tick);
    answer.order.challenge_day = ((struct attract *)state)->lineup->challenge.day;
    return answer;
}

static struct answer tick_demo(void *state, const struct screen_tick *tick)
{
    struct attract *attract = state;
    stage_step_demo(attract->stage, tick->game);
    return tick_page(attract, tick, attract->stage->session.status.over || tick->age >= DEMO_TICKS);
}

static struct answer tick_best(void *state, const struct screen_tick *tick)
{
    struct attract *attract = state;
    bool playing = playback_step(&attract->stage->playback, &attract->stage->session, tick->game);
    return tick_page(attract, tick, !playing || tick->age >= BEST_GAME_TICKS);
}

static void describe_prompt(const struct attract *attract, const struct view *view)
{
    struct page page = ui_page(view->scene);
    struct point wander = ui_wander(attract->turns);
    ui_prompt(view, (struct point){page.centre + wander.x * 3, page.prompt + wander.y * 1.5F},
              coin_door_can_pay(attract->coin_door, 1));
}

static void describe_title_page(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    ui_sky(view, attract->turns);
    ui_touch_action(view, scene_canvas(view->scene), ACTION_FIRE);
    describe_title(view, attract->lineup, attract->archive, attract->featured->game);
    describe_prompt(attract, view);
}

static void describe_help(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    const struct offer *offer = attract->featured;
    struct page page = ui_page(view->scene);
    ui_sky(view, attract->turns);
    ui_heading(view->scene, (struct point){page.centre, page.heading}, offer->game->accent,
               offer_title(offer));
    theme_panel(view->scene, page.body, THEME_VIOLET);
    game_draw_page(offer->game, offer->mode->code.draw_help, view->scene, rect_inset(page.body, 3),
                   view->seconds);
    describe_prompt(attract, view);
}

static void describe_board_page(const struct attract *attract, const struct view *view,
                                struct board board)
{
    ui_sky(view, attract->turns);
    describe_board(view, attract->archive, &board, 0);
    describe_prompt(attract, view);
}

static void describe_scores(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    describe_board_page(attract, view,
                        board_of_table(attract->lineup, attract->archive, attract->table.text));
}

// The contest may have ended while its page is up.
static void describe_standings(const struct attract *attract, const struct view *view,
                               const struct contest *contest)
{
    if (contest) {
        describe_board_page(attract, view, board_of_contest(attract->lineup, contest));
    } else {
        describe_title_page(attract, view);
    }
}

static void describe_week(const void *state, const struct view *view)
{
    describe_standings(state, view, featured_week(state));
}

static void describe_contest(const void *state, const struct view *view)
{
    describe_standings(state, view, contest_in_the_news(((const struct attract *)state)->archive));
}

static void describe_challenge(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    describe_board_page(attract, view,
                        board_of_day(attract->lineup, attract->archive, DAILY_TABLE,
                                     attract->lineup->challenge.day));
}

// The game, under a banner that says that nobody is playing. The banner comes and goes, and
// leaves the first seconds clear, in which a stranger sees how the game is played.
static void describe_with_banner(const struct attract *attract, const struct view *view,
                                 const char *caption)
{
    struct scene *scene = view->scene;
    stage_describe(attract->stage, view->age > 0 ? view->blend : 1, scene);
    if (fmodf(view->seconds, 9) >= 5.5F) {
        struct rect panel = {scene->width / 2 - 112, scene->height * 0.78F - 18, 224, 38};
        float widest = fmaxf(text_width(TEXT_LARGE, translate("PRESS START")),
                             text_width(TEXT_LARGE, translate("INSERT COIN")));
        panel = ui_centred(panel, fminf(widest + 66, panel.width), panel.height);
        theme_panel(scene, panel, THEME_PINK);
        scene_text(scene,
                   (struct label){scene->width / 2, panel.y + 10, TEXT_SMALL, THEME_GOLD,
                                  .max_width = panel.width - 8},
                   "%s", caption);
        ui_prompt(view, (struct point){scene->width / 2, panel.y + 25},
                  coin_door_can_pay(attract->coin_door, 1));
    }
}

static void describe_demo(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    char caption[96];
    snprintf(caption, sizeof caption, translate("DEMO: %s"), offer_title(attract->featured));
    describe_with_banner(attract, view, caption);
}

static void describe_best(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    const struct score *best =
        scores_of(&attract->archive->records.scores, attract->table.text)->rows;
    char caption[96];
    snprintf(caption, sizeof caption, translate("BEST GAME:  %s  %d"), best->initials,
             best->points);
    describe_with_banner(state, view, caption);
}

static void describe_picture(const void *state, const struct view *view)
{
    const struct attract *attract = state;
    const struct picture *picture =
        &attract->pictures[wrap_int(attract->pictures_shown - 1, attract->picture_count)];
    struct scene *scene = view->scene;
    if (scene_begin_backdrop(scene, picture, 0)) {
        // As large as fits above the prompt.
        float room = ui_page(scene).prompt - 14;
        float height = fminf(room, scene->width / picture->aspect);
        scene_fill(scene, (struct fill){scene_canvas(scene), THEME_NIGHT, THEME_DUSK});
        scene_sprite(scene, (struct sprite){&picture->art, 0, scene->width / 2, room / 2,
                                            height * picture->aspect, height});
        scene_end_backdrop(scene);
    }
    describe_prompt(attract, view);
}

static bool open_picture(struct attract *attract)
{
    attract->pictures_shown = (attract->pictures_shown + 1) % max_int(attract->picture_count, 1);
    return attract->picture_count > 0;
}

static bool open_help(struct attract *attract)
{
    const struct offer *offer = attract->featured;
    return game_load(offer->game, GAME_WHOLE) && offer->mode->code.draw_help;
}

static bool open_demo(struct attract *attract)
{
    const struct game_mode *mode = attract->featured->mode;
    int players = mode->company == COMPANY_IN_TURNS
                      ? 1
                      : random_between(&attract->random, mode->min_players, mode->max_players);
    struct order order = {attract->featured, FIRST_SEATS(players)};
    int level = random_between(&attract->random, 1, 5);
    return stage_start_demo(attract->stage, order, random_next(&attract->random), level);
}

// A mode has a table for each team size, with assists and without. Each visit shows the next
// that has scores in it.
static bool open_scores(struct attract *attract)
{
    const struct game_type *game = attract->featured->game;
    const struct game_mode *mode = attract->featured->mode;
    bool tall = mode->has_tall_field && attract->stage->machine->tall;
    struct table_name with_scores[2 * MAX_PLAYERS] = {
        table_name_for(game->id, mode->id, mode->min_players, tall, false)};
    int count = 0;
    for (int i = 0; i < COUNT_OF(with_scores); i++) {
        struct table_name table =
            table_name_for(game->id, mode->id, i % MAX_PLAYERS + 1, tall, i >= MAX_PLAYERS);
        if (scores_of(&attract->archive->records.scores, table.text)->count > 0) {
            with_scores[count++] = table;
        }
    }
    attract->table = with_scores[attract->rounds % max_int(count, 1)];
    // A table with neither scores nor medals is worth showing only while the game has no other.
    return count > 0 || mode->medals[mode->min_players - 1].points[MEDAL_BRONZE] > 0 ||
           mode == game->modes[0];
}

static bool open_week(struct attract *attract)
{
    return attract->lineup->settings->scores_weekly && featured_week(attract);
}

static bool open_contest(struct attract *attract)
{
    return contest_in_the_news(attract->archive) != NULL;
}

static bool open_challenge(struct attract *attract)
{
    return lineup_challenge(attract->lineup).offer != NULL;
}

static bool open_best(struct attract *attract)
{
    return stage_start_replay(attract->stage,
                              showcase_of(attract->stage->showcases, attract->table.text));
}

static const struct {
    struct screen screen;
    bool (*open)(struct attract *attract); // False if there is nothing to show.
} pages[] = {
    {{"title", tick_title, describe_title_page, GROUP_ATTRACT, true, true}},
    {{"contest", tick_still, describe_contest, GROUP_ATTRACT, true}, open_contest},
    {{"help", tick_still, describe_help, GROUP_ATTRACT, true}, open_help},
    {{"attract-demo", tick_demo, describe_demo, GROUP_ATTRACT, true, true}, open_demo},
    {{"scores", tick_still, describe_scores, GROUP_ATTRACT, true}, open_scores},
    {{"week-scores", tick_still, describe_week, GROUP_ATTRACT, true}, open_week},
    {{"best-game", tick_best, describe_best, GROUP_ATTRACT, true, true}, open_best},
    {{"challenge", tick_challenge, describe_challenge, GROUP_ATTRACT, true}, open_challenge},
    {{"picture", tick_still, describe_picture, GROUP_ATTRACT, true}, open_picture},
};

static struct answer show_page(struct attract *attract)
{
    attract->turns = (attract->turns + 1) % 1000;
    return show(&pages[attract->page].screen, attract);
}

static struct answer turn_page(struct attract *attract)
{
    do {
        attract->page = (attract->page + 1) % COUNT_OF(pages);
        if (attract->page == 0) {
            const struct offer *next = lineup_step(attract->lineup, attract->featured, 1);
            attract->rounds = (attract->rounds + (next <= attract->featured)) % 1000;
            attract->featured = next;
        }
    } while (pages[attract->page].open && !pages[attract->page].open(attract));
    return show_page(attract);
}

struct answer attract_open(struct attract *attract, const struct offer *offer)
{
    offer = offer ? offer : attract->featured;
    attract->featured = lineup_step(attract->lineup, offer, 0);
    attract->page = 0;
    return show_page(attract);
}
