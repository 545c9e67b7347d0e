// The poster, with its parade along one lane, and the figures on the podium.
#include "cast.h"
#include "pages.h"

#include <flipcade/theme.h>
#include <math.h>

#define PARADE_SECONDS 9.0F
#define PARADE_DOTS 11
#define TURN_AT 0.79F

// A strip in which positions count in shares of its length.
struct lane {
    float left, length, y;
    float scale;
};

static struct place in_lane(const struct lane *lane, float along, float bob)
{
    float margin = 10 * lane->scale / lane->length;
    float inside = (fminf(along, 1 - along) - margin) / margin;
    return (struct place){lane->left + along * lane->length, lane->y + bob * lane->scale,
                          lane->scale, 1 - clamp_float(inside, 0, 1)};
}

// How much of the lane a number of the maze's pixels take.
static float lane_share(const struct lane *lane, float pixels)
{
    return pixels * lane->scale / lane->length;
}

static struct hero_look chewing(float seconds, bool faces_left)
{
    return (struct hero_look){maze_cast_chewing(seconds * 3), faces_left};
}

// Gulp eats its way to a big glimmer, and comes back. Returns where it is; `lap` goes from 0 to 1.
static float describe_errand(struct scene *scene, const struct lane *lane, float lap, float seconds)
{
    float hero = TURN_AT - fabsf(lap - 0.5F) * 1.55F;
    for (int i = 1; i <= PARADE_DOTS && lap < 0.5F; i++) {
        float along = TURN_AT * i / PARADE_DOTS;
        struct place place = in_lane(lane, along + (i == PARADE_DOTS) * lane_share(lane, 4), 0);
        place.fade = fmaxf(place.fade, 1 - lap * 20);
        if (i == PARADE_DOTS) {
            maze_cast_energizer(scene, place, seconds);
        } else if (along > hero + lane_share(lane, 3)) {
            maze_cast_dot(scene, place);
        }
    }
    maze_cast_hero(scene, in_lane(lane, hero, 0), chewing(seconds, lap >= 0.5F));
    return hero;
}

// The chasers follow Gulp there, and flee from it on the way back.
static void describe_parade(struct scene *scene, const struct lane *lane, float seconds)
{
    float lap = fmodf(seconds / PARADE_SECONDS + 0.27F, 1);
    float hero = describe_errand(scene, lane, lap, seconds);
    for (int id = 0; id < CHASERS; id++) {
        float along = hero - lane_share(lane, 18) * (id + 1.3F);
        maze_cast_chaser(scene, in_lane(lane, along, sinf(seconds * 6 + id)), id,
                         (struct chaser_look){lap < 0.5F ? MOOD_HUNTING : MOOD_FRIGHTENED, RIGHT,
                                              maze_cast_pose(seconds * 2.5F + id * 0.3F)});
    }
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

static struct place on_the_podium(struct scene *scene, struct rect area)
{
    scene_fit_into(scene, area, 16, 16);
    return (struct place){8, 9, 1};
}

void maze_describe_hero(struct scene *scene, struct rect area, int seat, bool is_winner)
{
    maze_cast_hero(scene, on_the_podium(scene, area),
                   (struct hero_look){is_winner ? FACE_FED : FACE_SHUT, seat % 2});
}

void maze_describe_fish(struct scene *scene, struct rect area, int seat, bool is_winner)
{
    maze_cast_fish(scene, on_the_podium(scene, area), seat, is_winner,
                   (struct hero_look){is_winner ? FACE_FED : FACE_SHUT});
}
