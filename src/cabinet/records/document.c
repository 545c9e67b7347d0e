// Prints, checks and reads documents, and chooses between the copies of one.
#include "document.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <flipcade/base/hash.h>
#include <flipcade/base/log.h>
#include <flipcade/base/maths.h>
#include <flipcade/base/memory.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define TRAILER_FORMAT "crc %08x\n"
#define TRAILER_SIZE 13
#define MERGED_MARK "merged"

void draft_add(struct draft *draft, const char *format, ...)
{
    size_t room = sizeof draft->text - draft->size;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(draft->text + draft->size, room, format, arguments);
    va_end(arguments);
    assert(length >= 0 && (size_t)length < room);
    draft->size += length;
}

static int newest_version(const struct document_type *type)
{
    return max_int(type->version, 1);
}

static void print(const struct document_type *type, const void *value, const char *mark,
                  struct draft *draft)
{
    draft->size = 0;
    int version = type->version_for ? type->version_for(value) : newest_version(type);
    draft_add(draft, "flipcade %s %d%s\n", type->name, version, mark);
    type->print(value, draft);
    draft_add(draft, TRAILER_FORMAT, crc32_bytes(0, draft->text, draft->size));
}

void document_print(const struct document_type *type, const void *value, struct draft *draft)
{
    print(type, value, "", draft);
}

void document_print_merged(const struct document_type *type, const void *value, struct draft *draft)
{
    print(type, value, " " MERGED_MARK, draft);
}

static bool has_good_trailer(struct bytes file)
{
    if (file.size < TRAILER_SIZE) {
        return false;
    }
    size_t size = file.size - TRAILER_SIZE;
    char trailer[TRAILER_SIZE + 1];
    snprintf(trailer, sizeof trailer, TRAILER_FORMAT, crc32_bytes(0, file.data, size));
    return memcmp(file.data + size, trailer, TRAILER_SIZE) == 0;
}

enum copy_state document_parse(const struct document_type *type, void *value, struct bytes file)
{
    // A newer version may have outgrown our limit, and must still be recognised by its heading.
    bool is_too_large = file.size > DOCUMENT_MAX_SIZE;
    if (!is_too_large && !has_good_trailer(file)) {
        return COPY_DAMAGED;
    }
    struct span body = {file.data, (int)(file.size - TRAILER_SIZE)};
    struct span heading = span_take(&body, '\n');
    long long version;
    if (!span_is(span_take(&heading, ' '), "flipcade") ||
        !span_is(span_take(&heading, ' '), type->name) ||
        !take_number(&heading, 1, INT_MAX, &version)) {
        return COPY_DAMAGED;
    }
    if (version > newest_version(type)) {
        return COPY_NEWER;
    }
    return !is_too_large && (!value || type->parse(value, body)) ? COPY_GOOD : COPY_DAMAGED;
}

struct span document_body(const struct draft *draft)
{
    struct span body = {draft->text, max_int((int)draft->size - TRAILER_SIZE, 0)};
    span_take(&body, '\n');
    return body;
}

bool document_is_merged(const struct draft *draft)
{
    struct span heading = span_take(&(struct span){draft->text, (int)draft->size}, '\n');
    for (int word = 0; word < 3; word++) {
        span_take(&heading, ' ');
    }
    return span_is(heading, MERGED_MARK);
}

bool document_merge(const struct document_type *type, void *value, struct span base,
                    const struct draft *found)
{
    return type->merge ? type->merge(value, base, document_body(found))
                       : type->parse(value, document_body(found));
}

struct copy document_read_copy(const struct document_type *type, const char *suffix, void *value,
                               struct store *store, struct draft *text)
{
    struct copy copy = {0};
    snprintf(copy.name, sizeof copy.name, "%s%s", type->name, suffix);
    struct bytes file = {text->text, sizeof text->text};
    copy.cause = store->read_part(store, copy.name, 0, &file);
    copy.state = copy.cause == 0        ? document_parse(type, value, file)
                 : copy.cause == ENOENT ? COPY_MISSING
                                        : COPY_UNREADABLE;
    text->size = copy.state == COPY_GOOD ? file.size : 0;
    return copy;
}

struct error copy_problem(const struct copy *copy)
{
    struct error problem = {0};
    if (copy->state == COPY_DAMAGED) {
        fail(&problem, "the %s file is damaged", copy->name);
    } else if (copy->state == COPY_NEWER) {
        fail(&problem, "the %s file is from a newer flipcade", copy->name);
    } else if (copy->state == COPY_UNREADABLE) {
        fail(&problem, "the %s file cannot be read (%s)", copy->name, strerror(copy->cause));
    }
    return problem;
}

struct document_finding document_load(const struct document_type *type, void *value,
                                      struct store *store, struct draft *text, struct draft *spare)
{
    struct document_finding found = {0};
    found.used = found.latest = document_read_copy(type, "", value, store, text);
    if (found.latest.state == COPY_MISSING || found.latest.state == COPY_DAMAGED) {
        found.used = found.previous = document_read_copy(type, STORE_PREVIOUS, value, store, text);
    }
    if (found.used.state == COPY_NEWER || document_is_merged(text)) {
        return found;
    }
    // What was earned meanwhile takes the value's place, and the copy that was used joins it.
    found.meanwhile = document_read_copy(type, MEANWHILE, value, store, spare);
    if (found.meanwhile.state == COPY_GOOD && found.used.state == COPY_GOOD) {
        document_merge(type, value, span_of(""), text);
    }
    return found;
}

bool document_read(const struct document_type *type, void *value, struct store *store,
                   struct error *error)
{
    struct draft *drafts = allocate(2 * sizeof *drafts);
    struct document_finding found = document_load(type, value, store, &drafts[0], &drafts[1]);
    free(drafts);

    struct error problem = copy_problem(found.used.state > COPY_GOOD ? &found.used : &found.latest);
    if (problem.text[0] != '\0' && found.used.state != COPY_GOOD) {
        *error = problem;
        return false;
    }
    if (problem.text[0] != '\0') {
        log_warning("%s; using the previous copy", problem.text);
    }
    if (found.meanwhile.state > COPY_GOOD) {
        log_warning("%s; it is left out", copy_problem(&found.meanwhile).text);
    }
    return true;
}

bool take_number(struct span *line, long long low, long long high, long long *number)
{
    return span_to_number(span_take(line, ' '), low, high, number);
}

bool take_hex(struct span *line, uint32_t *number)
{
    struct span digits = span_take(line, ' ');
    return digits.length == 8 && span_to_hex(digits, number);
}

bool take_name(struct span *line, const char *alphabet, char *to, size_t capacity)
{
    return copy_text(span_take(line, ' '), to, capacity) && to[strspn(to, alphabet)] == '\0';
}

bool copy_text(struct span text, char *to, size_t capacity)
{
    if (text.length == 0 || (size_t)text.length >= capacity) {
        return false;
    }
    for (int i = 0; i < text.length; i++) {
        if (iscntrl((unsigned char)text.start[i])) {
            return false;
        }
        to[i] = text.start[i];
    }
    to[text.length] = '\0';
    return true;
}
