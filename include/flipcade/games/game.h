// All that the cabinet knows of a game: a name, a poster and a list of modes.
//
// A mode is one way to play. It says who can take part and how, and it has the functions that
// start, advance and draw it. docs/architecture.md has recipes for adding a game or a mode.
#pragma once

#include <flipcade/games/pilot.h>
#include <flipcade/games/rules.h>
#include <flipcade/gfx/scene.h>
#include <flipcade/sound/cue.h>

#define MAX_MODES 6 // Of one game.
// Every game's first mode has this id.
#define CLASSIC_MODE "classic"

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

// What a view needs beyond the state.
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

enum company {
    COMPANY_IN_TURNS, // One after the other, each for a score.
    COMPANY_TOGETHER, // At once and on the same side, each for a score.
    COMPANY_TEAM,     // At once, for one score.
    COMPANY_VERSUS,   // Against each other.
};

// This tells the cabinet what to make of a trackball, a finger and the seats of a cocktail table.
enum steering {
    STEER_BY_DIRECTION, // Rolls and swipes become held directions. Each seat has its own "up".
    STEER_BY_POINTER,   // The pointer is passed on. Each seat has its own "up".
    STEER_BY_TURNING,   // The pointer is passed on. Left and right are the same for every seat.
};

// This tells the cabinet how to assist a player who cannot tap or hold the button for long.
enum firing {
    FIRE_SELDOM, // No help is needed.
    FIRE_TAPPED, // Holding the button taps it.
    FIRE_HELD,   // One tap holds it, and the next lets it go.
};

// `state` and `pilot` are zeroed memory of the stated sizes, owned by the caller. The caller copies
// a state to try a tick again, so it must be plain data, and the smaller the better.
struct game_mode {
    const char *id;      // For the command line and for files: small letters and hyphens.
    const char *title;   // For players, beside the game's own.
    const char *tagline; // What to do, in a few words.

    int min_players, max_players;
    enum company company;
    bool open; // People may start in any seats and join later, and each plays as their own seat.
    enum steering steering;
    enum firing firing;
    bool has_tall_field; // Used on a tall screen, and scored apart.
    bool races_record;   // The view is told the record's pace.

    // Goes up with any change that alters the course of a game. `start` is told which version to
    // play by, and must still play every earlier one exactly.
    uint32_t rules_version;
    size_t state_size, pilot_size;

    // The folder, in the assets and beside the settings, of this mode's content; NULL for none.
    const char *content_folder;
    // Vets a file before it is offered. This may get stricter; what `start` accepts may not, since
    // old replays carry their content.
    bool (*check_content)(struct content_file file, struct error *error);

    // Keeps no pointer to its arguments. Fails only on bad content.
    bool (*start)(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error);
    // Adds to `output`, which the caller has cleared.
    void (*tick)(void *state, const struct game_input *input, struct game_output *output);
    struct game_status (*status)(const void *state);
    // Of the rules' state, field by field, leaving out decoration. Replays hold these.
    uint64_t (*hash)(const void *state);
    struct feat (*feat)(const void *state, int seat); // May be NULL.

    // Called once a tick. Fills in the input of each seat that has a skill, with nothing but what
    // a person's stick and button can do. Replays hold that input, so autopilots may change freely.
    void (*autopilot)(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input);

    // Fills the canvas, backdrop included. Keeps the bottom GAME_FOOTER units free of text.
    void (*describe)(const void *state, const struct game_view *view, struct scene *scene);
    // Adds every sprite that `describe` may use for this game, anywhere, so that they are scaled
    // before they are needed.
    void (*rehearse)(const void *state, struct scene *scene);
    // Unless NULL, used in its place at a cocktail table, where things are drawn turned.
    void (*rehearse_for_table)(const void *state, struct scene *scene);

    // Animated pages, drawn into `area` of the foreground, which may be wide or tall. The preview
    // shows this mode's play in a few moving figures, on the card by which players choose it. The
    // help says how to play, with the cast and the points.
    void (*describe_preview)(struct scene *scene, struct rect area, float seconds);
    void (*describe_help)(struct scene *scene, struct rect area, float seconds);
};

struct game_type {
    const char *id;    // For the command line and for files.
    const char *title; // For players.
    colour accent;     // Its colour in the menus.
    // The logo with a little life round it, drawn as a mode's pages are.
    void (*describe_poster)(struct scene *scene, struct rect area, float seconds);
    const struct game_mode *modes[MAX_MODES]; // NULL after the last.
};

static inline int game_mode_count(const struct game_type *game)
{
    int count = 0;
    while (count < MAX_MODES && game->modes[count]) {
        count++;
    }
    return count;
}

// One tick's input from the autopilot at its best, in every seat.
static inline struct game_input demo_input(const struct game_mode *mode, const void *state,
                                           void *pilot)
{
    static const enum skill skills[MAX_PLAYERS] = {SKILL_DEMO, SKILL_DEMO, SKILL_DEMO, SKILL_DEMO};
    struct game_input input = {0};
    mode->autopilot(state, pilot, skills, &input);
    return input;
}

// A game that the cabinet can offer.
struct installed_game {
    const struct game_type *type;
    struct game_content contents[MAX_MODES]; // Of each mode.
};
