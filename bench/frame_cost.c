// frame_cost GAME WIDTH HEIGHT SEED LEVEL MOST_FRAMES
//
// Plays one demo through the cabinet and prints, as JSON, the processor time of its frames beside
// SDL2's for the same scenes. The game is played twice and each frame counts at its better time,
// as SDL's do, which takes out what else the machine was doing.
#include "allocation_counter.h"
#include "app/resources.h"
#include "sdl_peer.h"

#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PASSES 2
// SDL is slow and its frames are much alike, so it draws a sample.
#define PEER_SAMPLES 60
// Each buffer's first frame is part of starting up.
#define FIRST_FRAMES 2

struct bench {
    const char *game;
    struct viewport viewport;
    int seed, level, frames;
    struct surface buffers[2], peer_buffer;

    nanos *costs;
    int64_t pixels, allocations;
    int last_level;
    nanos peer_cost;
    int peer_frames;
    double worst_difference;
};

struct pass {
    struct configuration configuration;
    struct machine_report report;
    struct resources resources;
    struct cabinet *cabinet;
    struct scene *scene;
};

static struct pass *pass_start(const struct bench *bench)
{
    struct pass *pass = allocate(sizeof *pass);
    struct options options = {.config = "/nonexistent/flipcade.ini"};
    struct error error = {"no such game"};
    configuration_load_unsaved(&pass->configuration, &options);
    bool loaded = resources_load(&pass->resources, ASSET_DIR, &options, &pass->report, &error);
    for (int i = 0; loaded && i < game_type_count; i++) {
        if (strcmp(game_types[i]->id, bench->game) == 0) {
            struct cabinet_setup setup = {.games = pass->resources.games,
                                          .game_count = game_type_count,
                                          .settings = &pass->configuration.settings,
                                          .machine = &pass->report,
                                          .seed = bench->seed,
                                          .boot_id = "",
                                          .start_game = &pass->resources.games[i],
                                          .start_level = bench->level,
                                          .demo = SKILL_DEMO};
            pass->cabinet = cabinet_create(&setup, &error);
        }
    }
    if (!pass->cabinet) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    pass->scene = scene_create();
    renderer_set_viewport(pass->resources.renderer, &bench->viewport);
    scene_begin(pass->scene, bench->viewport.canvas_width, bench->viewport.canvas_height);
    cabinet_rehearse(pass->cabinet, pass->scene);
    scene_end(pass->scene);
    renderer_rehearse(pass->resources.renderer, pass->scene);
    return pass;
}

static void pass_finish(struct pass *pass)
{
    scene_destroy(pass->scene);
    cabinet_destroy(pass->cabinet);
    resources_finish(&pass->resources);
    free(pass);
}

static int64_t play_frame(struct bench *bench, struct pass *pass, int frame)
{
    struct surface buffer = bench->buffers[frame % 2];
    buffer.age = frame < 2 ? 0 : 2;
    cabinet_tick(pass->cabinet, &(struct cabinet_output){0});
    scene_begin(pass->scene, bench->viewport.canvas_width, bench->viewport.canvas_height);
    cabinet_describe(pass->cabinet, 1, pass->scene);
    scene_end(pass->scene);
    return renderer_draw(pass->resources.renderer, pass->scene, buffer);
}

static void time_ourselves(struct bench *bench, bool first_pass)
{
    struct pass *pass = pass_start(bench);
    bench->pixels = bench->allocations = 0;
    for (int frame = 0; frame < bench->frames; frame++) {
        int64_t allocations = allocations_so_far();
        nanos began = processor_time();
        int64_t pixels = play_frame(bench, pass, frame);
        nanos cost = processor_time() - began;

        bench->costs[frame] = first_pass ? cost : min_nanos(cost, bench->costs[frame]);
        if (frame >= FIRST_FRAMES) {
            bench->pixels += pixels;
            bench->allocations += allocations_so_far() - allocations;
        }
        if (cabinet_take_requests(pass->cabinet) & CABINET_FINISHED) {
            bench->frames = frame + 1;
        }
    }
    bench->last_level = cabinet_summary(pass->cabinet).level;
    pass_finish(pass);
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
    struct pass *pass = pass_start(bench);
    struct sdl_peer *peer = sdl_peer_create(&bench->viewport);
    for (int frame = 0; frame < bench->frames; frame++) {
        play_frame(bench, pass, frame);
        if ((frame + 1) % (bench->frames / PEER_SAMPLES + 1) == 0) {
            bench->peer_cost += sdl_peer_draw(peer, pass->scene, bench->peer_buffer);
            bench->peer_frames++;
            bench->worst_difference = fmax(
                bench->worst_difference, difference(bench->buffers[frame % 2], bench->peer_buffer));
        }
    }
    sdl_peer_destroy(peer);
    pass_finish(pass);
}

static void print_results(const struct bench *bench)
{
    nanos sum = 0;
    int worst = FIRST_FRAMES;
    for (int frame = FIRST_FRAMES; frame < bench->frames; frame++) {
        sum += bench->costs[frame];
        worst = bench->costs[frame] > bench->costs[worst] ? frame : worst;
    }
    double frames = bench->frames - FIRST_FRAMES;
    printf("{\"frames\": %d, \"last_level\": %d, \"mean_us\": %.1f, \"worst_us\": %.1f, "
           "\"worst_frame\": %d, \"pixels\": %.0f, \"allocations\": %lld, \"sdl_us\": %.1f, "
           "\"difference\": %.3f}\n",
           bench->frames, bench->last_level, (double)sum / frames / MICROSECOND,
           (double)bench->costs[worst] / MICROSECOND, worst, (double)bench->pixels / frames,
           (long long)bench->allocations,
           (double)bench->peer_cost / bench->peer_frames / MICROSECOND, bench->worst_difference);
}

static struct surface make_buffer(int width, int height)
{
    return (struct surface){allocate((size_t)width * height * 4), width, height, width * 4};
}

int main(int count, char **arguments)
{
    if (count != 7) {
        log_error("usage: frame_cost GAME WIDTH HEIGHT SEED LEVEL MOST_FRAMES");
        return EXIT_WRONG_CALL;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    int width = atoi(arguments[2]);
    int height = atoi(arguments[3]);
    static struct bench bench;
    bench = (struct bench){
        .game = arguments[1],
        .viewport = viewport_make((struct viewport_options){width, height}),
        .seed = atoi(arguments[4]),
        .level = atoi(arguments[5]),
        .frames = atoi(arguments[6]),
        .buffers = {make_buffer(width, height), make_buffer(width, height)},
        .peer_buffer = make_buffer(width, height),
    };
    bench.costs = allocate(bench.frames * sizeof *bench.costs);
    for (int pass = 0; pass < PASSES; pass++) {
        time_ourselves(&bench, pass == 0);
    }
    time_peer(&bench);
    print_results(&bench);
    return EXIT_SUCCESS;
}
