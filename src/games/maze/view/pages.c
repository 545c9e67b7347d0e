// The poster and the help page that the cabinet shows between games.
#include "pages.h"
#include "../rules/classic/round.h"
#include "cast.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define LAP_SECONDS 9.0F
#define PARADE_DOTS 11
#define HELP_ROWS 4

// A strip in which positions count in shares of its length.
struct lane {
    float left, length, y;
    float scale;
};

static struct place in_lane(const struct lane *lane, float along, float bob)
{
    float margin = 9 * lane->scale / lane->length;
    float inside = (fminf(along, 1 - along) - margin) / margin;
    return (struct place){lane->left + along * lane->length, lane->y + bob * lane->scale,
                          lane->scale, 1 - clamp_float(inside, 0, 1)};
}

// Gulp is chased along a row of glimmers to an energizer, and the chase turns round.
static void describe_parade(struct scene *scene, const struct lane *lane, float seconds)
{
    const float turn_at = 0.84F;
    float lap = fmodf(seconds / LAP_SECONDS + 0.27F, 1);
    bool fleeing = lap < 0.5F;
    float hero = turn_at - fabsf(lap - 0.5F) * 1.7F;
    float spacing = 18 * lane->scale / lane->length;

    for (int i = 1; i < PARADE_DOTS && fleeing; i++) {
        float along = turn_at * i / PARADE_DOTS;
        struct place place = in_lane(lane, along, 0);
        place.fade = fmaxf(place.fade, 1 - lap * 20);
        if (along > hero + spacing / 6) {
            maze_cast_dot(scene, place);
        }
    }
    if (fleeing) {
        struct place place = in_lane(lane, turn_at + spacing / 4, 0);
        place.fade = fmaxf(place.fade, 1 - lap * 20);
        maze_cast_energizer(scene, place, seconds);
    }
    for (int id = 0; id < CHASERS; id++) {
        float along = hero - spacing * (id + 1.3F);
        maze_cast_chaser(scene, in_lane(lane, along, sinf(seconds * 6 + id)), id,
                         (struct chaser_look){fleeing ? MOOD_HUNTING : MOOD_FRIGHTENED, RIGHT,
                                              maze_cast_pose(seconds * 2.5F + id * 0.3F)});
    }
    maze_cast_hero(scene, in_lane(lane, hero, 0),
                   (struct hero_look){maze_cast_chewing(seconds * 3), !fleeing});
}

void maze_describe_poster(struct scene *scene, struct rect area, float seconds)
{
    float width = fminf(area.width, area.height * 1.45F);
    float scale = width / 125;
    float lane_height = 22 * scale;
    struct point centre = rect_centre(area);
    float top = centre.y - (width / 2 + lane_height) / 2;
    maze_cast_logo(scene, (struct point){centre.x, top + width / 4}, width);

    float length = fminf(area.width, width * 1.5F);
    struct lane lane = {centre.x - length / 2, length, top + width / 2 + lane_height / 2, scale};
    describe_parade(scene, &lane, seconds);
}

void maze_describe_preview(struct scene *scene, struct rect area, float seconds)
{
    float scale = fminf(area.width / 125, area.height / 22);
    describe_parade(scene, &(struct lane){area.x, area.width, rect_centre(area).y, scale}, seconds);
}

// Writes a row's two lines, and returns the place for its picture.
static struct place describe_row(struct scene *scene, struct rect block, int row, colour ink,
                                 const char *title, const char *detail)
{
    float pitch = (block.height - 6) / HELP_ROWS;
    float scale = fminf(pitch / 19, fminf(block.width / 90, 1.8F));
    float indent = 20 * scale + 3;
    float left = block.x + fmaxf((block.width - indent - 104) / 2, 3);
    float y = block.y + 3 + (row + 0.5F) * pitch;
    float size = pitch < 26 ? 10 : 12;
    float room = block.x + block.width - left - indent - 3;
    scene_text(scene,
               (struct label){left + indent, y - size / 2 + 0.5F, size, ink, ALIGN_LEFT, room},
               "%s", title);
    scene_text(scene, (struct label){left + indent, y + size / 2, 9, THEME_WHITE, ALIGN_LEFT, room},
               "%s", detail);
    return (struct place){left + 10 * scale, y, scale};
}

static void describe_menu(struct scene *scene, struct rect block, float seconds)
{
    int turn = (int)seconds;

    struct place place = describe_row(scene, block, 0, THEME_GOLD, "GULP", "EATS GLIMMERS: 10");
    maze_cast_hero(scene, place, (struct hero_look){maze_cast_chewing(seconds * 2)});
    place = describe_row(scene, block, 1, THEME_CYAN, "BIG GLIMMER", "SCARES THE GANG: 50");
    maze_cast_energizer(scene, place, seconds);
    place = describe_row(scene, block, 2, 0xff8f9cffU, "BLUE? BITE!", "200 TO 1600");
    maze_cast_chaser(scene, place, turn % CHASERS,
                     (struct chaser_look){MOOD_FRIGHTENED, .pose = maze_cast_pose(seconds * 4)});
    place = describe_row(scene, block, 3, THEME_GREEN, "TREASURE", "100 TO 5000");
    maze_cast_treasure(scene, place, turn % BONUS_KINDS);
}

static void describe_gang(struct scene *scene, struct rect block, float seconds)
{
    static const enum direction glances[] = {NO_DIRECTION, RIGHT, NO_DIRECTION, LEFT, DOWN};

    for (int id = 0; id < CHASERS; id++) {
        const struct character *character = &maze_cast_chasers[id];
        struct place place =
            describe_row(scene, block, id, character->colour, character->name, character->habit);
        enum direction gaze = glances[(int)(seconds + id * 1.3F) % COUNT_OF(glances)];
        maze_cast_chaser(
            scene, place, id,
            (struct chaser_look){MOOD_HUNTING, gaze, maze_cast_pose(seconds * 1.5F + id * 0.3F)});
    }
}

void maze_describe_help(struct scene *scene, struct rect area, float seconds)
{
    const float gap = 5;
    bool wide = area.width > area.height * 1.15F;
    float width = fminf(wide ? (area.width - gap) / 2 : area.width, 180);
    float height = fminf(wide ? area.height : (area.height - gap) / 2, 160);
    struct point shift = {wide ? width + gap : 0, wide ? 0 : height + gap};
    struct point centre = rect_centre(area);
    struct rect block = {centre.x - (width + shift.x) / 2, centre.y - (height + shift.y) / 2, width,
                         height};
    describe_menu(scene, block, seconds);
    describe_gang(scene, (struct rect){block.x + shift.x, block.y + shift.y, width, height},
                  seconds);
}
