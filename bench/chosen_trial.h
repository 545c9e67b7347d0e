// A game as `check-game` plays one, chosen by a program's first arguments:
// GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS
// MODE may end in a twist's place among those of the mode, from 1, as in rush/2.
// HANDS is alone or skilled, for the autopilot with the fewest or the most players; or idle, random
// or crowding.
#pragma once

#include "base/log.h"
#include "check/trial.h"
#include "real_games.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define TRIAL_ARGUMENTS 8

static inline const struct twist *chosen_twist(const struct game_mode *mode, const char *place)
{
    if (place && (atoi(place) < 1 || atoi(place) > mode->twist_count)) {
        log_error("the mode %s has %d twists", mode->id, mode->twist_count);
        exit(2);
    }
    return place ? &mode->twists[atoi(place) - 1] : NULL;
}

// The plan's canvas is the size in pixels. Ends the program if the choice is wrong.
static inline struct trial_plan choose_trial(struct trial *trial, char **arguments)
{
    static const struct {
        const char *name;
        struct trial_plan plan;
    } kinds[] = {{"alone", {HANDS_SKILLED, false}},
                 {"skilled", {HANDS_SKILLED, true}},
                 {"idle", {HANDS_OFF, false}},
                 {"random", {HANDS_RANDOM, true}},
                 {"crowding", {HANDS_CROWDING, true}}};
    static struct check_setup setup = {.art_folder = ASSET_DIR "/art", .font_path = FONT_PATH};
    setlocale(LC_CTYPE, "C.UTF-8");
    signal(SIGALRM, SIG_IGN); // A slow picture is no hang here.
    for (int i = 0; i < real_game_count(); i++) {
        setup.game = strcmp(real_games()[i]->id, arguments[1]) == 0 ? real_games()[i] : setup.game;
    }
    setup.seed = atoi(arguments[6]);
    for (int i = 0; i < COUNT_OF(kinds) && setup.game; i++) {
        if (strcmp(kinds[i].name, arguments[3]) == 0) {
            struct trial_plan plan = kinds[i].plan;
            plan.canvas = (struct point){(float)atoi(arguments[4]), (float)atoi(arguments[5])};
            plan.level = atoi(arguments[7]);
            plan.seconds = atoi(arguments[8]);
            const struct game_mode *mode = real_mode(arguments[1], strtok(arguments[2], "/"));
            plan.twist = chosen_twist(mode, strtok(NULL, ""));
            trial_init(trial, &setup, mode);
            return plan;
        }
    }
    log_error("there is no game %s, or no hands called %s", arguments[1], arguments[3]);
    exit(2);
}
