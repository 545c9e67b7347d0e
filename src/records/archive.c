// The frame thread's side of saving: it notes changes, starts a round when the worker is idle, and
// takes the outcome when the round is over.
#include "archive.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/seconds.h"
#include "base/warnings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A burst of coins or a held menu key becomes four writes a second.
#define REST_TICKS (SECONDS(1) / 4)
// How often the stored files are looked at, and failed writes are tried again.
#define LOOK_TICKS SECONDS(3)
// The spare file gets takings this often, and anything else at once.
#define SPARE_TICKS MINUTES(1)
#define HOURS_TICKS MINUTES(20)
// Enough to take in a file, and to save what that and a passing fault have left.
#define CLOSING_ROUNDS 3
#define NOT_YET (-2)

static const char *problem_for(int cause)
{
    switch (cause) {
    case 0:
        return NULL;
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "the disk is full";
    case EROFS:
        return "the disk is read-only";
    case EACCES:
    case EPERM:
        return "no permission to use the state folder, or a file in it";
    case ENOENT:
    case ENOTDIR:
        return "the state folder is missing";
    case ENOTSUP:
        return "the ledger is from a newer flipcade";
    case EBUSY:
    case EWOULDBLOCK:
        return "another program is using the state folder";
    default:
        return "the disk is failing";
    }
}

static void report(struct archive *archive, int cause)
{
    const char *problem = problem_for(cause);
    if (problem && problem != archive->problem) {
        log_warning("cannot save in %s: %s; play goes on, and saving is tried again",
                    archive->store->folder.text, strerror(cause));
    }
    archive->problem = problem;
    warnings_set("saving", archive_problem(archive));
}

const char *archive_problem(const struct archive *archive)
{
    return !archive->problem && archive->store && archive->store->is_in_memory
               ? "the state folder is in memory, so nothing outlasts the power"
               : archive->problem;
}

// Takes up the records that the worker has read, but for what has changed here since it set out.
static void take_records(struct archive *archive)
{
    struct records *own = &archive->records;
    const struct records *found = &archive->round->records;
    if (archive->changed & PART_BIT(PART_SCORES)) {
        records_merge_scores(own, found);
    }
    records_copy(own, found, ALL_PARTS & ~archive->changed);
    own->latest_day = max_int(own->latest_day, found->latest_day);
    books_add_change(&own->books, &archive->handed, &found->books);
    books_add_change(&archive->booked, &archive->handed, &found->books);
    books_forgive_debts(&own->books);
    settings_last_good_import(archive->settings, own->last_good, strlen(own->last_good));
    if (!(archive->changed & PART_BIT(PART_MENU))) {
        settings_menu_import(archive->settings, own->menu, strlen(own->menu));
    }
}

void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings)
{
    struct save_round *round = allocate(sizeof *round);
    *archive = (struct archive){.records.latest_day = NO_DAY,
                                .settings = settings,
                                .calendar.today = NOT_YET,
                                .next_shift_id = ledger_random_id(),
                                .store = writable ? store : NULL,
                                .round = round,
                                .wrote_at = -REST_TICKS};
    if (store) {
        ledger_files_open(&round->files, store);
        ledger_read(round->files.ledger, &round->records);
        take_records(archive);
    }
    if (archive->store) {
        game_files_init(&round->games);
        report(archive, store_prepare(store));
    }
}

void archive_changed(struct archive *archive, enum part part)
{
    archive->changed |= PART_BIT(part);
}

// A shift ends with its day. If the worker is far behind, it goes on, and the sums are still right.
static struct shift *open_shift(struct archive *archive)
{
    int today = archive->calendar.today;
    bool is_dated = today >= 0;
    struct shift *shift = &archive->shifts[max_int(archive->shift_count - 1, 0)];
    bool goes_on = archive->shift_count > 0 && shift->is_dated == is_dated &&
                   (!is_dated || shift->day == today) && shift->game_count < MAX_SHIFT_GAMES;
    if (!goes_on && archive->shift_count < MAX_OPEN_SHIFTS) {
        archive->records.latest_day = is_dated ? today : archive->records.latest_day;
        shift = &archive->shifts[archive->shift_count++];
        *shift = (struct shift){archive->next_shift_id++, archive->records.latest_day, is_dated};
    }
    return shift;
}

static void book_changes(struct archive *archive)
{
    struct books *books = &archive->records.books, *booked = &archive->booked;
    if (memcmp(books->values, booked->values, sizeof books->values) == 0) {
        return;
    }
    books_add_change(&open_shift(archive)->change, booked, books);
    for (int i = 0; i < BOOKS_VALUES; i++) {
        int counter = i < 2 * COUNTER_COUNT ? i % COUNTER_COUNT : COUNTER_COUNT;
        bool is_time = counter == COUNTER_SECONDS_ON || counter == COUNTER_SECONDS_PLAYED;
        archive->shifts_changed |= books->values[i] < booked->values[i] ||
                                   (books->values[i] > booked->values[i] && !is_time);
    }
    *booked = *books;
}

void archive_pay(struct archive *archive, int players)
{
    struct amounts paid = books_pay(&archive->records.books, archive->settings, players);
    archive->paid.coins += paid.coins;
    archive->paid.money += paid.money;
}

