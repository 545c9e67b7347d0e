#include <flipcade/gfx/theme.h>

void theme_panel(struct scene *scene, struct rect area, colour accent)
{
    const float radius = 5;
    const float edge = 1;
    scene_fill(scene, (struct fill){area, colour_blended(THEME_PANEL, accent, 0.7F),
                                    colour_blended(THEME_PANEL, accent, 0.3F), radius});
    scene_fill(scene,
               (struct fill){rect_inset(area, edge), colour_blended(THEME_PANEL, accent, 0.1F),
                             THEME_PANEL, radius - edge});
}
