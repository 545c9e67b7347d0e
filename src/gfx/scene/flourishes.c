// The parts of the theme that games lay over their play: hints, headlines and fireworks.
#include "theme.h"

#include <flipcade/drawing.h>

void theme_hint(struct scene *scene, struct label label, const char *text)
{
    float length = text_width(label.size, text);
    float width = (label.max_width > 0 ? fminf(length, label.max_width) : length) + label.size;
    float height = 1.45F * label.size;
    struct point size =
        label.turn % 2 == 0 ? (struct point){width, height} : (struct point){height, width};
    scene_fill(scene, (struct fill){{label.x - size.x / 2, label.y - size.y / 2, size.x, size.y},
                                    colour_faded(THEME_NIGHT, 0.85F),
                                    .radius = height / 2});
    scene_text(scene, label, "%s", text);
}

static void add_headline(struct scene *scene, struct rect card, const struct headline *headline)
{
    struct label label = {rect_centre(card).x, card.y + 15, 19,
                          colour_blended(headline->accent, THEME_WHITE, 0.4F),
                          .max_width = card.width - 8};
    theme_panel(scene, card, headline->accent);
    scene_text(scene, label, "%s", headline->title);
    if (headline->line[0] != '\0') {
        scene_text(scene,
                   (struct label){label.x, card.y + 32, TEXT_READABLE, THEME_WHITE,
                                  .max_width = label.max_width},
                   "%s", headline->line);
    }
}

void theme_headline(struct scene *scene, struct point centre, float width,
                    const struct headline *headline, bool both_ways)
{
    float height = headline->line[0] != '\0' ? HEADLINE_HEIGHT : 30;
    struct rect card = {centre.x - width / 2, centre.y - height / 2, width, height};
    if (both_ways) {
        struct scene_units upright = scene_units(scene);
        card.y = centre.y - 1 - height;
        add_headline(scene, scene_turn(scene, card, ROTATION_180), headline);
        scene_set_units(scene, upright);
        card.y = centre.y + 1;
    }
    add_headline(scene, card, headline);
}

void theme_fireworks(struct scene *scene, struct point centre, float reach, float share,
                     colour spark)
{
    if (share <= 0 || share >= 1) {
        return;
    }
    int rays = 6 * clamp_int((int)reach / 18, 2, 7);
    // Each is one dot, with no tail: a train of dots that passed a place would flash there.
    float left = 1 - share;
    for (int ray = 0; ray < rays; ray++) {
        struct point at =
            point_along(centre, ((float)ray + 0.3F) / (float)rays,
                        reach * (1 - 0.18F * (float)(ray % 3)) * (1 - left * left * left));
        float radius = ray % 2 == 0 ? 2 : 1.4F;
        scene_fill(scene,
                   (struct fill){
                       {at.x - radius, at.y - radius + 8 * share * share, 2 * radius, 2 * radius},
                       colour_faded(colour_blended(spark, THEME_WHITE, 0.3F), fminf(3 * left, 1)),
                       .radius = radius});
    }
}
