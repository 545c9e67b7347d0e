// Before each write, and every few seconds, the worker reads the document's file and compares it
// with what it should hold:
//
//   the same, or missing    it is ours to replace
//   damaged                 it is renamed, and kept
//   unreadable or newer     it is left alone
//   another good copy       our own copy is kept aside, and the two are merged
//
// A MEANWHILE file must be merged exactly once, even if the power goes. So the merged document is
// first saved with a mark in its heading, then that file is removed, and then the mark is.
#include "document_file.h"

#include <errno.h>
#include <flipcade/base/hash.h>
#include <flipcade/base/log.h>
#include <flipcade/base/warnings.h>
#include <string.h>

static uint64_t hash_of(const struct draft *draft)
{
    return hash_bytes(HASH_START, draft->text, draft->size);
}

static struct bytes bytes_of(struct draft *draft)
{
    return (struct bytes){draft->text, draft->size};
}

static void set_base(struct document_file *file, const struct draft *text)
{
    memcpy(file->base.text, text->text, text->size);
    file->base.size = text->size;
}

static bool must_be_left(const struct copy *copy)
{
    return copy->state == COPY_UNREADABLE || copy->state == COPY_NEWER;
}

static void leave_alone(struct document_file *file, const struct copy *copy)
{
    if (copy->state == COPY_NEWER) {
        file->use = USE_NONE;
    } else if (file->use != USE_MEANWHILE) {
        file->use = USE_WAITING;
    }
    struct error warning;
    fail(&warning, "%s; it is left as it is, and %s", copy_problem(copy).text,
         copy->state == COPY_NEWER ? "changes are not saved"
                                   : "what is new will be added when it can be read");
    warnings_set(file->type->name, warning.text);
    file->has_warned = true;
}

static void use_own_name(struct document_file *file)
{
    file->needs_draft |=
        file->use == USE_NONE || (file->use == USE_MEANWHILE && file->holds_meanwhile);
    file->use = USE_OWN_NAME;
    if (file->has_warned) {
        warnings_set(file->type->name, NULL);
        file->has_warned = false;
    }
}

// Notes the text of a damaged file, in case its CRC is good: the worker does not parse.
static void note_refusal(struct document_file *file, const char *suffix, struct store *store)
{
    if (document_read_copy(file->type, suffix, NULL, store, &file->found).state == COPY_GOOD) {
        file->refused = hash_of(&file->found);
    }
}

void document_file_open(struct document_file *file, const struct document_type *type, void *value,
                        struct store *store)
{
    file->type = type;
    file->value = value;
    if (!store) {
        return;
    }
    struct document_finding found = document_load(type, value, store, &file->base, &file->found);
    if (found.latest.state == COPY_DAMAGED) {
        note_refusal(file, "", store);
    }
    file->found.size = 0;

    file->holds_meanwhile = found.meanwhile.state == COPY_GOOD || document_is_merged(&file->base);
    if (must_be_left(&found.used)) {
        file->use = must_be_left(&found.meanwhile) ? USE_WAITING : USE_MEANWHILE;
        leave_alone(file, &found.used);
        return;
    }
    if (found.latest.state == COPY_DAMAGED || found.previous.state == COPY_DAMAGED) {
        const struct copy *damaged =
            found.latest.state == COPY_DAMAGED ? &found.latest : &found.previous;
        warnings_add(STORED_FILES, "%s; %s", copy_problem(damaged).text,
                     found.used.state == COPY_GOOD ? "using the previous copy" : "starting afresh");
    }
    if (found.meanwhile.state > COPY_GOOD) {
        warnings_add(STORED_FILES, "%s; it is left out", copy_problem(&found.meanwhile).text);
    }
    file->needs_draft = file->holds_meanwhile || found.previous.state == COPY_GOOD;
}

void document_file_draft(struct document_file *file)
{
    if (file->holds_meanwhile && file->use != USE_MEANWHILE) {
        document_print_merged(file->type, file->value, &file->next);
    } else {
        document_print(file->type, file->value, &file->next);
    }
    file->needs_draft = file->draft_is_kept = false;
}

