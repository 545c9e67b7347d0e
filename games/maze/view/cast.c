// Which picture, frame and size shows each character and prop.
#include "cast.h"

#include <flipcade/theme.h>
#include <math.h>

#define HERO_SIZE 21.0F
#define CHASER_SIZE 16.0F
#define SHRIMP_SIZE 12.5F
#define LANTERN_SIZE 5.5F
#define DOT_SIZE 8.0F
#define ENERGIZER_SIZE 15.0F
#define TREASURE_SIZE 15.0F
#define EFFECT_SIZE 8.0F

#define THROB_STAGES 4
#define THROBS_PER_SECOND 1.5F

#define FAR_FISH_TINT 0xff7fd0f0U
#define PALE_TINT 0xffdde2ffU

enum { EYES_FRIGHTENED = NO_DIRECTION + 1, EYES_DIZZY };
enum { EFFECT_BUBBLE, EFFECT_SPARK, EFFECT_GLOW };

enum { TOKEN_BUBBLE, TOKEN_CROWN, TOKEN_HEART, TOKEN_FISH };
enum { SIGN_ARROW, SIGN_RING, SIGN_BOMB };
enum { SHRIMP_ASLEEP = 2, SHRIMP_FRIGHTENED };
#define FISH_FACES 5

static const struct art fish_art = {"fish", 3 * FISH_FACES};
static const struct art shrimp_art = {"shrimp", 4};
static const struct art token_art = {"tokens", 4};
static const struct art sign_art = {"signs", 3};
static const struct art huge_bubble_art = {"bubble", 1};
static const struct art hero_art = {"hero", 8};
static const struct art eye_art = {"eyes", 7};
static const struct art glimmer_art = {"glimmers", 1 + THROB_STAGES};
static const struct art treasure_art = {"treasures", BONUS_KINDS};
static const struct art effect_art = {"effects", 3};
static const struct art logo_art = {"logo", 1};

// The frame after a chaser's poses is its expression.
const struct character maze_cast_chasers[CHASERS] = {
    {"SNIP", TRANSLATABLE("ON YOUR TAIL"), {"crab", CHASER_POSES + 1}, THEME_RED, -0.5F},
    {"FRILL", TRANSLATABLE("CUTS YOU OFF"), {"jelly", CHASER_POSES + 1}, 0xffff7fd4U, -1.8F},
    {"DART", TRANSLATABLE("SNEAKS ROUND"), {"squid", CHASER_POSES + 1}, THEME_CYAN, 0.2F},
    {"DOZY", TRANSLATABLE("DRIFTS AWAY"), {"starfish", CHASER_POSES + 1}, THEME_ORANGE, -0.5F},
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

struct hero_look maze_cast_look_along(enum direction heading, bool faces_left, int face)
{
    float dive = step_of(heading).y / 4.0F;
    return (struct hero_look){face, faces_left, faces_left ? -dive : dive};
}

static struct sprite fish_sprite(const struct art *art, int frame, struct place place,
                                 struct hero_look look)
{
    static const float widths[] = {[SQUASH_NONE] = 1, [SQUASH_WIDE] = 1.15F, [SQUASH_TALL] = 0.9F};
    struct sprite sprite = square(art, frame, place, HERO_SIZE);
    sprite.width *= widths[look.squash];
    sprite.height /= widths[look.squash];
    sprite.mirror = look.faces_left;
    sprite.angle = look.angle;
    return sprite;
}

void maze_cast_hero(struct scene *scene, struct place place, struct hero_look look)
{
    scene_sprite(scene, fish_sprite(&hero_art, look.face, place, look));
}

void maze_cast_fish(struct scene *scene, struct place place, int seat, int build,
                    struct hero_look look)
{
    // This sheet has fewer faces than the hero's.
    static const int faces[] = {
        0, 0, 1, 2, 2, [FACE_SHOCKED] = 3, [FACE_KNOCKED_OUT] = 3, [FACE_FED] = 4};
    struct sprite body = fish_sprite(&fish_art, build * FISH_FACES + faces[look.face], place, look);
    add_tinted(scene, body, theme_player(seat));

    float forward = (look.faces_left ? -0.27F : 0.27F) * body.width;
    float up = 0.32F * body.height;
    float cosine = cosf(2 * (float)M_PI * look.angle);
    float sine = sinf(2 * (float)M_PI * look.angle);
    struct point tip = {place.x + forward * cosine + up * sine,
                        place.y + forward * sine - up * cosine};
    struct sprite lantern = theme_player_shape(seat, tip, LANTERN_SIZE * place.scale);
    lantern.fade = place.fade;
    scene_sprite(scene, lantern);
}

static colour tint_for(enum mood mood, bool green, colour own)
{
    return mood == MOOD_PALE         ? PALE_TINT
           : mood == MOOD_FRIGHTENED ? FRIGHTENED_TINT
           : green                   ? HUNTER_TINT
                                     : own;
}

void maze_cast_shrimp(struct scene *scene, struct place place, struct shrimp_look look)
{
    int frame = look.asleep                 ? SHRIMP_ASLEEP
                : look.mood == MOOD_HUNTING ? look.stroke
                                            : SHRIMP_FRIGHTENED;
    struct sprite sprite = square(&shrimp_art, frame, place, SHRIMP_SIZE);
    sprite.mirror = look.faces_left;
    add_tinted(scene, sprite, tint_for(look.mood, look.green, SHRIMP_TINT));
}

void maze_cast_chaser(struct scene *scene, struct place place, enum chaser_id id,
                      struct chaser_look look)
{
    const struct character *character = &maze_cast_chasers[id];
    bool frightened = look.mood == MOOD_FRIGHTENED || look.mood == MOOD_PALE;
    colour tint = tint_for(look.mood, look.green, character->colour);
    if (look.mood != MOOD_EYES) {
        add_tinted(scene, square(&character->art, look.pose, place, CHASER_SIZE), tint);
    }
    int eyes = frightened || look.mood == MOOD_STARTLED ? EYES_FRIGHTENED : (int)look.gaze;
    eyes = look.mood == MOOD_DIZZY ? EYES_DIZZY : eyes;
    struct sprite sprite = square(&eye_art, eyes, place, CHASER_SIZE);
    sprite.y += character->eye_level * place.scale;
    scene_sprite(scene, sprite);
    if (look.mood == MOOD_HUNTING && !look.green) { // In a crowd, its lines would flash.
        add_tinted(scene, square(&character->art, CHASER_POSES, place, CHASER_SIZE), tint);
    }
}

// A sheet at a time, since the renderer unpacks each one as it comes to it.
void maze_cast_rehearse_chasers(struct scene *scene, float scale, int count,
                                struct chaser_look look)
{
    const struct place place = {.scale = scale};
    for (int eyes = 0; eyes < eye_art.frames; eyes++) {
        scene_sprite(scene, square(&eye_art, eyes, place, CHASER_SIZE));
    }
    for (int id = 0; id < count; id++) {
        for (enum mood mood = MOOD_HUNTING; mood <= look.mood; mood++) {
            for (int pose = 0; pose < CHASER_POSES; pose++) {
                maze_cast_chaser(scene, place, id,
                                 (struct chaser_look){mood, UP, pose, look.green});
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

void maze_cast_tiny_bubble(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&token_art, TOKEN_BUBBLE, place, 3));
}

void maze_cast_huge_bubble(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&huge_bubble_art, 0, place, 80));
}

void maze_cast_crown(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&token_art, TOKEN_CROWN, place, EFFECT_SIZE));
}

