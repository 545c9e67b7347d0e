// Any text is refused with a reason, or is a maze, a wing or a pond that can be played and drawn.
#include <flipcade/base/memory.h>
#include <flipcade/games/maze.h>
#include <stdlib.h>

#define TICKS 900

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(const struct game_mode *mode, const struct game_content *content)
{
    struct game_options options = {1, FIRST_SEATS(mode->max_players), 3, 3, 0, DIFFICULTY_NORMAL,
                                   1};
    void *state = allocate(mode->state_size);
    void *pilot = allocate(mode->pilot_size);
    struct scene *scene = scene_create();
    if (!mode->start(state, &options, content, &(struct error){""})) {
        abort();
    }
    for (int tick = 0; tick < TICKS; tick++) {
        struct game_input input = demo_input(mode, state, pilot);
        mode->tick(state, &input, &(struct game_output){0});
        if (tick % 100 == 0) {
            scene_begin(scene, 320, 240);
            mode->describe(state, &(struct game_view){.blend = 1}, scene);
            scene_end(scene);
        }
    }
    scene_destroy(scene);
    free(pilot);
    free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct game_content content = {1, {{(const char *)data, size}}};
    for (int i = 0; i < game_mode_count(&maze_game); i++) {
        struct error error = {""};
        if (maze_game.modes[i]->check_content(content.files[0], &error)) {
            play(maze_game.modes[i], &content);
        } else if (error.text[0] == '\0') {
            abort();
        }
    }
    return 0;
}
