// The pieces of the look that the cabinet and all games share.
#include "theme.h"

#include <assert.h>
#include <flipcade/random.h>
#include <math.h>
#include <stdio.h>

#define CARD_GAP 3.0F
#define CARD_MARGIN 3.0F
#define SEAT_SHAPE_SIZE 8.0F
#define DIMMED_ACCENT 0xff4a4390U
#define AREA_PER_STAR 900

static const struct art seats_art = {"theme-seats", THEME_SEATS};
static const struct art star_art = {"theme-star", 1};

colour theme_player(int seat)
{
    static const colour colours[THEME_SEATS] = {0xfff0e442U, 0xff56b4e9U, 0xffd55e00U, 0xffffffffU};
    return colours[wrap_int(seat, THEME_SEATS)];
}

struct sprite theme_player_shape(int seat, struct point centre, float size)
{
    return (struct sprite){&seats_art, seat, centre.x, centre.y, size, size};
}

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

// Where the caption and the value go on a card.
struct figure_layout {
    struct label caption, value;
    struct rect spare;
};

static struct figure_layout lay_out_figure(struct rect card, struct figure figure, float spare)
{
    float height = card.height - spare;
    float size = height >= 34 && card.width >= 80 ? 19 : height >= 24 ? 13 : 11;
    float middle = card.y + height / 2;
    float air = height >= 30 ? 2.5F : 1.5F;
    float centre = rect_centre(card).x;
    float room = card.width - 2 * CARD_MARGIN;
    // Lightened, because the darkest accents are too faint for small text.
    colour ink = colour_blended(figure.accent, THEME_WHITE, 0.2F);
    return (struct figure_layout){
        .caption = {centre, middle - size / 3 - air, TEXT_READABLE,
                    figure.dimmed ? THEME_MUTED : ink, .max_width = room},
        .value = {centre, middle + TEXT_READABLE / 3 + air, size,
                  figure.dimmed ? THEME_MUTED : THEME_WHITE, .max_width = room},
        .spare = {card.x, card.y + height, card.width, spare},
    };
}

struct rect theme_figure(struct scene *scene, struct rect card, struct figure figure, float spare)
{
    struct figure_layout layout = lay_out_figure(card, figure, spare);
    theme_panel(scene, card, figure.dimmed ? DIMMED_ACCENT : figure.accent);
    scene_text(scene, layout.caption, "%s", figure.caption);
    scene_text(scene, layout.value, "%s", figure.value);
    return layout.spare;
}

static struct rect score_card(struct scene *scene, struct rect card, struct seat_score seat,
                              float spare)
{
    struct figure figure = {.accent = theme_player(seat.seat), .dimmed = seat.dimmed};
    struct figure_layout layout = lay_out_figure(card, figure, spare);
    theme_panel(scene, card, seat.dimmed ? DIMMED_ACCENT : figure.accent);

    // The shape and the name are centred together. A narrow card has the short name.
    const float indent = SEAT_SHAPE_SIZE + 2;
    char name[48];
    snprintf(name, sizeof name, translate("PLAYER %d"), seat.seat + 1);
    if (text_width(TEXT_READABLE, name) + indent > layout.caption.max_width) {
        snprintf(name, sizeof name, translate("P%d"), seat.seat + 1);
    }
    if (seat.name) {
        snprintf(name, sizeof name, "%s", seat.name);
    }
    float left = layout.caption.x - (text_width(TEXT_READABLE, name) + indent) / 2;
    struct point shape = {left + SEAT_SHAPE_SIZE / 2, layout.caption.y};
    scene_sprite(scene, theme_player_shape(seat.seat, shape, SEAT_SHAPE_SIZE));
    layout.caption.x += indent / 2;
    scene_text(scene, layout.caption, "%s", name);

    if (seat.instead) {
        layout.value.size = TEXT_READABLE;
        scene_text(scene, layout.value, "%s", seat.instead);
    } else {
        scene_text(scene, layout.value, "%d", seat.score);
    }
    return layout.spare;
}

// The number of columns whose cards come nearest to holding six large digits.
static int best_columns(const struct score_panel *panel)
{
    int best = 1;
    float best_fit = 0;
    for (int columns = 1; columns <= panel->count; columns++) {
        int rows = (panel->count + columns - 1) / columns;
        float fit = fminf(panel->area.width / columns / 56,
                          (panel->area.height / rows - panel->spare) / 26);
        if (fit > best_fit) {
            best = columns;
            best_fit = fit;
        }
    }
    return best;
}

void theme_scores(struct scene *scene, const struct score_panel *panel,
                  struct rect spares[THEME_SEATS])
{
    assert(panel->count >= 1 && panel->count <= THEME_SEATS);
    int columns = best_columns(panel);
    int rows = (panel->count + columns - 1) / columns;
    float across = (panel->area.width + CARD_GAP) / columns;
    float down = (panel->area.height + CARD_GAP) / rows;
    for (int i = 0; i < panel->count; i++) {
        int row = i / columns;
        struct rect card = {panel->area.x + i % columns * across, panel->area.y + row * down,
                            across - CARD_GAP, down - CARD_GAP};
        struct rect spare = score_card(scene, card, panel->seats[i], panel->spare);
        if (spares) {
            spares[i] = spare;
        }
    }
}

void theme_progress_bar(struct scene *scene, struct rect area, float share, colour accent,
                        int pieces)
{
    const colour unlit = colour_faded(THEME_MUTED, 0.25F);
    float radius = area.height / 2;
    if (pieces <= 1) {
        scene_fill(scene, (struct fill){area, unlit, .radius = radius});
        if (share > 0) {
            area.width = fmaxf(area.width * fminf(share, 1), area.height);
            scene_fill(scene, (struct fill){area, accent, .radius = radius});
        }
        return;
    }
    float pitch = (area.width + 1) / pieces;
    for (int i = 0; i < pieces; i++) {
        bool lit = share * pieces >= i + 0.999F;
        scene_fill(scene, (struct fill){{area.x + i * pitch, area.y, pitch - 1, area.height},
                                        lit ? accent : unlit,
                                        .radius = fminf(radius, 1)});
    }
}

void theme_stars(struct scene *scene, struct rect area, uint32_t seed, struct rect clear)
{
    static const colour tints[] = {0xffb8c8ffU, THEME_CYAN, 0xffb8c8ffU, THEME_PINK};
    struct random random = random_seeded(seed);
    int count = (int)(area.width * area.height / AREA_PER_STAR);
    for (int i = 0; i < count; i++) {
        float x = area.x + area.width * random_between(&random, 0, 1000) / 1000;
        float depth = random_between(&random, 0, 1000) / 1000.0F;
        float y = area.y + area.height * depth;
        if (x > clear.x && x < clear.x + clear.width && y > clear.y && y < clear.y + clear.height) {
            continue;
        }
        float size = i % 8 == 0 ? 4.5F : 2.4F;
        scene_sprite(scene, (struct sprite){&star_art, 0, x, y, size, size,
                                            .tint = tints[i % COUNT_OF(tints)],
                                            .fade = 0.15F + 0.1F * (i % 3) + 0.45F * depth});
    }
}
