// An arm is a row of overlapping beads. They lie at fixed places on its path, so as it grows or
// shrinks only those near the tip change, and little has to be painted again.
#include "tentacle.h"

#include "looks.h"

#define BEAD_STEPS 2
#define SUCKER_STEPS 4
// The arm gets one size thinner at each multiple of this many steps from the tip.
#define TAPER_STEPS 7
#define PEARL_STEPS 3.6F

struct point tentacle_point(const struct tentacle *tentacle, float steps)
{
    int whole = (int)steps;
    return point_between(tentacle->path[whole], tentacle->path[whole + 1], steps - whole);
}

void draw_tentacle(struct scene *scene, const struct tentacle *tentacle)
{
    struct point tip = tentacle_point(tentacle, tentacle->length);
    for (int layer = 0; layer < BEAD_LAYERS; layer++) {
        int stride = layer == BEAD_SUCKER ? SUCKER_STEPS : BEAD_STEPS;
        for (int step = 0; step < tentacle->length; step += stride) {
            int size = min_int((int)(tentacle->length - step) / TAPER_STEPS, BEAD_SIZES - 1);
            scene_sprite(scene, look_bead(tentacle->seat, layer, size, tentacle->path[step]));
        }
        if (layer != BEAD_SUCKER) {
            scene_sprite(scene, look_bead(tentacle->seat, layer, 0, tip));
        }
    }
}

// They lie in a row back from the tip, a little to each side in turn, so that the arm's colour
// shows between them.
void draw_haul(struct scene *scene, const struct tentacle *tentacle)
{
    for (int i = tentacle->haul - 1; i >= 0; i--) {
        float steps = fmaxf(tentacle->length - 1.5F - PEARL_STEPS * i, 0);
        struct point at = tentacle_point(tentacle, steps);
        float along = angle_towards(tentacle_point(tentacle, fmaxf(steps - 1, 0)), at);
        scene_sprite(scene, look_pearl(tentacle->golden,
                                       point_along(at, along + 0.25F, i % 2 == 0 ? 3 : -3)));
    }
}
