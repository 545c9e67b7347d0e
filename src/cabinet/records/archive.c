// The frame thread's side of saving: it notes changes, starts a round when the worker is idle, and
// takes the outcome when the round is over.
#include "archive.h"

#include <assert.h>
#include <errno.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <flipcade/base/warnings.h>
#include <stdlib.h>
#include <string.h>

// A burst of coins or a held menu key becomes four writes a second.
#define REST_TICKS (TICKS_PER_SECOND / 4)
// How often the stored files are looked at, and failed writes are tried again.
#define LOOK_TICKS (3 * TICKS_PER_SECOND)
// While nothing changes but the time on.
#define IDLE_BOOKS_TICKS (20 * 60 * TICKS_PER_SECOND)
// Enough to take up a file, save it with its mark, and save it without.
#define CLOSING_ROUNDS 4

// In the order of enum document_id.
static const struct document_type *const own_documents[] = {
    &books_document,    &scores_document, &last_good_document, &menu_document,
    &bindings_document, &meters_document, &days_document,      &week_document};

int archive_add(struct archive *archive, const struct document_type *type, void *value)
{
    struct save_round *round = archive->round;
    assert(!archive->is_saving && round->document_count < MAX_DOCUMENTS);
    document_file_open(&round->documents[round->document_count], type, value, archive->source);
    return round->document_count++;
}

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
    case EBUSY:
        return "a restore is unfinished";
    case EWOULDBLOCK:
        return "another flipcade is using the state folder";
    default:
        return "the disk is failing";
    }
}

static void report(struct archive *archive, int cause)
{
    const char *problem = problem_for(cause);
    if (problem && problem != archive->problem) {
        log_warning("cannot save in %s: %s; play goes on, and saving is tried again",
                    archive->store->folder, strerror(cause));
    }
    archive->problem = problem;
    warnings_set("saving", problem);
}

static void note_merged_books(struct archive *archive)
{
    struct books stored = {0};
    books_document.parse(&stored, document_body(&archive->round->documents[DOCUMENT_BOOKS].base));
    cash_up_books_merged(archive->cash_up, &archive->books, &stored);
}

static void begin_cash_up(struct archive *archive)
{
    const struct document_file *books = &archive->round->documents[DOCUMENT_BOOKS];
    cash_up_begin(archive->cash_up, &archive->books);
    bool was_merged = books->holds_meanwhile && !document_is_merged(&books->base);
    archive->cash_up->books_are_partial = books->use != USE_OWN_NAME || was_merged;
    if (books->use == USE_OWN_NAME && was_merged) {
        note_merged_books(archive);
    }
}

static void keep_takings(struct archive *archive)
{
    struct cash_up *cash_up = archive->cash_up;
    cash_up_tick(cash_up, &archive->books);
    archive->documents[DOCUMENT_METERS].changed |= cash_up->meters_changed;
    archive->documents[DOCUMENT_DAYS].changed |= cash_up->days_changed;
    cash_up->meters_changed = cash_up->days_changed = false;
}

void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings)
{
    struct save_round *round = allocate(sizeof *round);
    *archive = (struct archive){.cash_up = allocate(sizeof(struct cash_up)),
                                .settings = settings,
                                .source = store,
                                .store = writable ? store : NULL,
                                .round = round,
                                .ticks_since_look = LOOK_TICKS};
    cash_up_init(archive->cash_up);
    void *const values[] = {&archive->books,
                            &archive->scores,
                            settings,
                            settings,
                            &archive->bindings,
                            &archive->cash_up->takings.games,
                            &archive->cash_up->takings,
                            &archive->week};
    for (int id = 0; id < COUNT_OF(own_documents); id++) {
        archive_add(archive, own_documents[id], values[id]);
    }
    begin_cash_up(archive);
    if (archive->store) {
        round->store = store;
        round->scores = &round->documents[DOCUMENT_SCORES];
        game_files_init(&round->games);
        save_round_find_replays(round);
        report(archive, store->prepare(store));
    }
}

void archive_changed(struct archive *archive, int id)
{
    archive->documents[id].changed = true;
}

// Starts a round if there is anything for it to do.
static void start_round(struct archive *archive)
{
    struct save_round *round = archive->round;
    if (archive->settings->last_good_unsaved) {
        archive->settings->last_good_unsaved = false;
        archive_changed(archive, DOCUMENT_LAST_GOOD);
    }
    round->looks_at_all = archive->ticks_since_look >= LOOK_TICKS;
    bool is_due = round->looks_at_all || round->games.has_news || archive->marker == MARKER_TO_GO;
    // The table and the games that it names must go to the worker together.
    if (game_files_hand_over(&round->games)) {
        archive->documents[DOCUMENT_SCORES].rest = 0;
    }
    for (int id = 0; id < round->document_count; id++) {
        struct document_file *file = &round->documents[id];
        if (file->needs_draft ||
            (archive->documents[id].changed && archive->documents[id].rest == 0)) {
            document_file_draft(file);
            archive->documents[id].changed = false;
            archive->documents[id].rest = REST_TICKS;
            archive->ticks_since_books = id == DOCUMENT_BOOKS ? 0 : archive->ticks_since_books;
            is_due = true;
        }
    }
    if (is_due) {
        archive->ticks_since_look = round->looks_at_all ? 0 : archive->ticks_since_look;
        if (archive->marker == MARKER_TO_GO) {
            round->removes_marker = true;
            archive->marker = MARKER_NONE;
        }
        archive->is_saving = true;
        archive->store->start_task(archive->store, save_round_run, round);
    }
}

