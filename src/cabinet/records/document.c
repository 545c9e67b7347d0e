#include "document.h"

#include <ctype.h>
#include <flipcade/base/hash.h>
#include <flipcade/base/log.h>
#include <flipcade/base/maths.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define TRAILER_FORMAT "crc %08x\n"
#define TRAILER_SIZE 13
// A newer version may have outgrown our limit, and must still be recognised.
#define READ_LIMIT ((size_t)1 << 20)

void draft_add(struct draft *draft, const char *format, ...)
{
    size_t room = sizeof draft->text - draft->size;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(draft->text + draft->size, room, format, arguments);
    va_end(arguments);
    draft->size += clamp_int(length, 0, (int)room - 1);
}

void document_print(const struct document_type *type, const void *value, struct draft *draft)
{
    draft->size = 0;
    draft_add(draft, "flipcade %s %d\n", type->name, DOCUMENT_VERSION);
    type->print(value, draft);
    draft_add(draft, TRAILER_FORMAT, crc32_bytes(0, draft->text, draft->size));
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
    if (!has_good_trailer(file)) {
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
    if (version > DOCUMENT_VERSION) {
        return COPY_NEWER;
    }
    return file.size <= DOCUMENT_MAX_SIZE && type->parse(value, body) ? COPY_GOOD : COPY_DAMAGED;
}

static enum copy_state load_copy(const struct document_type *type, void *value, struct store *store,
                                 const char *name, struct error *problem)
{
    struct bytes file = {0};
    struct error cause;
    enum store_reading reading = store->read(store, name, READ_LIMIT, &file, &cause);
    if (reading == STORE_MISSING) {
        return COPY_MISSING;
    }
    if (reading == STORE_UNREADABLE) {
        *problem = cause;
        return COPY_DAMAGED;
    }
    enum copy_state state = document_parse(type, value, file);
    free(file.data);
    if (state == COPY_DAMAGED) {
        fail(problem, "the %s file is damaged", name);
    } else if (state == COPY_NEWER) {
        fail(problem, "the %s file is from a newer flipcade", name);
    }
    return state;
}

struct document_finding document_load(const struct document_type *type, void *value,
                                      struct store *store)
{
    struct document_finding finding = {0};
    finding.latest = load_copy(type, value, store, type->name, &finding.problem);
    if (finding.latest == COPY_MISSING || finding.latest == COPY_DAMAGED) {
        char name[STORE_NAME_SIZE];
        snprintf(name, sizeof name, "%s" STORE_PREVIOUS, type->name);
        struct error problem = {0};
        finding.previous = load_copy(type, value, store, name, &problem);
        if (finding.latest == COPY_MISSING || finding.previous == COPY_NEWER) {
            finding.problem = problem;
        }
    }
    return finding;
}

bool document_read(const struct document_type *type, void *value, struct store *store,
                   struct error *error)
{
    struct document_finding finding = document_load(type, value, store);
    if (finding.problem.text[0] == '\0') {
        return true;
    }
    if (finding.previous == COPY_GOOD) {
        log_warning("%s; using the previous copy", finding.problem.text);
        return true;
    }
    *error = finding.problem;
    return false;
}

bool take_number(struct span *line, long long low, long long high, long long *number)
{
    return span_to_number(span_take(line, ' '), low, high, number);
}

bool take_hex(struct span *line, uint32_t *number)
{
    char digits[9];
    if (!copy_text(span_take(line, ' '), digits, sizeof digits) ||
        strspn(digits, "0123456789abcdef") != 8) {
        return false;
    }
    *number = strtoul(digits, NULL, 16);
    return true;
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
