// A document is a small stored text: a heading with its name and version, a body of lines, and a
// last line with a CRC. This is its format, and how one is read. document_file.h keeps one saved.
#pragma once

#include <flipcade/base/store.h>
#include <flipcade/base/text.h>
#include <stdint.h>

#define DOCUMENT_MAX_SIZE ((size_t)1 << 20)

// Suffixes to a document's name. The first is for a file that cannot be used, which is kept for
// whoever wants to look. The second is for what is earned while the document cannot be read.
#define KEPT_DAMAGED ".damaged"
#define MEANWHILE ".meanwhile"

// A document's text. It is large, but only the pages that are used take memory.
struct draft {
    size_t size;
    char text[DOCUMENT_MAX_SIZE + 1];
};

void draft_add(struct draft *draft, const char *format, ...) PRINTF_LIKE(2);

struct document_type {
    const char *name; // Also that of its file.
    // Replaces the value. False, with the value unchanged, if the body holds anything impossible.
    bool (*parse)(void *value, struct span body);
    void (*print)(const void *value, struct draft *draft);

    // The rest may be left out.
    int version; // The newest that `parse` reads; 1 if left out.
    // The oldest version that can hold the value, so that older programs can still read it.
    int (*version_for)(const void *value);
    // Joins a stored copy that has turned up with the value. `base` is the body that the value was
    // last read from or saved as, and may be empty. Fails as `parse` does, which is the default.
    bool (*merge)(void *value, struct span base, struct span found);
};

enum copy_state { COPY_MISSING, COPY_GOOD, COPY_DAMAGED, COPY_NEWER, COPY_UNREADABLE };

// What was found under one name.
struct copy {
    enum copy_state state;
    int cause; // Why it is unreadable: an errno value.
    char name[STORE_NAME_SIZE];
};

void document_print(const struct document_type *type, const void *value, struct draft *draft);
// The same, with a heading which says that the contents of the MEANWHILE file are included.
void document_print_merged(const struct document_type *type, const void *value,
                           struct draft *draft);

// Checks the heading and the CRC. Unless `value` is NULL, parses the body into it.
enum copy_state document_parse(const struct document_type *type, void *value, struct bytes file);
// These take a text that has passed that check, or an empty one.
struct span document_body(const struct draft *draft);
bool document_is_merged(const struct draft *draft);
bool document_merge(const struct document_type *type, void *value, struct span base,
                    const struct draft *found);

// Reads the file with the type's name and that suffix, and checks it as document_parse() does.
struct copy document_read_copy(const struct document_type *type, const char *suffix, void *value,
                               struct store *store, struct draft *text);
// What is wrong with a copy, for a message; empty if it is good or missing.
struct error copy_problem(const struct copy *copy);

struct document_finding {
    struct copy latest, meanwhile;
    struct copy previous; // Read only in place of a latest copy that is missing or damaged.
    struct copy used;     // The latest or the previous, whichever decided the matter.
};

// Reads a document into `value`, and the copy that was used into `text`. Writes nothing, and leaves
// `value` alone if nothing is stored. `spare` is space to work in.
struct document_finding document_load(const struct document_type *type, void *value,
                                      struct store *store, struct draft *text, struct draft *spare);
// The same for a command that only looks on, reporting as scores_read() does.
bool document_read(const struct document_type *type, void *value, struct store *store,
                   struct error *error);

// Takes the next word of a line as a number from low to high.
bool take_number(struct span *line, long long low, long long high, long long *number);
// Takes the next word as eight hexadecimal digits.
bool take_hex(struct span *line, uint32_t *number);
// Takes the next word, which must fit and have only the letters of `alphabet`.
bool take_name(struct span *line, const char *alphabet, char *to, size_t capacity);
// Copies all of `text`; false if it is empty, too long or not printable.
bool copy_text(struct span text, char *to, size_t capacity);

// For the names of games, tables and counters. They become parts of file names and CSV headings.
#define NAME_ALPHABET "abcdefghijklmnopqrstuvwxyz0123456789-_"
