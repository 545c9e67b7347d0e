// The field is as large as fits, and stands on the bottom edge. If that leaves room at its sides,
// the cards go there in two columns. Otherwise they make a strip above it, or over its top.
#include "layout.h"

#include "looks.h"

#include <flipcade/game.h>
#include <math.h>

#define GAP 2.0F
#define NARROWEST_COLUMN 50.0F
#define WIDEST_COLUMN 76.0F
#define LOW_CARD 22.0F
#define HIGH_CARD 32.0F
#define EDGE_CARD_LENGTH 56.0F
#define LEAST_LOGO_HEIGHT 30.0F
// The ground must be deep enough for the cabinet's footer, and for what is drawn above that.
#define LEAST_GROUND_DEPTH 26.0F

static struct rect cell_across(struct rect row, int index, int count)
{
    float pitch = (row.width + GAP) / count;
    return (struct rect){row.x + index * pitch, row.y, pitch - GAP, row.height};
}

static struct rect cell_down(struct rect column, int index, int count)
{
    float pitch = (column.height + GAP) / count;
    return (struct rect){column.x, column.y + index * pitch, column.width, pitch - GAP};
}

// The first seat that is open, if any is.
static seat_set invitation(const struct battle *battle)
{
    seat_set open = battle->edition.open ? FIRST_SEATS(MAX_PLAYERS) & ~battle->seats : 0;
    return open & -open;
}

static void place_columns(struct layout *layout, const struct battle *battle)
{
    float width = fminf(layout->field.x - GAP, WIDEST_COLUMN);
    float height = layout->ground - 2 * GAP;
    struct rect left = {layout->field.x - width, GAP, width, height};
    struct rect right = {layout->field.x + layout->field.width, GAP, width, height};

    layout->logo = right;
    layout->logo.height = width / LOGO_ASPECT + GAP;
    right.y += layout->logo.height;
    right.height -= layout->logo.height;
    for (int i = 0; i < READING_COUNT; i++) {
        layout->readings[i] = cell_down(right, i, READING_COUNT);
    }
    // The players' cards come first. One low card at the foot invites all the others.
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (is_playing(battle, seat)) {
            layout->scores[seat].area = cell_down(left, count++, MAX_PLAYERS);
        } else if (invitation(battle) == SEAT(seat)) {
            layout->scores[seat] = (struct score_card){
                {left.x, left.y + height - LOW_CARD - GAP, width, LOW_CARD + GAP}};
        }
    }
}

// A strip is too low for a card that is turned sideways, so those stand along their own edges.
static seat_set place_edge_cards(struct layout *layout, seat_set seats)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct score_card *card = &layout->scores[seat];
        if (seats & SEAT(seat) && (card->turn == ROTATION_90 || card->turn == ROTATION_270)) {
            float x = card->turn == ROTATION_90 ? GAP : layout->canvas.width - GAP - LOW_CARD;
            card->area = (struct rect){x, layout->ground - 40 - EDGE_CARD_LENGTH, LOW_CARD,
                                       EDGE_CARD_LENGTH};
            card->behind_field = true;
            seats &= ~SEAT(seat);
        }
    }
    return seats;
}

// The scores of these seats, and then the first `readings`.
static void fill_row(struct layout *layout, struct rect row, seat_set seats, int readings)
{
    int count = seat_count(seats) + readings;
    int index = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats & SEAT(seat)) {
            layout->scores[seat].area = cell_across(row, index++, count);
        }
    }
    for (int i = 0; i < readings; i++) {
        layout->readings[i] = cell_across(row, index++, count);
    }
}

static void place_strips(struct layout *layout, const struct battle *battle)
{
    seat_set seats = place_edge_cards(layout, battle->seats);
    float width = layout->canvas.width - 2 * GAP;
    float room = layout->field.y;
    if (room < HIGH_CARD + LOW_CARD + 2 * GAP) {
        struct rect strip = {GAP, fmaxf(room - LOW_CARD, 1), width, LOW_CARD};
        fill_row(layout, strip, seats, clamp_int(4 - seat_count(seats), 1, 3));
        layout->sky_top = strip.y + strip.height;
        return;
    }
    struct rect scores = {GAP, room - HIGH_CARD, width, HIGH_CARD};
    struct rect readings = {GAP, scores.y - GAP - LOW_CARD, width, LOW_CARD};
    bool has_edge_cards = layout->scores[MAX_PLAYERS - 1].turn != ROTATION_0;
    fill_row(layout, scores, seats | (has_edge_cards ? 0 : invitation(battle)), 0);
    fill_row(layout, readings, 0, READING_COUNT);
    if (readings.y - 2 * GAP >= LEAST_LOGO_HEIGHT) {
        layout->logo = (struct rect){GAP, GAP, width, readings.y - 2 * GAP};
    }
}

struct layout layout_for(struct rect canvas, const struct battle *battle, bool cocktail)
{
    const struct field *field = &battle->field;
    float scale = fminf(canvas.width / field->width, canvas.height / field->height);
    struct layout layout = {.canvas = canvas, .scale = scale};
    float depth = fmaxf((field->height - field->ground) * scale, LEAST_GROUND_DEPTH);
    float top = fmaxf(canvas.height - depth - field->ground * scale, 0);
    layout.field = (struct rect){(canvas.width - field->width * scale) / 2, top,
                                 field->width * scale, field->height * scale};
    layout.ground = top + field->ground * scale;
    layout.sky_top = top;
    for (int seat = 0; seat < MAX_PLAYERS && cocktail; seat++) {
        layout.scores[seat].turn = seat_quarter_turns(seat);
    }
    if (layout.field.x >= NARROWEST_COLUMN) {
        place_columns(&layout, battle);
    } else {
        place_strips(&layout, battle);
    }
    return layout;
}
