// The attract cycle. For each game on offer it goes through the pages at the end of this file.
#include "../state.h"
#include "ui.h"

#include <string.h>

#define LOGO_ASPECT (300.0F / 84)

static void turn_page(struct cabinet *cabinet);

static bool is_audible(const struct cabinet *cabinet)
{
    return cabinet->settings->sound_attract && !cabinet_is_dimmed(cabinet);
}

static const struct game_type *featured(const struct cabinet *cabinet)
{
    return cabinet->catalogue.types[cabinet->attract.game];
}

bool attract_answer_start(struct cabinet *cabinet, struct presses presses)
{
    if (!pressed_to_confirm(presses)) {
        return false;
    }
    // As on the old cabinets, the second start button asks for two players.
    int players = presses.seats[1] & ACTION_BIT(ACTION_START) ? 2 : 1;
    if (!books_can_pay(&cabinet->archive.books, cabinet->settings, players)) {
        players = 1;
    }
    choice_open(cabinet, cabinet->attract.game, players);
    return true;
}

static void tick_page(struct cabinet *cabinet, struct presses presses, bool done)
{
    // A stick that is stuck must not keep the pages turning.
    bool skipped = pressed(presses, ACTION_RIGHT) && cabinet->idle_ticks <= 1 &&
                   cabinet->screen_ticks >= TICKS_PER_SECOND / 2;
    if (!attract_answer_start(cabinet, presses) && (done || skipped)) {
        turn_page(cabinet);
    }
}

static void tick_still(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    tick_page(cabinet, presses, cabinet->screen_ticks >= SECONDS(10));
}

static void settle_game_sound(struct cabinet *cabinet, struct tick_sound *sound)
{
    memset(cabinet->game_output.rumble, 0, sizeof cabinet->game_output.rumble);
    if (is_audible(cabinet)) {
        sound->game_sound = GAME_SOUND_ON;
    } else {
        cabinet->game_output.cues = (struct cues){0};
    }
}

static void tick_title(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    // Played as a game's sound, the tune stops with the page.
    if (cabinet->screen_ticks == 1) {
        cues_play(&cabinet->game_output.cues, "cabinet/title");
    }
    settle_game_sound(cabinet, sound);
    tick_still(cabinet, presses, sound);
}

static void tick_demo(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    struct game_input input = {0};
    session_autopilot(&cabinet->session, cabinet->setup.demo ? cabinet->setup.demo : SKILL_DEMO,
                      &input);
    session_step(&cabinet->session, &input, &cabinet->game_output);
    settle_game_sound(cabinet, sound);
    tick_page(cabinet, presses,
              cabinet->session.status.over || cabinet->screen_ticks >= SECONDS(30));
}

static void tick_best(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    bool playing = playback_step(&cabinet->playback, &cabinet->session, &cabinet->game_output);
    settle_game_sound(cabinet, sound);
    tick_page(cabinet, presses, !playing || cabinet->screen_ticks >= SECONDS(SHOWCASE_SECONDS));
}

static void describe_prompt(const struct view *view)
{
    struct page page = ui_page(view->scene);
    struct point wander = ui_wander(view->cabinet->attract.turns);
    ui_prompt(view, (struct point){page.centre + wander.x * 3, page.prompt + wander.y * 1.5F}, 1);
}

static void describe_logo(const struct view *view, struct rect area)
{
    static const struct point glints[] = {
        {-0.4F, -0.25F}, {0.12F, -0.27F}, {-0.1F, 0.18F}, {0.42F, -0.25F}};
    struct point centre = rect_centre(area);
    centre.y += 4 * ui_pulse(view->seconds, 0.25F) - 2 - 30 * (1 - ui_ease(view->seconds, 0.7F));
    scene_sprite(view->scene,
                 (struct sprite){&logo_art, 0, centre.x, centre.y, area.width, area.height});
    struct point glint = glints[(int)view->seconds % COUNT_OF(glints)];
    scene_sprite(view->scene, (struct sprite){&sparkle_art, 0, centre.x + glint.x * area.width,
                                              centre.y + glint.y * area.height, 22, 22,
                                              .fade = 1 - ui_pulse(view->seconds, 1)});
}

// Two at most, starting with the featured game if there are more.
static void describe_posters(const struct view *view, struct rect area)
{
    const struct cabinet *cabinet = view->cabinet;
    int games[2] = {cabinet->attract.game, game_after(cabinet, cabinet->attract.game, 1)};
    int count = games[0] == games[1] ? 1 : 2;
    bool tall = ui_is_tall(view->scene);
    for (int i = 0; i < count; i++) {
        struct rect cell = area;
        if (tall) {
            cell.height /= count;
            cell.y += i * cell.height;
        } else {
            cell.width /= count;
            cell.x += i * cell.width;
        }
        cell = ui_centred(cell, fminf(cell.width - 6, 210), fminf(cell.height - 6, 130));
        const struct game_type *type = cabinet->catalogue.types[games[i]];
        theme_panel(view->scene, cell, THEME_VIOLET);
        type->describe_poster(view->scene, rect_inset(cell, 4), view->seconds);
        scene_canvas(view->scene);
    }
}

