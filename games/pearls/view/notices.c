// Words over the field: the call for each tide, the verdict, hints for a beginner, and remarks on
// what an arm has just done. At a cocktail table, words about one seat face that seat.
#include "parts.h"

#include "../rules/arms.h"
#include "../rules/hazards.h"
#include "../rules/match.h"

#include <stdio.h>

#define BANNER_WIDTH 150.0F
#define REMARK_WIDTH 64.0F
#define HINT_WIDTH 90.0F

static struct headline call_for_tide(const struct pool *pool)
{
    static const char *const lines[TIDE_COUNT] = {TRANSLATABLE("GRAB THE MOST PEARLS"),
                                                  TRANSLATABLE("THE CURRENT TURNS"),
                                                  TRANSLATABLE("PEARLS PAY DOUBLE")};
    struct headline banner = {.accent = pays_double(pool) ? THEME_GOLD : THEME_CYAN};
    static const char *const names[WATERS_COUNT] = {
        TRANSLATABLE("THE LAGOON"), TRANSLATABLE("THE KELP"), TRANSLATABLE("THE CRATER")};
    static const char *const warnings[WATERS_COUNT] = {TRANSLATABLE("URCHINS STING"),
                                                       TRANSLATABLE("THE EEL EATS YOUR HAUL"),
                                                       TRANSLATABLE("KEEP OUT OF THE HEAT")};
    bool brings_hazard = pool->tide == (pool->edition.calm_start && pool->match == 1);
    snprintf(banner.line, sizeof banner.line, "%s",
             translate(brings_hazard ? warnings[pool->waters] : lines[pool->tide]));
    if (pool->tide == 0) {
        snprintf(banner.title, sizeof banner.title, "%s", translate(names[pool->waters]));
    } else if (pays_double(pool)) {
        snprintf(banner.title, sizeof banner.title, "%s", translate("LAST TIDE"));
    } else {
        snprintf(banner.title, sizeof banner.title, translate("TIDE %d"), pool->tide + 1);
    }
    return banner;
}

static struct headline verdict(const struct pool *pool)
{
    seat_set leaders = pool_leaders(pool);
    int winner = __builtin_ctz(leaders);
    struct headline banner = {.accent =
                                  seat_count(leaders) > 1 ? THEME_CYAN : theme_player(winner)};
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

// Points show beside the octopus, clear of its hint.
static void add_remark(const struct pool_frame *frame, int seat)
{
    const struct event *event = &frame->decor->seats[seat].remark;
    if (event->kind == EVENT_BANKED) {
        float facing = (float)frame->pool->octopuses[seat].arm.facing / TURN;
        struct point at =
            point_along((struct point){0, 0}, facing + (seat < 2 ? 0.055F : -0.055F), -90);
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

// Hints stay until a real haul is home, and in a demo, which they explain. At a table, the banners
// leave no room for them.
static bool needs_hint(const struct pool_frame *frame, int seat)
{
    bool under_banner = frame->view->cocktail && frame->pool->stage == STAGE_READY;
    return frame->pool->people & SEAT(seat) && frame->decor->seats[seat].best_haul < REAL_HAUL &&
           !under_banner;
}

// Says what to do next, at the rim beside the person's own octopus, where it hides no arm.
// Two that share the bottom or the top stand one above the other.
static void add_hint(const struct pool_frame *frame, int seat)
{
    const struct arm *arm = &frame->pool->octopuses[seat].arm;
    const char *hint = frame->pool->stage == STAGE_READY         ? translate("TURN TO AIM")
                       : arm->haul >= REAL_HAUL                  ? translate("LET GO TO PULL")
                       : frame->decor->seats[seat].best_haul > 0 ? translate("HOLD FOR MORE")
                                                                 : translate("HOLD TO REACH");
    struct point at = {arm->path[0].x < 0 ? -3 : 3,
                       (arm->path[0].y < 0 ? -1.0F : 1.0F) * (seat < 2 ? 96.0F : 80.0F)};
    if (frame->view->cocktail || !frame->pool->edition.seats_in_corners) {
        at = point_along((struct point){0, 0}, (float)seat_quarter_turns(seat) / 4,
                         frame->pool->edition.seats_in_corners ? -92 : -64);
    }
    struct label label = seat_label(frame, seat, at, TEXT_READABLE);
    label.max_width = HINT_WIDTH * frame->layout.scale;
    theme_hint(frame->scene, label, hint);
}

// It goes in the half of the pool that the theft is not in.
static void announce_grand_theft(const struct pool_frame *frame)
{
    const struct event *theft = &frame->decor->grand_theft;
    struct headline banner = {.accent = theme_player(theft->seat)};
    snprintf(banner.title, sizeof banner.title, "%s", translate("GRAND SNATCH!"));
    theme_headline(frame->scene,
                   pool_layout_point(&frame->layout, (struct point){0, theft->at.y > 0 ? -46 : 46}),
                   BANNER_WIDTH, &banner, frame->view->cocktail);
}

void describe_pool_notices(const struct pool_frame *frame)
{
    const struct pool *pool = frame->pool;
    if (pool->spotlight > 0) {
        announce_grand_theft(frame);
        return;
    }
    for (int seat = 0; seat < MAX_PLAYERS && pool->stage <= STAGE_TIDE; seat++) {
        const struct seat_decor *decor = &frame->decor->seats[seat];
        bool remarking = frame->decor->now < decor->remark_until;
        if (remarking) {
            add_remark(frame, seat);
        }
        if (needs_hint(frame, seat) && (!remarking || decor->remark.kind == EVENT_BANKED)) {
            add_hint(frame, seat);
        }
    }
    if (pool->stage != STAGE_TIDE) {
        struct headline banner = pool->stage == STAGE_READY ? call_for_tide(pool) : verdict(pool);
        theme_headline(frame->scene, rect_centre(frame->layout.field), BANNER_WIDTH, &banner,
                       frame->view->cocktail);
    }
}
