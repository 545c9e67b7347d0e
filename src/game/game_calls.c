// Switches the scene and the translations over to a game for the length of a call.
#include "game_calls.h"
#include "base/running_game.h"

#define TITLE_SIZE 22

static void enter(const struct game_type *game, struct scene *scene)
{
    scene->folder = &game->art;
    translations_use(game->translations);
    game_enter(game);
}

static void leave(struct scene *scene)
{
    game_leave();
    translations_use(NULL);
    scene->folder = NULL;
    scene_end_backdrop(scene); // A game may have left one open.
    scene_canvas(scene);
}

void game_draw(const struct session *session, const struct game_view *view, struct scene *scene)
{
    enter(session->type, scene);
    session->mode->code.draw(session->state, view, scene);
    leave(scene);
}

void game_rehearse(const struct session *session, const struct game_view *view, struct scene *scene)
{
    const struct mode_code *code = &session->mode->code;
    enter(session->type, scene);
    (code->rehearse ? code->rehearse : code->draw)(session->state, view, scene);
    leave(scene);
}

void game_draw_page(const struct game_type *game, page_drawer *page, struct scene *scene,
                    struct rect area, float seconds)
{
    enter(game, scene);
    page(scene, area, seconds);
    leave(scene);
}

void game_draw_poster(const struct game_type *game, struct scene *scene, struct rect area,
                      float seconds)
{
    if (game_load(game, GAME_WHOLE) && game->code.draw_poster) {
        game_draw_page(game, game->code.draw_poster, scene, area, seconds);
        return;
    }
    struct point centre = rect_centre(area);
    struct label label = {centre.x, centre.y, TITLE_SIZE,
                          colour_blended(game->accent, THEME_WHITE, 0.3F),
                          .max_width = area.width - 4};
    scene_text(scene, label, "%s", game_translate(game, game->title));
}

void game_draw_figure(const struct session *session, struct scene *scene, struct rect area,
                      int seat, bool is_winner)
{
    if (!session->mode->code.draw_figure) {
        scene_sprite(scene, theme_player_shape(seat, rect_centre(area), 0.7F * area.width));
        return;
    }
    enter(session->type, scene);
    session->mode->code.draw_figure(scene, area, seat, is_winner);
    leave(scene);
}

const char *game_translate(const struct game_type *game, const char *message)
{
    game_load(game, GAME_WORDS);
    translations_use(game->translations);
    const char *translated = translate(message);
    translations_use(NULL);
    return translated;
}