static void describe_title(const struct view *view)
{
    const struct cabinet *cabinet = view->cabinet;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, cabinet->attract.turns);

    float width = fminf(scene->width - 10, 290);
    struct rect logo = {page.centre - width / 2, page.heading - 12, width, width / LOGO_ASPECT};
    describe_logo(view, logo);

    float top = logo.y + logo.height + 4;
    const char *message = cabinet->settings->cabinet_message;
    if (message[0] != '\0') {
        struct label label = {page.centre, top + 2, TEXT_BODY, THEME_WHITE,
                              .max_width = page.body.width};
        if (ui_paragraph_height(page.body.width, message) > LINE_HEIGHT) {
            label.size = TEXT_SMALL;
        }
        top += ui_paragraph(scene, label, page.body.width, message) + 1;
    }
    describe_posters(view, (struct rect){page.body.x, top, page.body.width,
                                         page.body.y + page.body.height - top});
    describe_prompt(view);
}

static void describe_help(const struct view *view)
{
    const struct game_type *type = featured(view->cabinet);
    struct page page = ui_page(view->scene);
    ui_sky(view, view->cabinet->attract.turns);
    ui_heading(view->scene, (struct point){page.centre, page.heading}, type->accent, type->title);
    theme_panel(view->scene, page.body, THEME_VIOLET);
    type->modes[0]->describe_help(view->scene, rect_inset(page.body, 3), view->seconds);
    scene_canvas(view->scene);
    describe_prompt(view);
}

static void describe_scores(const struct view *view)
{
    describe_score_table(view, featured(view->cabinet), 0);
    describe_prompt(view);
}

// Says that nobody is playing, then clears the view; it comes back every few seconds.
static void describe_banner(const struct view *view, const char *caption)
{
    struct scene *scene = view->scene;
    describe_game(view, true);
    if (fmodf(view->seconds, 8) < 3.5F) {
        struct rect panel = {scene->width / 2 - 80, scene->height * 0.78F - 18, 160, 38};
        theme_panel(scene, panel, THEME_PINK);
        scene_text(scene,
                   (struct label){scene->width / 2, panel.y + 10, TEXT_SMALL, THEME_GOLD,
                                  .max_width = panel.width - 8},
                   "%s", caption);
        ui_prompt(view, (struct point){scene->width / 2, panel.y + 25}, 1);
    }
}

static void describe_demo(const struct view *view)
{
    describe_banner(view, "DEMO");
}

static void describe_best(const struct view *view)
{
    const struct cabinet *cabinet = view->cabinet;
    const struct score *best = scores_of(&cabinet->archive.scores, featured(cabinet)->id)->rows;
    char caption[48];
    snprintf(caption, sizeof caption, "BEST GAME:  %s  %d", best->initials, best->points);
    describe_banner(view, caption);
}

static bool open_demo(struct cabinet *cabinet)
{
    struct game_options options = {.seed = random_next(&cabinet->random), .seats = SEAT(0)};
    options.first_level = random_between(&cabinet->random, 1, 5);
    struct error ignored;
    return game_load(cabinet, cabinet->attract.game, featured(cabinet)->modes[0], options,
                     &ignored);
}

static bool open_best(struct cabinet *cabinet)
{
    return game_load_replay(cabinet, showcase_of(cabinet, cabinet->attract.game));
}

static const struct {
    struct screen screen;
    bool (*open)(struct cabinet *cabinet); // False if there is nothing to show.
} pages[] = {
    {{"title", tick_title, describe_title, GROUP_ATTRACT, true}},
    {{"help", tick_still, describe_help, GROUP_ATTRACT, true}},
    {{"attract-demo", tick_demo, describe_demo, GROUP_ATTRACT, true}, open_demo},
    {{"scores", tick_still, describe_scores, GROUP_ATTRACT, true}},
    {{"best-game", tick_best, describe_best, GROUP_ATTRACT, true}, open_best},
};

static bool open_page(struct cabinet *cabinet)
{
    struct attract *attract = &cabinet->attract;
    attract->turns = (attract->turns + 1) % 1000;
    cabinet_show(cabinet, &pages[attract->page].screen);
    return !pages[attract->page].open || pages[attract->page].open(cabinet);
}

static void turn_page(struct cabinet *cabinet)
{
    struct attract *attract = &cabinet->attract;
    do {
        attract->page = (attract->page + 1) % COUNT_OF(pages);
        if (attract->page == 0) {
            attract->game = game_after(cabinet, attract->game, 1);
        }
    } while (!open_page(cabinet));
}

void attract_begin(struct cabinet *cabinet)
{
    cabinet->attract.page = 0;
    cabinet->attract.game = game_after(cabinet, cabinet->attract.game - 1, 1);
    open_page(cabinet);
}
