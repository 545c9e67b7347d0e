// The poster, the preview and the help page. All are built round one short sketch of play: an
// octopus reaches for a string of pearls and pulls it home, and the second time it is robbed.
#include "pages.h"

#include "looks.h"
#include "tentacle.h"

#include "../rules/arms.h"

// The sketch's own units.
#define SKETCH_WIDTH 170.0F
#define SKETCH_HEIGHT 76.0F
#define SKETCH_PEARLS 4
#define FIRST_PEARL_STEP 34
#define PEARL_STEPS 5
#define RESTING_STEPS 14
#define OWN_STEPS 51
#define THIEF_STEPS 36

// In seconds from the start of each reach.
#define AIM_ENDS 0.9F
#define REACH_ENDS 2.2F
#define THIEF_STARTS 1.3F
#define PULL_STARTS 2.5F
#define PULL_ENDS 3.4F
#define ACT_SECONDS 4.2F

enum lesson { LESSON_AIM, LESSON_REACH, LESSON_PULL, LESSON_STEAL, LESSON_COUNT };

static bool is_second_act(float seconds)
{
    return fmodf(seconds, 2 * ACT_SECONDS) >= ACT_SECONDS;
}

static enum lesson lesson_at(float seconds)
{
    float time = fmodf(seconds, ACT_SECONDS);
    if (is_second_act(seconds)) {
        return LESSON_STEAL;
    }
    return time < AIM_ENDS ? LESSON_AIM : time < REACH_ENDS ? LESSON_REACH : LESSON_PULL;
}

static float share_of(float time, float from, float to)
{
    return clamp_float((time - from) / (to - from), 0, 1);
}

// An arm that sets out at `angle` and bends by `curl` with each step.
static struct tentacle curled(int seat, struct point root, float angle, float curl)
{
    struct tentacle tentacle = {.seat = seat, .path = {root}};
    for (int step = 1; step < COUNT_OF(tentacle.path); step++) {
        tentacle.path[step] =
            point_along(tentacle.path[step - 1], angle + curl * step, fixed_to_float(ARM_STEP));
    }
    return tentacle;
}

// How far out an arm is that begins to reach at `start`.
static float length_at(float time, float start, float full)
{
    return blend_float(RESTING_STEPS, full,
                       share_of(time, start, REACH_ENDS) - share_of(time, PULL_STARTS, PULL_ENDS));
}

static void add_player(struct scene *scene, const struct tentacle *arm, enum mood mood)
{
    draw_tentacle(scene, arm);
    draw_haul(scene, arm);
    draw_octopus(scene, (struct octopus_pose){arm->seat, mood, arm->path[0], 0,
                                              tentacle_point(arm, arm->length)});
}

static void add_sketch(struct scene *scene, struct rect area, float seconds)
{
    const struct point own_root = {22, 56};
    const float aim = 0.105F;
    const float curl = 0.0042F;
    float time = fmodf(seconds, ACT_SECONDS);
    bool robbery = is_second_act(seconds);
    struct scene_units outer = scene_units(scene);
    scene_fit_into(scene, area, SKETCH_WIDTH, SKETCH_HEIGHT);

    struct tentacle aimed = curled(0, own_root, aim, curl);
    struct tentacle own =
        curled(0, own_root, blend_float(0.25F, aim, share_of(time, 0, AIM_ENDS - 0.2F)), curl);
    struct tentacle thief = curled(1, (struct point){148, 56}, 0.715F, 0.0038F);
    own.length = length_at(time, AIM_ENDS, OWN_STEPS);
    thief.length = robbery ? length_at(time, THIEF_STARTS, THIEF_STEPS) : RESTING_STEPS;
    for (int i = 0; i < SKETCH_PEARLS; i++) {
        int step = FIRST_PEARL_STEP + PEARL_STEPS * i;
        if (time < REACH_ENDS && own.length < step - 2) {
            scene_sprite(scene, sprite_faded(look_pearl(false, aimed.path[step]), 1 - 4 * time));
        } else if (time < PULL_ENDS) {
            (robbery && time > REACH_ENDS ? &thief : &own)->haul++;
        }
    }
    for (int i = 1; i <= 3 && time < AIM_ENDS; i++) {
        scene_sprite(scene, look_glint(0, own.path[RESTING_STEPS + PEARL_STEPS * i]));
    }
    bool decided = time > (robbery ? REACH_ENDS : PULL_ENDS);
    add_player(scene, &own,
               decided        ? (robbery ? MOOD_HURT : MOOD_PLEASED)
               : own.haul > 0 ? MOOD_STRAINING
                              : MOOD_CALM);
    add_player(scene, &thief, robbery && decided ? MOOD_PLEASED : MOOD_CALM);
    if (time > PULL_ENDS) {
        scene_text(scene, (struct label){robbery ? 148 : 22, 22, 19, seat_ink(robbery)}, "+%d",
                   haul_points(SKETCH_PEARLS));
    }
    scene_set_units(scene, outer);
}

