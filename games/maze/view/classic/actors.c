// The foreground of the maze: treasure, the hero and the chasers.
#include "actors.h"

#include "../reef.h"

#include <flipcade/theme.h>
#include <math.h>

#define POSES_PER_SECOND 2.5F
#define BUBBLE_SCALE 0.6F
#define TRIUMPH_SPARKS 8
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

// How long ago a countdown from `length` began.
static float ticks_into(const struct moment *moment, int length, int left)
{
    return fmaxf(length - left - 1 + moment->stage.blend, 0);
}

static void describe_treasure(struct scene *scene, const struct moment *moment)
{
    const struct round *round = round_of(moment);
    struct point at = field_point(seam_of(moment->stage.maze->bonus));
    if (round->bonus_ticks > 0) {
        float bob = sinf(2 * (float)M_PI * stage_seconds(&moment->stage)) * 0.8F;
        float fade = 1 - fminf(round->bonus_ticks / 45.0F, 1);
        maze_cast_treasure(scene, (struct place){at.x, at.y + bob, 1, fade},
                           round->level.bonus_kind);
    }
}

static enum mood mood_of(const struct moment *moment, const struct chaser *chaser)
{
    const struct round *round = round_of(moment);
    if (!chaser->frightened) {
        return chaser_is_eyes(chaser) ? MOOD_EYES : MOOD_HUNTING;
    }
    bool pale =
        moment->stage.calm ? maze_round_fright_is_ending(round) : maze_round_fright_blinks(round);
    return pale ? MOOD_PALE : MOOD_FRIGHTENED;
}

