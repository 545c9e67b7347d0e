// The same scene, redrawn whole by SDL2's software renderer and copied to the screen's buffer.
#pragma once

#include "base/nanos.h"
#include "base/surface.h"
#include "gfx/render/viewport.h"
#include "gfx/scene/scene.h"

#include <time.h>

struct sdl_peer;

struct sdl_peer *sdl_peer_create(const struct viewport *viewport);
void sdl_peer_destroy(struct sdl_peer *peer);

// Returns the processor time of SDL's best attempt. Making its textures is not counted.
nanos sdl_peer_draw(struct sdl_peer *peer, const struct scene *scene, struct surface screen);

static inline nanos processor_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}
