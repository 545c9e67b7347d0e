// Reading lines, words and numbers from text, and writing text safely.
#include <ctype.h>
#include <errno.h>
#include <flipcade/text.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

bool line_reader_init(struct line_reader *reader, const char *text, size_t size,
                      struct error *error)
{
    *reader = (struct line_reader){.next = text, .end = text + size};
    if (memchr(text, '\0', size)) {
        return fail(error, "not UTF-8 text (UTF-16, perhaps); save it as UTF-8");
    }
    if (size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        reader->next += 3;
    }
    return true;
}

bool line_reader_next(struct line_reader *reader, struct span *line)
{
    const char *at = reader->next;
    if (at == reader->end) {
        return false;
    }
    while (at < reader->end && *at != '\r' && *at != '\n') {
        at++;
    }
    *line = (struct span){reader->next, (int)(at - reader->next)};
    at += at < reader->end && *at == '\r';
    at += at < reader->end && *at == '\n';
    reader->next = at;
    reader->number++;
    return true;
}

struct span span_of(const char *text)
{
    return (struct span){text, (int)strlen(text)};
}

struct span span_trimmed(struct span span)
{
    while (span.length > 0 && isspace((unsigned char)span.start[0])) {
        span.start++;
        span.length--;
    }
    while (span.length > 0 && isspace((unsigned char)span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

struct span span_take(struct span *rest, char separator)
{
    const char *found = memchr(rest->start, separator, rest->length);
    struct span taken = {rest->start, found ? (int)(found - rest->start) : rest->length};
    int used = taken.length + (found != NULL);
    *rest = (struct span){rest->start + used, rest->length - used};
    return taken;
}

bool span_is(struct span span, const char *word)
{
    return strlen(word) == (size_t)span.length && strncasecmp(span.start, word, span.length) == 0;
}

bool span_to_number(struct span span, long long low, long long high, long long *number)
{
    char digits[24];
    if (span.length == 0 || span.length >= (int)sizeof digits) {
        return false;
    }
    memcpy(digits, span.start, span.length);
    digits[span.length] = '\0';

    char *end;
    errno = 0;
    long long value = strtoll(digits, &end, 10);
    if (end != digits + span.length || errno != 0 || value < low || value > high) {
        return false;
    }
    *number = value;
    return true;
}

bool span_to_hex(struct span span, uint32_t *number)
{
    char digits[9] = "";
    if (span.length == 0 || span.length >= (int)sizeof digits) {
        return false;
    }
    memcpy(digits, span.start, span.length);
    if (strspn(digits, "0123456789abcdefABCDEF") != (size_t)span.length) {
        return false;
    }
    *number = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

void text_copy_printable(char *to, size_t capacity, const char *from)
{
    size_t length = strnlen(from, capacity - 1);
    for (size_t i = 0; i < length; i++) {
        to[i] = iscntrl((unsigned char)from[i]) ? ' ' : from[i];
    }
    to[length] = '\0';
}
