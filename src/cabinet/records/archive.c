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

void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings)
{
    struct save_round *round = allocate(sizeof *round);
    *archive = (struct archive){.settings = settings,
                                .source = store,
                                .store = writable ? store : NULL,
                                .round = round,
                                .ticks_since_look = LOOK_TICKS};
    archive_add(archive, &books_document, &archive->books);
    archive_add(archive, &scores_document, &archive->scores);
    archive_add(archive, &last_good_document, settings);
    archive_add(archive, &menu_document, settings);
    archive_add(archive, &bindings_document, &archive->bindings);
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
        archive->taken_up |= (unsigned)document_file_take_up(&round->documents[id]) << id;
    }
}

unsigned archive_tick(struct archive *archive)
{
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
    // A clean stop shows that a restored game does no harm.
    archive->marker = archive->marker == MARKER_PLACED ? MARKER_TO_GO : archive->marker;
    game_files_follow(&archive->round->games);
    archive->store->wait(archive->store);
    take_outcome(archive);
    for (int i = 0; i < CLOSING_ROUNDS; i++) {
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
    free(archive->round);
    archive->round = NULL;
    archive->store = NULL;
}

const char *archive_problem(const struct archive *archive)
{
    return archive->problem;
}

void archive_clear_scores(struct archive *archive)
{
    archive->scores.count = 0;
    archive_changed(archive, DOCUMENT_SCORES);
}
