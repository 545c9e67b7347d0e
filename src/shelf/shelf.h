// The games that are installed. A game is a folder, and its id is the folder's name.
//
// Listing reads each manifest and looks at the outside of each library; it runs no game's code.
// The rest is read by game_load(), when the game is first needed.
#pragma once

#include "base/file.h"
#include "game/game_type.h"

#define GAMES_TOPIC "games" // Of warnings.
#define MAX_REFUSALS 64

struct shelf {
    const struct game_type *games[MAX_INSTALLED_GAMES]; // In the order in which they are shown.
    int count;
    // The folders that are not used, and why.
    struct refusal {
        char *name, *cause;
    } refusals[MAX_REFUSALS];
    int refusal_count;
    char *owners_home; // The folder of the settings file, ending in a slash; or NULL.
};

// The owner's content is looked for beside `settings_file`, unless that is NULL.
struct shelf *shelf_create(const char *settings_file);
// Nothing of a game may be in use any more, by the renderer and the mixer too.
void shelf_destroy(struct shelf *shelf);

// NULL if the folder is refused.
const struct game_type *shelf_add(struct shelf *shelf, const char *folder, bool is_owners,
                                  struct error *error);
// Adds every game in a folder of games, and notes those that it refuses. One with the same id as
// `preferred`, which may be NULL, is just left out.
void shelf_add_all(struct shelf *shelf, const char *folder, bool is_owners,
                   const struct game_type *preferred);

// These ignore letter case, and give NULL if there is none.
const struct game_type *shelf_find(const struct shelf *shelf, const char *id);
const struct game_mode *game_find_mode(const struct game_type *game, const char *id);

// Of a game on a shelf.
const char *game_folder(const struct game_type *game);
// Keeps it from being played, and puts the cause under the warnings.
void game_withdraw(const struct game_type *type, const char *cause);

// Gives the warnings about the games' files that loading would, but for those that need their code.
void shelf_check_files(const struct shelf *shelf);
