// Those releases read their meters each morning, so a day's takings are the next reading less its
// own. Each such stretch becomes a shift. They gave a cabinet no identity, so the shift is named
// after the reading that began it: the same day from a folder and from a backup is then one shift.
#include "import.h"

#include "base/crc.h"
#include "base/memory.h"
#include "base/warnings.h"
#include "ledger/schema.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define KEPT_FOLDER "imported"
#define TOPIC "files of an earlier release"
#define BIT(document) (1U << (document))
#define TAKINGS (BIT(DOCUMENT_BOOKS) | BIT(DOCUMENT_METERS) | BIT(DOCUMENT_DAYS))

static const enum counter metered[METER_GAMES] = {
    COUNTER_COINS,        COUNTER_MONEY,        COUNTER_PLAYS,        COUNTER_COINS_SLOT_1,
    COUNTER_COINS_SLOT_2, COUNTER_COINS_SLOT_3, COUNTER_COINS_SLOT_4, COUNTER_SERVICE_CREDITS};

// `progress` stands for the revision: it is higher in a later state of the same shift.
static void add_shift(struct ledger *ledger, int64_t cabinet, const struct shift *shift,
                      int64_t progress)
{
    if (progress > sql_number(ledger, "SELECT revision FROM parts WHERE part = %lld", shift->id)) {
        int64_t highest = ledger->revision;
        ledger->revision = progress - 1;
        ledger_write_shift(ledger, cabinet, shift);
        ledger->revision = progress > highest ? progress : highest + 1;
    }
}

static void name_games(struct shift *shift, const struct released *released, const int64_t *taken)
{
    shift->game_count = released->game_count;
    for (int game = 0; game < released->game_count; game++) {
        const int64_t *own = &taken[METER_GAMES + 3 * game];
        shift->games[game].taken = (struct amounts){own[0], own[1], own[2]};
        memcpy(shift->games[game].id, released->games[game], GAME_ID_SIZE);
    }
}

// Goes from the latest stretch to the oldest, which is all that came before the first reading.
// Takes what it imports out of `rest`.
static void import_days(struct ledger *ledger, int64_t cabinet, const struct released *released,
                        struct books *rest)
{
    int64_t end[METER_COUNT];
    memcpy(end, released->meters, sizeof end);
    for (int i = 0; i < METER_GAMES; i++) {
        end[i] = rest->lifetime.counts[metered[i]];
    }
    for (int index = released->reading_count - 1; index >= -1; index--) {
        struct reading start = index >= 0 ? released->readings[index] : (struct reading){NO_DAY};
        struct shift shift = {.day = NO_DAY, .is_dated = start.day != NO_DAY};
        for (int before = index; before >= 0 && shift.day == NO_DAY; before--) {
            shift.day = released->readings[before].day;
        }
        int64_t taken[METER_COUNT], progress = 0, any = 0;
        uint64_t name = hash_number(HASH_START, start.day, 4);
        for (int i = 0; i < METER_COUNT; i++) {
            progress += end[i];
            // A reading is above a later one only if the books have lost something since.
            taken[i] = start.meters[i] < end[i] ? end[i] - start.meters[i] : 0;
            end[i] -= taken[i];
            any |= taken[i];
            name = hash_number(name, end[i], 8);
        }
        for (int i = 0; i < METER_GAMES; i++) {
            shift.change.lifetime.counts[metered[i]] = taken[i];
        }
        shift.change.period = shift.change.lifetime;
        shift.id = FIRST_SHIFT + 1 + (int64_t)(name >> 18);
        name_games(&shift, released, taken);
        books_add_change(rest, &shift.change, &(struct books){0});
        if (any != 0) {
            add_shift(ledger, cabinet, &shift, progress);
        }
    }
}

static void import_takings(struct ledger *ledger, int64_t cabinet, const struct released *released)
{
    // The purse, the hours and the reset belong to no day.
    struct shift rest = {FIRST_SHIFT, NO_DAY, .change = released->records.books};
    const int64_t *counts = rest.change.lifetime.counts;
    int64_t progress = 1;
    for (int i = 0; i < COUNTER_COUNT; i++) {
        progress += counts[i];
    }
    int64_t coins = counts[COUNTER_COINS] - released->counted[0];
    int64_t money = counts[COUNTER_MONEY] - released->counted[1];
    rest.change.unplayed_coins += coins > 0 ? coins : 0;
    rest.change.unplayed_money += money > 0 ? money : 0;
    import_days(ledger, cabinet, released, &rest.change);
    add_shift(ledger, cabinet, &rest, progress);
}

// The copy before a damaged one may be from before the PIN or the price was set, so it is not
// trusted. While a document cannot be read, what the operator has set since stays.
static bool is_lost(struct ledger *ledger, enum finding finding, enum part part)
{
    return finding == FOUND_UNREADABLE
               ? !sql_number(ledger, "SELECT 1 FROM parts WHERE part = %d", part)
               : finding >= FOUND_PREVIOUS;
}

