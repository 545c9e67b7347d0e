// All that the cabinet knows of a game.
//
// Rules use integers and no clock, heap or I/O, so the options, the content and the inputs decide
// a game on every machine. That is also how a game is saved: as its inputs so far.
#pragma once

#include <flipcade/base/control.h>
#include <flipcade/base/error.h>
#include <flipcade/gfx/scene.h>
#include <flipcade/sound/cue.h>
#include <stddef.h>

#define MAX_FIRST_LEVEL 999
#define MAX_LIVES 9
#define MAX_SCORE 999999999
#define MAX_CONTENT_FILES 32
#define MAX_CONTENT_FILE_SIZE 16384

#define STICK_FULL 127
// Pointer positions and movements count in these parts of the field's width and height.
#define POINTER_SPAN 4096

enum {
    HELD_UP = 1 << ACTION_UP,
    HELD_DOWN = 1 << ACTION_DOWN,
    HELD_LEFT = 1 << ACTION_LEFT,
    HELD_RIGHT = 1 << ACTION_RIGHT,
    HELD_FIRE = 1 << ACTION_FIRE,
};

// A replay file can hold any value here, and rules must be safe with all of them.
struct player_input {
    uint8_t held;            // A tap shorter than a tick is held for one.
    int8_t stick_x, stick_y; // An analogue stick; both 0 for a digital one.
    uint8_t pointing;        // Unless 0, the pointer fields are a position, not a movement.
    int16_t pointer_x, pointer_y;
};

struct game_input {
    struct player_input players[MAX_PLAYERS];
};

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD };

// The caller keeps these in range.
struct game_options {
    uint32_t seed;
    int32_t players;          // 1 to MAX_PLAYERS.
    int32_t first_level;      // 1 to MAX_FIRST_LEVEL.
    int32_t lives;            // 1 to MAX_LIVES.
    int32_t extra_life_score; // Up to MAX_SCORE; 0 for never.
    int32_t difficulty;
};

// Text files that a game is played on, such as mazes. A replay carries its own copy.
struct game_content {
    int count;
    struct content_file {
        const char *text;
        size_t size;
    } files[MAX_CONTENT_FILES];
};

struct game_status {
    int32_t scores[MAX_PLAYERS];
    int32_t levels[MAX_PLAYERS];
    int32_t turn; // Who is playing, in a game of turns; else 0.
    bool over;    // The game's own ending has been shown.
};

// What a view needs beyond the state.
struct game_view {
    float blend; // The moment to show: 0 is the tick before the latest, 1 the latest.
    bool calm;   // No flashes and no shake.
    int32_t best_score;
};

// `state` and `pilot` are zeroed memory of the stated sizes, owned by the caller.
struct game_type {
    const char *id;         // For the command line and for files.
    const char *title;      // For players.
    const char *tagline;    // What to do, in a few words.
    colour accent;          // Its colour in the menus.
    uint32_t rules_version; // Goes up with any change that alters the course of a game.
    bool takes_turns;       // Otherwise two players play at once.
    size_t state_size, pilot_size;

    // The folder, in the assets and beside the settings, of this game's content; NULL for none.
    const char *content_folder;
    bool (*check_content)(struct content_file file, struct error *error);

    // Keeps no pointer to its arguments. Fails only on bad content.
    bool (*start)(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error);
    // Adds to `cues`, which the caller has cleared.
    void (*tick)(void *state, const struct game_input *input, struct cues *cues);
    struct game_status (*status)(const void *state);
    // Of the rules' state, leaving out decoration.
    uint64_t (*hash)(const void *state);

    // Plays every seat, with nothing but what a person's stick and button can do.
    struct game_input (*autopilot)(const void *state, void *pilot);

    // Fills the canvas, backdrop included. Keeps the bottom GAME_FOOTER units free of text.
    void (*describe)(const void *state, const struct game_view *view, struct scene *scene);
    // Adds every sprite and every size of text that `describe` may use for this game, anywhere, so
    // that they are scaled before play and not during it.
    void (*rehearse)(const void *state, struct scene *scene);

    // Animated pages for the cabinet, drawn into `area` of the foreground, which may be wide or
    // tall: the logo with a little life round it, and how to play with the cast and the points.
    void (*describe_poster)(struct scene *scene, struct rect area, float seconds);
    void (*describe_help)(struct scene *scene, struct rect area, float seconds);
};

// Canvas units along the bottom edge, where the cabinet writes credits over a game.
#define GAME_FOOTER 11.0F

// A game that the cabinet can offer.
struct installed_game {
    const struct game_type *type;
    struct game_content content;
};
