// A frame: the present screen, and what the cabinet lays over every screen.
#include "parts.h"
#include "screens/still_there.h"
#include "screens/ui.h"

#define FADE_SECONDS 0.2F
#define DIMMED 0.7F
// Keeps the animations' time exact in a float, however long a screen stays up.
#define ANIMATION_PERIOD MINUTES(60)
#define TIME_WARNING_TICKS SECONDS(30)
#define NEWS_TICKS SECONDS(5)

// What the footer says beside the credits; empty for nothing.
static void format_news(const struct cabinet *cabinet, char text[PRICE_TEXT_SIZE])
{
    text[0] = '\0';
    if (cabinet->screen->group == GROUP_ATTRACT || cabinet->screen->group == GROUP_LOBBY) {
        price_text(cabinet->setup.settings, text);
    }
    if (cabinet->playing.has_refunded) {
        snprintf(text, PRICE_TEXT_SIZE, "%s", translate("JOINED LATE: CREDIT RETURNED"));
    }
    if (cabinet->screen != &playing_screen) {
        return;
    }
    int64_t left = stage_time_left(&cabinet->stage);
    seat_set away = presence_away(&cabinet->play.presence);
    struct board board =
        board_of_game(&cabinet->lineup, &cabinet->archive, &cabinet->stage.session);
    struct target target = next_target(&board, stage_score(&cabinet->stage));
    if (left <= TIME_WARNING_TICKS) {
        int seconds = seconds_rounded_up(left);
        snprintf(text, PRICE_TEXT_SIZE,
                 translate_plural("%d SECOND LEFT", "%d SECONDS LEFT", seconds), seconds);
    } else if (away != 0 && cabinet->screen_ticks / NEWS_TICKS % 2 == 0) {
        snprintf(text, PRICE_TEXT_SIZE, translate("COMPUTER PLAYS FOR PLAYER %d"),
                 __builtin_ctz(away) + 1);
    } else if (cabinet->playing.medal_ticks > 0) {
        snprintf(text, PRICE_TEXT_SIZE, translate("YOU HAVE WON %s!"),
                 medal_name(cabinet->playing.medals - 1));
    } else if (target.name && (play_open_seats(&cabinet->play) == 0 ||
                               cabinet->screen_ticks / NEWS_TICKS % 2 == 1)) {
        snprintf(text, PRICE_TEXT_SIZE, translate("NEXT: %s%s%d"), target.name,
                 target.name[0] ? " " : "", target.points);
    } else if (play_open_seats(&cabinet->play) != 0) {
        snprintf(text, PRICE_TEXT_SIZE, "%s",
                 coin_door_can_pay(&cabinet->coin_door, 1) ? translate("PRESS START TO JOIN")
                                                           : translate("INSERT COIN TO JOIN"));
    }
}

static void describe_footer(const struct cabinet *cabinet, struct scene *scene)
{
    struct label label = {scene->width / 2, scene->height - GAME_FOOTER / 2, TEXT_SMALL,
                          .max_width = scene->width - 12};
    if (cabinet->screen->group == GROUP_ATTRACT) {
        label.x += ui_wander(cabinet->attract.turns).x * 3;
    }
    int jammed = coin_door_jammed_slot(&cabinet->coin_door);
    if (jammed != NO_SLOT) {
        label.colour = THEME_RED;
        scene_text(scene, label, "COIN SLOT %d IS JAMMED", jammed + 1);
        return;
    }
    if (cabinet->coin_door.glow > 0 && cabinet->coin_door.latest != COIN_ACCEPTED) {
        label.colour = THEME_ORANGE;
        scene_text(scene, label, "FREE PLAY: NO COIN IS NEEDED");
        return;
    }
    char credits[PRICE_TEXT_SIZE], news[PRICE_TEXT_SIZE];
    credits_text(&cabinet->archive.records.books, cabinet->setup.settings, credits);
    format_news(cabinet, news);
    int glow = max_int(cabinet->coin_door.glow,
                       cabinet->screen == &playing_screen ? cabinet->playing.medal_ticks : 0);
    label.colour = colour_blended(THEME_MUTED, THEME_GOLD, glow / 30.0F);
    scene_text(scene, label, "%s%s%s", credits, *credits && *news ? "  ·  " : "", news);
}

static void describe_question(const struct cabinet *cabinet, struct scene *scene)
{
    seat_set players = cabinet->stage.session.status.players;
    bool asks_all = cabinet->idle_ticks >= DESERTED_TICKS - ANSWER_TICKS;
    describe_still_there(scene, asks_all ? players : presence_asked(&cabinet->play.presence),
                         players, seconds_rounded_up(flow_ticks_to_answer(cabinet)));
}

// Tells the operator, and bothers no player: the service menu's Warnings page has the cause.
static void describe_settings_mark(struct scene *scene)
{
    const char *text = translate("CHECK SETTINGS");
    struct rect mark = {3, 3, fminf(text_width(TEXT_SMALL, text), 100) + 10, 13};
    scene_fill(scene, (struct fill){mark, THEME_ORANGE, .radius = 4});
    scene_text(scene,
               (struct label){rect_centre(mark).x, rect_centre(mark).y, TEXT_SMALL, THEME_NIGHT,
                              .max_width = 100},
               "%s", text);
}