// An octopus that bobs, and is pleased now and then.
static void add_onlooker(struct scene *scene, int seat, struct point at, struct point looking_at,
                         float seconds)
{
    at.y += 2.5F * sinf(2 * seconds + 1.7F * seat);
    enum mood mood = fmodf(seconds + seat, MAX_PLAYERS) < 0.7F ? MOOD_PLEASED : MOOD_CALM;
    draw_octopus(scene, (struct octopus_pose){seat, mood, at, 0, looking_at});
}

void pearls_describe_poster(struct scene *scene, struct rect area, float seconds)
{
    bool wide = area.width > area.height * 1.8F;
    struct point size = wide ? (struct point){272, 102} : (struct point){184, 134};
    struct point logo = {size.x / 2, wide ? 51 : 45};
    scene_fit_into(scene, area, size.x, size.y);
    scene_sprite(scene, look_pool_logo(logo, 180));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct point at = wide ? (struct point){seat % 2 == 0 ? 23 : 249, seat < 2 ? 26 : 76}
                               : (struct point){23 + 46 * seat, 111};
        add_onlooker(scene, seat, at, logo, seconds);
    }
    scene_canvas(scene);
}

void pearls_describe_figure(struct scene *scene, struct rect area, int seat, bool is_winner)
{
    scene_fit_into(scene, area, 44, 44);
    draw_octopus(scene, (struct octopus_pose){
                            seat, is_winner ? MOOD_PLEASED : MOOD_CALM, {22, 26}, 0, {22, 60}});
}

// The line for what the sketch is showing is lit.
static void add_lessons(struct scene *scene, struct point at, float width, float seconds)
{
    static const char *const lines[LESSON_COUNT] = {
        TRANSLATABLE("TURN TO AIM"), TRANSLATABLE("HOLD TO REACH"), TRANSLATABLE("LET GO TO PULL"),
        TRANSLATABLE("TOUCH AN ARM TO ROB IT")};
    for (int i = 0; i < LESSON_COUNT; i++) {
        colour ink = i == (int)lesson_at(seconds) ? THEME_GOLD : THEME_CYAN;
        scene_text(scene, (struct label){at.x, at.y + 13 * i, 10, ink, .max_width = width}, "%s",
                   translate(lines[i]));
    }
}

static void add_prices(struct scene *scene, struct point corner, float row_height)
{
    for (int haul = 1; haul <= MAX_HAUL; haul++) {
        float y = corner.y + row_height * (haul - 1);
        for (int i = 0; i < haul; i++) {
            scene_sprite(scene, look_pearl(false, (struct point){corner.x + 5 + 10 * i, y}));
        }
        scene_text(scene, (struct label){corner.x + 84, y, 10, THEME_GOLD, ALIGN_RIGHT}, "%d",
                   haul_points(haul));
    }
}

// `at` is the hazards' place, with the words below it.
static void add_warning(struct scene *scene, struct point at)
{
    scene_sprite(scene, look_urchin((struct point){at.x - 32, at.y}));
    draw_eel(scene, (struct point){at.x + 14, at.y + 86}, 88, 0.038F, 1, 0);
    scene_text(scene, (struct label){at.x, at.y + 21, 10, THEME_WHITE, .max_width = 96},
               "THESE COST THE HAUL");
}

void pearls_describe_help(struct scene *scene, struct rect area, float seconds)
{
    if (area.width > area.height) {
        scene_fit_into(scene, area, 290, 140);
        add_sketch(scene, (struct rect){2, 2, SKETCH_WIDTH, SKETCH_HEIGHT}, seconds);
        add_lessons(scene, (struct point){87, 92}, 176, seconds);
        add_prices(scene, (struct point){198, 12}, 14);
        add_warning(scene, (struct point){240, 110});
    } else {
        scene_fit_into(scene, area, 200, 236);
        add_sketch(scene, (struct rect){15, 0, SKETCH_WIDTH, SKETCH_HEIGHT}, seconds);
        add_lessons(scene, (struct point){100, 92}, 196, seconds);
        add_prices(scene, (struct point){6, 156}, 14);
        add_warning(scene, (struct point){150, 184});
    }
    scene_canvas(scene);
}
