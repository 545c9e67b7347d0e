// Stores the takings. "meters" is small, and is written with each play. "days" grows, and is
// written once a day.
#include "books.h"
#include "calendar.h"
#include "takings.h"

#include <flipcade/base/maths.h>
#include <inttypes.h>
#include <string.h>

// The values of a reading that come before those of the games.
#define CABINET_VALUES ((int)(offsetof(struct meters, games) / sizeof(int64_t)))
#define GAME_VALUES ((int)(sizeof(struct amounts) / sizeof(int64_t)))

static bool take_count(struct span *line, int64_t *count)
{
    long long number = 0;
    bool taken = take_number(line, 0, COUNTER_LIMIT, &number);
    *count = number;
    return taken;
}

static bool take_game(struct span *line, struct game_meters *games, int *game)
{
    char name[GAME_ID_SIZE];
    *game =
        take_name(line, NAME_ALPHABET, name, sizeof name) ? game_meters_find(games, name) : NO_GAME;
    return *game != NO_GAME;
}

static void print_meters(const void *value, struct draft *draft)
{
    const struct game_meters *games = value;
    draft_add(draft, "clock %" PRId64 "\n", games->latest_time);
    draft_add(draft, "waiting %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
              games->waiting.coins, games->waiting.money, games->counted.coins,
              games->counted.money);
    for (int game = 0; game < games->count; game++) {
        const struct amounts *total = &games->totals[game];
        draft_add(draft, "game %s %" PRId64 " %" PRId64 " %" PRId64 "\n", games->names[game],
                  total->coins, total->money, total->plays);
    }
}

static bool parse_meters_line(struct game_meters *games, struct span line)
{
    struct span word = span_take(&line, ' ');
    int game;
    if (span_is(word, "clock")) {
        return take_count(&line, &games->latest_time) && line.length == 0;
    }
    if (span_is(word, "waiting")) {
        return take_count(&line, &games->waiting.coins) &&
               take_count(&line, &games->waiting.money) &&
               take_count(&line, &games->counted.coins) &&
               take_count(&line, &games->counted.money) && line.length == 0;
    }
    return span_is(word, "game") && take_game(&line, games, &game) &&
           take_count(&line, &games->totals[game].coins) &&
           take_count(&line, &games->totals[game].money) &&
           take_count(&line, &games->totals[game].plays) && line.length == 0;
}

// The games keep their places, as the readings in memory depend on those.
static bool parse_meters(void *value, struct span body)
{
    struct game_meters *own = value;
    struct game_meters games = {.count = own->count};
    memcpy(games.names, own->names, sizeof games.names);
    while (body.length > 0) {
        if (!parse_meters_line(&games, span_take(&body, '\n'))) {
            return false;
        }
    }
    *own = games;
    return true;
}

static bool merge_meters(void *value, struct span base_body, struct span found_body)
{
    struct game_meters *own = value;
    struct game_meters base = *own, sum = *own;
    if (!parse_meters(&sum, found_body)) {
        return false;
    }
    parse_meters(&base, base_body);
    for (int game = 0; game < own->count; game++) {
        const struct amounts *now = &own->totals[game], *before = &base.totals[game];
        struct amounts *total = &sum.totals[game];
        *total = (struct amounts){merged_count(now->coins, before->coins, total->coins),
                                  merged_count(now->money, before->money, total->money),
                                  merged_count(now->plays, before->plays, total->plays)};
    }
    sum.counted = own->counted;
    sum.waiting.coins = merged_count(own->waiting.coins, base.waiting.coins, sum.waiting.coins);
    sum.waiting.money = merged_count(own->waiting.money, base.waiting.money, sum.waiting.money);
    *own = sum;
    return true;
}

const struct document_type meters_document = {"meters", parse_meters, print_meters,
                                              .merge = merge_meters};

static void print_days(const void *value, struct draft *draft)
{
    const struct takings *takings = value;
    draft_add(draft, "games");
    for (int game = 0; game < takings->games.count; game++) {
        draft_add(draft, " %s", takings->games.names[game]);
    }
    for (int i = 0; i < takings->reading_count; i++) {
        union meter_values meters = {takings->readings[i].meters};
        draft_add(draft, "\n%d", takings->readings[i].day);
        for (int at = 0; at < CABINET_VALUES + takings->games.count * GAME_VALUES; at++) {
            draft_add(draft, " %" PRId64, meters.values[at]);
        }
    }
    draft_add(draft, "\n");
}

// `places` gives the place in memory of each game that the text names.
static bool parse_reading(struct span line, const int *places, int game_count,
                          struct reading *reading)
{
    union meter_values meters = {0};
    long long day = 0;
    bool is_good = take_number(&line, NO_DAY, LAST_DAY, &day);
    for (int at = 0; is_good && at < CABINET_VALUES; at++) {
        is_good = take_count(&line, &meters.values[at]);
    }
    for (int game = 0; is_good && game < game_count; game++) {
        struct amounts *total = &meters.meters.games[places[game]];
        is_good = take_count(&line, &total->coins) && take_count(&line, &total->money) &&
                  take_count(&line, &total->plays);
    }
    *reading = (struct reading){(int)day, meters.meters};
    return is_good && line.length == 0;
}

// Returns how many readings the body has, or -1 if it is impossible. `readings` may be NULL.
static int parse_readings(struct span body, struct game_meters *games, struct reading *readings)
{
    struct span names = span_take(&body, '\n');
    int places[MAX_GAMES], game_count = 0, count = 0;
    if (!span_is(span_take(&names, ' '), "games")) {
        return -1;
    }
    while (names.length > 0) {
        if (game_count == MAX_GAMES || !take_game(&names, games, &places[game_count++])) {
            return -1;
        }
    }
    for (struct reading unused; body.length > 0; count++) {
        if (count == MAX_READINGS || !parse_reading(span_take(&body, '\n'), places, game_count,
                                                    readings ? &readings[count] : &unused)) {
            return -1;
        }
    }
    return count;
}

// Puts the body's readings before the latest `kept` of those in memory.
static bool put_readings_first(struct takings *takings, struct span body, int kept)
{
    struct game_meters games = takings->games;
    int count = parse_readings(body, &games, NULL);
    if (count < 0) {
        return false;
    }
    kept = clamp_int(kept, 0, MAX_READINGS - count);
    memmove(takings->readings + count, takings->readings + takings->reading_count - kept,
            kept * sizeof *takings->readings);
    takings->reading_count = parse_readings(body, &takings->games, takings->readings) + kept;
    return true;
}

static bool parse_days(void *value, struct span body)
{
    return put_readings_first(value, body, 0);
}

static bool merge_days(void *value, struct span base, struct span found)
{
    struct takings *takings = value;
    struct game_meters games = takings->games;
    int in_base = max_int(parse_readings(base, &games, NULL), 0);
    return put_readings_first(takings, found, takings->reading_count - in_base);
}

const struct document_type days_document = {"days", parse_days, print_days, .merge = merge_days};
