// From the bottom up: light, treasure and sleepers, sparks, beams, shrimps, fish and hunters.
#include "creatures.h"

#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/hunters.h"
#include "../../rules/arena/rush.h"
#include "../../rules/arena/shoal.h"
#include "../../rules/arena/shrimps.h"
#include "../../rules/arena/wings.h"
#include "../reef.h"

#include <flipcade/drawing.h>
#include <flipcade/theme.h>

#define BLINK_TICKS 14
#define CROWD_HUNTER_SCALE 0.875F
#define TREASURE_SCALE 1.15F
#define TREASURE_GLOW 3.4F
#define BUBBLE_SCALE 2.9F
#define RING_SPARKS 8
#define RING_RADIUS 14
#define MIGHTY_GLOW 5.5F
#define SWEAT_SCALE 0.6F
#define BEAM_SPACING 2.4F
#define MOST_BEAM_DOTS 48
#define BEAM_COLOUR 0xff187480U
#define SHOAL_SCALE 0.8F
#define FISH_ROOM 10.0F
#define FEAR_TILES 7

// Pale from time to time as the fright ends; in calm mode, pale throughout that time.
static enum mood frightened_mood(const struct stage *stage, const struct arena *arena)
{
    bool ending = arena->fright_ticks <= FRIGHT_WARNING_TICKS;
    return ending && (stage->calm || arena->fright_ticks / BLINK_TICKS % 2 == 0) ? MOOD_PALE
                                                                                 : MOOD_FRIGHTENED;
}

float maze_hunter_scale(const struct arena *arena)
{
    return is_crowd(arena) ? CROWD_HUNTER_SCALE : 1;
}

static void describe_hunter(struct scene *scene, const struct stage *stage,
                            const struct arena_state *state, int id)
{
    const struct arena *arena = &state->arena;
    const struct hunter *hunter = &arena->hunters[id];
    float seconds = stage_seconds(stage);
    bool resting = hunter->state == HUNTER_RESTING;
    float strokes_a_second = is_crowd(arena) ? 1 : hunter->frightened ? 5 : 2.5F;
    struct chaser_look look = {
        hunter->state == HUNTER_RETURNING ? MOOD_EYES
        : hunter->frightened              ? frightened_mood(stage, arena)
        : hunter->stunned_ticks > 0       ? MOOD_DIZZY
                                          : MOOD_HUNTING,
        resting ? NO_DIRECTION : shown_direction(arena, hunter->mover.heading),
        maze_cast_pose(seconds * strokes_a_second + id * 0.3F), is_crowd(arena)};
    // A pond has no house, so a hunter takes shape in its last second of rest.
    bool hidden = resting && arena->mode == MODE_FOOD_CHAIN;
    float fade =
        hidden ? 0.3F + 0.7F * (hunter->rest_ticks - hunter->state_ticks) / SECONDS(1.5F) : 0;
    struct place places[2];
    for (int i =
             maze_places_at(stage, glide_at(&state->hunters[id], stage->blend), fade, places) - 1;
         i >= 0; i--) {
        places[i].scale = maze_hunter_scale(arena);
        maze_cast_chaser(scene, places[i], id % HUNTER_KINDS, look);
        if (look.mood == MOOD_DIZZY) {
            maze_cast_stars(scene, places[i], seconds);
        }
    }
}

static bool is_within_a_line(const struct arena *arena, const struct shrimp *shrimp)
{
    bool has_leader = false, has_follower = false;
    for (const struct shrimp *other = arena->shrimps; other < arena->shrimps + arena->shrimp_count;
         other++) {
        bool is_in_step = other->seat == shrimp->seat && other->age >= SHRIMP_WAKING_TICKS;
        has_leader |= is_in_step && other->along == shrimp->along + SHRIMP_SPACING;
        has_follower |= is_in_step && other->along == shrimp->along - SHRIMP_SPACING;
    }
    return has_leader && has_follower && shrimp->age >= SHRIMP_WAKING_TICKS;
}