void archive_count_play(struct archive *archive, const char *id)
{
    books_count(&archive->records.books, COUNTER_PLAYS);
    struct shift *shift = open_shift(archive);
    struct shift_game *game = shift->games;
    while (game < shift->games + shift->game_count && strcmp(game->id, id) != 0) {
        game++;
    }
    if (game < shift->games + MAX_SHIFT_GAMES) {
        shift->game_count += game == shift->games + shift->game_count;
        snprintf(game->id, sizeof game->id, "%s", id);
        game->taken =
            (struct amounts){game->taken.coins + archive->paid.coins,
                             game->taken.money + archive->paid.money, game->taken.plays + 1};
        archive->paid = (struct amounts){0};
    }
}

void archive_save_hours(struct archive *archive)
{
    archive->shifts_changed = true;
}

static void hand_over_changes(struct archive *archive)
{
    struct save_round *round = archive->round;
    struct records *records = &archive->records;
    if (archive->changed & PART_BIT(PART_MENU)) {
        settings_menu_export(archive->settings, records->menu, sizeof records->menu);
    }
    if (archive->changed & PART_BIT(PART_LAST_GOOD)) {
        settings_last_good_export(archive->settings, records->last_good, sizeof records->last_good);
    }
    records_copy(&round->records, records, archive->changed);
    round->changed = archive->changed;
    round->shift_count = archive->shift_count;
    memcpy(round->shifts, archive->shifts, archive->shift_count * sizeof *round->shifts);
    archive->shift_count = min_int(archive->shift_count, 1);
    archive->shifts[0] = round->shifts[max_int(round->shift_count - 1, 0)];
    archive->handed = archive->booked;
    archive->changed = archive->shifts_changed = 0;
    archive->wrote_at = archive->ticks;
}

// Starts a round if there is anything for it to do.
static void start_round(struct archive *archive)
{
    struct save_round *round = archive->round;
    int64_t now = archive->ticks;
    if (archive->settings->last_good_unsaved) {
        archive->settings->last_good_unsaved = false;
        archive_changed(archive, PART_LAST_GOOD);
    }
    bool writes = (archive->changed || archive->shifts_changed) &&
                  now - archive->wrote_at >= (archive->problem ? LOOK_TICKS : REST_TICKS);
    if (!writes && now - archive->looked_at < LOOK_TICKS && !round->games.has_news &&
        archive->marker != MARKER_TO_GO && archive->wants_takings <= round->sums_takings) {
        return;
    }
    round->changed = round->shift_count = 0;
    // The table and the games that it names must go to the worker together.
    if (game_files_hand_over(&round->games) || writes) {
        hand_over_changes(archive);
    }
    round->with_spare = round->changed != 0 || now - archive->spare_at >= SPARE_TICKS;
    archive->spare_at = round->with_spare ? now : archive->spare_at;
    round->removes_marker |= archive->marker == MARKER_TO_GO;
    archive->marker = archive->marker == MARKER_TO_GO ? MARKER_NONE : archive->marker;
    round->sums_takings = archive->wants_takings;
    round->takings.today = archive->calendar.today;
    archive->looked_at = now;
    archive->is_saving = true;
    archive->store->start_task(archive->store, save_round_run, round);
}

static bool take_outcome(struct archive *archive)
{
    struct save_round *round = archive->round;
    if (!archive->is_saving || archive->store->is_busy(archive->store)) {
        return false;
    }
    archive->is_saving = false;
    // Every round tries again all that has failed, so a clean one means that all is saved.
    report(archive, round->failure);
    archive->changed |= round->changed;
    if (round->sums_takings) {
        archive->takings = round->takings;
    }
    if (round->has_news) {
        take_records(archive);
    }
    return round->has_news;
}

bool archive_tick(struct archive *archive)
{
    book_changes(archive);
    if (!archive->store) {
        return false;
    }
    if (++archive->ticks - archive->hours_at >= HOURS_TICKS) {
        archive->hours_at = archive->ticks;
        archive_changed(archive, PART_CLOCK);
    }
    game_files_follow(&archive->round->games);
    bool has_news = take_outcome(archive);
    if (!archive->is_saving) {
        start_round(archive);
        has_news |= take_outcome(archive);
    }
    return has_news;
}

void archive_save_now(struct archive *archive)
{
    for (int i = 0; archive->store && i < CLOSING_ROUNDS; i++) {
        archive->store->wait(archive->store);
        take_outcome(archive);
        archive->ticks += HOURS_TICKS; // So that everything is due.
        archive_tick(archive);
        archive->store->wait(archive->store);
        const struct save_round *round = archive->round;
        if (!round->failure && !round->has_news && round->games.count < 2) {
            break;
        }
    }
}

void archive_close(struct archive *archive)
{
    // A clean stop shows that a restored game does no harm.
    archive->marker = archive->marker == MARKER_PLACED ? MARKER_TO_GO : archive->marker;
    archive_save_now(archive);
    game_files_finish(&archive->round->games);
    ledger_files_close(&archive->round->files);
    free(archive->round);
    archive->round = NULL;
    archive->store = NULL;
}

void archive_set_time(struct archive *archive, const struct wall_clock *clock)
{
    int day_before = archive->calendar.today;
    calendar_advance(&archive->calendar, &archive->records.clock, clock,
                     archive->settings->books_day_starts);
    int today = archive->calendar.today;
    if (today == day_before || !archive->store) {
        return;
    }
    archive_changed(archive, PART_CLOCK);
    warnings_set("clock",
                 today != NO_DAY
                     ? NULL
                     : "no battery, network or operator has set the clock, so takings have "
                       "no date and opening hours are not kept; set it under Cabinet");
    if (today != NO_DAY) {
        char date[DAY_TEXT_SIZE];
        day_format(today, date);
        log_info("takings count for %s", date);
    }
}
