// The look that the cabinet and its games share: neon on a night sky.
#pragma once

#include <flipcade/gfx/scene.h>

#define THEME_NIGHT 0xff07061aU
#define THEME_DUSK 0xff171040U
#define THEME_PANEL 0xff100e2eU
#define THEME_WHITE 0xfff4f1ffU
#define THEME_MUTED 0xff9a96ccU
#define THEME_GOLD 0xffffcf3fU
#define THEME_ORANGE 0xffff9138U
#define THEME_RED 0xffff4558U
#define THEME_PINK 0xffff5fc1U
#define THEME_VIOLET 0xff8b6bffU
#define THEME_BLUE 0xff3f7dffU
#define THEME_CYAN 0xff3fe4ffU
#define THEME_GREEN 0xff52f28cU

static inline colour theme_player(int player)
{
    return player == 0 ? THEME_GOLD : THEME_CYAN;
}

// A dark rounded card with a thin edge of `accent`.
void theme_panel(struct scene *scene, struct rect area, colour accent);
