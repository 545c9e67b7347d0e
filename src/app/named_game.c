// Finds the game, mode and skill that the command line names, or says which there are.
#include "named_game.h"

#include <flipcade/base/text.h>
#include <string.h>

// A list of names for a message.
struct names {
    char text[128];
};

static void add_name(struct names *names, const char *name)
{
    size_t used = strlen(names->text);
    snprintf(names->text + used, sizeof names->text - used, "%s%s", used ? ", " : "", name);
}

bool take_game(struct options *options, const char *value, struct error *error)
{
    struct names known = {""};
    for (int i = 0; i < game_type_count; i++) {
        if (span_is(span_of(value), game_types[i]->id)) {
            options->game = game_types[i];
            return true;
        }
        add_name(&known, game_types[i]->id);
    }
    return fail(error, "there is no game '%s'; the games are %s", value, known.text);
}

// Without --game, the game is the first that has the mode.
static bool choose_mode(struct options *options, struct error *error)
{
    const char *name = options->mode_name ? options->mode_name : CLASSIC_MODE;
    struct names known = {""};
    for (int i = 0; i < game_type_count; i++) {
        const struct game_type *game = game_types[i];
        for (int place = 0; place < game_mode_count(game); place++) {
            const struct game_mode *mode = game->modes[place];
            if (options->game && options->game != game) {
                break;
            }
            if (span_is(span_of(name), mode->id)) {
                options->game = game;
                options->mode = mode;
                return true;
            }
            if (!strstr(known.text, mode->id)) {
                add_name(&known, mode->id);
            }
        }
    }
    return fail(error, "%s has no mode '%s'; the modes are %s",
                options->game ? options->game->id : "flipcade", name, known.text);
}

static bool check_players(struct options *options, struct error *error)
{
    const struct game_mode *mode = options->mode;
    options->players = options->players ? options->players : mode->min_players;
    return (options->players >= mode->min_players && options->players <= mode->max_players) ||
           fail(error, "the %s mode of %s takes %d to %d players, not %d", mode->id,
                options->game->id, mode->min_players, mode->max_players, options->players);
}

bool settle_named_game(struct options *options, struct error *error)
{
    return choose_mode(options, error) && check_players(options, error);
}

bool take_skill(struct options *options, const char *value, struct error *error)
{
    static const char *const names[] = {
        [SKILL_NOVICE] = "novice", [SKILL_REGULAR] = "regular", [SKILL_EXPERT] = "expert"};
    for (enum skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++) {
        if (span_is(span_of(value), names[skill])) {
            options->skill = skill;
            return true;
        }
    }
    return fail(error, "--skill takes novice, regular or expert, not '%s'", value);
}
