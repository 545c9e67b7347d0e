// Plays a mode as people do who have never seen it.
#include "balance.h"
#include "gfx/scene/scene_items.h"

#include <math.h>
#include <string.h>

#define MASH_TICKS 9
#define PATIENCE_SECONDS 20
// A hint must be up for so long in all to count as shown.
#define READING_TICKS (2 * TICKS_PER_SECOND)

static const uint8_t habits[] = {0, HELD_FIRE, HELD_UP, HELD_DOWN, HELD_LEFT, HELD_RIGHT};

static void be_a_stranger(const void *state, int seat, const void *habit, void *memory,
                          struct player_input *input)
{
    (void)state;
    (void)seat;
    uint8_t held = *(const uint8_t *)habit;
    int tick = (*(int *)memory)++;
    *input = (struct player_input){held == HELD_FIRE && tick % MASH_TICKS >= 3 ? 0 : held};
}

static bool shows_a_hint(const struct scene *scene, const char *const *hints)
{
    for (int i = 0; i < scene->foreground.count; i++) {
        const struct scene_item *item = &scene->foreground.items[i];
        for (const char *const *hint = hints; *hint && item->kind == ITEM_TEXT; hint++) {
            if (strcmp(item->text, *hint) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_rewarded_or_taught(struct trial trial, int game, const char *const *hints)
{
    trial.most_seconds = PATIENCE_SECONDS;
    struct bout bout = bout_start(&trial, game);
    int ticks_shown = 0;
    while (bout_step(&bout)) {
        ticks_shown += bout.ticks % 10 == 0 && shows_a_hint(bout_picture(&bout), hints) ? 10 : 0;
    }
    int score = trial.mode->code.status(bout.state).scores[bout_seat(&bout, 0)];
    bout_finish(&bout);
    return score > 0 || ticks_shown >= READING_TICKS;
}

void measure_strangers(struct trial trial, const char *name, const char *const *hints)
{
    double novice = play_trial(&trial).median.scores[0];
    double best = 0;
    int served = 0;
    for (int i = 0; i < COUNT_OF(habits); i++) {
        for (int player = 0; player < trial.contestant_count; player++) {
            trial.contestants[player] = (struct contestant){SKILL_NONE, be_a_stranger, &habits[i]};
        }
        best = fmax(best, play_trial(&trial).median.scores[0]);
        for (int game = 0; game < games_to_look_at(); game++) {
            served += is_rewarded_or_taught(trial, game, hints);
        }
    }
    report(100.0 * served / (COUNT_OF(habits) * games_to_look_at()),
           (struct target){100, INFINITY, "%"},
           "%s: strangers who score or are shown what to do in %d s", name, PATIENCE_SECONDS);
    report(100 * best / novice, (struct target){-INFINITY, 100, "%", .needs_all_seeds = true},
           "%s: the best stranger's score, against a novice's", name);
}
