// The game interface. A game is a folder with a manifest, game.ini, and a library whose one symbol
// is made by FLIPCADE_GAME. The manual's "Making a game" is the tutorial.
//
// A library that was built against one release works with every later one. So nothing in these
// headers ever changes: functions are added, and so are fields, at the end of a struct that is
// passed by address.
#pragma once

#include <flipcade/cue.h>
#include <flipcade/rules.h>
#include <flipcade/scene.h>
#include <flipcade/theme.h>

// Goes up with each release that adds something. A cabinet plays every version up to its own.
#define FLIPCADE_INTERFACE 1

#define MAX_MODES 6 // Of one game.
#define MAX_STATE_SIZE (4 << 20)

// Canvas units along the bottom edge, where the cabinet writes credits over a game.
#define GAME_FOOTER 11.0F

struct rumble {
    int percent, milliseconds;
};

// What one tick wants heard and felt.
struct game_output {
    struct cues cues;
    struct rumble rumble[MAX_PLAYERS];
};

// Of two in one tick, the stronger is felt.
static inline void output_rumble(struct game_output *output, int seat, struct rumble rumble)
{
    if (rumble.percent > output->rumble[seat].percent) {
        output->rumble[seat] = rumble;
    }
}

// What drawing needs beyond the state.
struct game_view {
    float blend;   // The moment to show: 0 is the tick before the latest, 1 the latest.
    bool calm;     // No flashes and no shake.
    bool cocktail; // The screen is a table: turn each score by seat_quarter_turns().
    int32_t best_score;
    bool has_pace;       // Only in a mode that races the record, and once there is one.
    int32_t record_pace; // The score that the best game had at this tick.
    bool unattended;     // A demo or a replay: there is nobody to give hints to.
    seat_set invited;    // The open seats that the cabinet would let somebody join now.
};

// Clockwise turns that make a thing upright for a seat at a cocktail table. The seats are at the
// bottom, the top, the left and the right of the picture.
static inline int seat_quarter_turns(int seat)
{
    static const int turns[MAX_PLAYERS] = {0, 2, 1, 3};
    return turns[seat];
}

// Something that a player did well, for the results.
struct feat {
    const char *name; // A few capitals to translate, such as "BEST STREAK"; NULL for none.
    int32_t count;
};

// How well an autopilot is asked to play.
enum skill {
    SKILL_NONE, // The seat is a person's, or empty.
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_EXPERT,
    SKILL_DEMO, // The autopilot at its best, to show the game off.
};

// How old the picture is on which a player of that skill acts: 400, 250 and 130 ms.
static inline int skill_reaction_ticks(enum skill skill)
{
    return skill == SKILL_NOVICE ? 24 : skill == SKILL_REGULAR ? 15 : skill == SKILL_EXPERT ? 8 : 0;
}

// Draws a moving picture into `area`, which may be wide or tall, with no backdrop.
typedef void page_drawer(struct scene *scene, struct rect area, float seconds);

// The code of one way to play. The cabinet owns `state`, which starts as zeroes, and copies it to
// try a tick again. So it is plain data with no pointer into itself, and nothing else is
// remembered.
struct mode_code {
    const char *id; // As in the manifest's [mode ID].
    size_t state_size;

    // Keeps no pointer to its arguments. Fails only on bad content.
    bool (*start)(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error);
    // Runs a 60th of a second, and adds to `output`, which starts empty.
    void (*tick)(void *state, const struct game_input *input, struct game_output *output);
    struct game_status (*status)(const void *state);
    // Fills the canvas. Keeps the bottom GAME_FOOTER units free of text.
    void (*draw)(const void *state, const struct game_view *view, struct scene *scene);

    // All the rest may be left out.

    // Of the rules' state, field by field, leaving out decoration. Replays are checked by it.
    uint64_t (*hash)(const void *state);
    struct feat (*feat)(const void *state, int seat);

    // Called once a tick. Fills in the input of each seat that has a skill, with nothing but what
    // a person's stick and button can do. Replays hold that input, so autopilots may change freely.
    // `pilot` is memory of its own, which starts as zeroes.
    void (*autopilot)(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input);
    size_t pilot_size;

    // Adds every sprite that `draw` may use for this game, anywhere, so that they are scaled before
    // they are needed. Without it, each sprite is a moment late the first time.
    void (*rehearse)(const void *state, const struct game_view *view, struct scene *scene);

    // A seat's character on the podium. It stands on the bottom of `area`, which is square.
    void (*draw_figure)(struct scene *scene, struct rect area, int seat, bool is_winner);
    page_drawer *draw_help; // How to play, with the cast and the points.

    // Vets a file before it is offered. This may get stricter; what `start` accepts may not, since
    // old replays carry their content.
    bool (*check_content)(struct content_file file, struct error *error);
    // Writes a new file of content for a daily challenge, the same for the same seed on every
    // machine. Returns its size.
    size_t (*make_content)(uint32_t seed, char text[MAX_CONTENT_FILE_SIZE]);
};

struct game_code {
    uint32_t interface, size, mode_size; // FLIPCADE_GAME fills these in.
    const struct mode_code *modes[MAX_MODES];

    // These may be left out.
    page_drawer *draw_poster; // The logo, with a little life round it.
    // Where modes take different kinds of content: vets a file as whichever kind it says it is.
    bool (*check_any_content)(struct content_file file, struct error *error);
};

__attribute__((visibility("default"))) extern const struct game_code flipcade_game;

// Once in a game:  FLIPCADE_GAME(.modes = {&classic});
#define FLIPCADE_GAME(...)                                                                         \
    const struct game_code flipcade_game = {.interface = FLIPCADE_INTERFACE,                       \
                                            .size = sizeof(struct game_code),                      \
                                            .mode_size = sizeof(struct mode_code),                 \
                                            __VA_ARGS__}
