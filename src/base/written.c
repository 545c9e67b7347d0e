// Finds the value in what somebody wrote.
#include "written.h"

#include "memory.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <string.h>

// Word processors and phones put in the curly ones.
static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};

struct bytes with_plain_spaces(const char *text, size_t size)
{
    struct bytes copy = {allocate(size + 1)};
    for (size_t i = 0; i < size; i++) {
        bool is_no_break = i + 1 < size && memcmp(text + i, "\u00a0", 2) == 0;
        copy.data[copy.size++] = is_no_break ? ' ' : text[i];
        i += is_no_break;
    }
    return copy;
}

static struct span after(struct span span, int count)
{
    return (struct span){span.start + count, span.length - count};
}

static bool starts_with(struct span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return (size_t)span.length >= length && memcmp(span.start, prefix, length) == 0;
}

static bool starts_comment(struct span span)
{
    return starts_with(span, "#") || starts_with(span, ";");
}

// The closing quote is the first with nothing after it but, where allowed, a comment.
static bool find_quoted(struct span written, bool allow_comment, struct span *inside)
{
    for (int q = 0; q < COUNT_OF(quotes); q++) {
        if (!starts_with(written, quotes[q].open)) {
            continue;
        }
        struct span body = after(written, (int)strlen(quotes[q].open));
        for (int i = 0; i < body.length; i++) {
            if (!starts_with(after(body, i), quotes[q].close)) {
                continue;
            }
            struct span tail = span_trimmed(after(body, i + (int)strlen(quotes[q].close)));
            if (tail.length == 0 || (allow_comment && starts_comment(tail))) {
                *inside = (struct span){body.start, i};
                return true;
            }
        }
    }
    return false;
}

// In text, "C#" and "We are #1" hold no comment.
static bool is_part_of_text(struct span written, int at)
{
    bool follows_word = at > 0 && !isspace((unsigned char)written.start[at - 1]);
    bool is_ordinal = written.start[at] == '#' && at + 1 < written.length &&
                      isdigit((unsigned char)written.start[at + 1]);
    return follows_word || is_ordinal;
}

bool value_unwrap(struct span written, bool is_text, struct span *value)
{
    written = span_trimmed(written);
    if (find_quoted(written, true, value)) {
        return true;
    }
    if (starts_with(written, "\"") && !memchr(written.start + 1, '"', written.length - 1)) {
        return false;
    }
    int length = 0;
    while (length < written.length && (!starts_comment(after(written, length)) ||
                                       (is_text && is_part_of_text(written, length)))) {
        length++;
    }
    *value = (struct span){written.start, length};
    return true;
}

struct span value_unquoted(struct span written)
{
    struct span value = span_trimmed(written);
    find_quoted(value, false, &value);
    return value;
}