// Reads a copy into `found`. One that is damaged is renamed, and then counts as missing.
static int look_at(struct document_file *file, const char *suffix, struct store *store,
                   struct copy *copy)
{
    *copy = document_read_copy(file->type, suffix, NULL, store, &file->found);
    bool is_refused =
        file->refused != 0 && copy->state == COPY_GOOD && hash_of(&file->found) == file->refused;
    if (copy->state != COPY_DAMAGED && !is_refused) {
        return 0;
    }
    file->found.size = 0;
    copy->state = COPY_MISSING;
    file->needs_draft |= file->base.size > 0 && file->next.size == 0;
    char aside[STORE_NAME_SIZE];
    snprintf(aside, sizeof aside, "%s" KEPT_DAMAGED, copy->name);
    int cause = store->rename(store, copy->name, aside);
    if (cause == 0) {
        log_warning("the damaged file %s is kept as %s", copy->name, aside);
    }
    return cause;
}

static bool found_is_base(const struct document_file *file)
{
    return file->found.size == file->base.size &&
           memcmp(file->found.text, file->base.text, file->base.size) == 0;
}

static int keep_own_copy(struct document_file *file, struct draft *text, struct store *store)
{
    char name[STORE_NAME_SIZE];
    snprintf(name, sizeof name, "%s.replaced-%08x", file->type->name,
             (uint32_t)hash_of(&file->base));
    int cause = store->replace(store, name, bytes_of(text), false);
    if (cause == 0) {
        warnings_add(STORED_FILES, "another %s file was copied in; the cabinet's own is kept as %s",
                     file->type->name, name);
    }
    return cause;
}

int document_file_look(struct document_file *file, struct store *store)
{
    struct copy copy;
    int cause = look_at(file, "", store, &copy);
    if (cause == 0 && copy.state == COPY_MISSING && file->base.size == 0) {
        cause = look_at(file, STORE_PREVIOUS, store, &copy);
    }
    if (cause != 0) {
        return cause;
    }
    if (must_be_left(&copy)) {
        leave_alone(file, &copy);
        // Somebody has put their file over ours. The cabinet may stop before it can be read.
        if (copy.cause == EACCES && file->base.size > 0 && !file->draft_is_kept) {
            struct draft *latest = file->next.size > 0 ? &file->next : &file->base;
            file->draft_is_kept = keep_own_copy(file, latest, store) == 0;
        }
        return file->use == USE_WAITING && file->next.size > 0 ? copy.cause : 0;
    }
    if (copy.state == COPY_GOOD && file->attempted != 0 &&
        hash_of(&file->found) == file->attempted) {
        set_base(file, &file->found);
    } else if (copy.state == COPY_GOOD && !found_is_base(file)) {
        cause = file->base.size > 0 ? keep_own_copy(file, &file->base, store) : 0;
        file->found.size = cause == 0 ? file->found.size : 0;
        return cause == 0 ? EINPROGRESS : cause;
    }
    file->found.size = 0;
    bool draft_lacks_mark = file->use == USE_MEANWHILE && file->holds_meanwhile;
    use_own_name(file);
    return draft_lacks_mark ? EINPROGRESS : 0;
}

static int write_draft(struct document_file *file, struct store *store)
{
    char meanwhile[STORE_NAME_SIZE];
    snprintf(meanwhile, sizeof meanwhile, "%s" MEANWHILE, file->type->name);
    if (file->use == USE_MEANWHILE) {
        file->holds_meanwhile = true;
        return store->replace(store, meanwhile, bytes_of(&file->next), false);
    }
    int cause = store->replace(store, file->type->name, bytes_of(&file->next), true);
    file->attempted = cause != 0 ? hash_of(&file->next) : 0;
    if (cause != 0) {
        return cause;
    }
    set_base(file, &file->next);
    if (file->holds_meanwhile) {
        cause = store->remove(store, meanwhile);
        file->holds_meanwhile = cause != 0;
        file->needs_draft = cause == 0;
    }
    return cause;
}

int document_file_write(struct document_file *file, struct store *store)
{
    int cause = file->next.size > 0 && file->use != USE_NONE ? write_draft(file, store) : 0;
    if (cause == 0) {
        file->next.size = 0;
    }
    return cause;
}

bool document_file_take_up(struct document_file *file)
{
    if (file->found.size == 0) {
        return false;
    }
    if (!document_merge(file->type, file->value, document_body(&file->base), &file->found)) {
        warnings_add(STORED_FILES, "a %s file that is damaged was copied in; it is not used",
                     file->type->name);
        file->refused = hash_of(&file->found);
        file->found.size = 0;
        return false;
    }
    log_info("the %s file is taken up", file->type->name);
    set_base(file, &file->found);
    file->found.size = 0;
    use_own_name(file);
    file->needs_draft = true;
    return true;
}
