// The games that are installed: ours among the assets, and the owner's beside the settings.
#pragma once

#include "game/challenge.h"
#include "options.h"
#include "shelf/shelf.h"

// The games, as they were last listed. Loading a configuration lists them.
extern struct shelf *installed_games;
// The one whose folder --game names, or NULL.
extern const struct game_type *game_being_made;

// Lists the game that --game names by its folder, ours and the owner's, and forgets the list
// before. It runs none of their code. On failure there is still a list, of whatever could be found.
bool games_list(const struct options *options, struct error *error);
struct challenge installed_challenge(int day);

// The game that --game names, in either way, or NULL.
const struct game_type *games_named(const struct options *options);
// Whether --game names a folder, and not an installed game.
bool names_game_folder(const struct options *options);
