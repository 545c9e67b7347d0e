// A small stored text: a line with its name and version, lines of its own, and a line with a CRC.
#pragma once

#include <flipcade/base/store.h>
#include <flipcade/base/text.h>
#include <stdint.h>

#define DOCUMENT_VERSION 1
#define DOCUMENT_MAX_SIZE 16384
// Added to the name of a file that cannot be used, which is kept for whoever wants to look.
#define KEPT_DAMAGED ".damaged"

struct draft {
    char text[DOCUMENT_MAX_SIZE];
    size_t size;
};

void draft_add(struct draft *draft, const char *format, ...) PRINTF_LIKE(2);

struct document_type {
    const char *name; // Also that of its file.
    // False if the body holds anything impossible; `value` is then as if nothing was stored.
    bool (*parse)(void *value, struct span body);
    void (*print)(const void *value, struct draft *draft);
};

enum copy_state { COPY_MISSING, COPY_GOOD, COPY_DAMAGED, COPY_NEWER };

struct document_finding {
    enum copy_state latest, previous; // The previous copy is read only in the latest one's place.
    struct error problem;             // Empty unless a copy is damaged or newer.
};

void document_print(const struct document_type *type, const void *value, struct draft *draft);
enum copy_state document_parse(const struct document_type *type, void *value, struct bytes file);

// Writes nothing. Leaves `value` alone if nothing is stored.
struct document_finding document_load(const struct document_type *type, void *value,
                                      struct store *store);
// The same, reporting as scores_read() does.
bool document_read(const struct document_type *type, void *value, struct store *store,
                   struct error *error);

// Takes the next word of a line as a number from low to high.
bool take_number(struct span *line, long long low, long long high, long long *number);
// Takes the next word as eight hexadecimal digits.
bool take_hex(struct span *line, uint32_t *number);
// Copies all of `text`; false if it is empty, too long or not printable.
bool copy_text(struct span text, char *to, size_t capacity);
