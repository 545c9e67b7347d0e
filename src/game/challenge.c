// The days go round a list of every twist, in which the modes take turns.
#include "challenge.h"

#include "base/running_game.h"

#include <flipcade/random.h>

// The owner's games have one day in so many, so that on the others all cabinets agree.
#define OWNERS_TURN 7

// Returns the length of the list, and fills in its entry at `place` if it has one.
static int go_through_twists(struct catalogue catalogue, bool of_owners_games, int place,
                             struct challenge *found)
{
    int count = 0;
    for (int rank = 0; rank < MAX_TWISTS; rank++) {
        for (int turn = 0; turn < MAX_MODES * catalogue.count; turn++) {
            const struct game_type *game = catalogue.types[turn % catalogue.count];
            const struct game_mode *mode = game->modes[turn / catalogue.count];
            if (mode && game->is_owners == of_owners_games && rank < mode->twist_count &&
                count++ == place) {
                found->game = game;
                found->mode = mode;
                found->twist = &mode->twists[rank];
            }
        }
    }
    return count;
}

struct challenge challenge_of_day(struct catalogue catalogue, int day)
{
    struct challenge challenge = {day, .seed = random_mix((uint32_t)day)};
    int ours = go_through_twists(catalogue, false, -1, &challenge);
    int owners = go_through_twists(catalogue, true, -1, &challenge);
    if (owners > 0 && day % OWNERS_TURN == 0) {
        go_through_twists(catalogue, true, day / OWNERS_TURN % owners, &challenge);
    } else if (ours > 0) {
        go_through_twists(catalogue, false, day % ours, &challenge);
    }
    return challenge;
}

struct game_options challenge_options(const struct challenge *challenge)
{
    const struct twist *twist = challenge->twist;
    return (struct game_options){.seed = challenge->seed,
                                 .first_level = twist->first_level,
                                 .lives = twist->terms.lives,
                                 .extra_life_score = twist->terms.extra_life_score,
                                 .difficulty = twist->terms.difficulty,
                                 .rules_version = challenge->mode->rules_version,
                                 .twist = (uint32_t)twist->number};
}

struct game_content challenge_content(const struct challenge *challenge,
                                      char text[MAX_CONTENT_FILE_SIZE])
{
    const struct game_mode *mode = challenge->mode;
    if (challenge->twist->has_new_content && mode->code.make_content) {
        game_enter(challenge->game);
        size_t size = mode->code.make_content(challenge->seed, text);
        game_leave();
        return (struct game_content){1, {{text, size <= MAX_CONTENT_FILE_SIZE ? size : 0}}};
    }
    struct game_content content = mode->content ? *mode->content : (struct game_content){0};
    content.count -= mode->owners_files;
    return content;
}
