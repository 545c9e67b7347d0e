// Words over the field: the call for each tide, the verdict, hints for a beginner, and remarks on
// what an arm has just done. At a cocktail table, words about one seat face that seat.
#include "parts.h"

#include "../rules/arms.h"
#include "../rules/match.h"

#include <stdio.h>

#define BANNER_WIDTH 150.0F
#define BANNER_HEIGHT 42.0F
#define REMARK_WIDTH 64.0F
#define HINT_WIDTH 84.0F
// A person is given hints until so many hauls are banked.
#define HAULS_TO_LEARN 2

struct banner {
    char title[96], line[96];
    colour accent;
};

static void draw_banner(struct scene *scene, struct rect card, const struct banner *banner)
{
    float x = rect_centre(card).x;
    theme_panel(scene, card, banner->accent);
    scene_text(scene,
               (struct label){x, card.y + 15, 19, colour_blended(banner->accent, THEME_WHITE, 0.4F),
                              .max_width = card.width - 8},
               "%s", banner->title);
    scene_text(
        scene,
        (struct label){x, card.y + 32, TEXT_READABLE, THEME_WHITE, .max_width = card.width - 8},
        "%s", banner->line);
}

// A table gets a second copy, for those at its far side.
static void add_banner(const struct pool_frame *frame, const struct banner *banner)
{
    struct scene *scene = frame->scene;
    struct point centre = rect_centre(frame->layout.field);
    struct rect card = {centre.x - BANNER_WIDTH / 2, centre.y - BANNER_HEIGHT / 2, BANNER_WIDTH,
                        BANNER_HEIGHT};
    if (frame->view->cocktail) {
        struct scene_units upright = scene_units(scene);
        card.y = centre.y - 1 - BANNER_HEIGHT;
        draw_banner(scene, scene_turn(scene, card, ROTATION_180), banner);
        scene_set_units(scene, upright);
        card.y = centre.y + 1;
    }
    draw_banner(scene, card, banner);
}

static struct banner call_for_tide(const struct pool *pool)
{
    static const char *const lines[TIDE_COUNT] = {TRANSLATABLE("GRAB THE MOST PEARLS"),
                                                  TRANSLATABLE("THE CURRENT TURNS"),
                                                  TRANSLATABLE("PEARLS PAY DOUBLE")};
    struct banner banner = {.accent = pays_double(pool) ? THEME_GOLD : THEME_CYAN};
    snprintf(banner.line, sizeof banner.line, "%s", translate(lines[pool->tide]));
    if (pool->tide == 0) {
        snprintf(banner.title, sizeof banner.title, translate("MATCH %d"), pool->match);
    } else if (pays_double(pool)) {
        snprintf(banner.title, sizeof banner.title, "%s", translate("LAST TIDE"));
    } else {
        snprintf(banner.title, sizeof banner.title, translate("TIDE %d"), pool->tide + 1);
    }
    return banner;
}

static struct banner verdict(const struct pool *pool)
{
    seat_set leaders = pool_leaders(pool);
    int winner = __builtin_ctz(leaders);
    struct banner banner = {.accent = seat_count(leaders) > 1 ? THEME_CYAN : theme_player(winner)};
    if (seat_count(leaders) > 1) {
        snprintf(banner.title, sizeof banner.title, "%s", translate("A TIE!"));
    } else if (pool->people & leaders) {
        snprintf(banner.title, sizeof banner.title, translate("PLAYER %d WINS"), winner + 1);
    } else {
        snprintf(banner.title, sizeof banner.title, translate("%s WINS"),
                 translate(octopus_name(winner)));
    }
    if (!pool_plays_on(pool)) {
        snprintf(banner.line, sizeof banner.line, translate("POINTS: %d"),
                 pool->octopuses[winner].points);
    } else {
        snprintf(banner.line, sizeof banner.line, "%s",
                 pool->owes_a_match ? translate("ONE MORE MATCH")
                                    : translate("NOW FOR STRONGER RIVALS"));
    }
    return banner;
}

static struct label seat_label(const struct pool_frame *frame, int seat, struct point in_field,
                               float size)
{
    struct point at = pool_layout_point(&frame->layout, in_field);
    return (struct label){at.x,
                          at.y,
                          size,
                          seat_ink(seat),
                          .max_width = REMARK_WIDTH,
                          .turn = frame->layout.turns[seat]};
}

// Points show beside the octopus, on the side of its card.
static void add_remark(const struct pool_frame *frame, int seat)
{
    const struct event *event = &frame->decor->seats[seat].remark;
    if (event->kind == EVENT_BANKED) {
        struct point at =
            point_along((struct point){0, 0}, (float)seat_heading(seat) / TURN - 0.055F, -95);
        struct label label = seat_label(frame, seat, at, event->count >= 4 ? 19 : 13);
        SCENE_SHADOWED_TEXT(frame->scene, label, "+%d", event->points);
        return;
    }
    struct point at = point_along(vector_to_point(event->at), frame->layout.turns[seat] / 4.0F, 15);
    at = (struct point){clamp_float(at.x, -80, 80), clamp_float(at.y, -80, 80)};
    struct label label = seat_label(frame, seat, at, 13);
    SCENE_SHADOWED_TEXT(frame->scene, label, "%s",
                        event->kind == EVENT_STOLE ? translate("SNATCH!") : translate("OUCH!"));
}

// Hints stay in a demo, which they explain. At a table, the banners leave no room for those of the
// seats at the sides.
static bool needs_hint(const struct pool_frame *frame, int seat)
{
    bool under_banner = frame->view->cocktail && frame->pool->stage == STAGE_READY &&
                        seat_quarter_turns(seat) % 2 != 0;
    return frame->pool->people & SEAT(seat) &&
           frame->decor->seats[seat].hauls_banked < HAULS_TO_LEARN && !under_banner;
}

// Says what to do next, in front of the person's own octopus.
static void add_hint(const struct pool_frame *frame, int seat)
{
    const struct arm *arm = &frame->pool->octopuses[seat].arm;
    const char *hint = frame->pool->stage == STAGE_READY ? translate("TURN TO AIM")
                       : arm->haul > 0                   ? translate("LET GO TO PULL")
                                                         : translate("HOLD TO REACH");
    struct label label = seat_label(frame, seat, (struct point){0, 0}, TEXT_READABLE);
    bool at_the_side = seat_quarter_turns(seat) % 2 != 0 && !frame->view->cocktail;
    float heading = (float)seat_heading(seat) / TURN;
    struct point at = point_along(
        point_along((struct point){label.x, label.y}, heading, -72 * frame->layout.scale),
        heading + 0.25F, at_the_side ? 32 : 0);
    label.x = at.x;
    label.y = at.y;
    label.max_width = HINT_WIDTH;
    SCENE_SHADOWED_TEXT(frame->scene, label, "%s", hint);
}

void describe_pool_notices(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    for (int seat = 0; seat < MAX_PLAYERS && pool->stage <= STAGE_TIDE; seat++) {
        const struct seat_decor *decor = &frame->decor->seats[seat];
        if (frame->decor->now < decor->remark_until) {
            add_remark(frame, seat);
        } else if (needs_hint(frame, seat)) {
            add_hint(frame, seat);
        }
    }
    if (pool->stage != STAGE_TIDE) {
        struct banner banner = pool->stage == STAGE_READY ? call_for_tide(pool) : verdict(pool);
        add_banner(frame, &banner);
    }
}
