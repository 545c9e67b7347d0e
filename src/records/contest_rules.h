// Which contests a game counts for, and when they begin and end.
#pragma once

#include "archive.h"
#include "game/session.h"

// The operator's contest that is running or waiting; there is at most one. Else NULL.
struct contest *archive_set_contest(const struct archive *archive);

// Those of that contest, if it is running and is of this mode. Otherwise the settings'.
struct terms terms_of_play(const struct archive *archive, const struct game_type *game,
                           const struct game_mode *mode);

// The contest of that kind which the game would enter if it ended now, or NULL. A week or a day
// that has no score yet has no contest, until one is opened.
struct contest *contest_of_game(const struct archive *archive, const struct session *session,
                                enum contest_kind kind);
void archive_open_contests(struct archive *archive, const struct session *session);

// Starts and ends contests by the clock. Do not call it during a game, so that one which was begun
// in time counts. With no clock, all stay as they are.
void archive_time_contests(struct archive *archive);
// Ends it now.
void archive_end_contest(struct archive *archive, struct contest *contest);

// Until it starts, if it is waiting, and otherwise until it ends. Below 0 if that is not known.
int64_t contest_seconds_left(const struct archive *archive, const struct contest *contest);

// The day whose challenge is on: today, or with no clock another day in each boot.
int archive_challenge_day(struct archive *archive, const char *boot_id);
