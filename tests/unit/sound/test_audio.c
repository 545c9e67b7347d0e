// The sound output: the WAV file, the thread and its queue, and the ranking of outputs.
#include "base/file.h"
#include "platform/audio/outlets.h"
#include "platform/audio/queue_length.h"
#include "platform/audio/tick_queue.h"
#include "unit.h"

#include <flipcade/maths.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static atomic_int last_volume;

static void note_volume(void *context __attribute__((unused)), const struct tick_sound *sound)
{
    atomic_store(&last_volume, sound->volume);
}

static void render_volume(void *context __attribute__((unused)), int16_t *samples, int frames)
{
    int volume = atomic_load(&last_volume);
    for (int i = 0; i < 2 * frames; i++) {
        samples[i] = (int16_t)(i % 2 ? -volume : volume);
    }
}

static const struct audio_source source = {NULL, 48000, note_volume, render_volume};

TEST(a_file_gets_a_header_and_one_tick_of_samples_for_each)
{
    static const char header[] = "RIFF\x24\x19\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xbb\0\0"
                                 "\0\xee\2\0\4\0\x10\0data\0\x19\0\0";
    char path[] = "/tmp/flipcade-wav-XXXXXX";
    close(mkstemp(path));
    struct error error;
    struct audio *audio = audio_create_file(source, path, &error);
    audio_submit(audio, &(struct tick_sound){.volume = 1});
    audio_submit(audio, &(struct tick_sound){.volume = 2});
    assert_true(audio_destroy(audio));

    struct bytes file;
    assert_true(file_read(path, 10000, &file, &error));
    unlink(path);
    assert_int_equal(file.size, 44 + 2 * 800 * 4);
    assert_memory_equal(file.data, header, 44);
    assert_memory_equal(file.data + 44 + 799 * 4, "\1\0\xff\xff\2\0\xfe\xff", 8);
    free(file.data);
}

TEST(a_file_that_cannot_be_written_is_a_failure)
{
    struct error error;
    assert_null(audio_create_file(source, "/dev/null/sound.wav", &error));
    assert_contains(error.text, "/dev/null/sound.wav");
    struct audio *audio = audio_create_file(source, "/dev/full", &error);
    audio_submit(audio, &(struct tick_sound){0});
    assert_false(audio_destroy(audio));
}

#define PATIENCE (30 * SECOND)

// Gives the sound thread a turn, and fails the test once the deadline has passed.
static void wait_a_moment(nanos deadline)
{
    assert_true(monotonic_now() < deadline);
    usleep(1000);
}

static void await_status(struct audio *audio, const char *start)
{
    nanos deadline = monotonic_now() + PATIENCE;
    struct audio_report report;
    do {
        wait_a_moment(deadline);
        audio_report(audio, &report);
    } while (strncmp(report.status, start, strlen(start)) != 0);
}

TEST(a_missing_device_holds_nothing_up_and_another_can_be_chosen)
{
    struct audio *audio = audio_create(source, (struct audio_options){"no-such-device", 10});
    for (int i = 0; i < 10 * TICK_QUEUE_SIZE; i++) {
        audio_submit(audio, &(struct tick_sound){.volume = 3});
    }
    await_status(audio, "no-such-device: ");
    audio_configure(audio, (struct audio_options){"null", 10});
    await_status(audio, "null");
    for (nanos deadline = monotonic_now() + PATIENCE; atomic_load(&last_volume) != 4;) {
        audio_submit(audio, &(struct tick_sound){.volume = 4});
        wait_a_moment(deadline);
    }
    audio_configure(audio, (struct audio_options){"Off", 10});
    await_status(audio, "off");
    assert_true(audio_destroy(audio));
}

TEST(the_queue_grows_by_what_an_underrun_shows_and_learns_nothing_from_a_stall)
{
    assert_int_equal(queue_after_underrun(10, 2 * MILLISECOND), 12);
    assert_int_equal(queue_after_underrun(10, 25 * MILLISECOND), 27);
    assert_int_equal(queue_after_underrun(10, 300 * MILLISECOND), 10);
    assert_int_equal(queue_after_underrun(78, 79 * MILLISECOND), LONGEST_QUEUE_MS);
    assert_int_equal(queue_after_probation(12), 11);
}

