// The sounds that are shipped: all are there, and none is silent or too loud.
#include "base/file.h"
#include "base/warnings.h"
#include "listening.h"
#include "real_games.h"
#include "sound/bank.h"
#include "unit.h"

#include <ftw.h>
#include <limits.h>
#include <regex.h>
#include <stdio.h>

#define MAX_FILE_SIZE (1 << 20)

static struct mixer *mixer;
static struct bank cabinet_bank;
static const struct bank *banks[1 + MAX_INSTALLED_GAMES]; // The cabinet's, and then each game's.
static int bank_count;
static struct tape tape;

static int set_up(void **fixture __attribute__((unused)))
{
    mixer = mixer_create();
    struct bytes text = {0};
    struct error error;
    if (!file_read(ASSET_DIR "/sounds/cabinet.txt", MAX_FILE_SIZE, &text, &error) ||
        !mixer_load(mixer, text.data, text.size, &error) ||
        !bank_load(&cabinet_bank, text.data, text.size, &error)) {
        fail_test("%s", error.text);
    }
    free(text.data);
    banks[bank_count++] = &cabinet_bank;
    for (int i = 0; i < real_game_count(); i++) {
        banks[bank_count++] = real_games()[i]->sounds;
    }
    return warnings_count(NULL);
}

static int tear_down(void **fixture __attribute__((unused)))
{
    mixer_destroy(mixer);
    return 0;
}

static struct {
    regex_t name; // Its first group is a sound's name.
    const struct bank *bank;
    int found, unknown;
} search;

static int check_source(const char *path, const struct stat *status __attribute__((unused)),
                        int kind)
{
    struct bytes source;
    if (kind != FTW_F || !file_read(path, MAX_FILE_SIZE, &source, &(struct error){0})) {
        return 0;
    }
    regmatch_t match[2];
    for (char *at = source.data;
         strstr(source.data, "cue") && regexec(&search.name, at, 2, match, 0) == 0;
         at += match->rm_eo) {
        char name[64];
        snprintf(name, sizeof name, "%.*s", match[1].rm_eo - match[1].rm_so, at + match[1].rm_so);
        search.found++;
        if (!bank_find(search.bank, name)) {
            print_error("%s: no sound is called %s\n", path, name);
            search.unknown++;
        }
    }
    free(source.data);
    return 0;
}

static void assert_named_sounds_exist(const char *folder, const char *pattern,
                                      const struct bank *bank)
{
    assert_int_equal(regcomp(&search.name, pattern, REG_EXTENDED), 0);
    search.bank = bank;
    search.found = 0;
    assert_int_equal(ftw(folder, check_source, 8), 0);
    regfree(&search.name);
    assert_true(search.found > 0);
    assert_int_equal(search.unknown, 0);
}

TEST(every_cue_in_the_sources_has_a_sound)
{
    assert_named_sounds_exist(SOURCE_DIR "/src", "\"(cabinet/[a-z0-9-]+)\"", &cabinet_bank);
    // In a file of a view that makes cues, each string in small letters is a sound's name.
    for (int i = 0; i < real_game_count(); i++) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, SOURCE_DIR "/games/%s/view", real_games()[i]->id);
        assert_named_sounds_exist(folder, "\"([a-z][a-z0-9-]+)\"", real_games()[i]->sounds);
    }
}

static void check_each_sound(const struct bank *bank)
{
    for (const struct sound *sound = bank->sounds; sound < bank->sounds + bank->sound_count;
         sound++) {
        struct tick_sound tick = quiet_tick();
        tick.game_bank = bank;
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

TEST(every_sound_is_heard_at_once_leaves_headroom_and_dies_away)
{
    for (int i = 0; i < bank_count; i++) {
        check_each_sound(banks[i]);
    }
}

// A bar with a step too few or too many would put one voice out of time with the rest.
TEST(the_voices_of_a_looped_tune_are_equally_long)
{
    int songs = 0;
    for (const struct bank **bank = banks; bank < banks + bank_count; bank++) {
        for (const struct sound *sound = (*bank)->sounds;
             sound < (*bank)->sounds + (*bank)->sound_count; sound++) {
            bool loops = sound->is_song || strcmp(sound->name, "intermission") == 0;
            songs += sound->is_song;
            for (int i = 0; i < sound->part_count && loops; i++) {
                int steps = sound->parts[i].steps * (int)sound->parts[i].timbre.repeat;
                if (steps != sound->steps) {
                    fail_test("part %d of %s has %d steps of %d", i + 1, sound->name, steps,
                              sound->steps);
                }
            }
        }
    }
    assert_int_equal(songs, 12); // Each of six modes has its song, and the same in a hurry.
}

TEST(all_sounds_at_once_do_not_clip)
{
    tape.ticks = 0;
    for (const struct bank **bank = banks; bank < banks + bank_count; bank++) {
        for (int i = 0; i < (*bank)->sound_count; i++) {
            struct tick_sound tick = quiet_tick();
            tick.game_bank = *bank;
            cues_play(&tick.game, (*bank)->sounds[i].name);
            cues_play(&tick.cabinet, cabinet_bank.sounds[i % cabinet_bank.sound_count].name);
            record(&tape, mixer, tick, 1);
        }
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
