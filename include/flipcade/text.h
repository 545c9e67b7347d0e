// Reading text as people save it, such as the files of a game's content.
#pragma once

#include <flipcade/error.h>
#include <stddef.h>
#include <stdint.h>

// A stretch of someone else's text, with no NUL at its end. Print it with "%.*s".
struct span {
    const char *start;
    int length;
};

struct line_reader {
    const char *next, *end;
    int number; // Of the line last returned, from 1.
};

// Skips a byte-order mark. Fails on text that holds NUL bytes, as UTF-16 does.
bool line_reader_init(struct line_reader *reader, const char *text, size_t size,
                      struct error *error);

// Gives the next line without its LF, CRLF or CR; false at the end.
bool line_reader_next(struct line_reader *reader, struct span *line);

struct span span_of(const char *text);
struct span span_trimmed(struct span span);

// Returns what precedes the first `separator`, or everything, and leaves the remainder in `rest`.
struct span span_take(struct span *rest, char separator);

// Ignores letter case.
bool span_is(struct span span, const char *word);

// Accepts a whole decimal number from low to high, and nothing else.
bool span_to_number(struct span span, long long low, long long high, long long *number);

// Accepts one to eight hexadecimal digits in either case, and nothing else: no sign and no "0x".
bool span_to_hex(struct span span, uint32_t *number);

// Copies as much as fits, with control characters turned into spaces.
void text_copy_printable(char *to, size_t capacity, const char *from);
