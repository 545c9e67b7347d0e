// The field is a square in the middle. Each seat's card is in its octopus's corner.
// Any room that is left along the canvas's long side holds the logo and two more cards.
#include "layout.h"

#include <flipcade/game.h>
#include <math.h>

#define GAP 2.0F
// For the tips of tentacles, and a crown.
#define FIELD_MARGIN 4.0F
#define SMALL_CARD ((struct point){54, 24})
#define LARGE_CARD ((struct point){68, 34})
// From the field to the canvas's edge.
#define ROOM_FOR_LARGE_CARDS 60.0F
#define ROOM_FOR_TIDE 28.0F
#define MOST_ROOM_USED 88.0F

static struct rect centred(struct point at, struct point size)
{
    return (struct rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

static void place_scores(struct pool_layout *layout, struct point reach, struct point card)
{
    static const struct point corners[MAX_PLAYERS] = {{-1, 1}, {1, -1}, {-1, -1}, {1, 1}};
    struct point centre = rect_centre(layout->field);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct point size = layout->turns[seat] % 2 == 0 ? card : (struct point){card.y, card.x};
        struct point at = {centre.x + corners[seat].x * (reach.x - size.x / 2),
                           centre.y + corners[seat].y * (reach.y - size.y / 2)};
        layout->scores[seat] = centred(at, size);
    }
}

// The logo goes before the field and the cards after it: left and right, or above and below.
static void place_extras(struct pool_layout *layout, float room, bool wide)
{
    struct point centre = rect_centre(layout->field);
    float out = (layout->field.width + room) / 2;
    if (wide) {
        struct point card = {fminf(room - 2 * GAP, SMALL_CARD.x), 28};
        bool roomy = room >= ROOM_FOR_LARGE_CARDS;
        layout->tide = centred((struct point){centre.x + out, centre.y - (roomy ? 15 : 0)}, card);
        if (roomy) {
            layout->best = centred((struct point){centre.x + out, centre.y + 15}, card);
            layout->logo =
                centred((struct point){centre.x - out, centre.y}, (struct point){room, room});
        }
        return;
    }
    layout->tide = centred((struct point){centre.x - 24, centre.y + out}, (struct point){46, 24});
    layout->best = centred((struct point){centre.x + 24, centre.y + out}, (struct point){46, 24});
    layout->logo = centred((struct point){centre.x, centre.y - out}, (struct point){100, room});
}

struct pool_layout pool_layout_for(struct rect canvas, bool cocktail)
{
    float height = canvas.height - GAME_FOOTER;
    float side = fminf(canvas.width, height) - 2 * FIELD_MARGIN;
    struct pool_layout layout = {
        .canvas = canvas,
        .field = centred((struct point){canvas.width / 2, height / 2}, (struct point){side, side}),
        .scale = side / FIELD_SIDE};
    for (int seat = 0; seat < MAX_PLAYERS && cocktail; seat++) {
        layout.turns[seat] = seat_quarter_turns(seat);
    }
    bool wide = canvas.width > height;
    float room = fminf((fmaxf(canvas.width, height) - side) / 2, MOST_ROOM_USED);
    bool large = room >= ROOM_FOR_LARGE_CARDS;
    // Large cards stay near the pool, where the players are looking.
    float along = side / 2 - GAP + (large ? 24 : fminf(room, 24));
    float across = side / 2 + FIELD_MARGIN - GAP;
    place_scores(&layout, wide ? (struct point){along, across} : (struct point){across, along},
                 large ? LARGE_CARD : SMALL_CARD);
    if (room >= ROOM_FOR_TIDE) {
        place_extras(&layout, room, wide);
    }
    return layout;
}

void pool_layout_use_field(const struct pool_layout *layout, struct scene *scene)
{
    struct point centre = rect_centre(layout->field);
    scene_fit_into(scene,
                   (struct rect){centre.x, centre.y, layout->field.width, layout->field.height},
                   FIELD_SIDE, FIELD_SIDE);
}
