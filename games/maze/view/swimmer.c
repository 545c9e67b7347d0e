// A swimmer's decoration follows from how far its fish has moved, so it quickens with the fish.
#include "swimmer.h"

#define JAW_STROKE 12.0F    // Pixels swum for each bite.
#define BUBBLE_SPACING 7.0F // Pixels.
#define BUBBLE_TICKS 26.0F
#define POSE_TICKS 4 // For each of the three poses after a meal.
#define TUNNEL_FADE 9.0F
#define HALO_SCALE 3.0F

void maze_swimmer_follow(struct swimmer *swimmer, const struct stage *stage, struct point at,
                         enum direction heading)
{
    struct glide *glide = &swimmer->glide;
    glide_to(glide, stage->maze, at);
    float swum = fmaxf(fabsf(at.x - glide->before.x), fabsf(at.y - glide->before.y));
    swimmer->chewed_before = swimmer->chewed - floorf(swimmer->chewed);
    swimmer->chewed = swimmer->chewed_before + swum / JAW_STROKE;
    swimmer->heading = heading;
    swimmer->faces_left = is_horizontal(heading) ? heading == LEFT : swimmer->faces_left;
    swimmer->meal_ticks -= swimmer->meal_ticks > 0;

    swimmer->since_bubble += swum;
    if (swimmer->since_bubble >= BUBBLE_SPACING) {
        swimmer->since_bubble -= BUBBLE_SPACING;
        int number = swimmer->bubbles_blown++ % WAKE_BUBBLES;
        float aside = (number * 2 % 3 - 1) * 1.6F;
        swimmer->bubbles[number] = (struct wake_bubble){{at.x + aside, at.y + aside}, stage->ticks};
    }
}

void maze_swimmer_swallow(struct swimmer *swimmer)
{
    swimmer->meal_ticks = 3 * POSE_TICKS;
}

struct hero_look maze_swimmer_look(const struct swimmer *swimmer, const struct stage *stage)
{
    static const enum squash poses[] = {SQUASH_NONE, SQUASH_TALL, SQUASH_WIDE};
    if (swimmer->meal_ticks > 0) {
        return (struct hero_look){FACE_FED, swimmer->faces_left,
                                  .squash = poses[(swimmer->meal_ticks - 1) / POSE_TICKS]};
    }
    // At rest it breathes.
    bool still = swimmer->chewed == swimmer->chewed_before;
    int face =
        still
            ? 1 + maze_cast_chewing(stage_seconds(stage)) / 3
            : maze_cast_chewing(blend_float(swimmer->chewed_before, swimmer->chewed, stage->blend));
    return maze_cast_look_along(swimmer->heading, swimmer->faces_left, face);
}

int maze_places_at(const struct stage *stage, struct point at, float fade, struct place places[2])
{
    float width = stage->maze->columns * TILE_SIZE;
    int count = 0;
    for (int side = -1; side <= 1 && fade < 1; side++) {
        float x = at.x + side * width;
        float inside = fminf(x, width - x) / TUNNEL_FADE + 0.4F;
        if (inside > 0) {
            struct point shown = stage_point(stage, (struct point){x, at.y});
            places[count++] =
                (struct place){shown.x, shown.y, 1, 1 - fminf(inside, 1) * (1 - fade)};
        }
    }
    return count;
}

void maze_swimmer_describe_light(struct scene *scene, const struct stage *stage,
                                 const struct swimmer *swimmer, colour halo)
{
    // The oldest first, so that each keeps its place in the list from frame to frame.
    for (int i = max_int(swimmer->bubbles_blown - WAKE_BUBBLES, 0); i < swimmer->bubbles_blown;
         i++) {
        const struct wake_bubble *bubble = &swimmer->bubbles[i % WAKE_BUBBLES];
        // It is hidden by the fish at first, and later dims in one step.
        float age = stage_age(stage, bubble->born) / BUBBLE_TICKS;
        struct point shown = stage_point(stage, bubble->at);
        if (age > 0.15F && age < 1) {
            maze_cast_tiny_bubble(scene,
                                  (struct place){shown.x, shown.y, 1, age < 0.65F ? 0 : 0.55F});
        }
    }
    struct point at = glide_at(&swimmer->glide, stage->blend);
    struct place places[2];
    for (int i = maze_places_at(stage, at, 0, places) - 1; i >= 0; i--) {
        places[i].scale = HALO_SCALE;
        maze_cast_glow(scene, places[i], halo);
    }
}

struct hero_look maze_swimmer_any_look(int index)
{
    const int swimming = 3 * (FACE_GAPING + 1); // Up, sideways and down, with each mouth.
    bool faces_left = index % 2;
    index /= 2;
    if (index < swimming) {
        return maze_cast_look_along(index % 3, faces_left, index / 3);
    }
    return index == swimming
               ? (struct hero_look){FACE_SHOCKED, faces_left}
               : (struct hero_look){FACE_FED, faces_left, .squash = index - swimming - 1};
}

void maze_swimmer_rehearse_light(struct scene *scene, colour halo)
{
    maze_cast_glow(scene, (struct place){.scale = HALO_SCALE}, halo);
    maze_cast_tiny_bubble(scene, (struct place){.scale = 1});
}
