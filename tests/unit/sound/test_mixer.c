#include "listening.h"
#include "unit.h"

#include <flipcade/random.h>

// A plain sine, as loud as one voice in the middle is.
#define HEIGHT 11500

static const char sounds[] = "format 1\n"
                             "sound steady step=500\n voice sine\n A4\n"
                             "sound scale step=250\n voice sine\n A4 A5 . E5\n"
                             "sound slide step=1000\n voice sine\n A4>A5\n"
                             "sound echo step=100\n voice sine echo=300 pan=-1\n A4\n"
                             "sound drum step=100\n voice sine repeat=2\n A4 . .\n"
                             "sound saw step=500\n voice saw tone=20000\n A7\n"
                             "sound pulse step=500\n voice pulse width=20 tone=20000\n A7\n"
                             "sound triangle step=500\n voice triangle tone=20000\n A7\n"
                             "sound low tune step=2000 level=-12\n voice sine\n A2\n"
                             "sound high tune step=2000 level=-12\n voice sine\n A3\n"
                             "sound abrupt step=23 level=-12\n"
                             " voice sine attack=2 release=10 gate=50\n A2 E3 A2 . C3\n"
                             "sound loud step=300 level=12\n voice sine level=6\n A3\n";

static struct mixer *mixer;
static struct tape tape;

static int set_up(void **fixture __attribute__((unused)))
{
    mixer = mixer_create();
    tape.ticks = 0;
    return mixer_load(mixer, sounds, sizeof sounds - 1, &(struct error){0}) ? 0 : -1;
}

static int tear_down(void **fixture __attribute__((unused)))
{
    mixer_destroy(mixer);
    return 0;
}

static struct tick_sound playing(const char *name)
{
    struct tick_sound tick = quiet_tick();
    cues_play(&tick.game, name);
    return tick;
}

static struct tick_sound holding(const char *name, float pitch)
{
    struct tick_sound tick = quiet_tick();
    cues_hold(&tick.game, name, pitch);
    return tick;
}

#define assert_tone(hertz, from, to)                                                               \
    assert_between(strength(&tape, hertz, from, to), 0.9 * HEIGHT, 1.02 * HEIGHT)
#define assert_silence(from, to) assert_int_equal(peak(&tape, from, to), 0)

TEST(notes_sound_at_their_pitch_and_time)
{
    record(&tape, mixer, playing("scale"), 80);
    assert_true(peak(&tape, 0, 1) > 0.9 * HEIGHT);
    assert_tone(440, 1, 15);
    assert_tone(880, 16, 30);
    assert_silence(36, 45);
    assert_tone(659.26, 46, 60);
    assert_silence(66, 80);
}

TEST(a_slide_is_even_in_semitones)
{
    record(&tape, mixer, playing("slide"), 60);
    assert_tone(440 * M_SQRT2, 29, 31);
}

TEST(an_echo_is_late_quiet_and_on_the_other_side)
{
    record(&tape, mixer, playing("echo"), 30);
    assert_silence(12, 18);
    assert_int_equal(side_peak(&tape, 1, 0, 12), 0);
    assert_between(side_peak(&tape, 1, 19, 24), 0.3 * HEIGHT, 0.45 * HEIGHT);
}

TEST(a_held_sound_loops_follows_its_pitch_and_ends_with_its_cue)
{
    record(&tape, mixer, holding("drum", 0), 72);
    record(&tape, mixer, holding("drum", 2), 36);
    record(&tape, mixer, quiet_tick(), 36);
    assert_tone(440, 55, 60);
    assert_silence(66, 72);
    assert_tone(493.88, 91, 96);
    assert_silence(110, 144);
}

TEST(a_held_sound_moves_with_its_cue)
{
    struct tick_sound tick = holding("steady", 0);
    tick.game.held.cues[0].pan = -1;
    record(&tape, mixer, tick, 10);
    tick.game.held.cues[0].pan = 1;
    record(&tape, mixer, tick, 20);
    assert_int_equal(side_peak(&tape, 1, 0, 10), 0);
    assert_int_equal(side_peak(&tape, 0, 20, 30), 0);
    assert_true(side_peak(&tape, 1, 20, 30) > HEIGHT);
}

TEST(a_held_sound_falls_silent_when_ticks_stop)
{
    record(&tape, mixer, holding("steady", 0), 1);
    mixer_render(mixer, tape.frames[0], 30 * TICK_FRAMES);
    assert_silence(20, 30);
}

TEST(a_pause_holds_the_game_and_leaves_the_menu)
{
    struct tick_sound paused = quiet_tick();
    paused.game_sound = GAME_SOUND_PAUSED;
    record(&tape, mixer, playing("scale"), 10);
    record(&tape, mixer, paused, 50);
    cues_play(&paused.cabinet, "steady");
    record(&tape, mixer, paused, 40);
    record(&tape, mixer, quiet_tick(), 50);
    assert_silence(12, 60);
    assert_tone(440, 61, 90);
    assert_tone(880, 105, 118);
    assert_tone(659.26, 135, 148);
}

