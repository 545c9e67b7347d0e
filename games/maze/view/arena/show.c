// After each tick: moves the decoration on, and adds the effects, the sounds and the music.
#include "show.h"

#include "../../rules/arena/contest.h"
#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/wings.h"

#define FEAST_PATIENCE_TICKS 36 // Between two meals of one feast.
#define DOOR_TICKS 30.0F        // For a hunter to go into the house, or to come out.

static void finish_sweep(struct arena_state *state, int side)
{
    const struct arena *arena = &state->arena;
    state->swept[side] = sweep_length(arena);
    state->old_tints[side] = side_tint(arena, side);
    for (int i = 0; i < sweep_length(arena); i++) {
        int x = sweep_column(arena, side, i);
        for (int y = 0; y < arena->maze.rows; y++) {
            state->old_maze.cells[y][x] = arena->maze.cells[y][x];
        }
    }
}

static void follow_walls(struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    if (arena->ticks == 0) {
        state->old_maze = arena->maze;
    }
    for (int side = 0; side < 2; side++) {
        if (arena->ticks == 0 || state->swept[side] == sweep_length(arena) - 1) {
            finish_sweep(state, side);
        } else if (arena->phase == ARENA_READY && arena->phase_ticks == 0) {
            state->swept[side] = 0;
        } else {
            state->swept[side] += state->swept[side] < sweep_length(arena);
        }
    }
}

// The rules leave a resting hunter on the doorstep. It is shown going down into the house, and up.
static struct point hunter_point(const struct arena *arena, int id)
{
    const struct hunter *hunter = &arena->hunters[id];
    struct point at = mover_point(&hunter->mover, step_of(hunter->mover.heading));
    if (hunter->state != HUNTER_RESTING || arena->mode == MODE_FOOD_CHAIN) {
        return at;
    }
    bool came_home = hunter->mover.heading != UP; // A new one has not moved yet.
    float depth = fminf((hunter->rest_ticks - hunter->state_ticks) / DOOR_TICKS,
                        came_home ? hunter->state_ticks / DOOR_TICKS : 1);
    float seat = 4 + (id % 4 - 1.5F) * 12;
    at = field_point(hunter->mover.at);
    return (struct point){at.x + seat * clamp_float(2 * depth - 1, 0, 1),
                          at.y + (id < 4 ? 21 : 29) * clamp_float(2 * depth, 0, 1)};
}

static void follow_happenings(struct arena_state *state)
{
    const struct happenings *happenings = &state->arena.happenings;
    for (const struct happening *happening = happenings->list;
         happening < happenings->list + happenings->count; happening++) {
        switch (happening->kind) {
        case WING_RENEWED:
            state->swept[side_of(tile_at(happening->at))] = 0;
            break;
        case WAS_CAUGHT:
            state->catches[happening->seat] =
                (struct capture){happening->culprit, state->arena.ticks};
            break;
        case NEARLY_CAUGHT:
            state->nearly_caught = happening->seat;
            break;
        case BOMB_BURST:
            state->has_bombed = true;
            break;
        case FISH_ARRIVED:
            state->arrivals[happening->seat] = (struct effect){*happening, state->arena.ticks};
            break;
        case ATE_BIG_GLIMMER:
        case ATE_CHASER:
        case ATE_TREASURE:
        case ATE_FISH:
        case FISH_GREW:
        case FISH_BOUNCED:
            maze_swimmer_swallow(&state->swimmers[happening->seat]);
            break;
        default:
            break;
        }
    }
}

