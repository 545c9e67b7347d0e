// The characters and props, for the maze, the panels, the intermissions and the cabinet's pages.
#pragma once

#include "../rules/classic/levels.h"
#include "../rules/maze.h"

#include <flipcade/scene.h>

#define CHASER_POSES 4
#define FRIGHTENED_TINT 0xff5c78ffU
#define HUNTER_TINT 0xff10c070U // Among several fish: no seat and no wall has this hue.
#define SHRIMP_TINT 0xffff7a6bU

// At scale 1 a character fits a corridor, in field pixels.
struct place {
    float x, y;
    float scale;
    float fade;
};

enum hero_face {
    FACE_SHUT,
    FACE_AJAR = 2,
    FACE_GAPING = 4,
    FACE_SHOCKED,
    FACE_KNOCKED_OUT,
    FACE_FED,
};

struct hero_look {
    int face;
    bool faces_left;
    float angle;
    enum squash { SQUASH_NONE, SQUASH_WIDE, SQUASH_TALL } squash;
};

enum mood { MOOD_HUNTING, MOOD_FRIGHTENED, MOOD_PALE, MOOD_STARTLED, MOOD_DIZZY, MOOD_EYES };

struct chaser_look {
    enum mood mood;
    enum direction gaze; // NO_DIRECTION looks at the player.
    int pose;
    bool green; // Among several fish, whose colours a chaser must not share.
};

struct shrimp_look {
    enum mood mood; // Hunting, frightened or pale.
    bool asleep, faces_left, green;
    int stroke; // Of its tail: 0 or 1.
};

struct character {
    const char *name, *habit;
    struct art art;
    colour colour;
    float eye_level;
};

extern const struct character maze_cast_chasers[CHASERS];

void maze_cast_hero(struct scene *scene, struct place place, struct hero_look look);
// The fish of a seat in a crowd. `build` is 0 for smooth, 1 with a sail, or 2 with spikes.
void maze_cast_fish(struct scene *scene, struct place place, int seat, int build,
                    struct hero_look look);
void maze_cast_shrimp(struct scene *scene, struct place place, struct shrimp_look look);
void maze_cast_chaser(struct scene *scene, struct place place, enum chaser_id id,
                      struct chaser_look look);
void maze_cast_dot(struct scene *scene, struct place place);
void maze_cast_energizer(struct scene *scene, struct place place, float seconds);
void maze_cast_treasure(struct scene *scene, struct place place, int kind);
void maze_cast_bubble(struct scene *scene, struct place place);
void maze_cast_spark(struct scene *scene, struct place place, colour tint);
void maze_cast_glow(struct scene *scene, struct place place, colour tint);
void maze_cast_tiny_bubble(struct scene *scene, struct place place);
void maze_cast_huge_bubble(struct scene *scene, struct place place);
void maze_cast_crown(struct scene *scene, struct place place);
// It points clockwise from straight up by `angle`, in turns.
void maze_cast_arrow(struct scene *scene, struct place place, float angle, colour tint);
void maze_cast_ring(struct scene *scene, struct place place, colour tint);
void maze_cast_bomb(struct scene *scene, struct place place);
void maze_cast_heart(struct scene *scene, struct place place);
void maze_cast_far_fish(struct scene *scene, struct place place, bool faces_left);
// Twice as wide as it is high.
void maze_cast_logo(struct scene *scene, struct point centre, float width);

// A ring of sparks that flies out and fades as `age` goes from 0 to 1. More sparks fly further.
void maze_cast_burst(struct scene *scene, struct place place, float age, colour tint, int sparks);
// Sparks that circle the head of somebody who is dizzy.
void maze_cast_stars(struct scene *scene, struct place place, float seconds);

// A fish that swims along a direction of the screen.
struct hero_look maze_cast_look_along(enum direction heading, bool faces_left, int face);

// The frame of an animation that goes there and back once for each whole number of strokes.
int maze_cast_chewing(float strokes);
int maze_cast_pose(float strokes);

void maze_cast_rehearse_energizer(struct scene *scene, float scale);
// All eyes, and the bodies of the first `count` chasers in the moods up to `look.mood`.
void maze_cast_rehearse_chasers(struct scene *scene, float scale, int count,
                                struct chaser_look look);