// Only the ends of a line glide. Those between stand on fixed spots, since a train that rolled past
// would flash along its whole track.
static void describe_shrimp(struct scene *scene, const struct stage *stage,
                            const struct arena *arena, const struct shrimp *shrimp)
{
    int32_t along = max_int(shrimp->along - (int)(shrimp->moved * (1 - stage->blend)), 0);
    bool stands = is_within_a_line(arena, shrimp);
    if (stands) {
        along = (along + SHRIMP_SPACING / 2) / SHRIMP_SPACING * SHRIMP_SPACING;
    }
    struct mover mover = shrimp_mover(arena, shrimp->seat, along);
    struct point at = mover_point(&mover, step_of(mover.heading));
    float awake = fminf((shrimp->age + stage->blend) / SHRIMP_WAKING_TICKS, 1);
    struct point bed = field_point(centre_of(shrimp->bed));
    if (fabsf(bed.x - at.x) < WING_COLUMNS * TILE_SIZE * 2) { // Not through the tunnel.
        at = (struct point){blend_float(bed.x, at.x, awake * awake),
                            blend_float(bed.y, at.y, awake * awake)};
    }
    struct shrimp_look look = {
        arena->fright_ticks > 0 ? frightened_mood(stage, arena) : MOOD_HUNTING,
        .faces_left = shown_direction(arena, mover.heading) == LEFT, .green = is_crowd(arena),
        .stroke = stands ? (along / SHRIMP_SPACING + (int)(2 * stage_seconds(stage))) % 2 : 0};
    struct place places[2];
    for (int i = maze_places_at(stage, at, 0, places) - 1; i >= 0; i--) {
        maze_cast_shrimp(scene, places[i], look);
    }
}

static void describe_wing(struct scene *scene, const struct stage *stage,
                          const struct arena_state *state, enum side side)
{
    const struct arena *arena = &state->arena;
    const struct wing *wing = &arena->wings[side];
    for (int i = 0; i < BEDS_PER_TRAIL && state->swept[side] == WING_COLUMNS; i++) {
        struct point at = stage_tile_centre(stage, wing->beds[i].wall);
        if (wing->beds[i].occupied) {
            maze_cast_shrimp(scene, (struct place){at.x, at.y, 1},
                             (struct shrimp_look){.asleep = true, .green = is_crowd(arena)});
        }
    }
    if (wing_has_treasure(arena, side)) {
        struct point at = stage_tile_centre(stage, wing->trail_end);
        maze_cast_glow(scene, (struct place){at.x, at.y, TREASURE_GLOW}, THEME_GOLD);
        maze_cast_treasure(scene,
                           (struct place){at.x, at.y + sinf(2 * (float)M_PI * stage_seconds(stage)),
                                          TREASURE_SCALE},
                           rush_treasure_kind(arena));
    }
}

// One unbroken line, since a row of sparks would flash wherever it swept.
static void describe_beam(struct scene *scene, const struct stage *stage,
                          const struct arena_state *state, int first, int second)
{
    struct point from = stage_point(stage, maze_fish_point(stage, state, first));
    struct point to = stage_point(stage, maze_fish_point(stage, state, second));
    int dots = min_int((int)(point_distance(from, to) / BEAM_SPACING), MOST_BEAM_DOTS);
    for (int i = 1; i < dots; i++) {
        struct point at = point_between(from, to, (float)i / (float)dots);
        scene_fill(scene, (struct fill){
                              {at.x - 1.3F, at.y - 1.3F, 2.6F, 2.6F}, BEAM_COLOUR, .radius = 1.3F});
    }
}

// A ring of sparks that go out one by one, as `share` of a time is left.
static void describe_countdown(struct scene *scene, struct place place, float share, colour tint)
{
    for (int i = 0; i < share * RING_SPARKS; i++) {
        float angle = 2 * (float)M_PI * i / RING_SPARKS;
        maze_cast_spark(scene,
                        (struct place){place.x + RING_RADIUS * sinf(angle),
                                       place.y - RING_RADIUS * cosf(angle), 1, place.fade},
                        tint);
    }
}

float maze_fish_scale(const struct arena *arena, int size)
{
    static const float scales[FISH_SIZES] = {0.6F, 0.85F, 1.2F};
    return arena->mode == MODE_FOOD_CHAIN ? scales[size]
           : arena->mode == MODE_SHOAL    ? SHOAL_SCALE
                                          : 1;
}

// Each seat leans its own way, and no two ways are level or plumb with each other, so fish in one
// corridor never land on the same spot. Any that are still close then push each other away.
struct point maze_fish_point(const struct stage *stage, const struct arena_state *state, int seat)
{
    static const struct point leans[MAX_PLAYERS] = {{-6, -3}, {6, 3}, {-3, 6}, {3, -6}};
    const struct arena *arena = &state->arena;
    struct point own[MAX_PLAYERS], shown[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) {
        shown[i] = own[i] = glide_at(&state->swimmers[i].glide, stage->blend);
    }
    for (int round = 0; round < 4 && arena->mode == MODE_SHOAL; round++) {
        for (int i = 0; i < MAX_PLAYERS; i++) {
            float closeness = 0;
            for (int other = 0; other < MAX_PLAYERS; other++) {
                if (other == i || !(arena->people & SEAT(i)) || !(arena->people & SEAT(other))) {
                    continue;
                }
                closeness = fmaxf(
                    closeness,
                    clamp_float((2 * FISH_ROOM - point_distance(own[i], own[other])) / FISH_ROOM, 0,
                                1));
                float overlap = FISH_ROOM - point_distance(shown[i], shown[other]);
                if (round > 0 && overlap > 0) {
                    shown[i] =
                        point_along(shown[i], angle_towards(shown[other], shown[i]), overlap / 2);
                }
            }
            if (round == 0) {
                shown[i] = (struct point){own[i].x + closeness * leans[i].x,
                                          own[i].y + closeness * leans[i].y};
            }
        }
    }
    return shown[seat];
}

