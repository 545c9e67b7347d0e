// Decides what is said, in the order of what matters most.
#include "callouts.h"

#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/murk.h"

#include <flipcade/drawing.h>
#include <stdio.h>

#define BANNER_WIDTH 200.0F
#define NAME_TICKS SECONDS(1) // For which a fish that has arrived says whose it is.
#define STUCK_TICKS SECONDS(1)

static bool has_banner(const struct arena *arena)
{
    return arena->phase != ARENA_PLAY;
}

static void name_winners(struct headline *banner, const struct arena *arena)
{
    bool of_match = arena->phase != ARENA_ROUND_OVER;
    seat_set winners = of_match ? food_chain_winners(arena) : food_chain_leaders(arena);
    int seat = __builtin_ctz(winners);
    banner->accent = seat_count(winners) > 1 ? THEME_CYAN : theme_player(seat);
    snprintf(banner->title, sizeof banner->title,
             seat_count(winners) > 1   ? translate("A TIE!")
             : arena->people & winners ? translate("PLAYER %d")
                                       : translate("CPU %d"),
             seat + 1);
    if (seat_count(winners) == 1) {
        snprintf(banner->line, sizeof banner->line, "%s",
                 of_match ? translate("WINS THE MATCH") : translate("WINS THE ROUND"));
    }
}

void maze_callouts_describe_banner(struct scene *scene, const struct stage *stage,
                                   const struct arena *arena, bool cocktail)
{
    static const char *const aims[] = {
        [MODE_RUSH] = TRANSLATABLE("CLEAR A SIDE, THEN TAKE THE TREASURE"),
        [MODE_SHOAL] = TRANSLATABLE("TOUCH A FRIEND'S BUBBLE TO FREE THEM"),
        [MODE_FOOD_CHAIN] = TRANSLATABLE("BIG EATS SMALL. FIRE TO DASH")};
    if (!has_banner(arena)) {
        return;
    }
    struct headline banner = {
        .accent = arena->clock > 0 && arena->phase != ARENA_READY ? THEME_RED : THEME_GOLD};
    if (arena->phase == ARENA_READY) {
        snprintf(banner.title, sizeof banner.title, "%s", translate("READY!"));
        snprintf(banner.line, sizeof banner.line, "%s", translate(aims[arena->mode]));
    } else if (arena->mode == MODE_FOOD_CHAIN) {
        name_winners(&banner, arena);
    } else {
        snprintf(banner.title, sizeof banner.title, "%s",
                 arena->clock == 0 ? translate("TIME UP") : translate("GAME OVER"));
    }
    // Before the start it keeps clear of the fish, which begin near the middle.
    struct scene_units field = scene_units(scene);
    struct point size = stage_size(stage);
    bool aside =
        arena->phase == ARENA_READY && arena->mode != MODE_FOOD_CHAIN && !cocktail && stage->tall;
    struct point at = {field.origin.x + field.scale * size.x / 2,
                       field.origin.y + field.scale * size.y * (aside ? 0.2F : 0.5F)};
    scene_canvas(scene);
    theme_headline(scene, at, BANNER_WIDTH, &banner,
                   cocktail && is_crowd(arena) && arena->phase != ARENA_READY);
    scene_set_units(scene, field);
}

// The counter grows as it stays beside the line. At the end it shows the total, which flies to the
// score.
static void describe_feast(struct tags *tags, const struct arena_state *state,
                           const struct point scores[MAX_PLAYERS])
{
    const struct feast *feast = &state->feast;
    if (points_in_the_air(state) == 0) {
        return;
    }
    char text[48];
    struct point room = stage_size(tags->stage);
    struct point at = stage_point(tags->stage, field_point(feast->at));
    at.y += at.y < room.y / 2 ? 34 : -34;
    float size = feast->meals >= 2 * GREAT_FEAST ? 30
                 : feast->meals >= GREAT_FEAST   ? 22
                 : feast->meals >= 4             ? 15
                                                 : 10;
    if (feast->ended == 0 && feast->meals > 1) {
        snprintf(text, sizeof text, "×%d", feast->meals);
    } else {
        float flown = feast->ended == 0
                          ? 0
                          : fmaxf(stage_age(tags->stage, feast->ended) - FEAST_SHOWN_TICKS, 0) /
                                FEAST_FLIGHT_TICKS;
        at = point_between(at, scores[feast->seat], flown * flown);
        size = flown > 0 ? fminf(size, 15) : size;
        snprintf(text, sizeof text, "+%d", feast->points);
    }
    maze_tag(tags, at, size, feast->meals >= GREAT_FEAST ? THEME_GOLD : THEME_CYAN, text);
}

