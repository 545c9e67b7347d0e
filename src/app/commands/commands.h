// The program's commands. Each returns the exit status, and has said why if that is not 0.
#pragma once

#include "app/options.h"

int command_run(const struct options *options);
int command_backup(const struct options *options);
int command_books(const struct options *given);
int command_check_config(const struct options *options);
int command_check_game(const struct options *options);
int command_check_maze(const struct options *options);
int command_contests(const struct options *given);
int command_daily(const struct options *given);
int command_displays(const struct options *options);
int command_events(const struct options *given);
int command_games(const struct options *options);
int command_inputs(const struct options *options);
int command_new_game(const struct options *options);
int command_pins(const struct options *options);
int command_restore(const struct options *options);
int command_restore_console(const struct options *options);
int command_scores(const struct options *given);
int command_verify(const struct options *options);