// Names the language that Down, or a tap on this, would change to.
static void describe_language_switch(const struct view *view)
{
    struct scene *scene = view->scene;
    const char *name = language_name(language_next());
    float width = fminf(text_width(TEXT_SMALL, name), 80) + 22;
    struct rect button = {scene->width - width - 3, 3, width, 14};
    theme_panel(scene, button, THEME_CYAN);
    ui_arrow(scene, (struct point){button.x + 9, button.y + 7}, ACTION_DOWN, THEME_GOLD);
    scene_text(scene,
               (struct label){button.x + 17, button.y + 7, TEXT_SMALL, THEME_WHITE, ALIGN_LEFT, 80},
               "%s", name);
    if (view->touch_map->count == 0) {
        ui_touch_action(view, scene_canvas(scene), ACTION_FIRE);
    }
    ui_touch_action(view, rect_inset(button, -5), ACTION_DOWN);
}

static void describe_volume(const struct cabinet *cabinet, struct scene *scene)
{
    struct rect panel = {scene->width / 2 - 60, 20, 120, 28};
    int volume = cabinet->muted ? 0 : cabinet->setup.settings->sound_volume;
    theme_panel(scene, panel, THEME_CYAN);
    scene_text(
        scene,
        (struct label){scene->width / 2, panel.y + 10, TEXT_SMALL, THEME_WHITE, .max_width = 110},
        "VOLUME %d", volume);
    theme_progress_bar(scene, (struct rect){panel.x + 8, panel.y + 19, panel.width - 16, 3},
                       volume / 100.0F, THEME_CYAN, 1);
}

// For a fault that keeps people out, so that the service menu's Warnings would not be read.
static void describe_notice(const struct cabinet *cabinet, struct scene *scene, const char *heading,
                            const char *problem)
{
    float width = fminf(scene->width - 20, 300);
    float height = paragraph_height(TEXT_SMALL, width - 12, problem) + 24;
    struct rect panel = {(scene->width - width) / 2,
                         scene->height - GAME_FOOTER - 3 - height +
                             ui_wander(cabinet->attract.turns).y * 2,
                         width, height};
    theme_panel(scene, panel, THEME_ORANGE);
    struct label label = {scene->width / 2, panel.y + 10, TEXT_BODY, THEME_ORANGE,
                          .max_width = width - 12};
    scene_text(scene, label, "%s", heading);
    label = (struct label){label.x, panel.y + 24, TEXT_SMALL, THEME_WHITE,
                           .max_width = label.max_width};
    scene_paragraph(scene, label, "%s", problem);
}

void picture_describe(const struct cabinet *cabinet, float blend, struct scene *scene,
                      struct touch_map *map)
{
    const struct screen *screen = cabinet->screen;
    float ticks = fmaxf(cabinet->screen_ticks % ANIMATION_PERIOD - 1 + blend, 0);
    struct view view = {scene,
                        map,
                        blend,
                        ticks / TICKS_PER_SECOND,
                        cabinet->screen_ticks,
                        screen_idle_ticks(cabinet)};
    map->count = 0;
    scene_canvas(scene);
    screen->describe(cabinet->screen_state, &view);
    map->field = scene->field;
    if (screen->group == GROUP_CLOSED) {
        return;
    }

    scene_canvas(scene);
    if (screen->fades_in && cabinet->shutter.may_fade && view.age < SECONDS(1) &&
        view.seconds < FADE_SECONDS) {
        scene_fade(scene, 1 - view.seconds / FADE_SECONDS);
    }
    if (screen->group != GROUP_SERVICE) {
        describe_footer(cabinet, scene);
    }
    if (flow_ticks_to_answer(cabinet) != INT64_MAX) {
        describe_question(cabinet, scene);
    }
    if (screen->group == GROUP_ATTRACT && cabinet->setup.settings->mistake_count > 0) {
        describe_settings_mark(scene);
    }
    if (screen->group == GROUP_ATTRACT && language_offered_count() > 1) {
        describe_language_switch(&view);
    }
    if (cabinet->volume_shown > 0) {
        describe_volume(cabinet, scene);
    }
    const char *input_problem = cabinet->setup.machine->input_problem;
    const char *doubt = lock_doubt(&cabinet->service.lock);
    if (input_problem && screen->group != GROUP_SCRIPT) {
        describe_notice(cabinet, scene, translate("NO CONTROLS"), translate(input_problem));
    } else if (doubt && screen->group == GROUP_ATTRACT) {
        describe_notice(cabinet, scene, translate("PLEASE TELL THE OWNER"), translate(doubt));
    }
    if (cabinet_is_dimmed(cabinet)) {
        scene_fade(scene, DIMMED);
    }
}
