// flash_share GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES SETTINGS_FILE
//
// Plays one demo and prints the largest share of a 10-degree field that ever flashed too fast.
#include "check/flashes.h"
#include "demo.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
    struct demo_choice choice = demo_choose(count, arguments);
    struct demo *demo = demo_start(&choice);
    struct surface buffer = demo_make_buffer(&choice);
    struct flash_watch *watch = flash_watch_create(buffer.width, buffer.height);
    float worst = 0;
    for (int frame = 0; frame < choice.frames && !demo->is_finished; frame++) {
        demo_play_frame(demo, buffer);
        renderer_finish_work(demo->resources.renderer);
        worst = fmaxf(worst, flash_watch_add(watch, buffer));
        buffer.age = 1;
    }
    printf("%.4f\n", worst);
    flash_watch_destroy(watch);
    free(buffer.pixels);
    demo_finish(demo);
    return EXIT_SUCCESS;
}
