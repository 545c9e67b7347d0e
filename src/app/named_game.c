// Finds the game, mode and skill that the command line names, or says which there are.
#include "named_game.h"
#include "base/wall_clock.h"

#include <flipcade/text.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// A list of names for a message.
struct names {
    char text[256];
};

static void add_name(struct names *names, const char *name)
{
    size_t used = strlen(names->text);
    snprintf(names->text + used, sizeof names->text - used, "%s%s", used ? ", " : "", name);
}

bool starts_a_game(const struct options *options)
{
    return (options->game_name && !(options->replay && names_game_folder(options))) ||
           options->challenge_day || options->demo || options->level || options->mode_name ||
           options->players;
}

static bool refuse_game(const char *name, struct error *error)
{
    for (int i = 0; i < installed_games->refusal_count; i++) {
        if (strcasecmp(installed_games->refusals[i].name, name) == 0) {
            return fail(error, "%s", installed_games->refusals[i].cause);
        }
    }
    struct names known = {""};
    for (int i = 0; i < installed_games->count; i++) {
        add_name(&known, installed_games->games[i]->id);
    }
    return fail(error, "there is no game '%s'; write ./%s for a folder; the games are %s", name,
                name, known.text);
}

// Without --game, the game is the first that has the mode.
static bool choose_mode(const char *name, struct named_game *named, struct error *error)
{
    struct names known = {""};
    for (int i = 0; i < installed_games->count; i++) {
        const struct game_type *game = installed_games->games[i];
        if (named->game && named->game != game) {
            continue;
        }
        named->mode = name ? game_find_mode(game, name) : game->modes[0];
        if (named->mode) {
            named->game = game;
            return true;
        }
        for (int place = 0; place < game_mode_count(game); place++) {
            if (!strstr(known.text, game->modes[place]->id)) {
                add_name(&known, game->modes[place]->id);
            }
        }
    }
    return fail(error, "%s has no mode '%s'; the modes are %s",
                named->game ? named->game->id : "flipcade", name ? name : CLASSIC_MODE, known.text);
}

static bool check_players(const struct named_game *named, int players, struct error *error)
{
    const struct game_mode *mode = named->mode;
    return players == 0 || (players >= mode->min_players && players <= mode->max_players) ||
           fail(error, "the %s mode of %s takes %d to %d players, not %d", mode->id,
                named->game->id, mode->min_players, mode->max_players, players);
}

bool find_named_game(const struct options *options, struct named_game *named, struct error *error)
{
    *named = (struct named_game){games_named(options)};
    if (options->challenge_day != 0) {
        struct challenge challenge = installed_challenge(options->challenge_day);
        *named = (struct named_game){challenge.game, challenge.mode};
        return challenge.twist ? check_players(named, options->players, error)
                               : fail(error, "no game has a twist, so there is no daily challenge");
    }
    if (options->game_name && !named->game) {
        return refuse_game(options->game_name, error);
    }
    return choose_mode(options->mode_name, named, error) &&
           check_players(named, options->players, error);
}

bool take_daily(struct options *options, const char *value, struct error *error)
{
    struct tm date = {0};
    const char *end = strptime(value, "%Y-%m-%d", &date);
    int day_of_month = date.tm_mday;
    int64_t day = timegm(&date) / SECONDS_PER_DAY;
    options->challenge_day = (int)day;
    return (end && *end == '\0' && date.tm_mday == day_of_month && day > 0 && day <= LAST_DAY) ||
           fail(error, "'%s' is not a date such as 2027-01-31, from 1970 to 2099", value);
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
