// All that the cabinet knows of a game: what its manifest says and, once it has been loaded, its
// code, content, sounds and translations.
#pragma once

#include "base/control.h"
#include "base/terms.h"
#include "gfx/scene/scene.h"
#include "sound/tick_sound.h"

#include <flipcade/game.h>

#define MAX_INSTALLED_GAMES 64
#define MAX_INSTALLED_MODES 127 // Of all games.
// The name of the daily challenge's table, which no game may have.
#define DAILY_TABLE "daily"

// The score tables of a mode with this id have the name of the game alone.
#define CLASSIC_MODE "classic"

// The cabinet's own mark in a replay, which rules are never shown: this seat's person has walked
// away, and the input is the autopilot's.
enum { HELD_AWAY = 1 << 7 };

_Static_assert(HELD_UP == 1 << ACTION_UP && HELD_DOWN == 1 << ACTION_DOWN &&
                   HELD_LEFT == 1 << ACTION_LEFT && HELD_RIGHT == 1 << ACTION_RIGHT &&
                   HELD_FIRE == 1 << ACTION_FIRE,
               "the stick's and the button's actions are numbered as their bits");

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

enum medal { MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT };

// The scores that earn them; zeroes where a game has set none.
struct medals {
    int32_t points[MEDAL_COUNT];
};

#define MAX_TWISTS 8 // Of one mode.

// A way to play a mode for a day.
struct twist {
    const char *title, *tagline;
    int number; // For the rules.
    int first_level;
    struct terms terms;
    bool has_new_content;
    struct medals medals;
};

// One way to play. docs/game-reference.md says what the manifest's keys mean.
struct game_mode {
    const char *id, *title, *tagline;
    int min_players, max_players;
    enum company company;
    bool open; // People may start in any seats and join later, and each plays as their own seat.
    enum steering steering;
    enum firing firing;
    bool has_second_button;
    bool has_tall_field; // Used on a tall screen, and scored apart.
    bool races_record;   // The view is told the record's pace.
    uint32_t rules_version;
    const char *content_folder; // In the game's folder; NULL for none.
    const char *owners_folder;  // Beside the settings; NULL for none.

    struct medals medals[MAX_PLAYERS]; // By the size of team that has a table, from 1.
    struct twist twists[MAX_TWISTS];
    int twist_count;

    // These are loaded.
    struct mode_code code;
    const struct game_content *content; // The game's own files, then the owner's; NULL for none.
    int owners_files;
};

enum game_part {
    GAME_WORDS, // Its translations, which menus need. None of its code is run.
    GAME_CODE,  // And its library, which is enough to draw its pages or to verify a replay.
    GAME_WHOLE, // And its sounds and content.
};

struct game_type {
    const char *id;                           // For the command line and for files.
    const char *title;                        // For players.
    colour accent;                            // Its colour in the menus.
    const struct game_mode *modes[MAX_MODES]; // NULL after the last.
    struct art_folder art;
    bool is_owners; // It did not come with flipcade.

    // Does nothing for a part that is loaded. NULL in a game that is all there from the start.
    void (*load)(const struct game_type *game, enum game_part part);
    const char *fault; // Unless NULL, why it could not be loaded. That is under the warnings.
    const struct translations *translations;
    struct game_code code;
    const struct bank *sounds;
};

static inline int game_mode_count(const struct game_type *game)
{
    int count = 0;
    while (count < MAX_MODES && game->modes[count]) {
        count++;
    }
    return count;
}

// The first time, this waits for the disk. False if the game cannot be played.
static inline bool game_load(const struct game_type *game, enum game_part part)
{
    if (game->load) {
        game->load(game, part);
    }
    return !game->fault;
}
