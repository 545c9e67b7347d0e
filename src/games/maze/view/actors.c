// The foreground of the maze: energizers, treasure, the hero, the chasers and their effects.
#include "actors.h"

#include "cast.h"

#include <flipcade/gfx/theme.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define POSES_PER_SECOND 2.5F
#define TUNNEL_FADE 9.0F

#define GLOW_SCALE 3.0F
#define BUBBLE_SCALE 0.6F
#define POINTS_TEXT 11.0F

#define SWALLOW_TICKS 10.0F
#define BURST_TICKS 26.0F
#define EXIT_TICKS 12.0F // For the chasers to fade away after a round.
#define SPIN_TICKS 44.0F
#define SPIN_STEPS 8

static const struct round *round_of(const struct moment *moment)
{
    return &moment->state->match.round;
}

static bool is_shown(const struct moment *moment, struct point at)
{
    return moment_shows_row(moment, (int)at.y / TILE_SIZE);
}

// In the mouth of a tunnel an actor fades out on one side as it fades in on the other.
static int places_at(struct point at, float fade, struct place places[2])
{
    int count = 0;
    for (int side = -1; side <= 1; side++) {
        float x = at.x + side * FIELD_WIDTH;
        float inside = fminf(x, FIELD_WIDTH - x) / TUNNEL_FADE + 0.4F;
        if (inside > 0) {
            places[count++] = (struct place){x, at.y, 1, 1 - fminf(inside, 1) * (1 - fade)};
        }
    }
    return count;
}

// How long ago a countdown from `length` began.
static float ticks_into(const struct moment *moment, int length, int left)
{
    return fmaxf(length - left - 1 + moment->blend, 0);
}

// A label that floats away from `at`, `rise` pixels in all.
static void describe_tag(struct scene *scene, struct point at, float rise, float age, colour accent,
                         const char *text)
{
    float width = 4 + 7.0F * strlen(text);
    float x = clamp_float(at.x, width / 2, FIELD_WIDTH - width / 2);
    float away = at.y < rise + TILE_SIZE ? 1 : -1;
    float y = at.y + away * (rise - 8 * expf(-age / 6));
    theme_panel(scene, (struct rect){x - width / 2, y - 6, width, 12}, accent);
    scene_text(scene, (struct label){x, y, POINTS_TEXT, accent}, "%s", text);
}

static void describe_points(struct scene *scene, struct point at, float age, colour accent,
                            int points)
{
    char text[12];
    snprintf(text, sizeof text, "%d", points);
    describe_tag(scene, at, 15, age, accent, text);
}

static void describe_energizers(struct scene *scene, const struct moment *moment)
{
    for (int y = moment->first_row; y < moment->end_row; y++) {
        for (uint32_t dots = round_of(moment)->board.dots[y]; dots; dots &= dots - 1) {
            struct spot tile = {__builtin_ctz(dots), y};
            if (maze_cell(moment->maze, tile) & CELL_ENERGIZER) {
                struct point at = field_point(centre_of(tile));
                maze_cast_energizer(scene, (struct place){at.x, at.y, 1}, moment->seconds);
            }
        }
    }
}

static void describe_treasure(struct scene *scene, const struct moment *moment)
{
    const struct round *round = round_of(moment);
    struct point at = field_point(seam_of(moment->maze->bonus));
    if (round->bonus_ticks > 0) {
        float bob = sinf(2 * (float)M_PI * moment->seconds) * 0.8F;
        float fade = 1 - fminf(round->bonus_ticks / 45.0F, 1);
        maze_cast_treasure(scene, (struct place){at.x, at.y + bob, 1, fade},
                           round->level.bonus_kind);
    }
}

static void describe_rewards(struct scene *scene, const struct moment *moment, struct point hero)
{
    const struct round *round = round_of(moment);
    if (round->bonus_score_ticks > 0) {
        struct point at = field_point(seam_of(moment->maze->bonus));
        float age = ticks_into(moment, BONUS_SCORE_TICKS, round->bonus_score_ticks);
        maze_cast_burst(scene, (struct place){at.x, at.y, 1}, age / BURST_TICKS, THEME_GOLD);
        describe_points(scene, at, age, THEME_GOLD, maze_bonus_points(round->level.bonus_kind));
    }
    if (round->meal_ticks > 0) {
        colour accent = maze_cast_chasers[round->meal].colour;
        float age = ticks_into(moment, MEAL_TICKS, round->meal_ticks);
        maze_cast_burst(scene, (struct place){hero.x, hero.y, 1},
                        (age - SWALLOW_TICKS) / BURST_TICKS, accent);
        describe_points(scene, hero, age, accent, chain_points(round->chain));
    }
}

