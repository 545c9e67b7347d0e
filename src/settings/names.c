// Finding the setting that someone meant.
#include "private.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <limits.h>
#include <string.h>

#define LONGEST_NAME 80
// The remoteness of a key with two wrong letters, in the wrong section.
#define MOST_REMOTE_MISSPELLING 11

static int folded(char letter)
{
    return letter == '-' || letter == ' ' ? '_' : tolower((unsigned char)letter);
}

// The Levenshtein distance, worked out one row of its table at a time.
int spelling_distance(struct span typed, struct span word)
{
    int length = min_int(word.length, LONGEST_NAME);
    int row[LONGEST_NAME + 1];
    for (int j = 0; j <= LONGEST_NAME; j++) {
        row[j] = j;
    }
    for (int i = 0; i < min_int(typed.length, 2 * LONGEST_NAME); i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (folded(typed.start[i]) != folded(word.start[j - 1]));
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

// How far a typed name is from a setting's name; 0 if it is that name. A wrong letter in the key
// counts more than a wrong section, since a right key is often put in the wrong section.
static int remoteness(const struct setting *setting, struct span section, struct span key)
{
    int key_distance = spelling_distance(key, span_of(setting->key));
    int missing_letters = (int)strlen(setting->key) - key.length;
    bool is_abbreviation =
        key.length >= 3 && missing_letters > 0 && key_distance == missing_letters;
    return 4 * (is_abbreviation ? 1 : key_distance) +
           min_int(spelling_distance(section, span_of(setting->section)), 3);
}

enum name_match setting_match(struct span section, struct span key, enum setting_id *id,
                              struct error *error)
{
    if (memchr(key.start, '.', key.length)) {
        section = span_take(&key, '.');
    }
    section = span_trimmed(section);
    key = span_trimmed(key);

    int least = INT_MAX;
    *id = 0;
    for (enum setting_id candidate = 0; candidate < SETTING_COUNT; candidate++) {
        int distance = remoteness(setting_describe(candidate), section, key);
        if (distance < least) {
            least = distance;
            *id = candidate;
        }
    }
    if (least == 0) {
        return NAME_EXACT;
    }
    const struct setting *nearest = setting_describe(*id);
    fail(error, "unknown setting \"%.*s%s%.*s\"; the nearest is %s.%s",
         min_int(section.length, LONGEST_NAME), section.start, section.length > 0 ? "." : "",
         min_int(key.length, LONGEST_NAME), key.start, nearest->section, nearest->key);
    return least <= MOST_REMOTE_MISSPELLING ? NAME_MISSPELT : NAME_UNKNOWN;
}

bool assignment_split(struct span assignment, enum setting_id *id, struct span *value,
                      struct error *error)
{
    if (!memchr(assignment.start, '=', assignment.length)) {
        return fail(error, "\"%.*s\" is not section.key=value",
                    min_int(assignment.length, LONGEST_NAME), assignment.start);
    }
    *value = assignment;
    return setting_match(span_of(""), span_take(value, '='), id, error) == NAME_EXACT;
}