TEST(the_end_of_a_game_drops_even_its_paused_sounds)
{
    struct tick_sound tick = playing("scale");
    record(&tape, mixer, tick, 5);
    tick.game_sound = GAME_SOUND_PAUSED;
    record(&tape, mixer, tick, 5);
    tick.game_sound = GAME_SOUND_OFF;
    record(&tape, mixer, tick, 1);
    record(&tape, mixer, quiet_tick(), 30);
    assert_silence(7, 41);
}

TEST(one_tune_replaces_another)
{
    record(&tape, mixer, playing("low"), 10);
    record(&tape, mixer, playing("high"), 30);
    assert_between(strength(&tape, 110, 12, 40), 0, 5);
    assert_between(strength(&tape, 220, 12, 40), 0.2 * HEIGHT, 0.3 * HEIGHT);
}

TEST(pan_and_volume_reach_true_silence)
{
    struct tick_sound tick = playing("steady");
    tick.game.played.cues[0].pan = 1;
    record(&tape, mixer, tick, 10);
    tick = quiet_tick();
    tick.volume = 0;
    record(&tape, mixer, tick, 10);
    assert_int_equal(side_peak(&tape, 0, 0, 10), 0);
    assert_true(side_peak(&tape, 1, 0, 10) > HEIGHT);
    assert_silence(12, 20);
}

TEST(high_notes_have_no_false_tones)
{
    static const char *const waves[] = {"saw", "pulse", "triangle"};
    for (int i = 0; i < COUNT_OF(waves); i++) {
        tape.ticks = 0;
        record(&tape, mixer, playing(waves[i]), 40);
        double fundamental = strength(&tape, 3520, 2, 14);
        assert_true(strength(&tape, 3 * 3520, 2, 14) > fundamental / 20);
        for (int harmonic = 7; harmonic <= 13; harmonic++) {
            assert_true(strength(&tape, MIXER_RATE - 3520 * harmonic, 2, 14) < fundamental / 3000);
        }
    }
}

// A low sine bends by a few units from sample to sample; one cut short would jump by thousands.
TEST(nothing_that_a_tick_can_ask_for_clicks)
{
    static const char *const names[] = {"low", "high", "abrupt"};
    struct random random = random_seeded(7);
    while (tape.ticks < LONGEST_TAPE - 6) {
        struct tick_sound tick = {.game_sound = random_between(&random, 0, 2),
                                  .volume = random_between(&random, 0, 100)};
        struct cues *cues = random_one_in(&random, 2) ? &tick.game : &tick.cabinet;
        cues_play(cues, names[random_between(&random, 0, 2)]);
        cues_hold(cues, names[random_between(&random, 0, 2)], random_between(&random, -5, 5));
        record(&tape, mixer, tick, random_between(&random, 1, 6));
    }
    assert_true(peak(&tape, 0, tape.ticks) > HEIGHT / 3);
    for (int i = 2; i < tape.ticks * TICK_FRAMES; i++) {
        assert_between(tape.frames[i][0] - 2 * tape.frames[i - 1][0] + tape.frames[i - 2][0], -60,
                       60);
    }
}

TEST(a_mix_far_too_loud_is_turned_down_and_not_clipped)
{
    record(&tape, mixer, playing("loud"), 100);
    record(&tape, mixer, playing("steady"), 20);
    assert_between(peak(&tape, 0, 100), 27000, 29100);
    assert_true(strength(&tape, 660, 3, 15) < strength(&tape, 220, 3, 15) / 100);
    assert_tone(440, 101, 120);
}

TEST(the_samples_do_not_depend_on_how_they_are_asked_for)
{
    static int16_t pieces[10 * TICK_FRAMES][2];
    record(&tape, mixer, playing("slide"), 10);
    tear_down(NULL);
    set_up(NULL);
    struct tick_sound tick = playing("slide");
    mixer_apply(mixer, &tick);
    for (int at = 0, size = 1; at < COUNT_OF(pieces); at += size++) {
        mixer_render(mixer, pieces[at], min_int(size, COUNT_OF(pieces) - at));
    }
    assert_memory_equal(pieces, tape.frames, sizeof pieces);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(notes_sound_at_their_pitch_and_time, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_slide_is_even_in_semitones, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_echo_is_late_quiet_and_on_the_other_side, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_held_sound_loops_follows_its_pitch_and_ends_with_its_cue,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_held_sound_moves_with_its_cue, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_held_sound_falls_silent_when_ticks_stop, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_pause_holds_the_game_and_leaves_the_menu, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_end_of_a_game_drops_even_its_paused_sounds, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(one_tune_replaces_another, set_up, tear_down),
        cmocka_unit_test_setup_teardown(pan_and_volume_reach_true_silence, set_up, tear_down),
        cmocka_unit_test_setup_teardown(high_notes_have_no_false_tones, set_up, tear_down),
        cmocka_unit_test_setup_teardown(nothing_that_a_tick_can_ask_for_clicks, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_mix_far_too_loud_is_turned_down_and_not_clipped, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_samples_do_not_depend_on_how_they_are_asked_for, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
