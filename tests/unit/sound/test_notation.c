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

TEST(phrases_and_stretch_sound_like_the_notes_written_out)
{
    static struct tape expected, heard;
    record_text(&expected,
                "format 1\nsound a step=10\nvoice\nC4*2 E4*2 .*2 D4*2 F#4*2 .*2 C3*2 E3*2\n");
    record_text(&heard, "format 1\nphrase Up C4 | E4\nphrase twice up . UP+2 .\nsound a "
                        "step=10\nvoice stretch=2\ntwice up-12\n");
    assert_true(peak(&expected, 0, 12) > 1000);
    assert_memory_equal(expected.frames, heard.frames, sizeof heard.frames);
}

TEST(a_bad_phrase_is_refused_on_its_own_line)
{
    static const char *const lines[] = {"phrase loop C4 loop", "phrase C4 D4",  "phrase empty |",
                                        "phrase up D4",        "phrase a-b C4", "phrase",
                                        "phrase far up+49"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[96];
        struct error error;
        struct mixer *mixer = mixer_create();
        snprintf(text, sizeof text, "format 1\nphrase up C4\n%s\n", lines[i]);
        assert_false(mixer_load(mixer, text, strlen(text), &error));
        assert_non_null(strstr(error.text, "line 3"));
        mixer_destroy(mixer);
    }
}

TEST(a_song_goes_on_where_it_was_let_go_until_the_game_is_over)
{
    static const char text[] = "format 1\nsound a song step=400\nvoice sine\nA4 A5*8\n";
    static struct tape tape;
    struct mixer *mixer = mixer_create();
    assert_true(mixer_load(mixer, text, strlen(text), &(struct error){0}));
    struct tick_sound holding = quiet_tick();
    cues_hold(&holding.game, "a", 0);
    record(&tape, mixer, holding, 30);
    record(&tape, mixer, quiet_tick(), 30);
    record(&tape, mixer, holding, 10);
    record(&tape, mixer, (struct tick_sound){.volume = 100}, 10);
    record(&tape, mixer, holding, 10);
    assert_int_equal(peak(&tape, 35, 60), 0);
    assert_true(strength(&tape, 880, 62, 70) > 20 * strength(&tape, 440, 62, 70));
    assert_true(strength(&tape, 440, 82, 90) > 20 * strength(&tape, 880, 82, 90));
    mixer_destroy(mixer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_sounds_the_same_however_it_was_saved),
        cmocka_unit_test(a_fault_names_its_line_and_loads_nothing),
        cmocka_unit_test(a_damaged_file_is_refused_by_line_or_plays_without_clipping),
        cmocka_unit_test(phrases_and_stretch_sound_like_the_notes_written_out),
        cmocka_unit_test(a_bad_phrase_is_refused_on_its_own_line),
        cmocka_unit_test(a_song_goes_on_where_it_was_let_go_until_the_game_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