void maze_cast_arrow(struct scene *scene, struct place place, float angle, colour tint)
{
    struct sprite arrow = square(&sign_art, SIGN_ARROW, place, 10);
    arrow.angle = angle;
    add_tinted(scene, arrow, tint);
}

void maze_cast_ring(struct scene *scene, struct place place, colour tint)
{
    add_tinted(scene, square(&sign_art, SIGN_RING, place, 28), tint);
}

void maze_cast_bomb(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&sign_art, SIGN_BOMB, place, 12));
}

void maze_cast_heart(struct scene *scene, struct place place)
{
    scene_sprite(scene, square(&token_art, TOKEN_HEART, place, EFFECT_SIZE));
}

void maze_cast_far_fish(struct scene *scene, struct place place, bool faces_left)
{
    struct sprite sprite = square(&token_art, TOKEN_FISH, place, 7);
    sprite.mirror = faces_left;
    add_tinted(scene, sprite, FAR_FISH_TINT);
}

void maze_cast_burst(struct scene *scene, struct place place, float age, colour tint, int sparks)
{
    if (age < 0 || age >= 1) {
        return;
    }
    float radius = place.scale * (6 + (6 + 1.6F * sparks) * age * (2 - age));
    for (int i = 0; i < sparks; i++) {
        float angle = 2 * (float)M_PI * (i + age / 2) / sparks;
        maze_cast_spark(scene,
                        (struct place){place.x + radius * cosf(angle),
                                       place.y + radius * sinf(angle), place.scale, age * age},
                        tint);
    }
}

void maze_cast_stars(struct scene *scene, struct place place, float seconds)
{
    for (int i = 0; i < 3; i++) {
        float angle = seconds * 6 + i * 2.1F;
        maze_cast_spark(scene,
                        (struct place){place.x + 7 * place.scale * cosf(angle),
                                       place.y + place.scale * (2 * sinf(angle) - 9),
                                       0.6F * place.scale, place.fade},
                        THEME_GOLD);
    }
}
