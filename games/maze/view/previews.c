// The poster, and the little scenes by which players choose a mode. Each plays along one lane.
#include "../rules/arena/editions.h"
#include "cast.h"
#include "pages.h"

#include <flipcade/theme.h>
#include <math.h>

#define PARADE_SECONDS 9.0F
#define PARADE_DOTS 11
#define PARADE_SHRIMPS 7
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

// A corridor of the reef across the middle of the area.
static struct lane describe_corridor(struct scene *scene, struct rect area, colour rim)
{
    struct lane lane = {area.x, area.width, rect_centre(area).y,
                        fminf(area.width / 120, area.height / 32)};
    struct rect water = {area.x, lane.y - 15 * lane.scale, area.width, 30 * lane.scale};
    scene_fill(scene, (struct fill){water, rim, .radius = 6 * lane.scale});
    scene_fill(scene, (struct fill){rect_inset(water, 1.2F * lane.scale), 0xff0b3a70U, 0xff061238U,
                                    5 * lane.scale});
    return lane;
}

void maze_preview_classic(struct scene *scene, struct rect area, float seconds)
{
    struct lane lane = describe_corridor(scene, area, THEME_BLUE);
    describe_parade(scene, &lane, seconds);
}

// A line of shrimps follows Gulp, stands still in fright, and is eaten one by one.
void maze_preview_rush(struct scene *scene, struct rect area, float seconds)
{
    struct lane lane = describe_corridor(scene, area, THEME_PINK);
    float lap = fmodf(seconds / 4.5F + 0.3F, 1);
    float hero = describe_errand(scene, &lane, lap, seconds);
    for (int i = 0; i < PARADE_SHRIMPS; i++) {
        float along = (lap < 0.5F ? hero : TURN_AT) - lane_share(&lane, 19 + 9 * i);
        struct place place = in_lane(&lane, along, sinf(seconds * 9 + i));
        float eaten = (along - hero) / lane_share(&lane, 24) + 0.2F;
        if (eaten < 0) {
            maze_cast_shrimp(scene, place,
                             (struct shrimp_look){lap < 0.5F ? MOOD_HUNTING : MOOD_FRIGHTENED,
                                                  .stroke = (int)(seconds * 8 + i) % 2});
        } else if (eaten < 1) {
            place.y -= 11 * lane.scale * eaten;
            place.fade = fmaxf(place.fade, eaten * eaten);
            maze_cast_spark(scene, place, THEME_CYAN);
        }
    }
}

// The middle fish eats the small one, and is eaten by the large one.
void maze_preview_food_chain(struct scene *scene, struct rect area, float seconds)
{
    static const struct {
        float start, speed, eaten_at, scale;
    } fish[] = {{0.2F, 0.6F, 0.44F, 0.68F}, {-0.03F, 1, 0.72F, 0.9F}, {-0.5F, 1.55F, 2, 1.14F}};
    struct lane lane = describe_corridor(scene, area, THEME_ORANGE);
    float lap = fmodf(seconds / 4 + 0.36F, 1);
    for (int size = 0; size < COUNT_OF(fish); size++) {
        float along = fish[size].start + fish[size].speed * fminf(lap, fish[size].eaten_at);
        struct place place = in_lane(&lane, along, sinf(seconds * 7 + size));
        if (lap > fish[size].eaten_at) {
            place.scale *= 0.6F;
            maze_cast_burst(scene, place, (lap - fish[size].eaten_at) * 9, theme_player(size), 6);
            continue;
        }
        float since_meal = size > 0 ? lap - fish[size - 1].eaten_at : -1;
        struct hero_look look = since_meal > 0 && since_meal < 0.1F ? (struct hero_look){FACE_FED}
                                : lap > fish[size].eaten_at - 0.12F
                                    ? (struct hero_look){FACE_SHOCKED}
                                    : chewing(seconds, false);
        place.scale *= fish[size].scale;
        place.fade = fmaxf(place.fade, 1 - lap * 20);
        maze_cast_fish(scene, place, size, size == FISH_SIZES - 1, look);
    }
}

// A chaser has caught one fish. The other frees it, and their beam stuns the chaser.
void maze_preview_shoal(struct scene *scene, struct rect area, float seconds)
{
    const float freed_at = 0.36F;
    const float beam_at = 0.62F;
    struct lane lane = describe_corridor(scene, area, THEME_GREEN);
    float lap = fmodf(seconds / 5 + 0.15F, 1);
    float fade = 1 - fminf(fminf(lap, 1 - lap) * 20, 1);
    float parted = clamp_float((lap - freed_at) / (beam_at - freed_at), 0, 1);
    struct place helper =
        in_lane(&lane, 0.16F + 0.26F * fminf(lap / freed_at, 1) - 0.2F * parted, 0);
    struct place partner = in_lane(&lane, 0.55F + 0.24F * parted, sinf(seconds * 4));
    struct place chaser = in_lane(&lane, 0.5F, -3 * (1 - parted));
    helper.fade = partner.fade = fade;
    chaser.fade = fmaxf(fade, 2 - 2.4F * parted);

    for (int i = 1; i < 14 && lap > beam_at; i++) {
        maze_cast_spark(scene,
                        (struct place){blend_float(helper.x, partner.x, i / 14.0F),
                                       lane.y + lane.scale * sinf(seconds * 20 + i * 2), lane.scale,
                                       fade},
                        theme_player(i % 2));
    }
    maze_cast_chaser(scene, chaser, RED,
                     (struct chaser_look){lap > beam_at ? MOOD_DIZZY : MOOD_HUNTING, LEFT,
                                          maze_cast_pose(seconds * 2.5F), true});
    maze_cast_fish(scene, helper, 0, 1, chewing(seconds, lap > freed_at && lap < beam_at));
    maze_cast_fish(scene, partner, 1, 1,
                   lap < freed_at ? (struct hero_look){FACE_SHOCKED, true}
                                  : chewing(seconds, lap > beam_at));
    partner.scale *= 2.9F;
    partner.fade = fmaxf(fade, (lap - freed_at) * 25);
    maze_cast_bubble(scene, partner);
}
