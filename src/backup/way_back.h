// The way back from a restore: a backup, in the state folder, of only what the restore replaced.
// Its number rises with each restore, so the one before can stay until the restore has been made.
#pragma once

#include "contents.h"

#define WAY_BACK "before-restore-"

// The number is 0 if there is none.
bool way_back_find_latest(const struct site *cabinet, int *number);
void way_back_keep_only(const struct site *cabinet, int number);