static void take_outcome(struct archive *archive)
{
    struct save_round *round = archive->round;
    if (!archive->is_saving || archive->store->is_busy(archive->store)) {
        return;
    }
    archive->is_saving = false;
    // Every round tries again all that has failed, so a clean one means that all is saved.
    report(archive, round->failure);
    for (int id = 0; id < round->document_count; id++) {
        if (document_file_take_up(&round->documents[id])) {
            archive->taken_up |= 1U << id;
            if (id == DOCUMENT_BOOKS) {
                note_merged_books(archive);
            }
        }
    }
    if (archive->cash_up->books_are_partial &&
        round->documents[DOCUMENT_BOOKS].use == USE_OWN_NAME) {
        // The books that could not be read have been deleted.
        note_merged_books(archive);
    }
}

unsigned archive_tick(struct archive *archive)
{
    keep_takings(archive);
    if (!archive->store) {
        return 0;
    }
    archive->ticks_since_look += archive->ticks_since_look < LOOK_TICKS;
    if (++archive->ticks_since_books == IDLE_BOOKS_TICKS) {
        archive_changed(archive, DOCUMENT_BOOKS);
    }
    for (int id = 0; id < MAX_DOCUMENTS; id++) {
        archive->documents[id].rest -= archive->documents[id].rest > 0;
    }
    game_files_follow(&archive->round->games);
    take_outcome(archive);
    if (!archive->is_saving) {
        start_round(archive);
        take_outcome(archive);
    }
    unsigned taken_up = archive->taken_up;
    archive->taken_up = 0;
    return taken_up;
}

static void save_everything(struct archive *archive)
{
    if (archive->ticks_since_books > 0) {
        archive_changed(archive, DOCUMENT_BOOKS);
    }
    keep_takings(archive);
    if (archive_takings(archive)->games.waiting.coins > 0) {
        archive_changed(archive, DOCUMENT_METERS);
    }
    // A clean stop shows that a restored game does no harm.
    archive->marker = archive->marker == MARKER_PLACED ? MARKER_TO_GO : archive->marker;
    game_files_follow(&archive->round->games);
    archive->store->wait(archive->store);
    take_outcome(archive);
    for (int i = 0; i < CLOSING_ROUNDS; i++) {
        keep_takings(archive);
        for (int id = 0; id < MAX_DOCUMENTS; id++) {
            archive->documents[id].rest = 0;
        }
        archive->ticks_since_look = i == 0 || archive->problem ? LOOK_TICKS : 0;
        start_round(archive);
        archive->store->wait(archive->store);
        take_outcome(archive);
    }
}

void archive_close(struct archive *archive)
{
    if (archive->store) {
        save_everything(archive);
        game_files_finish(&archive->round->games);
    }
    free(archive->cash_up);
    free(archive->round);
    archive->cash_up = NULL;
    archive->round = NULL;
    archive->store = NULL;
}

const char *archive_problem(const struct archive *archive)
{
    return archive->problem;
}

void archive_set_time(struct archive *archive, int64_t local_time)
{
    cash_up_set_time(archive->cash_up, archive->settings, local_time);
    if (week_advance(&archive->week, archive->cash_up->takings.today)) {
        archive_changed(archive, DOCUMENT_WEEK);
    }
}

void archive_confirm_time(struct archive *archive)
{
    archive->cash_up->calendar.is_confirmed = true;
}

void archive_count_play(struct archive *archive, const char *game)
{
    books_count(&archive->books, COUNTER_PLAYS);
    archive_changed(archive, DOCUMENT_BOOKS);
    snprintf(archive->cash_up->game, sizeof archive->cash_up->game, "%s", game);
    archive->cash_up->new_plays++;
}

const struct takings *archive_takings(const struct archive *archive)
{
    return &archive->cash_up->takings;
}

bool records_check_version(const char *name, struct bytes file, struct error *error)
{
    for (int i = 0; i < COUNT_OF(own_documents); i++) {
        if (strcmp(name, own_documents[i]->name) == 0 &&
            document_parse(own_documents[i], NULL, file) == COPY_NEWER) {
            return fail(error, "the backup's %s file is from a newer flipcade", name);
        }
    }
    return true;
}

void archive_clear_scores(struct archive *archive)
{
    archive->documents[DOCUMENT_WEEK].changed |= archive->week.scores.count > 0;
    archive->week.scores.count = 0;
    archive->scores.count = 0;
    archive_changed(archive, DOCUMENT_SCORES);
}
