// Which picture, frame and size shows each character and prop.
#include "cast.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define HERO_SIZE 21.0F
#define CHASER_SIZE 17.5F
#define DOT_SIZE 8.0F
#define ENERGIZER_SIZE 15.0F
#define TREASURE_SIZE 15.0F
#define EFFECT_SIZE 8.0F

#define THROB_STAGES 4
#define THROBS_PER_SECOND 1.5F
#define BURST_SPARKS 6

#define FRIGHTENED_TINT 0xff4560ffU
#define PALE_TINT 0xffdde2ffU

enum { EYES_FRIGHTENED = NO_DIRECTION + 1, EYES_DIZZY };
enum { EFFECT_BUBBLE, EFFECT_SPARK, EFFECT_GLOW };

static const struct art hero_art = {"maze-hero", 8};
static const struct art eye_art = {"maze-eyes", 7};
static const struct art glimmer_art = {"maze-glimmers", 1 + THROB_STAGES};
static const struct art treasure_art = {"maze-treasures", BONUS_KINDS};
static const struct art effect_art = {"maze-effects", 3};
static const struct art logo_art = {"maze-logo", 1};

// The frame after a chaser's poses is its expression.
const struct character maze_cast_chasers[CHASERS] = {
    {"SNIP", "ON YOUR TAIL", {"maze-crab", CHASER_POSES + 1}, THEME_RED, -0.5F},
    {"FRILL", "CUTS YOU OFF", {"maze-jelly", CHASER_POSES + 1}, 0xffff7fd4U, -1.8F},
    {"DART", "SNEAKS ROUND", {"maze-squid", CHASER_POSES + 1}, THEME_CYAN, 0.2F},
    {"DOZY", "DRIFTS AWAY", {"maze-starfish", CHASER_POSES + 1}, THEME_ORANGE, -0.5F},
};

static struct sprite square(const struct art *art, int frame, struct place place, float size)
{
    float side = size * place.scale;
    return (struct sprite){art, frame, place.x, place.y, side, side, .fade = place.fade};
}

static void add_tinted(struct scene *scene, struct sprite sprite, colour tint)
{
    sprite.tint = tint;
    scene_sprite(scene, sprite);
}

static int there_and_back(float strokes, int stages)
{
    float swing = 1 - fabsf(2 * (strokes - floorf(strokes)) - 1);
    return (int)lrintf(swing * (stages - 1));
}

int maze_cast_chewing(float strokes)
{
    return there_and_back(strokes, FACE_GAPING + 1);
}

int maze_cast_pose(float strokes)
{
    return there_and_back(strokes, CHASER_POSES);
}

void maze_cast_hero(struct scene *scene, struct place place, struct hero_look look)
{
    struct sprite sprite = square(&hero_art, look.face, place, HERO_SIZE);
    sprite.mirror = look.faces_left;
    sprite.angle = look.angle;
    scene_sprite(scene, sprite);
}

void maze_cast_chaser(struct scene *scene, struct place place, enum chaser_id id,
                      struct chaser_look look)
{
    const struct character *character = &maze_cast_chasers[id];
    bool frightened = look.mood == MOOD_FRIGHTENED || look.mood == MOOD_PALE;
    colour tint = frightened ? FRIGHTENED_TINT : character->colour;
    tint = look.mood == MOOD_PALE ? PALE_TINT : tint;
    if (look.mood != MOOD_EYES) {
        add_tinted(scene, square(&character->art, look.pose, place, CHASER_SIZE), tint);
    }
    int eyes = frightened || look.mood == MOOD_STARTLED ? EYES_FRIGHTENED : (int)look.gaze;
    eyes = look.mood == MOOD_DIZZY ? EYES_DIZZY : eyes;
    struct sprite sprite = square(&eye_art, eyes, place, CHASER_SIZE);
    sprite.y += character->eye_level * place.scale;
    scene_sprite(scene, sprite);
    if (look.mood == MOOD_HUNTING) {
        add_tinted(scene, square(&character->art, CHASER_POSES, place, CHASER_SIZE), tint);
    }
}

// A sheet at a time, since the renderer unpacks each one as it comes to it.
void maze_cast_rehearse_chasers(struct scene *scene, float scale, enum mood last_mood)
{
    const struct place place = {.scale = scale};
    for (int eyes = 0; eyes < eye_art.frames; eyes++) {
        scene_sprite(scene, square(&eye_art, eyes, place, CHASER_SIZE));
    }
    for (int id = 0; id < CHASERS; id++) {
        for (enum mood mood = MOOD_HUNTING; mood <= last_mood; mood++) {
            for (int pose = 0; pose < CHASER_POSES; pose++) {
                maze_cast_chaser(scene, place, id, (struct chaser_look){mood, UP, pose});
            }
        }
    }
}

void maze_cast_dot(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&glimmer_art, 0, place, DOT_SIZE));
}

void maze_cast_energizer(struct scene *scene, struct place place, float seconds)
{
    int stage = there_and_back(seconds * THROBS_PER_SECOND, THROB_STAGES);
    scene_sprite(scene, square(&glimmer_art, 1 + stage, place, ENERGIZER_SIZE));
}

void maze_cast_rehearse_energizer(struct scene *scene, float scale)
{
    for (int stage = 0; stage < THROB_STAGES; stage++) {
        scene_sprite(
            scene, square(&glimmer_art, 1 + stage, (struct place){.scale = scale}, ENERGIZER_SIZE));
    }
}

void maze_cast_treasure(struct scene *scene, struct place place, int kind)
{
    scene_sprite(scene, square(&treasure_art, kind, place, TREASURE_SIZE));
}

void maze_cast_bubble(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&effect_art, EFFECT_BUBBLE, place, EFFECT_SIZE));
}

void maze_cast_spark(struct scene *scene, struct place place, colour tint)
{
    add_tinted(scene, square(&effect_art, EFFECT_SPARK, place, EFFECT_SIZE), tint);
}

void maze_cast_glow(struct scene *scene, struct place place, colour tint)
{
    add_tinted(scene, square(&effect_art, EFFECT_GLOW, place, EFFECT_SIZE), tint);
}

void maze_cast_logo(struct scene *scene, struct point centre, float width)
{
    scene_sprite(scene, (struct sprite){&logo_art, 0, centre.x, centre.y, width, width / 2});
}

void maze_cast_burst(struct scene *scene, struct place place, float age, colour tint)
{
    if (age < 0 || age >= 1) {
        return;
    }
    float radius = place.scale * (5 + 13 * age * (2 - age));
    for (int i = 0; i < BURST_SPARKS; i++) {
        float angle = 2 * (float)M_PI * (i + age / 2) / BURST_SPARKS;
        maze_cast_spark(scene,
                        (struct place){place.x + radius * cosf(angle),
                                       place.y + radius * sinf(angle), place.scale, age * age},
                        tint);
    }
}
