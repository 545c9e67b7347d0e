// Measures medals: bronze, silver and gold are the median scores of the novice, the regular and the
// expert autopilot.
#include "check.h"

#include "base/seconds.h"
#include "game/challenge.h"

#include <stdio.h>
#include <stdlib.h>

#define GAMES 25
#define LONGEST_GAME MINUTES(30)

// False if the game would not start.
static bool play(struct session *session, const struct challenge *challenge, int players,
                 enum skill skill)
{
    static char text[MAX_CONTENT_FILE_SIZE];
    struct game_content content = challenge_content(challenge, text);
    struct game_options options = challenge_options(challenge);
    options.seats = FIRST_SEATS(players);
    if (!session_start(session, challenge->game, challenge->mode, &options, &content,
                       &(struct error){0})) {
        return false;
    }
    while (!session->status.is_decided && session->ticks < LONGEST_GAME) {
        struct game_input input = {0};
        session_autopilot(session, skill, &input);
        session_step(session, &input, &(struct game_output){0});
    }
    return true;
}

static int by_size(const void *first, const void *second)
{
    return *(const int32_t *)first - *(const int32_t *)second;
}

// To two figures, and at least a tenth above the medal before.
static int32_t rounded(int32_t points, int32_t before)
{
    points = max_int(points, before + before / 10 + 1);
    int32_t unit = 1;
    while (points / unit >= 100) {
        unit *= 10;
    }
    return min_int((points + unit / 2) / unit * unit, MAX_SCORE);
}

static void print_line(struct session *session, struct challenge challenge, int players,
                       const char *key)
{
    printf("%s = ", key);
    int32_t points = 0;
    for (enum medal medal = 0; medal < MEDAL_COUNT; medal++) {
        int32_t scores[GAMES];
        for (int game = 0; game < GAMES; game++) {
            challenge.seed = game + 1;
            scores[game] = play(session, &challenge, players, (enum skill)(SKILL_NOVICE + medal))
                               ? session->status.scores[game % players]
                               : 0;
        }
        qsort(scores, GAMES, sizeof *scores, by_size);
        points = rounded(scores[GAMES / 2], points);
        printf(medal == MEDAL_GOLD ? "%d\n" : "%d, ", points);
    }
}

void print_medals(const struct game_type *game, const struct game_mode *mode)
{
    static const char *const keys[] = {"medals", "medals_for_2", "medals_for_3", "medals_for_4"};
    struct session session;
    session_init(&session);
    const struct twist plain = {.first_level = 1, .terms = STANDARD_TERMS};
    struct challenge challenge = {0, game, mode, &plain};
    printf("[mode %s]\n", mode->id);
    for (int players = mode->min_players; players <= mode->max_players; players++) {
        bool has_played = play(&session, &challenge, players, SKILL_NOVICE);
        int team = max_int(session.status.team_size, 1);
        if (has_played && (players == mode->min_players || team == players)) {
            print_line(&session, challenge, players, keys[team - 1]);
        }
    }
    for (int i = 0; i < mode->twist_count; i++) {
        challenge.twist = &mode->twists[i];
        printf("[twist] ; %s\n", challenge.twist->title);
        print_line(&session, challenge, mode->min_players, keys[0]);
    }
    session_finish(&session);
}
