// Reads the meters, shares coins out among the games, and sums the days.
#include "takings.h"

#include "books.h"

#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

struct meters meters_of(const struct books *books, const struct game_meters *games)
{
    const int64_t *counts = books->lifetime.counts;
    struct meters meters = {{counts[COUNTER_COINS], counts[COUNTER_MONEY], counts[COUNTER_PLAYS]},
                            .service_credits = counts[COUNTER_SERVICE_CREDITS]};
    memcpy(meters.slot_coins, &counts[COUNTER_COINS_SLOT_1], sizeof meters.slot_coins);
    memcpy(meters.games, games->totals, sizeof meters.games);
    return meters;
}

int game_meters_find(struct game_meters *games, const char *name)
{
    for (int game = 0; game < games->count; game++) {
        if (strcmp(games->names[game], name) == 0) {
            return game;
        }
    }
    if (games->count == MAX_GAMES) {
        return NO_GAME;
    }
    snprintf(games->names[games->count], GAME_ID_SIZE, "%s", name);
    return games->count++;
}

// Takes from what is waiting the part that `spent` credits are of all there were. What was put in
// towards the next credit stays.
static int64_t take_share(int64_t *waiting, int towards_next, int spent, int left)
{
    int64_t behind_credits = *waiting > towards_next ? *waiting - towards_next : 0;
    int64_t share = (behind_credits * spent + (spent + left) / 2) / (spent + left);
    *waiting -= share;
    return share;
}

static void count_up(int64_t *count, int64_t more)
{
    *count = *count + more < COUNTER_LIMIT ? *count + more : COUNTER_LIMIT;
}

bool takings_share_out(struct game_meters *games, struct books *books, const char *game, int plays)
{
    int spent = books->credits_just_spent;
    books->credits_just_spent = 0;
    int index = plays > 0 || spent > 0 ? game_meters_find(games, game) : NO_GAME;
    if (index == NO_GAME) {
        return false;
    }
    struct amounts *total = &games->totals[index], *waiting = &games->waiting;
    count_up(&total->plays, plays);
    if (spent > 0) {
        count_up(&total->coins,
                 take_share(&waiting->coins, books->part_coins, spent, books->credits));
        count_up(&total->money,
                 take_share(&waiting->money, books->part_money, spent, books->credits));
    }
    return true;
}

void takings_add_reading(struct takings *takings, struct reading reading)
{
    if (takings->reading_count == MAX_READINGS) {
        memmove(takings->readings, takings->readings + 1,
                --takings->reading_count * sizeof reading);
    }
    takings->readings[takings->reading_count++] = reading;
}

bool takings_advance(struct takings *takings, struct meters meters)
{
    if (memcmp(&meters, &takings->now, sizeof meters) == 0) {
        return false;
    }
    int count = takings->reading_count;
    const struct reading *last = count > 0 ? &takings->readings[count - 1] : NULL;
    // The books may have gone back to an older copy, and then the day begins again from there.
    bool is_new = last ? last->day != takings->today ||
                             last->meters.all.coins > takings->now.all.coins ||
                             last->meters.all.plays > takings->now.all.plays
                       : takings->today != NO_DAY;
    if (is_new) {
        takings_add_reading(takings, (struct reading){takings->today, takings->now});
    }
    takings->now = meters;
    return is_new;
}

bool earlier_stretch(const struct takings *takings, struct stretch *stretch)
{
    if (stretch->index < 0) {
        return false;
    }
    stretch->index--;
    struct reading reading =
        stretch->index >= 0 ? takings->readings[stretch->index] : (struct reading){NO_DAY};
    union meter_values start = {reading.meters}, taken = {stretch->start};
    for (int i = 0; i < METER_COUNT; i++) {
        // A reading is above a later one only if the books have lost something since.
        start.values[i] = start.values[i] < taken.values[i] ? start.values[i] : taken.values[i];
        taken.values[i] -= start.values[i];
    }
    *stretch = (struct stretch){stretch->index, reading.day, start.meters, taken.meters};
    return true;
}

struct stretch latest_stretch(const struct takings *takings)
{
    struct stretch stretch = {.index = takings->reading_count, .start = takings->now};
    earlier_stretch(takings, &stretch);
    return stretch;
}

void meters_add(struct meters *sum, const struct meters *more)
{
    union meter_values total = {*sum}, added = {*more};
    for (int i = 0; i < METER_COUNT; i++) {
        total.values[i] += added.values[i];
    }
    *sum = total.meters;
}

struct meters takings_sum(const struct takings *takings, int first, int last)
{
    // A chart asks for each of its days on every frame, so stop at the oldest reading that counts.
    int oldest = first == NO_DAY ? -1 : 0;
    while (oldest >= 0 && oldest < takings->reading_count &&
           (takings->readings[oldest].day < first || takings->readings[oldest].day > last)) {
        oldest++;
    }
    struct meters sum = {0};
    struct stretch stretch = latest_stretch(takings);
    do {
        if (stretch.day >= first && stretch.day <= last) {
            meters_add(&sum, &stretch.taken);
        }
    } while (stretch.index > oldest && earlier_stretch(takings, &stretch));
    return sum;
}

struct takings *takings_read(struct store *store, struct error *error)
{
    struct takings *takings = allocate(sizeof *takings);
    struct books books;
    if (!books_read(store, &books, error)) {
        free(takings);
        return NULL;
    }
    // Without these the sums are still right, though they have no game or no date.
    struct error problem;
    if (!document_read(&meters_document, &takings->games, store, &problem)) {
        log_warning("%s; takings by game are left out", problem.text);
    }
    if (!document_read(&days_document, takings, store, &problem)) {
        log_warning("%s; the takings cannot be dated", problem.text);
    }
    takings->now = meters_of(&books, &takings->games);
    takings->today = NO_DAY;
    return takings;
}