#define QUEUED_TICKS 1000

static void *push_ticks(void *queue)
{
    nanos deadline = monotonic_now() + PATIENCE;
    for (int i = 0; i < QUEUED_TICKS; i++) {
        while (!tick_queue_push(queue, &(struct tick_sound){.volume = i}, i) &&
               monotonic_now() < deadline) {
            sched_yield();
        }
    }
    return NULL;
}

TEST(ticks_cross_between_threads_whole_and_in_order)
{
    static struct tick_queue queue;
    atomic_store(&queue.pushed, UINT32_MAX - 100);
    atomic_store(&queue.popped, UINT32_MAX - 100);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, push_ticks, &queue), 0);
    nanos deadline = monotonic_now() + PATIENCE;
    for (int i = 0; i < QUEUED_TICKS; i++) {
        struct stamped_tick tick;
        while (!tick_queue_pop(&queue, &tick)) {
            wait_a_moment(deadline);
        }
        assert_int_equal(tick.sound.volume, i);
        assert_int_equal(tick.time, i);
    }
    pthread_join(thread, NULL);
}

TEST(outlets_rank_by_how_likely_they_are_to_be_heard)
{
    static const struct outlet_facts found[] = {
        {"HDMI", "HDA Intel HDMI", "HDA-Intel", "HDMI 0", 3},
        {"HDMI", "HDA Intel HDMI", "HDA-Intel", "HDMI 1", 7, .monitor_has_sound = true},
        {"Controller", "Wireless Controller", "USB-Audio", "USB Audio", 0},
        {"Headphones", "bcm2835 Headphones", "bcm2835_headpho", "bcm2835 Headphones", 0},
        {"vc4hdmi0", "vc4-hdmi-0", "vc4-hdmi", "MAI PCM i2s-hifi-0", 0, .monitor_has_sound = true},
        {"PCH", "HDA Intel PCH", "HDA-Intel", "ALC892 Analog", 0, .plug_is_sensed = true},
        {"Device", "USB Audio Device", "USB-Audio", "USB Audio", 0},
        {"vc4hdmi1", "vc4-hdmi-1", "vc4-hdmi", "MAI PCM i2s-hifi-0", 0},
        {"amp", "snd_rpi_hifiberry_dac", "RPi-simple", "HifiBerry DAC HiFi pcm5102a-hifi-0", 0},
    };
    static const char *const ranked[] = {
        "plughw:CARD=Device,DEV=0", "plughw:CARD=PCH,DEV=0",        "plughw:CARD=HDMI,DEV=7",
        "sysdefault:CARD=vc4hdmi0", "plughw:CARD=amp,DEV=0",        "plughw:CARD=Headphones,DEV=0",
        "plughw:CARD=HDMI,DEV=3",   "plughw:CARD=Controller,DEV=0", "sysdefault:CARD=vc4hdmi1",
    };
    struct outlet_list list = {0};
    for (int i = 0; i < COUNT_OF(found); i++) {
        outlet_list_add(&list, &found[i]);
    }
    for (int i = 0; i < COUNT_OF(ranked); i++) {
        assert_string_equal(list.outlets[i].name, ranked[i]);
    }
    for (int i = 0; i < AUDIO_MAX_DEVICES; i++) {
        outlet_list_add(&list, &found[0]);
    }
    outlet_list_add(&list, &found[6]);
    assert_int_equal(list.count, AUDIO_MAX_DEVICES);
    assert_string_equal(list.outlets[1].name, ranked[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gets_a_header_and_one_tick_of_samples_for_each),
        cmocka_unit_test(a_file_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(a_missing_device_holds_nothing_up_and_another_can_be_chosen),
        cmocka_unit_test(the_queue_grows_by_what_an_underrun_shows_and_learns_nothing_from_a_stall),
        cmocka_unit_test(ticks_cross_between_threads_whole_and_in_order),
        cmocka_unit_test(outlets_rank_by_how_likely_they_are_to_be_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