static void follow_feast(struct arena_state *state, struct cues *cues)
{
    const struct arena *arena = &state->arena;
    struct feast *feast = &state->feast;
    for (int i = 0; i < arena->happenings.count; i++) {
        const struct happening *meal = &arena->happenings.list[i];
        // A stray meal does not cut short the show of a great feast.
        bool is_show =
            feast->ended > 0 && feast->meals >= GREAT_FEAST && points_in_the_air(state) > 0;
        if (meal->kind == ATE_CHASER && !is_show) {
            struct feast so_far = feast->ended == 0 ? *feast : (struct feast){0};
            *feast = (struct feast){so_far.meals + 1, so_far.points + meal->points, meal->seat,
                                    meal->at, arena->ticks};
            state->has_feasted |= feast->meals >= 3;
        }
    }
    bool is_over =
        arena->ticks - feast->last_meal > FEAST_PATIENCE_TICKS || arena->phase != ARENA_PLAY;
    if (feast->meals > 0 && feast->ended == 0 && is_over) {
        feast->ended = arena->ticks;
        if (feast->meals >= GREAT_FEAST) {
            cues_play(cues, "feast");
        }
    }
    if (feast->meals > 1 && feast->ended > 0 &&
        arena->ticks - feast->ended == FEAST_SHOWN_TICKS + FEAST_FLIGHT_TICKS) {
        cues_play(cues, "bonus");
    }
}

// Food Chain hurries while the pond closes, and for half a minute in a round that may be the last.
static const char *song_of(const struct arena *arena)
{
    static const char *const songs[][2] = {[MODE_RUSH] = {"rush", "rush-hurry"},
                                           [MODE_SHOAL] = {"shoal", "shoal-hurry"},
                                           [MODE_FOOD_CHAIN] = {"hunt", "hunt-hurry"}};
    bool may_end = arena_status(arena).final_ticks > 0;
    return songs[arena->mode][arena->clock <= (may_end ? SONG_HURRY_TICKS : HURRY_TICKS)];
}

static void add_play_sounds(const struct arena *arena, struct cues *cues)
{
    cues_hold(cues, song_of(arena), arena->slow_ticks > 0 ? -7 : 0);
    if (arena->fright_ticks > 0) {
        cues_hold(cues, "fright", arena->fright_ticks <= FRIGHT_WARNING_TICKS ? 7 : 0);
    }
    bool hurry = arena->clock <= HURRY_TICKS && arena->clock % SECONDS(1) == 0;
    for (const struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
        int beat = fish->timer <= BUBBLE_HURRY_TICKS ? SECONDS(1) / 2 : SECONDS(1);
        hurry |= fish->state == FISH_BUBBLED && fish->timer % beat == 0 && arena->freeze_ticks == 0;
    }
    if (hurry) {
        cues_play(cues, "hurry");
    }
}

static void add_phase_sounds(const struct arena *arena, struct cues *cues)
{
    bool round_ended = arena->phase == ARENA_ROUND_OVER || arena->phase == ARENA_ENDING;
    if (arena->phase == ARENA_PLAY) {
        add_play_sounds(arena, cues);
    } else if (arena->phase == ARENA_READY && arena->phase_ticks == 1) {
        cues_play(cues, "count-in");
    } else if (round_ended && arena->phase_ticks == 0) {
        cues_play(cues, arena->clock == 0 ? "clear" : "game-over");
    }
}

void maze_arena_follow(struct arena_state *state, struct game_output *output)
{
    const struct arena *arena = &state->arena;
    const struct stage stage = {&arena->maze, arena->tall, .ticks = arena->ticks};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct hero *hero = &arena->fish[seat].hero;
        if (arena->fish[seat].state != FISH_ABSENT) {
            maze_swimmer_follow(&state->swimmers[seat], &stage,
                                mover_point(&hero->mover, maze_hero_step(hero, &arena->maze)),
                                shown_direction(arena, hero->mover.heading));
            const struct glide *glide = &state->swimmers[seat].glide;
            bool is_still = glide->now.x == glide->before.x && glide->now.y == glide->before.y;
            state->still_ticks[seat] =
                is_still && arena->phase == ARENA_PLAY && arena->fish[seat].state == FISH_SWIMMING
                    ? state->still_ticks[seat] + 1
                    : 0;
        }
    }
    for (int id = 0; id < arena->hunter_count; id++) {
        glide_to(&state->hunters[id], &arena->maze, hunter_point(arena, id));
    }
    follow_happenings(state);
    follow_walls(state);
    state->effects.crowded = is_crowd(arena);
    state->effects.feasts_are_counted = arena->mode != MODE_FOOD_CHAIN;
    if (state->effects.feasts_are_counted) {
        follow_feast(state, &output->cues);
    }
    maze_feedback_give(&state->effects, &stage, &arena->happenings, output);
    add_phase_sounds(arena, &output->cues);
}
