// The sounds that are shipped: all are there, and none is silent or too loud.
#include "listening.h"
#include "sound/bank.h"
#include <flipcade/base/file.h>
#include <ftw.h>
#include <glob.h>
#include <regex.h>

#include "unit.h"

#define MAX_FILE_SIZE (1 << 20)

static struct mixer *mixer;
static struct bank bank;
static struct tape tape;

static int set_up(void **fixture __attribute__((unused)))
{
    mixer = mixer_create();
    bank = (struct bank){0};
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/assets/sounds/*.txt", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct bytes text = {0};
        struct error error;
        if (!file_read(files.gl_pathv[i], MAX_FILE_SIZE, &text, &error) ||
            !mixer_load(mixer, text.data, text.size, &error) ||
            !bank_load(&bank, text.data, text.size, &error)) {
            fail_test("%s: %s", files.gl_pathv[i], error.text);
        }
        free(text.data);
    }
    globfree(&files);
    return 0;
}

static int tear_down(void **fixture __attribute__((unused)))
{
    mixer_destroy(mixer);
    return 0;
}

static regex_t cue_name;
static int names_found, names_unknown;

static int check_source(const char *path, const struct stat *status __attribute__((unused)),
                        int kind)
{
    struct bytes source;
    if (kind != FTW_F || !file_read(path, MAX_FILE_SIZE, &source, &(struct error){0})) {
        return 0;
    }
    regmatch_t match;
    for (char *at = source.data; regexec(&cue_name, at, 1, &match, 0) == 0; at += match.rm_eo) {
        at[match.rm_eo - 1] = '\0';
        names_found++;
        if (!mixer_knows(mixer, at + match.rm_so + 1)) {
            print_error("%s: no sound is called %s\n", path, at + match.rm_so + 1);
            names_unknown++;
        }
    }
    free(source.data);
    return 0;
}

TEST(every_cue_in_the_sources_has_a_sound)
{
    // A cue's name starts with that of its file of sounds.
    glob_t files;
    assert_int_equal(glob(SOURCE_DIR "/assets/sounds/*.txt", 0, NULL, &files), 0);
    char pattern[256];
    int length = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = basename(files.gl_pathv[i]);
        length += snprintf(pattern + length, sizeof pattern - length, "%s\"%.*s/[a-z0-9-]+\"",
                           i > 0 ? "|" : "", (int)strcspn(name, "."), name);
    }
    globfree(&files);
    assert_int_equal(regcomp(&cue_name, pattern, REG_EXTENDED), 0);
    assert_int_equal(ftw(SOURCE_DIR "/src", check_source, 8), 0);
    regfree(&cue_name);
    assert_true(names_found > 0);
    assert_int_equal(names_unknown, 0);
}

TEST(every_sound_is_heard_at_once_leaves_headroom_and_dies_away)
{
    for (const struct sound *sound = bank.sounds; sound < bank.sounds + bank.sound_count; sound++) {
        struct tick_sound tick = quiet_tick();
        cues_play(&tick.game, sound->name);
        tape.ticks = 0;
        record(&tape, mixer, tick, 3);
        int written_ticks = (int)(sound->steps * sound->step * TICKS_PER_SECOND / 1000);
        record(&tape, mixer, quiet_tick(), written_ticks + TICKS_PER_SECOND);
        if (peak(&tape, 0, 3) < 1000 || peak(&tape, 0, tape.ticks) > 24000 ||
            peak(&tape, tape.ticks - 1, tape.ticks) > 0) {
            fail_test("%s peaks at %d at first, %d in all and %d at last", sound->name,
                      peak(&tape, 0, 3), peak(&tape, 0, tape.ticks),
                      peak(&tape, tape.ticks - 1, tape.ticks));
        }
    }
}

// A bar with a step too few or too many would put one voice out of time with the rest.
TEST(the_voices_of_a_looped_tune_are_equally_long)
{
    static const char *const loops[] = {"maze/intermission", "boulders/boss"};
    for (int i = 0; i < COUNT_OF(loops); i++) {
        const struct sound *sound = bank_find(&bank, loops[i]);
        for (const struct part *part = sound->parts; part < sound->parts + sound->part_count;
             part++) {
            assert_int_equal(part->steps * (int)part->timbre.repeat, sound->steps);
        }
    }
}

TEST(all_sounds_at_once_do_not_clip)
{
    tape.ticks = 0;
    for (int i = 0; i < bank.sound_count; i += 2) {
        struct tick_sound tick = quiet_tick();
        cues_play(&tick.game, bank.sounds[i].name);
        cues_play(&tick.cabinet, bank.sounds[bank.sound_count - 1 - i].name);
        record(&tape, mixer, tick, 1);
    }
    assert_between(peak(&tape, 0, tape.ticks), 27000, 29100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_in_the_sources_has_a_sound),
        cmocka_unit_test(every_sound_is_heard_at_once_leaves_headroom_and_dies_away),
        cmocka_unit_test(the_voices_of_a_looped_tune_are_equally_long),
        cmocka_unit_test(all_sounds_at_once_do_not_clip),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
