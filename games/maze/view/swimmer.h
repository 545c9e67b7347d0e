// What every mode shows of a fish that a player steers, beyond its body: smooth motion, a jaw that
// chews as it swims, a squash after a meal, the light of its lantern, and a wake of bubbles.
#pragma once

#include "cast.h"
#include "stage.h"

#define WAKE_BUBBLES 6

// Zeroed at first. The rules never read it.
struct swimmer {
    struct glide glide;
    float chewed_before, chewed; // Strokes of its jaw.
    bool faces_left;             // When it last went sideways on the screen.
    enum direction heading;      // On the screen.
    int meal_ticks;              // Left of its squash and recoil.
    float since_bubble;          // Pixels.
    int bubbles_blown;
    struct wake_bubble {
        struct point at;
        uint32_t born;
    } bubbles[WAKE_BUBBLES];
};

// Call it after each tick, with where the fish is in the maze and where it heads on the screen.
void maze_swimmer_follow(struct swimmer *swimmer, const struct stage *stage, struct point at,
                         enum direction heading);
void maze_swimmer_swallow(struct swimmer *swimmer);

struct hero_look maze_swimmer_look(const struct swimmer *swimmer, const struct stage *stage);
// The halo and the wake. They go under everyone.
void maze_swimmer_describe_light(struct scene *scene, const struct stage *stage,
                                 const struct swimmer *swimmer, colour halo);

// Where to draw something that is at a point of the maze. In the mouth of a tunnel it fades out on
// one side as it fades in on the other, and so has two places. Returns how many it has.
int maze_places_at(const struct stage *stage, struct point at, float fade, struct place places[2]);

#define SWIMMER_LOOKS 38
// For rehearsal: each look that maze_swimmer_look() may give, and a shocked one each way.
struct hero_look maze_swimmer_any_look(int index);
void maze_swimmer_rehearse_light(struct scene *scene, colour halo);
