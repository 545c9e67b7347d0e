// frame_cost GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES SETTINGS_FILE
//
// Plays one demo through the cabinet and prints, as JSON, the processor time of its frames beside
// SDL2's for the same scenes. The game is played three times and each frame counts at its median
// time, as SDL's do.
#include "allocation_counter.h"
#include "base/memory.h"
#include "demo.h"
#include "median.h"
#include "sdl_peer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// SDL is slow and its frames are much alike, so it draws a sample.
#define PEER_SAMPLES 60
// Each buffer's first frame is part of starting up.
#define FIRST_FRAMES 2

struct bench {
    struct demo_choice choice;
    int frames;
    struct surface buffers[2], peer_buffer;

    struct frame_time {
        nanos processor[ATTEMPTS], elapsed[ATTEMPTS]; // They differ if the frame waits.
    } * times;
    int64_t pixels, changed_pixels, allocations;
    nanos peer_cost;
    int peer_frames;
    double worst_difference;
};

static int64_t play_frame(struct bench *bench, struct demo *demo, int frame)
{
    struct surface buffer = bench->buffers[frame % 2];
    buffer.age = frame < 2 ? 0 : 2;
    return demo_play_frame(demo, buffer);
}

static int64_t area_of(struct box_list list)
{
    int64_t area = 0;
    for (int i = 0; i < list.count; i++) {
        area += box_area(list.boxes[i]);
    }
    return area;
}

static void time_ourselves(struct bench *bench, int attempt)
{
    struct demo *demo = demo_start(&bench->choice);
    bench->pixels = bench->changed_pixels = bench->allocations = 0;
    for (int frame = 0; frame < bench->frames; frame++) {
        int64_t allocations = allocations_so_far();
        nanos began = monotonic_now();
        nanos processor_began = processor_time();
        int64_t pixels = play_frame(bench, demo, frame);
        bench->times[frame].processor[attempt] = processor_time() - processor_began;
        bench->times[frame].elapsed[attempt] = demo->may_wait ? 0 : monotonic_now() - began;
        if (frame >= FIRST_FRAMES) {
            bench->pixels += pixels;
            bench->changed_pixels += area_of(renderer_changes(demo->resources.renderer));
            bench->allocations += allocations_so_far() - allocations;
        }
        bench->frames = demo->is_finished ? frame + 1 : bench->frames;
        renderer_finish_work(demo->resources.renderer);
    }
    demo_finish(demo);
}

// The mean difference of a colour channel, out of 255: proof that both drew the same thing.
static double difference(struct surface a, struct surface b)
{
    int64_t sum = 0;
    int64_t bytes = (int64_t)a.pitch * a.height;
    for (int64_t i = 0; i < bytes; i++) {
        sum += i % 4 == 3 ? 0 : abs(a.pixels[i] - b.pixels[i]);
    }
    return (double)sum * 4 / 3 / (double)bytes;
}

static void time_peer(struct bench *bench)
{
    struct demo *demo = demo_start(&bench->choice);
    struct sdl_peer *peer = sdl_peer_create(&bench->choice.viewport);
    for (int frame = 0; frame < bench->frames; frame++) {
        play_frame(bench, demo, frame);
        renderer_finish_work(demo->resources.renderer);
        if ((frame + 1) % (bench->frames / PEER_SAMPLES + 1) == 0) {
            bench->peer_cost += sdl_peer_draw(peer, demo->scene, bench->peer_buffer);
            bench->peer_frames++;
            bench->worst_difference = fmax(
                bench->worst_difference, difference(bench->buffers[frame % 2], bench->peer_buffer));
        }
    }
    sdl_peer_destroy(peer);
    demo_finish(demo);
}

static void print_results(const struct bench *bench)
{
    const struct frame_time *times = bench->times;
    nanos sum = 0;
    nanos longest = 0;
    int worst = FIRST_FRAMES;
    for (int frame = FIRST_FRAMES; frame < bench->frames; frame++) {
        nanos processor = median_of(times[frame].processor);
        sum += processor;
        longest = max_nanos(longest, median_of(times[frame].elapsed));
        worst = processor > median_of(times[worst].processor) ? frame : worst;
    }
    double frames = bench->frames - FIRST_FRAMES;
    printf("{\"frames\": %d, \"mean_us\": %.1f, \"worst_us\": %.1f, \"worst_frame\": %d, "
           "\"longest_us\": %.1f, \"pixels\": %.0f, \"changed_pixels\": %.0f, "
           "\"allocations\": %lld, \"sdl_us\": %.1f, \"difference\": %.3f}\n",
           bench->frames, (double)sum / frames / MICROSECOND,
           (double)median_of(times[worst].processor) / MICROSECOND, worst,
           (double)longest / MICROSECOND, (double)bench->pixels / frames,
           (double)bench->changed_pixels / frames, (long long)bench->allocations,
           (double)bench->peer_cost / max_int(bench->peer_frames, 1) / MICROSECOND,
           bench->worst_difference);
}

int main(int count, char **arguments)
{
    struct demo_choice choice = demo_choose(count, arguments);
    static struct bench bench;
    bench = (struct bench){
        .choice = choice,
        .frames = choice.frames,
        .buffers = {demo_make_buffer(&choice), demo_make_buffer(&choice)},
        .peer_buffer = demo_make_buffer(&choice),
    };
    bench.times = allocate(bench.frames * sizeof *bench.times);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        time_ourselves(&bench, attempt);
    }
    if (strcmp(choice.game, "attract") != 0) {
        time_peer(&bench);
    }
    print_results(&bench);
    return EXIT_SUCCESS;
}
