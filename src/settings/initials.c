// The initials that players may not enter: a built-in list, the owner's file, and a setting.
#include "base/file.h"
#include "private.h"

#include <ctype.h>
#include <errno.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS 3
#define FILE_LIMIT ((size_t)64 * 1024)

// Insults, and sexual and Nazi terms, in the languages that the cabinet speaks.
static const char built_in[] =
    "ASS AZZ COK CUL CUM CNT DIK FAG FAP FCK FUC FUK FUQ FUX JAP JIZ KKK "
    "KYS NGR NIG NZI PIS SEX SHT TIT TWT VAG WOP FDP NTM PUT HDP";

static bool is_separator(char letter)
{
    return isspace((unsigned char)letter) || letter == ',' || letter == ';' || letter == '"';
}

static bool next_word(struct span *rest, struct span *word)
{
    const char *at = rest->start, *end = at + rest->length;
    while (at < end && is_separator(*at)) {
        at++;
    }
    *word = (struct span){at, 0};
    for (; at < end && !is_separator(*at); at++) {
        word->length++;
    }
    *rest = (struct span){at, (int)(end - at)};
    return word->length > 0;
}

// The letter that a reader sees: players get round a list by writing 5 for S.
static int as_read(char letter)
{
    static const char digits[] = "01345", lookalikes[] = "OIEAS";
    const char *digit = memchr(digits, letter, sizeof digits - 1);
    return digit ? lookalikes[digit - digits] : toupper((unsigned char)letter);
}

static bool list_has(const char *list, struct span initials)
{
    struct span word;
    for (struct span rest = span_of(list); next_word(&rest, &word);) {
        bool same = word.length == initials.length;
        for (int i = 0; same && i < word.length; i++) {
            same = as_read(word.start[i]) == as_read(initials.start[i]);
        }
        if (same) {
            return true;
        }
    }
    return false;
}

bool settings_refuse_initials(const struct settings *settings, const char *initials)
{
    struct span typed = span_trimmed(span_of(initials));
    return list_has(built_in, typed) || list_has(settings->listed_initials, typed) ||
           list_has(settings->scores_refused_initials, typed);
}

bool initials_check_list(struct span list, struct error *error)
{
    for (struct span word; next_word(&list, &word);) {
        bool valid = word.length <= LETTERS;
        for (int i = 0; valid && i < word.length; i++) {
            valid = isgraph((unsigned char)word.start[i]);
        }
        if (!valid) {
            return fail(error, "\"%.*s\" is not initials: up to %d letters from A to Z, or digits",
                        min_int(word.length, 40), word.start, LETTERS);
        }
    }
    return true;
}

static bool add_words(struct settings *settings, struct span words, struct error *error)
{
    bool all_good = true;
    for (struct span word; next_word(&words, &word);) {
        size_t used = strlen(settings->listed_initials);
        if (used + LETTERS + 1 >= sizeof settings->listed_initials) {
            return fail(error, "the list is longer than the limit of %d", MAX_LISTED_INITIALS);
        }
        if (initials_check_list(word, error)) {
            snprintf(settings->listed_initials + used, LETTERS + 2, "%-*.*s ", LETTERS, word.length,
                     word.start);
        } else {
            all_good = false;
        }
    }
    return all_good;
}

bool settings_read_initials_text(struct settings *settings, const char *text, size_t size,
                                 struct error *error)
{
    struct line_reader lines;
    if (!line_reader_init(&lines, text, size, error)) {
        return false;
    }
    settings->listed_initials[0] = '\0';
    bool all_good = true;
    for (struct span line; line_reader_next(&lines, &line);) {
        struct error mistake;
        if (!add_words(settings, span_take(&line, '#'), &mistake) && all_good) {
            all_good = fail(error, "line %d: %s", lines.number, mistake.text);
        }
    }
    return all_good;
}

bool settings_read_initials_file(struct settings *settings, const char *path, struct error *error)
{
    struct bytes file;
    if (!file_read(path, FILE_LIMIT, &file, error)) {
        return errno == ENOENT && settings_read_initials_text(settings, "", 0, error);
    }
    bool all_good = settings_read_initials_text(settings, file.data, file.size, error) ||
                    fail(error, "%s: %s", path, error->text);
    free(file.data);
    return all_good;
}
