// What a cabinet remembers, as the program holds it. ledger.h keeps it in a database.
#pragma once

#include "base/hardware.h"
#include "base/wall_clock.h"
#include "bindings.h"
#include "books.h"
#include "contests.h"
#include "scores.h"
#include "settings/settings.h"

#define NO_DAY (-1)
#define MAX_SHIFT_GAMES 64

// Each is saved whole when it changes. The numbers are those of the ledger's column `part`.
enum part {
    PART_CABINET,
    PART_SCORES,
    PART_MENU,
    PART_LAST_GOOD,
    PART_CONTROLS,
    PART_LOCK,
    PART_CLOCK,
    PART_SOUND,
    PART_COUNT
};

#define PART_BIT(part) (1U << (part))
#define ALL_PARTS (PART_BIT(PART_COUNT) - 1)

struct records {
    int64_t cabinet; // Its identity: a random number, or 0 until it has a ledger of its own.
    struct scores scores;
    struct contests contests;
    // The service menu's changes, and the settings file as it last read without a mistake. Both are
    // lines of "section.key=value".
    char menu[SETTINGS_EXPORT_SIZE], last_good[SETTINGS_EXPORT_SIZE];
    struct bindings bindings;

    struct lock_record {
        char pin[PIN_HASH_SIZE]; // The hash of the menu's PIN; empty for none; or UNKNOWN_PIN.
        int64_t wrong_tries;     // In a row.
        int64_t must_wait;       // The wait after them is not over.
        int64_t prices_are_lost; // So free play was turned off, and the operator is yet to know.
    } lock;

    // Seconds since 1970, in UTC.
    struct clock_record {
        int64_t latest;    // That a trusted clock has shown.
        int64_t booted_at; // What the clock said of the latest boot, before anybody set it.
        // Each boot without a clock has a challenge. They are counted, and known by a hash of their
        // id.
        int64_t undated_boots, undated_boot;
        int64_t set_boot; // And what it said of the latest boot in which somebody did.
    } clock;

    struct sound_need sound;

    // These are sums of the shifts, and so belong to no part.
    struct books books;
    int latest_day; // Of the latest shift with a date, or NO_DAY.
};

struct amounts {
    int64_t coins, money, plays;
};

// What one run of the program has counted on one day. Nobody else ever adds to it, so of two copies
// of a shift the later one holds all that the earlier does.
struct shift {
    int64_t id;
    int day; // Unless `is_dated`, the latest day before it that is known, or NO_DAY.
    bool is_dated;
    struct books change;
    int game_count;
    struct shift_game {
        char id[GAME_ID_SIZE];
        struct amounts taken; // A coin counts for a game when its credit is spent.
    } games[MAX_SHIFT_GAMES];
};

void records_copy(struct records *to, const struct records *from, unsigned parts);
// Takes in the other's scores and contests.
void records_merge_scores(struct records *records, const struct records *more);
bool records_name_replay(const struct records *records, struct replay_key replay);

// For a cabinet whose stored PIN or prices cannot be read: it must be neither open nor free. Each
// returns the parts that it changed.
unsigned records_lose_pin(struct records *records);
unsigned records_lose_prices(struct records *records);

// `cabinet.name`, or else a name made from the identity.
struct cabinet_name {
    char text[SETTING_TEXT_SIZE];
};
struct cabinet_name cabinet_name(int64_t cabinet, const struct settings *settings);
