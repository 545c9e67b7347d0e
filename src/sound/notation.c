// Reads the notes of a sound, as docs/sound.md sets them out.
#include "notation.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_NOTE_STEPS 256

const struct timbre plain_timbre = {
    .wave = WAVE_TRIANGLE,
    .width = 50,
    .tone = 9000,
    .attack = 3,
    .decay = 200,
    .sustain = 100,
    .release = 30,
    .gate = 100,
    .vibrato_rate = 6,
    .bend_time = 40,
    .repeat = 1,
    .stretch = 1,
};

struct setting {
    const char *name;
    float *value;
    float lowest, highest;
};

struct span take_word(struct span *rest)
{
    *rest = span_trimmed(*rest);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && word.start[0] != '#' &&
           !isspace((unsigned char)word.start[word.length])) {
        word.length++;
    }
    *rest = (struct span){rest->start + word.length, rest->length - word.length};
    return word;
}

static bool read_setting(struct span word, const struct setting *settings, int count,
                         struct error *error)
{
    struct span name = span_take(&word, '=');
    for (const struct setting *setting = settings; setting < settings + count; setting++) {
        if (!span_is(name, setting->name)) {
            continue;
        }
        char digits[24], *end;
        snprintf(digits, sizeof digits, "%.*s", word.length, word.start);
        *setting->value = strtof(digits, &end);
        return (word.length > 0 && end == digits + word.length &&
                *setting->value >= setting->lowest && *setting->value <= setting->highest) ||
               fail(error, "%s must be a number from %g to %g", setting->name, setting->lowest,
                    setting->highest);
    }
    return fail(error, "unknown setting \"%.*s\"", name.length, name.start);
}

bool read_timbre_setting(struct span word, struct timbre *timbre, struct error *error)
{
    static const char *const waves[] = {"sine", "triangle", "saw", "pulse", "noise", "hiss"};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        if (span_is(word, waves[i])) {
            timbre->wave = (enum wave)i;
            return true;
        }
    }
    // The shortest attack and release are what keep any note from clicking.
    const struct setting settings[] = {
        {"width", &timbre->width, 5, 95},      {"tone", &timbre->tone, 100, 20000},
        {"attack", &timbre->attack, 2, 5000},  {"decay", &timbre->decay, 10, 10000},
        {"sustain", &timbre->sustain, 0, 100}, {"release", &timbre->release, 10, 2000},
        {"gate", &timbre->gate, 10, 100},      {"transpose", &timbre->transpose, -48, 48},
        {"vibrato", &timbre->vibrato, 0, 24},  {"vibrato-rate", &timbre->vibrato_rate, 0.1F, 100},
        {"bend", &timbre->bend, -48, 48},      {"bend-time", &timbre->bend_time, 5, 5000},
        {"level", &timbre->level, -60, 12},    {"pan", &timbre->pan, -1, 1},
        {"echo", &timbre->echo, 0, 1000},      {"repeat", &timbre->repeat, 1, 64},
        {"stretch", &timbre->stretch, 1, 16},
    };
    return read_setting(word, settings, COUNT_OF(settings), error);
}

bool read_sound_setting(struct span word, struct sound *sound, struct error *error)
{
    if (span_is(word, "tune")) {
        sound->is_tune = true;
        return true;
    }
    if (span_is(word, "song")) {
        sound->is_song = true;
        return true;
    }
    const struct setting settings[] = {
        {"step", &sound->step, 5, 2000},
        {"level", &sound->level, -60, 12},
    };
    return read_setting(word, settings, COUNT_OF(settings), error);
}

static bool read_pitch(struct span text, float *pitch)
{
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    if (text.length < 2 || text.length > 3) {
        return false;
    }
    int letter = toupper((unsigned char)text.start[0]) - 'A';
    int octave = text.start[text.length - 1] - '0';
    int sign = text.length == 3 ? tolower((unsigned char)text.start[1]) : 0;
    if (letter < 0 || letter >= COUNT_OF(above_c) || octave < 0 || octave > 9 ||
        (sign && sign != '#' && sign != 'b')) {
        return false;
    }
    *pitch = (float)(12 * (octave + 1) + above_c[letter] + (sign == '#') - (sign == 'b'));
    return true;
}

bool read_mark(struct span word, struct mark *mark, struct error *error)
{
    struct span count = word;
    struct span body = span_take(&count, '*');
    long long steps = 1;
    if (body.length < word.length && !span_to_number(count, 1, MAX_NOTE_STEPS, &steps)) {
        return fail(error, "\"%.*s\" must last from 1 to %d steps", word.length, word.start,
                    MAX_NOTE_STEPS);
    }
    *mark = (struct mark){.steps = (int)steps};
    if (span_is(body, ".") || span_is(body, "-")) {
        mark->kind = span_is(body, ".") ? MARK_REST : MARK_HOLD;
        return true;
    }
    struct span to = body;
    struct span from = span_take(&to, '>');
    return (read_pitch(from, &mark->from) &&
            read_pitch(from.length < body.length ? to : from, &mark->to)) ||
           fail(error, "\"%.*s\" is not a note such as C4, F#5 or Bb3>C5*4", word.length,
                word.start);
}
