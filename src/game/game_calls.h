// Has a game draw, with its own art and words, and stands in for the pages that it lacks. Each
// leaves the scene in canvas units.
#pragma once

#include "session.h"

void game_draw(const struct session *session, const struct game_view *view, struct scene *scene);
void game_rehearse(const struct session *session, const struct game_view *view,
                   struct scene *scene);

// The game must have been loaded, and `page` is one of its own.
void game_draw_page(const struct game_type *game, page_drawer *page, struct scene *scene,
                    struct rect area, float seconds);
// Loads the game. One without a poster gets its title.
void game_draw_poster(const struct game_type *game, struct scene *scene, struct rect area,
                      float seconds);

// A seat's character, or in a game that has none the seat's shape.
void game_draw_figure(const struct session *session, struct scene *scene, struct rect area,
                      int seat, bool is_winner);

// A message of the game's, such as a mode's title. This runs none of its code.
const char *game_translate(const struct game_type *game, const char *message);
