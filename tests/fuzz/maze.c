// Any text is refused with a reason, or is a maze, a wing or a pond that can be played and drawn.
#include "../unit/demo_input.h"
#include "base/memory.h"
#include "real_games.h"

#include <stdlib.h>

#define TICKS 900

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(const struct mode_code *mode, int players, const struct game_content *content)
{
    struct game_options options = {1, FIRST_SEATS(players), 3, 3, 0, DIFFICULTY_NORMAL, 1};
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
            mode->draw(state, &(struct game_view){.blend = 1}, scene);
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
    static const char *const modes[] = {"classic", "rush", "food-chain", "shoal"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const struct game_mode *mode = real_mode("maze", modes[i]);
        struct error error = {""};
        if (mode->code.check_content(content.files[0], &error)) {
            play(&mode->code, mode->max_players, &content);
        } else if (error.text[0] == '\0') {
            abort();
        }
    }
    return 0;
}
