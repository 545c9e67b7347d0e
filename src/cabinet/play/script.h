// The game that --demo or --replay asked for. It is recorded for --record, but never saved, scored
// or counted.
#pragma once

#include "replay/recorder.h"
#include "stage.h"

struct script {
    struct stage *stage;
    struct recorder *recorder;
    enum skill skill; // Of a demo; SKILL_NONE for a replay.
};

enum script_state { SCRIPT_RUNNING, SCRIPT_FINISHED, SCRIPT_FAILED };

// For a game that has just started on the stage.
void script_begin(struct script *script, const struct game_content *content);
// A failure has been logged.
enum script_state script_tick(struct script *script, struct game_output *output);
