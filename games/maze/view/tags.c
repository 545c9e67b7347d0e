// Places and draws tags.
#include "tags.h"

#include <flipcade/theme.h>

bool maze_tags_reserve(struct tags *tags, struct rect area)
{
    bool is_free = tags->count < MAX_TAGS;
    for (const struct rect *other = tags->taken; other < tags->taken + tags->count; other++) {
        is_free &= area.x >= other->x + other->width || other->x >= area.x + area.width ||
                   area.y >= other->y + other->height || other->y >= area.y + area.height;
    }
    if (is_free) {
        tags->taken[tags->count++] = area;
    }
    return is_free;
}

void maze_tag(struct tags *tags, struct point centre, float size, colour accent, const char *text)
{
    struct point room = stage_size(tags->stage);
    size /= scene_units(tags->scene).scale;
    float longest = room.x - size * 0.6F;
    float width = fminf(text_width(size, text), longest) + size * 0.6F;
    float height = size * 1.15F;
    struct rect plate = {clamp_float(centre.x - width / 2, 0, room.x - width),
                         clamp_float(centre.y - height / 2, 0, room.y - height), width, height};
    if (maze_tags_reserve(tags, plate)) {
        centre = rect_centre(plate);
        theme_panel(tags->scene, plate, accent);
        scene_text(tags->scene,
                   (struct label){centre.x, centre.y, size,
                                  colour_blended(accent, THEME_WHITE, 0.3F), .max_width = longest},
                   "%s", text);
    }
}
