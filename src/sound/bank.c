// Reads a file of sounds into the bank.
#include "bank.h"

#include "notation.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT_VERSION "1"
#define MAX_INSTRUMENTS 32
#define MAX_PHRASES 128
#define MAX_SHIFT 48
#define MAX_PART_STEPS 4096
#define ECHO_LEVEL (-11)
#define ECHO_PAN 0.6F

struct loader {
    struct bank *bank;
    bool has_format;
    struct instrument {
        struct span name;
        struct timbre timbre;
    } instruments[MAX_INSTRUMENTS];
    int instrument_count;
    struct phrase {
        struct span name, notes;
    } phrases[MAX_PHRASES];
    int phrase_count;
    struct sound *sound; // These two are being written, or NULL.
    struct sound_part *part;
};

const struct sound *bank_find(const struct bank *bank, const char *name)
{
    for (int i = 0; i < bank->sound_count; i++) {
        if (strcasecmp(bank->sounds[i].name, name) == 0) {
            return &bank->sounds[i];
        }
    }
    return NULL;
}

static bool same_name(struct span a, struct span b)
{
    return a.length == b.length && strncasecmp(a.start, b.start, a.length) == 0;
}

static bool begin_part(struct loader *loader, struct sound_part part, struct error *error)
{
    struct bank *bank = loader->bank;
    if (loader->sound->part_count == MAX_PARTS_PER_SOUND || bank->part_count == MAX_PARTS) {
        return fail(error, "more than %d voices and echoes in a sound, or %d in all",
                    MAX_PARTS_PER_SOUND, MAX_PARTS);
    }
    loader->sound->part_count++;
    loader->part = &bank->parts[bank->part_count++];
    *loader->part = part;
    return true;
}

static bool end_part(struct loader *loader, struct error *error)
{
    if (!loader->part) {
        return true;
    }
    struct sound_part part = *loader->part;
    if (part.note_count == 0) {
        return fail(error, "a voice of %s has no notes", loader->sound->name);
    }
    loader->sound->steps = max_int(loader->sound->steps, part.steps * (int)part.timbre.repeat);

    part.delay = part.timbre.echo;
    part.timbre.level += ECHO_LEVEL;
    part.timbre.pan = part.timbre.pan > 0 ? -ECHO_PAN : ECHO_PAN;
    bool ended = part.delay == 0 || begin_part(loader, part, error);
    loader->part = NULL;
    return ended;
}

static bool end_sound(struct loader *loader, struct error *error)
{
    if (!end_part(loader, error)) {
        return false;
    }
    const struct sound *sound = loader->sound;
    loader->sound = NULL;
    return !sound || sound->part_count > 0 || fail(error, "%s has no voices", sound->name);
}

static bool read_timbre(struct span rest, struct timbre *timbre, struct error *error)
{
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        if (!read_timbre_setting(word, timbre, error)) {
            return false;
        }
    }
    return true;
}

static bool read_instrument(struct loader *loader, struct span rest, struct error *error)
{
    if (loader->instrument_count == MAX_INSTRUMENTS) {
        return fail(error, "more than %d instruments", MAX_INSTRUMENTS);
    }
    struct instrument *instrument = &loader->instruments[loader->instrument_count++];
    *instrument = (struct instrument){take_word(&rest), plain_timbre};
    return read_timbre(rest, &instrument->timbre, error);
}

static bool read_sound(struct loader *loader, struct span rest, struct error *error)
{
    struct bank *bank = loader->bank;
    struct sound sound = {.step = 100, .parts = &bank->parts[bank->part_count]};
    struct span name = take_word(&rest);
    if (name.length == 0 || name.length >= SOUND_NAME_SIZE) {
        return fail(error, "a sound needs a name of 1 to %d bytes", SOUND_NAME_SIZE - 1);
    }
    memcpy(sound.name, name.start, name.length);
    if (bank_find(bank, sound.name)) {
        return fail(error, "there is already a sound called %s", sound.name);
    }
    if (bank->sound_count == MAX_SOUNDS) {
        return fail(error, "more than %d sounds", MAX_SOUNDS);
    }
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        if (!read_sound_setting(word, &sound, error)) {
            return false;
        }
    }
    loader->sound = &bank->sounds[bank->sound_count++];
    *loader->sound = sound;
    return true;
}

static bool read_voice(struct loader *loader, struct span rest, struct error *error)
{
    if (!loader->sound) {
        return fail(error, "a voice must follow a sound line");
    }
    struct sound_part part = {plain_timbre, &loader->bank->notes[loader->bank->note_count]};
    struct span after_name = rest;
    struct span name = take_word(&after_name);
    for (int i = 0; i < loader->instrument_count; i++) {
        if (same_name(loader->instruments[i].name, name)) {
            part.timbre = loader->instruments[i].timbre;
            rest = after_name;
        }
    }
    return read_timbre(rest, &part.timbre, error) && begin_part(loader, part, error);
}

