// Text with a shadow, which keeps it readable over blasts and on any sky.
#pragma once

#include <flipcade/gfx/theme.h>

#define SHADOWED_TEXT(scene, label, ...)                                                           \
    do {                                                                                           \
        scene_text(scene, shadow_of(label), __VA_ARGS__);                                          \
        scene_text(scene, label, __VA_ARGS__);                                                     \
    } while (0)

static inline struct label shadow_of(struct label label)
{
    label.x += label.size / 16;
    label.y += label.size / 12;
    label.colour = (label.colour & 0xff000000U) | (THEME_NIGHT & 0x00ffffffU);
    return label;
}