// A fish is scared of one that can eat it, and so shows who is prey.
static bool is_scared(const struct arena *arena, const struct fish *fish)
{
    for (const struct fish *other = arena->fish;
         other < arena->fish + MAX_PLAYERS && arena->mode == MODE_FOOD_CHAIN; other++) {
        if (other->state == FISH_SWIMMING && fish_rank(arena, other) > fish_rank(arena, fish) &&
            squared_distance(fish_tile(fish), fish_tile(other)) <= FEAR_TILES * FEAR_TILES) {
            return fish->safe_ticks == 0;
        }
    }
    return false;
}

static void describe_body(struct scene *scene, struct place place, const struct arena *arena,
                          int seat, int size, struct hero_look look)
{
    if (arena->mode == MODE_RUSH) {
        maze_cast_hero(scene, place, look);
        return;
    }
    place.scale = maze_fish_scale(arena, size);
    // In a crowd a fish does not recoil, and has two mouths and not three. To save memory, it shows
    // the same side whenever it swims up or down.
    if (look.angle != 0 && look.faces_left) {
        look = (struct hero_look){look.face, .angle = -look.angle};
    }
    look.face = look.face > FACE_GAPING ? look.face
                : look.face < FACE_AJAR ? FACE_SHUT
                                        : FACE_GAPING;
    look.squash = SQUASH_NONE;
    maze_cast_fish(scene, place, seat, arena->mode == MODE_FOOD_CHAIN && size == FISH_SIZES - 1,
                   look);
}

static void describe_fish(struct scene *scene, const struct stage *stage,
                          const struct arena_state *state, int seat)
{
    const struct arena *arena = &state->arena;
    const struct fish *fish = &arena->fish[seat];
    const struct swimmer *swimmer = &state->swimmers[seat];
    struct point at = maze_fish_point(stage, state, seat);
    bool swims = fish->state == FISH_SWIMMING;
    bool eaten = fish->state == FISH_CAUGHT && arena->mode == MODE_FOOD_CHAIN;
    bool scared = swims && is_scared(arena, fish);
    struct hero_look look = swims && !scared
                                ? maze_swimmer_look(swimmer, stage)
                                : (struct hero_look){FACE_SHOCKED, swimmer->faces_left};
    // Four quick jaws would flash. In a pond, only a fish that can eat others has its mouth open.
    if (arena->mode == MODE_FOOD_CHAIN && swims && !scared) {
        look.face = fish_rank(arena, fish) > 0 ? FACE_GAPING : FACE_SHUT;
    } else if (is_crowd(arena) && look.face <= FACE_GAPING) {
        look.face =
            fmodf(stage_seconds(stage) + 0.25F * (float)seat, 1) < 0.5F ? FACE_GAPING : FACE_SHUT;
    }
    struct place places[2];
    for (int i = maze_places_at(stage, at,
                                eaten ? (arena->edition.caught_out_ticks - fish->timer) / 8.0F : 0,
                                places) -
                 1;
         i >= 0; i--) {
        struct place place = places[i];
        if (swims && fish->mighty_ticks > 0) {
            maze_cast_glow(
                scene,
                (struct place){place.x, place.y, MIGHTY_GLOW,
                               fmaxf(place.fade, 1 - (float)fish->mighty_ticks / SECONDS(1))},
                THEME_CYAN);
        }
        describe_body(scene, place, arena, seat, size_for_belly(arena, fish->belly), look);
        if (scared) { // A bead of sweat.
            maze_cast_spark(scene,
                            (struct place){place.x - 7, place.y - 7, SWEAT_SCALE, place.fade},
                            THEME_CYAN);
        }
        if (fish->state == FISH_BUBBLED || (swims && fish->safe_ticks > 0)) {
            float fade = swims ? 1 - fminf(fish->safe_ticks / 30.0F, 0.6F) : 0;
            maze_cast_bubble(scene, (struct place){place.x, place.y,
                                                   BUBBLE_SCALE * maze_fish_scale(arena, 0),
                                                   fmaxf(place.fade, fade)});
        }
        if (fish->state == FISH_BUBBLED) {
            describe_countdown(scene, place, (float)fish->timer / BUBBLE_TICKS,
                               fish->timer <= BUBBLE_HURRY_TICKS ? THEME_RED : THEME_CYAN);
        } else if (!swims && !eaten) {
            maze_cast_stars(scene, place, stage_seconds(stage));
        }
        if (swims && arena->mode == MODE_FOOD_CHAIN && food_chain_leaders(arena) == SEAT(seat)) {
            maze_cast_crown(
                scene,
                (struct place){place.x,
                               place.y - 3 -
                                   9 * maze_fish_scale(arena, size_for_belly(arena, fish->belly)),
                               1, place.fade});
        }
    }
}

