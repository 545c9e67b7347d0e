// The characters and props, for the maze, the panels, the intermissions and the cabinet's pages.
#pragma once

#include "levels.h"
#include "maze.h"

#define CHASER_POSES 4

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
};

enum mood { MOOD_HUNTING, MOOD_FRIGHTENED, MOOD_PALE, MOOD_STARTLED, MOOD_DIZZY, MOOD_EYES };

struct chaser_look {
    enum mood mood;
    enum direction gaze; // NO_DIRECTION looks at the player.
    int pose;
};

struct character {
    const char *name, *habit;
    colour colour;
    struct art art;
    float eye_level;
};

extern const struct character cast_chasers[CHASERS];

void cast_hero(struct scene *scene, struct place place, struct hero_look look);
void cast_chaser(struct scene *scene, struct place place, enum chaser_id id,
                 struct chaser_look look);
void cast_dot(struct scene *scene, struct place place);
void cast_energizer(struct scene *scene, struct place place, float seconds);
void cast_treasure(struct scene *scene, struct place place, int kind);
void cast_bubble(struct scene *scene, struct place place);
void cast_spark(struct scene *scene, struct place place, colour tint);
void cast_glow(struct scene *scene, struct place place, colour tint);
// Twice as wide as it is high.
void cast_logo(struct scene *scene, struct point centre, float width);

// A ring of sparks that flies out and fades as `age` goes from 0 to 1.
void cast_burst(struct scene *scene, struct place place, float age, colour tint);

// Both go there and back once in each whole number.
int cast_chewing(float strokes);
int cast_pose(float strokes);

void cast_rehearse_energizer(struct scene *scene, float scale);
// All eyes, and the bodies of the moods up to `last_mood`.
void cast_rehearse_chasers(struct scene *scene, float scale, enum mood last_mood);