// The one thing that a stranger most needs to know now, if there is any.
static const char *hint_for(const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    int until_murk = arena->clock - CLOSING_TICKS;
    if (murk_depth(arena, 0).x > 0 && until_murk <= CLOSING_WARNING_TICKS &&
        until_murk > -SECONDS(1)) {
        return translate("SWIM TO THE MIDDLE!");
    }
    if (arena->slow_ticks > 0 && arena->bombs > 0 && !state->has_bombed) {
        return translate("FIRE FOR A BOMB");
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (state->catches[seat].culprit.kind == BY_SHRIMP &&
            arena->ticks - state->catches[seat].tick < SECONDS(2)) {
            return translate("SHRIMPS STING UNLESS BLUE");
        }
        if (arena->people & SEAT(seat) && state->still_ticks[seat] > STUCK_TICKS) {
            return translate("STEER WITH THE STICK");
        }
    }
    return arena->fright_ticks > 0 && arena->shrimp_count >= 3 && !state->has_feasted
               ? translate("TURN AND EAT THE LINE!")
               : NULL;
}

// In a crowd, people are shown which fish is theirs before the start, and when it comes back. The
// name stays where it is, since moving words flash.
static void describe_names(struct tags *tags, const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    for (int seat = 0; seat < MAX_PLAYERS && is_crowd(arena); seat++) {
        bool fresh =
            arena->phase == ARENA_READY ||
            (arena->phase == ARENA_PLAY && arena->ticks - state->arrivals[seat].born < NAME_TICKS);
        if (fresh && (arena->people & SEAT(seat)) && arena->fish[seat].state == FISH_SWIMMING) {
            char name[24];
            snprintf(name, sizeof name, translate("P%d"), seat + 1);
            struct point at =
                stage_point(tags->stage, field_point(arena->phase == ARENA_READY
                                                         ? arena->fish[seat].hero.mover.at
                                                         : state->arrivals[seat].happening.at));
            // Fish start in the corners of a pond, and in the middle between the wings.
            at.x += (at.x < stage_size(tags->stage).x / 2) == (arena->mode == MODE_FOOD_CHAIN)
                        ? 26
                        : -26;
            maze_tag(tags, at, TEXT_READABLE, theme_player(seat), name);
        }
    }
}

static void reserve_round(struct tags *tags, struct point centre, struct point size)
{
    tags->taken[tags->count++] =
        (struct rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

void maze_callouts_describe(struct tags *tags, const struct arena_state *state,
                            const struct game_view *view, const struct point scores[MAX_PLAYERS])
{
    const struct arena *arena = &state->arena;
    const struct stage *stage = tags->stage;
    struct point room = stage_size(stage);
    float scale = scene_units(tags->scene).scale;
    if (has_banner(arena)) {
        reserve_round(tags, (struct point){room.x / 2, room.y / 2},
                      (struct point){BANNER_WIDTH / scale, 30 / scale});
    }
    describe_feast(tags, state, scores);
    for (int row = 0; row < 2 && arena->mode != MODE_FOOD_CHAIN; row++) {
        reserve_round(tags, spine_plate_centre(stage, row == 0 ? CLOCK_ROW : STREAK_ROW),
                      stage_point(stage, SPINE_PLATE));
    }
    const char *hint = has_banner(arena) || view->unattended ? NULL : hint_for(state);
    if (hint) {
        maze_tag(tags, (struct point){room.x / 2, room.y}, 11, THEME_GREEN, hint);
    }
    describe_names(tags, state);
    if (!has_banner(arena)) {
        maze_effects_describe_points(tags, &state->effects, scores);
    }
}