static bool add_mark(struct bank *bank, struct sound_part *part, struct mark mark,
                     struct error *error)
{
    if (part->steps + mark.steps > MAX_PART_STEPS || bank->note_count == MAX_NOTES) {
        return fail(error, "more than %d steps in a voice, or %d notes in all", MAX_PART_STEPS,
                    MAX_NOTES);
    }
    if (mark.kind == MARK_NOTE) {
        bank->notes[bank->note_count++] =
            (struct note){mark.from, mark.to, part->steps, mark.steps};
        part->note_count++;
    } else if (mark.kind == MARK_HOLD) {
        struct note *last = part->note_count > 0 ? &bank->notes[bank->note_count - 1] : NULL;
        if (!last || last->start + last->length != part->steps) {
            return fail(error, "a - must follow a note");
        }
        last->length += mark.steps;
    }
    part->steps += mark.steps;
    return true;
}

// A word such as "verse" or "verse+5", which is so many semitones higher. NULL for any other.
static const struct phrase *find_phrase(const struct loader *loader, struct span word, int *shift)
{
    struct span name = {word.start, 0};
    while (name.length < word.length && isalnum((unsigned char)word.start[name.length])) {
        name.length++;
    }
    long long semitones = 0;
    if (name.length < word.length) {
        char sign = word.start[name.length];
        struct span digits = {word.start + name.length + 1, word.length - name.length - 1};
        if ((sign != '+' && sign != '-') || !span_to_number(digits, 0, MAX_SHIFT, &semitones)) {
            return NULL;
        }
        semitones *= sign == '-' ? -1 : 1;
    }
    *shift = (int)semitones;
    for (int i = 0; i < loader->phrase_count; i++) {
        if (same_name(loader->phrases[i].name, name)) {
            return &loader->phrases[i];
        }
    }
    return NULL;
}

// NOLINTNEXTLINE(misc-no-recursion): a phrase can name only earlier ones.
static bool read_notes(struct loader *loader, struct span rest, int shift, struct error *error)
{
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        int more = 0;
        const struct phrase *phrase = find_phrase(loader, word, &more);
        struct mark mark;
        if (phrase) {
            if (abs(shift + more) > MAX_SHIFT) {
                return fail(error, "a phrase is moved by more than %d semitones", MAX_SHIFT);
            }
            if (!read_notes(loader, phrase->notes, shift + more, error)) {
                return false;
            }
        } else if (!span_is(word, "|")) {
            if (!read_mark(word, &mark, error)) {
                return false;
            }
            mark.from += (float)shift;
            mark.to += (float)shift;
            mark.steps *= (int)loader->part->timbre.stretch;
            if (!add_mark(loader->bank, loader->part, mark, error)) {
                return false;
            }
        }
    }
    return true;
}

// Its words are checked here, so that a fault is reported with the line that it is on.
static bool read_phrase(struct loader *loader, struct span rest, struct error *error)
{
    struct span name = take_word(&rest);
    struct mark mark;
    int shift = 0, marks = 0;
    if (loader->phrase_count == MAX_PHRASES) {
        return fail(error, "more than %d phrases", MAX_PHRASES);
    }
    struct phrase *phrase = &loader->phrases[loader->phrase_count];
    *phrase = (struct phrase){name, rest};
    for (struct span word = take_word(&rest); word.length > 0; word = take_word(&rest)) {
        if (!span_is(word, "|") && !find_phrase(loader, word, &shift) &&
            !read_mark(word, &mark, error)) {
            return false;
        }
        marks += !span_is(word, "|");
    }
    loader->phrase_count++;
    if (find_phrase(loader, name, &shift) != phrase || read_mark(name, &mark, error)) {
        return fail(error, "a phrase needs a new name of letters and digits, which is not a note");
    }
    return marks > 0 || fail(error, "the phrase %.*s has no notes", name.length, name.start);
}

static bool read_line(struct loader *loader, struct span line, struct error *error)
{
    struct span rest = line;
    struct span keyword = take_word(&rest);
    if (keyword.length == 0) {
        return true;
    }
    if (!loader->has_format) {
        loader->has_format = true;
        return (span_is(keyword, "format") && span_is(take_word(&rest), FORMAT_VERSION)) ||
               fail(error, "a sound file starts with \"format " FORMAT_VERSION "\"");
    }
    if (span_is(keyword, "instrument")) {
        return end_sound(loader, error) && read_instrument(loader, rest, error);
    }
    if (span_is(keyword, "sound")) {
        return end_sound(loader, error) && read_sound(loader, rest, error);
    }
    if (span_is(keyword, "voice")) {
        return end_part(loader, error) && read_voice(loader, rest, error);
    }
    if (span_is(keyword, "phrase")) {
        return end_sound(loader, error) && read_phrase(loader, rest, error);
    }
    return loader->part ? read_notes(loader, line, 0, error)
                        : fail(error, "expected instrument, phrase, sound or voice");
}

bool bank_load(struct bank *bank, const char *text, size_t size, struct error *error)
{
    struct line_reader lines;
    if (!line_reader_init(&lines, text, size, error)) {
        return false;
    }
    int sounds = bank->sound_count, parts = bank->part_count, notes = bank->note_count;
    struct loader loader = {.bank = bank};
    struct error cause;
    bool valid = true;
    for (struct span line; valid && line_reader_next(&lines, &line);) {
        valid = read_line(&loader, line, &cause);
    }
    if (valid && end_sound(&loader, &cause)) {
        return true;
    }
    bank->sound_count = sounds;
    bank->part_count = parts;
    bank->note_count = notes;
    return fail(error, "line %d: %s", lines.number, cause.text);
}