static void describe_chaser(struct scene *scene, const struct moment *moment, enum chaser_id id,
                            float fade)
{
    const struct round *round = round_of(moment);
    const struct chaser *chaser = &round->chasers[id];
    struct point at = glide_at(&moment->state->chasers[id], moment->stage.blend);

    // The eyes turn a moment before the body does, which a sharp player can read.
    bool at_turn = (chaser->state == ROAMING || chaser->state == RETURNING) && !chaser->reversing &&
                   mover_past_centre(&chaser->mover, chaser->mover.heading) < 0;
    bool hurried = chaser->frightened || (id == RED && maze_chaser_hurry(round) > 0);
    struct chaser_look look = {
        mood_of(moment, chaser), at_turn ? chaser->planned : chaser->mover.heading,
        maze_cast_pose(stage_seconds(&moment->stage) * POSES_PER_SECOND * (hurried ? 2 : 1) +
                       id * 0.3F)};

    if (round->meal_ticks > 0 && (int)id == round->meal) {
        float gone = fminf(ticks_into(moment, MEAL_TICKS, round->meal_ticks) / SWALLOW_TICKS, 1);
        struct point mouth = moment->state->hero.glide.now;
        at = (struct point){blend_float(at.x, mouth.x, gone), blend_float(at.y, mouth.y, gone)};
        look.mood = MOOD_FRIGHTENED;
        fade = gone * gone;
    }
    struct place places[2];
    int count = is_shown(moment, at) ? maze_places_at(&moment->stage, at, fade, places) : 0;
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

static struct hero_look swimming_look(const struct moment *moment)
{
    const struct swimmer *hero = &moment->state->hero;
    int meal_ticks = round_of(moment)->meal_ticks;
    if (meal_ticks > MEAL_TICKS - SWALLOW_TICKS) {
        return maze_cast_look_along(hero->heading, hero->faces_left, FACE_GAPING);
    }
    bool digests = meal_ticks > 0 && hero->meal_ticks == 0;
    return digests ? (struct hero_look){FACE_FED, hero->faces_left}
                   : maze_swimmer_look(hero, &moment->stage);
}

static void describe_hero(struct scene *scene, const struct moment *moment, struct point at,
                          struct hero_look look)
{
    struct place places[2];
    int count = is_shown(moment, at) ? maze_places_at(&moment->stage, at, 0, places) : 0;
    for (int i = 0; i < count; i++) {
        maze_cast_hero(scene, places[i], look);
    }
}

// Gulp spins, then floats off belly up.
static void describe_death(struct scene *scene, const struct moment *moment, struct point at)
{
    bool faces_left = moment->state->hero.faces_left;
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
    maze_cast_burst(scene, (struct place){at.x, at.y, 1}, beats - floorf(beats), THEME_GOLD,
                    TRIUMPH_SPARKS);
    at.y -= 3 * fabsf(sinf((float)M_PI * beats));
    bool faces_left = moment->state->hero.faces_left != ((int)beats % 2 == 1);
    describe_hero(scene, moment, at, (struct hero_look){FACE_FED, faces_left});
}

// A fish that is caught jumps clear of the chaser, so that both can be seen.
static struct point recoiled(const struct moment *moment, struct point hero)
{
    float share =
        moment->state->match.phase == PHASE_CAUGHT ? fminf(moment->phase_ticks / 6.0F, 1) : 1;
    return (struct point){hero.x, hero.y + share * (hero.y < 3 * TILE_SIZE ? 11.0F : -11.0F)};
}

void maze_actors_describe(struct scene *scene, const struct moment *moment)
{
    const struct classic_state *state = moment->state;
    const struct stage *stage = &moment->stage;
    struct point hero = glide_at(&state->hero.glide, stage->blend);
    bool faces_left = state->hero.faces_left;
    float leaving = fminf(moment->phase_ticks / EXIT_TICKS, 1);
    if (state->match.phase <= PHASE_CAUGHT && is_shown(moment, hero)) {
        maze_swimmer_describe_light(scene, stage, &state->hero,
                                    round_of(moment)->fright > 0 ? THEME_CYAN
                                                                 : theme_player(state->match.turn));
    }
    maze_effects_describe_sparks(scene, stage, &state->effects);
    switch (state->match.phase) {
    case PHASE_READY:
    case PHASE_PLAY:
        describe_treasure(scene, moment);
        describe_hero(scene, moment, hero, swimming_look(moment));
        describe_chasers(scene, moment, 0);
        break;
    case PHASE_CAUGHT:
        describe_hero(scene, moment, recoiled(moment, hero),
                      (struct hero_look){FACE_SHOCKED, faces_left});
        describe_chasers(scene, moment, 0);
        break;
    case PHASE_DYING:
        describe_chasers(scene, moment, leaving);
        describe_death(scene, moment, recoiled(moment, hero));
        break;
    case PHASE_CLEARED:
        describe_chasers(scene, moment, leaving);
        describe_triumph(scene, moment, hero);
        break;
    case PHASE_WIPE:
        if (round_of(moment)->board.dots_left == 0) {
            describe_hero(scene, moment, hero, (struct hero_look){FACE_FED, faces_left});
        }
        break;
    default:
        break;
    }
}

void maze_actors_rehearse(struct scene *scene, int players)
{
    const struct place place = {.scale = 1};
    for (int i = 0; i < SWIMMER_LOOKS; i++) {
        maze_cast_hero(scene, place, maze_swimmer_any_look(i));
    }
    for (int faces_left = 0; faces_left <= 1; faces_left++) {
        for (int step = 1; step < SPIN_STEPS; step++) {
            maze_cast_hero(scene, place,
                           (struct hero_look){FACE_SHOCKED, faces_left, (float)step / SPIN_STEPS});
        }
        maze_cast_hero(scene, place, (struct hero_look){FACE_KNOCKED_OUT, faces_left, 0.5F});
    }
    maze_cast_rehearse_chasers(scene, 1, CHASERS, (struct chaser_look){MOOD_PALE});
    for (int kind = 0; kind < BONUS_KINDS; kind++) {
        maze_cast_treasure(scene, place, kind);
    }
    maze_swimmer_rehearse_light(scene, THEME_CYAN);
    for (int seat = 0; seat < players; seat++) {
        maze_swimmer_rehearse_light(scene, theme_player(seat));
    }
    maze_effects_rehearse(scene, FIRST_SEATS(players));
    maze_cast_bubble(scene, (struct place){.scale = BUBBLE_SCALE});
}