static void describe_extra_life(struct scene *scene, const struct moment *moment)
{
    const struct motion *motion = &moment->state->motion;
    if (motion->cheer_ticks > 0) {
        struct point at = motion->cheer_at;
        float age = ticks_into(moment, CHEER_TICKS, motion->cheer_ticks);
        maze_cast_burst(scene, (struct place){at.x, at.y, 1}, age / BURST_TICKS, THEME_GOLD);
        describe_tag(scene, at, 29, age, THEME_GREEN, "EXTRA LIFE"); // Clear of the points.
    }
}

static enum mood mood_of(const struct moment *moment, const struct chaser *chaser)
{
    const struct round *round = round_of(moment);
    if (!chaser->frightened) {
        return chaser_is_eyes(chaser) ? MOOD_EYES : MOOD_HUNTING;
    }
    bool pale = moment->calm ? maze_round_fright_is_ending(round) : maze_round_fright_blinks(round);
    return pale ? MOOD_PALE : MOOD_FRIGHTENED;
}

static void describe_chaser(struct scene *scene, const struct moment *moment, enum chaser_id id,
                            float fade)
{
    const struct round *round = round_of(moment);
    const struct chaser *chaser = &round->chasers[id];
    const struct motion *motion = &moment->state->motion;
    struct point at = maze_trail_at(&motion->chasers[id], moment->blend);

    // The eyes turn a moment before the body does, which a sharp player can read.
    bool at_turn = (chaser->state == ROAMING || chaser->state == RETURNING) && !chaser->reversing &&
                   mover_past_centre(&chaser->mover, chaser->mover.heading) < 0;
    bool hurried = chaser->frightened || (id == RED && maze_chaser_hurry(round) > 0);
    struct chaser_look look = {
        mood_of(moment, chaser), at_turn ? chaser->planned : chaser->mover.heading,
        maze_cast_pose(moment->seconds * POSES_PER_SECOND * (hurried ? 2 : 1) + id * 0.3F)};

    if (round->meal_ticks > 0 && (int)id == round->meal) {
        float gone = fminf(ticks_into(moment, MEAL_TICKS, round->meal_ticks) / SWALLOW_TICKS, 1);
        struct point mouth = motion->hero.now;
        at = (struct point){blend_float(at.x, mouth.x, gone), blend_float(at.y, mouth.y, gone)};
        look.mood = MOOD_FRIGHTENED;
        fade = gone * gone;
    }
    struct place places[2];
    int count = is_shown(moment, at) && fade < 1 ? places_at(at, fade, places) : 0;
    for (int i = 0; i < count; i++) {
        maze_cast_chaser(scene, places[i], id, look);
    }
}

static void describe_chasers(struct scene *scene, const struct moment *moment, float fade)
{
    for (int id = CHASERS - 1; id >= 0; id--) {
        describe_chaser(scene, moment, id, fade);
    }
}

static struct hero_look look_along(enum direction heading, bool faces_left, int face)
{
    float dive = step_of(heading).y / 4.0F;
    return (struct hero_look){face, faces_left, faces_left ? -dive : dive};
}

static struct hero_look swimming_look(const struct moment *moment)
{
    const struct round *round = round_of(moment);
    const struct motion *motion = &moment->state->motion;
    int face = maze_cast_chewing(blend_float(motion->chewed_before, motion->chewed, moment->blend));
    struct spot step = maze_hero_step(&round->hero, moment->maze);
    if (round->meal_ticks > MEAL_TICKS - SWALLOW_TICKS) {
        face = FACE_GAPING;
    } else if (round->meal_ticks > 0) {
        return (struct hero_look){FACE_FED, motion->faces_left};
    } else if (moment->state->match.phase == PHASE_READY || (step.x == 0 && step.y == 0)) {
        face = 1 + maze_cast_chewing(moment->seconds) / 3;
    }
    return look_along(round->hero.mover.heading, motion->faces_left, face);
}

static void describe_hero(struct scene *scene, const struct moment *moment, struct point at,
                          struct hero_look look)
{
    const struct round *round = round_of(moment);
    bool mighty = round->fright > 0 && moment->state->match.phase == PHASE_PLAY;
    struct place places[2];
    int count = is_shown(moment, at) ? places_at(at, 0, places) : 0;
    for (int i = 0; i < count; i++) {
        if (mighty) {
            struct place place = places[i];
            float waning = 1 - fminf((float)round->fright / (SUBSTEPS * TICKS_PER_SECOND), 1);
            maze_cast_glow(scene,
                           (struct place){place.x, place.y, GLOW_SCALE, fmaxf(place.fade, waning)},
                           THEME_CYAN);
        }
        maze_cast_hero(scene, places[i], look);
    }
}

