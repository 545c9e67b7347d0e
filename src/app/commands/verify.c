// `flipcade verify`: plays a replay unseen, and prints how it ended.
#include "replay/verify.h"
#include "app/games.h"
#include "base/log.h"
#include "commands.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_outcome(const struct replay_outcome *outcome)
{
    const struct game_status *status = &outcome->status;
    printf("game: %s\n", outcome->type->id);
    printf("mode: %s\n", outcome->mode->id);
    printf("score: %d\nlevel: %d\n", status->scores[0], status->levels[0]);
    for (int player = 1; player < MAX_PLAYERS; player++) {
        if (!((status->players | status->computers) & SEAT(player))) {
            continue;
        }
        printf("player %d score: %d\n", player + 1, status->scores[player]);
        printf("player %d level: %d\n", player + 1, status->levels[player]);
    }
    printf("ticks: %" PRId64 "\n", outcome->ticks);
    printf("state hash: %016" PRIx64 "\n", outcome->state_hash);
}

int command_verify(const struct options *options)
{
    struct error error;
    struct bytes file;
    if (!games_list(options, &error) || !file_read(options->file, REPLAY_MAX_SIZE, &file, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    struct replay_outcome outcome;
    bool verified =
        replay_verify(file, installed_games->games, installed_games->count, &outcome, &error);
    free(file.data);
    if (!verified) {
        log_error("%s: %s", options->file, error.text);
        return EXIT_FAILURE;
    }
    print_outcome(&outcome);
    return EXIT_SUCCESS;
}