static void import_parts(struct ledger *ledger, struct records *own, struct released *released,
                         const enum finding *findings, unsigned taken)
{
    struct records *found = &released->records;
    unsigned parts = (taken & BIT(DOCUMENT_MENU) ? PART_BIT(PART_MENU) : 0) |
                     (taken & BIT(DOCUMENT_SETTINGS) ? PART_BIT(PART_LAST_GOOD) : 0) |
                     (taken & BIT(DOCUMENT_LOCK) ? PART_BIT(PART_LOCK) : 0) |
                     (taken & BIT(DOCUMENT_BINDINGS) ? PART_BIT(PART_CONTROLS) : 0);
    if (found->lock.pin[0] != '\0') {
        pin_hash(span_of(found->lock.pin), own->cabinet, found->lock.pin);
    }
    found->lock.prices_are_lost = own->lock.prices_are_lost;
    bindings_keep_coin_switches(&found->bindings, &own->bindings);
    records_copy(own, found, parts);
    if (found->books.lifetime.counts[COUNTER_COINS] > 0 &&
        own->bindings.coin_switches.state == COINS_UNTAUGHT) {
        own->bindings.coin_switches.state = COINS_INHERITED;
        parts |= PART_BIT(PART_CONTROLS);
    }
    if (parts & PART_BIT(PART_MENU) && own->lock.prices_are_lost) {
        own->lock.prices_are_lost = false;
        parts |= PART_BIT(PART_LOCK);
    }
    if (taken & (BIT(DOCUMENT_SCORES) | BIT(DOCUMENT_WEEK))) {
        records_merge_scores(own, found);
        parts |= PART_BIT(PART_SCORES);
    }
    parts |= is_lost(ledger, findings[DOCUMENT_LOCK], PART_LOCK) ? records_lose_pin(own) : 0;
    parts |= is_lost(ledger, findings[DOCUMENT_MENU], PART_MENU) ? records_lose_prices(own) : 0;
    ledger_write(ledger, own, parts);
}

static enum finding read_one(enum document document, struct import *import,
                             struct released *released)
{
    struct error fault;
    enum finding finding = document_read(document, import->read, import->context, released, &fault);
    if (finding == FOUND_UNREADABLE) {
        import->left |= BIT(document);
        warnings_add(TOPIC, "%s; it is left as it is, to be added when it can be read", fault.text);
    } else if (finding != FOUND_NOTHING) {
        import->taken |= BIT(document);
    }
    if (finding == FOUND_PREVIOUS || finding == FOUND_DAMAGED) {
        warnings_add(STORED_FILES, "%s; %s", fault.text,
                     finding == FOUND_PREVIOUS ? "using the previous copy" : "it is left out");
    }
    if (finding >= FOUND_DAMAGED && (document == DOCUMENT_BOOKS || document == DOCUMENT_SCORES)) {
        import->gap = fault;
    }
    return finding;
}

void import_released(struct ledger *ledger, struct import *import)
{
    struct released *released = allocate(sizeof *released);
    released->counted[0] = released->counted[1] = COUNTER_LIMIT;
    enum finding findings[DOCUMENT_COUNT] = {0};
    for (enum document document = 0; document < DOCUMENT_COUNT; document++) {
        findings[document] =
            import->wanted & BIT(document) ? read_one(document, import, released) : 0;
    }
    if (import->left & TAKINGS) {
        import->left |= TAKINGS;
        import->taken &= ~TAKINGS;
    } else if (import->left == 0) {
        warnings_clear(TOPIC);
    }
    if (import->taken | import->left) {
        struct records *own = allocate(sizeof *own);
        ledger_read(ledger, own);
        if (import->taken & BIT(DOCUMENT_BOOKS)) {
            import_takings(ledger, import->is_foreign ? 0 : own->cabinet, released);
        }
        import_parts(ledger, own, released, findings, import->taken);
        free(own);
    }
    free(released);
}

struct tidying {
    struct store *store;
    unsigned documents;
    bool takes_copies; // Or else the documents themselves.
    int cause;
};

static void put_away(void *context, const char *name)
{
    struct tidying *tidying = context;
    struct store *store = tidying->store;
    unsigned document = document_of_file(name) & tidying->documents;
    struct bytes file;
    if (tidying->cause != 0 || !document || tidying->takes_copies != (strchr(name, '.') != NULL)) {
        return;
    }
    // A file that is put away twice, or another of the same name, must not displace the first.
    int cause = store_read(store, name, MAX_DOCUMENT_SIZE, &file);
    char kept[2 * STORE_NAME_SIZE];
    snprintf(kept, sizeof kept, KEPT_FOLDER "/%s", name);
    if (store_status(store, kept, &(struct file_status){0}) == 0) {
        snprintf(kept, sizeof kept, KEPT_FOLDER "/%s.%08x", name,
                 crc32_bytes(0, file.data, file.size));
    }
    bool has_pin =
        document == BIT(DOCUMENT_LOCK) || (document == BIT(DOCUMENT_SETTINGS) &&
                                           (cause != 0 || memmem(file.data, file.size, "pin=", 4)));
    free(file.data);
    tidying->cause = has_pin ? store_remove(store, name) : store_rename(store, name, kept);
}

int put_away_released(struct store *store, unsigned documents)
{
    struct file_system *system = store->system;
    struct tidying tidying = {store, documents, true,
                              disk_make_folder(system, store_path(store, KEPT_FOLDER).text)};
    // Copies go first, so that after a power cut none is taken for its document.
    int cause = system->list(system, store->folder.text, put_away, &tidying);
    tidying.takes_copies = false;
    cause = cause != 0 ? cause : system->list(system, store->folder.text, put_away, &tidying);
    cause = cause != 0 ? cause : tidying.cause;
    return cause != 0 ? cause : disk_sync(system, store->folder.text);
}
