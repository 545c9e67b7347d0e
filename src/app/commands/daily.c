// `flipcade daily`: a day's challenge, or the content that it brings.
#include "commands.h"

#include "app/games.h"
#include "app/named_game.h"
#include "base/log.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_content(const struct challenge *challenge, struct error *error)
{
    if (!challenge->twist->has_new_content) {
        return fail(error, "that day's challenge brings no new content");
    }
    if (!game_load(challenge->game, GAME_CODE)) {
        return fail(error, "%s", challenge->game->fault);
    }
    static char text[MAX_CONTENT_FILE_SIZE];
    fwrite(text, 1, challenge_content(challenge, text).files[0].size, stdout);
    return true;
}

static bool print_challenge(const struct challenge *challenge)
{
    printf("game: %s\nmode: %s\ntwist: %s\nseed: %u\nnew content: %s\n", challenge->game->id,
           challenge->mode->id, challenge->twist->title, challenge->seed,
           challenge->twist->has_new_content ? "yes" : "no");
    return true;
}

int command_daily(const struct options *given)
{
    struct options options = *given;
    struct error error;
    if (!take_daily(&options, options.file, &error)) {
        log_error("%s", error.text);
        return EXIT_WRONG_CALL;
    }
    bool done =
        games_list(&options, &error) && find_named_game(&options, &(struct named_game){0}, &error);
    if (done) {
        struct challenge challenge = installed_challenge(options.challenge_day);
        done = options.content ? print_content(&challenge, &error) : print_challenge(&challenge);
    }
    if (!done) {
        log_error("%s", error.text);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
