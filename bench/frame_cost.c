// frame_cost GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES SETTINGS_FILE
//
// Plays one demo through the cabinet and prints, as JSON, the processor time of its frames beside
// SDL2's for the same scenes. The game is played three times and each frame counts at its median
// time, as SDL's do. The GAME "attract" is the attract cycle. The owner's art is read from beside
// the settings file.
#include "allocation_counter.h"
#include "app/resources.h"
#include "median.h"
#include "sdl_peer.h"

#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// SDL is slow and its frames are much alike, so it draws a sample.
#define PEER_SAMPLES 60
// Each buffer's first frame is part of starting up.
#define FIRST_FRAMES 2

struct bench {
    const char *game, *mode, *settings_path;
    struct viewport viewport;
    int players, seed, level, frames;
    struct surface buffers[2], peer_buffer;

    struct frame_time {
        nanos processor[ATTEMPTS], elapsed[ATTEMPTS]; // They differ if the frame waits.
    } * times;
    int64_t pixels, changed_pixels, allocations;
    nanos peer_cost;
    int peer_frames;
    double worst_difference;
};

struct pass {
    struct configuration configuration;
    struct machine_report report;
    struct resources resources;
    struct cabinet *cabinet;
    struct scene *scene, *rehearsal;
    bool is_finished;
};

static void choose_game(struct cabinet_setup *setup, const struct bench *bench)
{
    if (strcmp(bench->game, "attract") == 0) {
        return;
    }
    for (const struct installed_game *game = setup->games; game < setup->games + setup->game_count;
         game++) {
        for (int i = 0; i < game_mode_count(game->type); i++) {
            if (strcmp(game->type->id, bench->game) == 0 &&
                strcmp(game->type->modes[i]->id, bench->mode) == 0) {
                setup->start_game = game;
                setup->start_mode = game->type->modes[i];
                setup->start_players = bench->players;
                setup->start_level = bench->level;
                setup->demo = SKILL_DEMO;
                return;
            }
        }
    }
    log_error("there is no game %s with a mode %s", bench->game, bench->mode);
    exit(EXIT_WRONG_CALL);
}

static struct pass *pass_start(const struct bench *bench)
{
    struct pass *pass = allocate(sizeof *pass);
    struct options options = {.config = bench->settings_path};
    struct error error;
    configuration_load_unsaved(&pass->configuration, &options);
    if (resources_open(&pass->resources, ASSET_DIR, &options, &error)) {
        struct cabinet_setup setup = {.games = pass->resources.games,
                                      .game_count = game_type_count,
                                      .settings = &pass->configuration.settings,
                                      .machine = &pass->report,
                                      .seed = bench->seed,
                                      .boot_id = ""};
        choose_game(&setup, bench);
        pass->cabinet = cabinet_create(&setup, &error);
    }
    if (!pass->cabinet) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    pass->scene = scene_create();
    pass->rehearsal = scene_create();
    renderer_set_viewport(pass->resources.renderer, &bench->viewport);
    return pass;
}

static void pass_finish(struct pass *pass)
{
    scene_destroy(pass->scene);
    scene_destroy(pass->rehearsal);
    cabinet_destroy(pass->cabinet);
    resources_finish(&pass->resources);
    free(pass);
}

// As the program's loop does. Returns the pixels written.
static int64_t play_frame(struct bench *bench, struct pass *pass, int frame)
{
    const struct viewport *viewport = &bench->viewport;
    struct surface buffer = bench->buffers[frame % 2];
    buffer.age = frame < 2 ? 0 : 2;
    cabinet_tick(pass->cabinet, &(struct cabinet_output){0});
    unsigned requests = cabinet_take_requests(pass->cabinet);
    pass->is_finished = requests & CABINET_FINISHED;
    if (requests & CABINET_REHEARSE) {
        scene_begin(pass->rehearsal, viewport->canvas_width, viewport->canvas_height);
        cabinet_rehearse(pass->cabinet, pass->rehearsal);
        scene_end(pass->rehearsal);
        renderer_rehearse(pass->resources.renderer, pass->rehearsal);
    }
    scene_begin(pass->scene, viewport->canvas_width, viewport->canvas_height);
    cabinet_describe(pass->cabinet, 1, pass->scene);
    scene_end(pass->scene);
    return renderer_draw(pass->resources.renderer, pass->scene, buffer);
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
    struct pass *pass = pass_start(bench);
    bench->pixels = bench->changed_pixels = bench->allocations = 0;
    for (int frame = 0; frame < bench->frames; frame++) {
        int64_t allocations = allocations_so_far();
        nanos began = monotonic_now();
        nanos processor_began = processor_time();
        int64_t pixels = play_frame(bench, pass, frame);
        bench->times[frame].processor[attempt] = processor_time() - processor_began;
        bench->times[frame].elapsed[attempt] = monotonic_now() - began;
        if (frame >= FIRST_FRAMES) {
            bench->pixels += pixels;
            bench->changed_pixels += area_of(renderer_changes(pass->resources.renderer));
            bench->allocations += allocations_so_far() - allocations;
        }
        bench->frames = pass->is_finished ? frame + 1 : bench->frames;
        renderer_finish_work(pass->resources.renderer);
    }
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
        renderer_finish_work(pass->resources.renderer);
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

static struct surface make_buffer(int width, int height)
{
    return (struct surface){allocate((size_t)width * height * 4), width, height, width * 4};
}

int main(int count, char **arguments)
{
    if (count != 10) {
        log_error("usage: frame_cost GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES "
                  "SETTINGS_FILE");
        return EXIT_WRONG_CALL;
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    int width = atoi(arguments[4]);
    int height = atoi(arguments[5]);
    static struct bench bench;
    bench = (struct bench){
        .game = arguments[1],
        .mode = arguments[2],
        .players = atoi(arguments[3]),
        .settings_path = arguments[9],
        .viewport = viewport_make((struct viewport_options){width, height}),
        .seed = atoi(arguments[6]),
        .level = atoi(arguments[7]),
        .frames = atoi(arguments[8]),
        .buffers = {make_buffer(width, height), make_buffer(width, height)},
        .peer_buffer = make_buffer(width, height),
    };
    bench.times = allocate(bench.frames * sizeof *bench.times);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        time_ourselves(&bench, attempt);
    }
    if (strcmp(bench.game, "attract") != 0) {
        time_peer(&bench);
    }
    print_results(&bench);
    return EXIT_SUCCESS;
}
