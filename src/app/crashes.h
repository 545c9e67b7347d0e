// A game that crashes or hangs ends the program, and the unit starts it again. The dying program
// leaves a note of whose fault it was, and of what the players are owed. See docs/formats.md.
#pragma once

#include "cabinet/cabinet.h"

// Reads the note, if there is one. Withdraws the games that have crashed twice as they now are.
struct crash crashes_recall(struct store *store);
// Call it once the cabinet has paid what the note says.
void crashes_file_note(struct store *store);

// Watches the games' code that this thread calls. `*cabinet` may be NULL for a while.
void crashes_watch(const struct store *store, struct cabinet *const *cabinet);
void crashes_stop_watching(void);
