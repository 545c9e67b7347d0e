// Any text is refused with a reason, or is a maze that can be played and drawn.
#include <flipcade/base/memory.h>
#include <flipcade/games/maze.h>
#include <stdlib.h>

#define TICKS 900

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(void *state)
{
    void *pilot = allocate(maze_classic.pilot_size);
    struct scene *scene = scene_create();
    for (int tick = 0; tick < TICKS; tick++) {
        struct game_input input = demo_input(&maze_classic, state, pilot);
        maze_classic.tick(state, &input, &(struct game_output){0});
        if (tick % 100 == 0) {
            scene_begin(scene, 320, 240);
            maze_classic.describe(state, &(struct game_view){.blend = 1}, scene);
            scene_end(scene);
        }
    }
    scene_destroy(scene);
    free(pilot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct game_content content = {1, {{(const char *)data, size}}};
    struct error error = {""};
    if (!maze_classic.check_content(content.files[0], &error)) {
        if (error.text[0] == '\0') {
            abort();
        }
        return 0;
    }
    struct game_options options = {1, 1, 3, 3, 0, DIFFICULTY_NORMAL, 1};
    void *state = allocate(maze_classic.state_size);
    if (!maze_classic.start(state, &options, &content, &error)) {
        abort();
    }
    play(state);
    free(state);
    return 0;
}