// Gulp spins, then floats off belly up.
static void describe_death(struct scene *scene, const struct moment *moment, struct point at)
{
    bool faces_left = moment->state->motion.faces_left;
    float ticks = moment->phase_ticks;
    if (ticks < SPIN_TICKS) {
        float share = ticks / SPIN_TICKS;
        float angle = roundf(2.5F * share * (2 - share) * SPIN_STEPS) / SPIN_STEPS;
        maze_cast_hero(scene, (struct place){at.x, at.y, 1},
                       (struct hero_look){FACE_SHOCKED, faces_left, angle});
        return;
    }
    float age = (ticks - SPIN_TICKS) / (DYING_TICKS - SPIN_TICKS);
    maze_cast_hero(scene,
                   (struct place){at.x + 2 * sinf(9 * age), at.y - 14 * age, 1, age * age * age},
                   (struct hero_look){FACE_KNOCKED_OUT, faces_left, 0.5F});
    for (int i = 0; i < 5; i++) {
        float x = at.x + (i - 2) * 5 * sqrtf(age) + sinf(12 * age + i);
        float y = at.y - age * (22 + 7 * (i * 2 % 5));
        maze_cast_bubble(scene, (struct place){x, y, BUBBLE_SCALE, age * age});
    }
}

static void describe_triumph(struct scene *scene, const struct moment *moment, struct point at)
{
    float beats = moment->phase_ticks / (CLEARED_TICKS / 4.0F);
    maze_cast_burst(scene, (struct place){at.x, at.y, 1}, beats - floorf(beats), THEME_GOLD);
    at.y -= 3 * fabsf(sinf((float)M_PI * beats));
    bool faces_left = moment->state->motion.faces_left != ((int)beats % 2 == 1);
    describe_hero(scene, moment, at, (struct hero_look){FACE_FED, faces_left});
}

void maze_actors_describe(struct scene *scene, const struct moment *moment)
{
    const struct motion *motion = &moment->state->motion;
    struct point hero = maze_trail_at(&motion->hero, moment->blend);
    float leaving = fminf(moment->phase_ticks / EXIT_TICKS, 1);
    describe_energizers(scene, moment);
    switch (moment->state->match.phase) {
    case PHASE_READY:
    case PHASE_PLAY:
        describe_treasure(scene, moment);
        describe_extra_life(scene, moment); // Play goes on, so it must hide no chaser.
        describe_hero(scene, moment, hero, swimming_look(moment));
        describe_chasers(scene, moment, 0);
        describe_rewards(scene, moment, hero);
        break;
    case PHASE_CAUGHT:
        describe_chasers(scene, moment, 0);
        describe_hero(scene, moment, hero, (struct hero_look){FACE_SHOCKED, motion->faces_left});
        maze_cast_burst(scene, (struct place){hero.x, hero.y, 1}, moment->phase_ticks / BURST_TICKS,
                        THEME_RED);
        break;
    case PHASE_DYING:
        describe_chasers(scene, moment, leaving);
        describe_death(scene, moment, hero);
        break;
    case PHASE_CLEARED:
        describe_chasers(scene, moment, leaving);
        describe_triumph(scene, moment, hero);
        break;
    case PHASE_WIPE:
        if (round_of(moment)->board.dots_left == 0) {
            describe_hero(scene, moment, hero, (struct hero_look){FACE_FED, motion->faces_left});
        }
        break;
    default:
        break;
    }
}

static void rehearse_hero(struct scene *scene, bool faces_left)
{
    const struct place place = {.scale = 1};
    for (enum direction heading = UP; heading <= DOWN; heading++) {
        for (int face = FACE_SHUT; face <= FACE_GAPING; face++) {
            maze_cast_hero(scene, place, look_along(heading, faces_left, face));
        }
    }
    for (int step = 0; step < SPIN_STEPS; step++) {
        maze_cast_hero(scene, place,
                       (struct hero_look){FACE_SHOCKED, faces_left, (float)step / SPIN_STEPS});
    }
    maze_cast_hero(scene, place, (struct hero_look){FACE_KNOCKED_OUT, faces_left, 0.5F});
    maze_cast_hero(scene, place, (struct hero_look){FACE_FED, faces_left});
}

void maze_actors_rehearse(struct scene *scene)
{
    const struct place place = {.scale = 1};
    rehearse_hero(scene, false);
    rehearse_hero(scene, true);
    maze_cast_rehearse_chasers(scene, 1, MOOD_PALE);
    for (int kind = 0; kind < BONUS_KINDS; kind++) {
        maze_cast_treasure(scene, place, kind);
    }
    maze_cast_rehearse_energizer(scene, 1);
    for (int id = 0; id < CHASERS; id++) {
        maze_cast_spark(scene, place, maze_cast_chasers[id].colour);
    }
    maze_cast_spark(scene, place, THEME_GOLD);
    maze_cast_spark(scene, place, THEME_RED);
    maze_cast_glow(scene, (struct place){.scale = GLOW_SCALE}, THEME_CYAN);
    maze_cast_bubble(scene, (struct place){.scale = BUBBLE_SCALE});
    describe_points(scene, (struct point){0, 0}, 0, THEME_GOLD, 0);
}
