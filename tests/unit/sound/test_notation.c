#include "listening.h"
#include "unit.h"

#include <flipcade/random.h>
#include <stdio.h>

static const char clean[] = "format 1\n"
                            "instrument lead pulse width=25 echo=40\n"
                            "sound a tune step=20\n"
                            "voice lead decay=50\n"
                            "C#4 - . Bb4>C5*2\n";

static void record_text(struct tape *tape, const char *text)
{
    struct mixer *mixer = mixer_create();
    struct error error;
    if (!mixer_load(mixer, text, strlen(text), &error)) {
        fail_test("%s", error.text);
    }
    struct tick_sound tick = quiet_tick();
    cues_play(&tick.game, "a");
    tape->ticks = 0;
    record(tape, mixer, tick, 12);
    mixer_destroy(mixer);
}

TEST(a_file_sounds_the_same_however_it_was_saved)
{
    static struct tape expected, heard;
    record_text(&expected, clean);
    record_text(&heard, "\xef\xbb\xbf# Notes\r\n\r\nFormat 1\r\n"
                        "INSTRUMENT Lead\tPulse  Width=25 echo=40 # bright\r\n"
                        "Sound A Tune step=20.0 \r\n  voice LEAD decay=50\r\n"
                        "db4*2 | .\r\n\r\n a#4>c5 -");
    assert_true(peak(&expected, 0, 12) > 1000);
    assert_memory_equal(expected.frames, heard.frames, sizeof heard.frames);
}

TEST(a_fault_names_its_line_and_loads_nothing)
{
    static const char *const cases[][2] = {
        {"voice\nH4", "line 7: \"H4\" is not a note"},
        {"C4*0", "line 6: \"C4*0\" must last"},
        {". -", "line 6: a - must follow a note"},
        {"voice flute", "line 6: unknown setting \"flute\""},
        {"voice attack=0", "line 6: attack must be a number from 2"},
        {"voice level=nan", "line 6: level must be"},
        {"sound A", "line 6: there is already a sound called A"},
        {"sound b\nC4", "line 7: expected"},
        {"sound b", "b has no voices"},
        {"voice\n. .", "a voice of a has no notes"},
    };
    struct mixer *mixer = mixer_create();
    struct error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        int size = snprintf(text, sizeof text, "%s%s", clean, cases[i][0]);
        assert_false(mixer_load(mixer, text, size, &error));
        assert_contains(error.text, cases[i][1]);
        assert_false(mixer_knows(mixer, "a"));
    }
    assert_false(mixer_load(mixer, "format 2", 8, &error));
    assert_contains(error.text, "format 1");
    mixer_destroy(mixer);
}

TEST(a_damaged_file_is_refused_by_line_or_plays_without_clipping)
{
    static const char letters[] = "0189#b-.*>=| \nAC";
    static struct tape tape;
    struct random random = random_seeded(3);
    int played = 0;
    for (int round = 0; round < 150; round++) {
        char text[sizeof clean];
        memcpy(text, clean, sizeof clean);
        text[random_between(&random, 0, sizeof clean - 2)] =
            letters[random_between(&random, 0, sizeof letters - 2)];
        struct mixer *mixer = mixer_create();
        struct error error;
        if (mixer_load(mixer, text, sizeof clean - 1, &error)) {
            record_text(&tape, text);
            assert_true(peak(&tape, 0, tape.ticks) < INT16_MAX);
            played++;
        } else {
            assert_contains(error.text, "line ");
        }
        mixer_destroy(mixer);
    }
    assert_true(played > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_sounds_the_same_however_it_was_saved),
        cmocka_unit_test(a_fault_names_its_line_and_loads_nothing),
        cmocka_unit_test(a_damaged_file_is_refused_by_line_or_plays_without_clipping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