void maze_creatures_describe(struct scene *scene, const struct stage *stage,
                             const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    // The wakes and halos of a crowd would flash.
    if (!is_crowd(arena) && arena->fish[0].state == FISH_SWIMMING) {
        maze_swimmer_describe_light(scene, stage, &state->swimmers[0],
                                    arena->fright_ticks > 0 ? THEME_CYAN : theme_player(0));
    }
    for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT && arena->mode != MODE_FOOD_CHAIN; side++) {
        describe_wing(scene, stage, state, side);
    }
    maze_effects_describe_sparks(scene, stage, &state->effects);
    for (int first = 0; first < MAX_PLAYERS && arena->mode == MODE_SHOAL; first++) {
        for (int second = first + 1; second < MAX_PLAYERS; second++) {
            if (arena->phase == ARENA_PLAY && shoal_has_beam(arena, first, second)) {
                describe_beam(scene, stage, state, first, second);
            }
        }
    }
    for (int i = arena->shrimp_count - 1; i >= 0; i--) {
        describe_shrimp(scene, stage, arena, &arena->shrimps[i]);
    }
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (arena->fish[seat].state != FISH_ABSENT) {
            describe_fish(scene, stage, state, seat);
        }
    }
    for (int id = arena->hunter_count - 1; id >= 0; id--) {
        describe_hunter(scene, stage, state, id);
    }
}

static void rehearse_wings(struct scene *scene, bool green)
{
    const struct place place = {.scale = 1};
    for (int i = 0; i < 4; i++) {
        for (enum mood mood = MOOD_HUNTING; mood <= MOOD_PALE; mood++) {
            maze_cast_shrimp(scene, place, (struct shrimp_look){mood, false, i % 2, green, i / 2});
        }
    }
    maze_cast_shrimp(scene, place, (struct shrimp_look){.asleep = true, .green = green});
    maze_cast_glow(scene, (struct place){.scale = TREASURE_GLOW}, THEME_GOLD);
    for (int kind = 0; kind < TREASURE_KINDS; kind++) {
        maze_cast_treasure(scene, (struct place){.scale = TREASURE_SCALE}, kind);
    }
}

void maze_creatures_rehearse(struct scene *scene, const struct arena *arena)
{
    const struct place place = {.scale = 1};
    bool in_pond = arena->mode == MODE_FOOD_CHAIN;
    seat_set seats = is_crowd(arena) ? FIRST_SEATS(MAX_PLAYERS) : arena->people;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        for (int i = 0; i < SWIMMER_LOOKS * (in_pond ? FISH_SIZES : 1) && (seats & SEAT(seat));
             i++) {
            describe_body(scene, place, arena, seat, i / SWIMMER_LOOKS,
                          maze_swimmer_any_look(i % SWIMMER_LOOKS));
        }
    }
    if (!is_crowd(arena)) {
        maze_swimmer_rehearse_light(scene, theme_player(0));
        maze_swimmer_rehearse_light(scene, THEME_CYAN);
    }
    maze_effects_rehearse(scene, seats);
    maze_cast_rehearse_chasers(scene, maze_hunter_scale(arena),
                               in_pond ? arena->hunter_count : HUNTER_KINDS,
                               (struct chaser_look){MOOD_PALE, .green = is_crowd(arena)});
    maze_cast_bubble(scene, (struct place){.scale = BUBBLE_SCALE * maze_fish_scale(arena, 0)});
    maze_cast_spark(scene, place, THEME_RED);
    maze_cast_stars(scene, place, 0);
    maze_cast_stars(scene, (struct place){.scale = maze_hunter_scale(arena)}, 0);
    if (in_pond) {
        maze_cast_crown(scene, place);
        maze_cast_glow(scene, (struct place){.scale = MIGHTY_GLOW}, THEME_CYAN);
        maze_cast_spark(scene, (struct place){.scale = SWEAT_SCALE}, THEME_CYAN);
    } else {
        rehearse_wings(scene, is_crowd(arena));
    }
}
