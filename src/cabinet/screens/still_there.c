// It is small and low on the screen, since others may be playing on.
#include "still_there.h"

#include "ui.h"

#define WIDTH 176.0F
#define HEIGHT 33.0F
#define SHAPE_SIZE 11.0F

void describe_still_there(struct scene *scene, seat_set asked, seat_set players, int seconds)
{
    bool names_one = seat_count(asked) == 1 && asked != players;
    int first = __builtin_ctz(asked);
    colour accent = names_one ? theme_player(first) : THEME_GOLD;
    struct rect panel = {(scene->width - WIDTH) / 2, scene->height - GAME_FOOTER - HEIGHT - 4,
                         WIDTH, HEIGHT};
    theme_panel(scene, panel, accent);

    float left = panel.x + 8, right = panel.x + WIDTH - 32;
    for (int player = 0; player < MAX_PLAYERS && asked != players; player++) {
        if (asked & SEAT(player)) {
            struct point at = {left + SHAPE_SIZE / 2, rect_centre(panel).y};
            scene_sprite(scene, theme_player_shape(player, at, SHAPE_SIZE));
            left += SHAPE_SIZE + 2;
        }
    }
    struct label label = {(left + right) / 2, panel.y + 11, TEXT_BODY, accent,
                          .max_width = right - left};
    if (names_one) {
        scene_text(scene, label, "STILL THERE, PLAYER %d?", first + 1);
    } else {
        scene_text(scene, label, "STILL THERE?");
    }
    label = (struct label){label.x, panel.y + 24, TEXT_SMALL, THEME_WHITE,
                           .max_width = label.max_width};
    scene_text(scene, label, "TOUCH ANY CONTROL");
    scene_text(scene, (struct label){right + 15, rect_centre(panel).y, TEXT_LARGE, THEME_WHITE},
               "%d", seconds);
}
