#include "archive.h"

#include <flipcade/base/log.h>
#include <stdarg.h>

// A burst of coins or a held menu key becomes four writes a second.
#define REST_TICKS (TICKS_PER_SECOND / 4)
#define RETRY_TICKS (60 * TICKS_PER_SECOND)
// While nothing changes but the time on.
#define IDLE_BOOKS_TICKS (20 * 60 * TICKS_PER_SECOND)

void archive_notice(struct archive *archive, const char *format, ...)
{
    struct error notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    va_end(arguments);
    log_warning("%s", notice.text);
    if (archive->notice_count < MAX_NOTICES) {
        archive->notices[archive->notice_count++] = notice;
    }
}

static void keep_aside(struct store *store, const char *name, const char *copy)
{
    char from[STORE_NAME_SIZE], to[STORE_NAME_SIZE];
    snprintf(from, sizeof from, "%s%s", name, copy);
    snprintf(to, sizeof to, "%s%s" KEPT_DAMAGED, name, copy);
    store->rename(store, from, to);
}

static void open_document(struct archive *archive, struct document *document, struct store *store)
{
    struct document_finding finding = document_load(document->type, document->value, store);
    const char *problem = finding.problem.text;
    if (problem[0] == '\0' || !archive->store) {
        return;
    }
    if (finding.latest == COPY_NEWER || finding.previous == COPY_NEWER) {
        document->frozen = true;
        archive_notice(archive, "%s; it is left as it is, and changes are not saved", problem);
        return;
    }
    if (finding.latest == COPY_DAMAGED) {
        keep_aside(store, document->type->name, "");
    }
    if (finding.previous == COPY_DAMAGED) {
        keep_aside(store, document->type->name, STORE_PREVIOUS);
    }
    document->changed = finding.previous == COPY_GOOD;
    archive_notice(archive, "%s; %s", problem,
                   document->changed ? "using the previous copy" : "starting afresh");
}

void archive_open(struct archive *archive, struct store *store, bool writable,
                  struct settings *settings)
{
    *archive = (struct archive){
        .store = writable ? store : NULL,
        .documents = {[DOCUMENT_BOOKS] = {&books_document, &archive->books},
                      [DOCUMENT_SCORES] = {&scores_document, &archive->scores},
                      [DOCUMENT_MENU] = {&menu_document, settings},
                      [DOCUMENT_BINDINGS] = {&bindings_document, &archive->bindings}},
    };
    for (int id = 0; store && id < DOCUMENT_COUNT; id++) {
        open_document(archive, &archive->documents[id], store);
    }
}

void archive_close(struct archive *archive)
{
    if (archive->ticks_since_books >= TICKS_PER_SECOND) {
        archive_changed(archive, DOCUMENT_BOOKS);
    }
    for (int id = 0; archive->retry_in > 0 && id < DOCUMENT_COUNT; id++) {
        archive->documents[id].changed |= archive->documents[id].written;
    }
    archive_flush(archive);
}

void archive_changed(struct archive *archive, enum document_id id)
{
    archive->documents[id].changed = true;
}

static void write_if_changed(struct archive *archive, enum document_id id)
{
    struct document *document = &archive->documents[id];
    if (!document->changed || document->frozen || !archive->store) {
        return;
    }
    struct draft draft;
    document_print(document->type, document->value, &draft);
    // With the queue full it stays changed, and is tried again after its rest.
    document->changed =
        !archive->store->replace(archive->store, document->type->name, draft.text, draft.size);
    document->written = true;
    document->rest = REST_TICKS;
    if (id == DOCUMENT_BOOKS) {
        archive->ticks_since_books = 0;
    }
}

void archive_flush(struct archive *archive)
{
    for (int id = 0; id < DOCUMENT_COUNT; id++) {
        write_if_changed(archive, id);
    }
}

const char *archive_problem(const struct archive *archive)
{
    return archive->store ? archive->store->problem(archive->store) : NULL;
}

void archive_tick(struct archive *archive)
{
    if (++archive->ticks_since_books == IDLE_BOOKS_TICKS) {
        archive->ticks_since_books = 0;
        archive_changed(archive, DOCUMENT_BOOKS);
    }
    bool retrying = archive->retry_in > 0 && --archive->retry_in == 0;
    if (archive->retry_in == 0 && !retrying && archive_problem(archive)) {
        archive->retry_in = RETRY_TICKS;
    }
    for (int id = 0; id < DOCUMENT_COUNT; id++) {
        struct document *document = &archive->documents[id];
        document->changed |= retrying && document->written;
        if (document->rest > 0) {
            document->rest--;
        } else {
            write_if_changed(archive, id);
        }
    }
}

void archive_drop_replays(struct archive *archive, const struct score_table *before)
{
    // The table goes first, so that no stored score is ever without its replay.
    archive_changed(archive, DOCUMENT_SCORES);
    write_if_changed(archive, DOCUMENT_SCORES);
    const struct score_table *now = scores_of(&archive->scores, before->name);
    for (int i = 0; archive->store && i < before->count; i++) {
        uint32_t replay = before->rows[i].replay;
        if (replay != 0 && !score_table_has_replay(now, replay)) {
            char name[STORE_NAME_SIZE];
            replay_file_name(name, before->name, replay);
            archive->store->remove(archive->store, name);
        }
    }
}

void archive_clear_scores(struct archive *archive)
{
    struct scores before = archive->scores;
    archive->scores.count = 0;
    for (int i = 0; i < before.count; i++) {
        archive_drop_replays(archive, &before.tables[i]);
    }
}
