// Points that have just been won. They show where they were won, then fly to their players' cards.
#include "looks.h"
#include "parts.h"

#define BADGE_REACH 4.0F
#define NOTABLE_CHAIN 3

static void add_points(const struct frame *frame, const struct popup *popup, struct point at)
{
    bool shared = seat_count(popup->paid) > 1;
    colour ink =
        colour_blended(theme_player(__builtin_ctz(popup->paid)), THEME_WHITE, shared ? 1 : 0.4F);
    struct label label = {at.x, at.y, popup->points >= 1000 ? TEXT_MEDIUM : TEXT_READABLE, ink};
    SCENE_SHADOWED_TEXT(frame->scene, label, "+%d", popup->points);

    if (popup->chain >= NOTABLE_CHAIN) {
        label = (struct label){at.x, at.y - 10, TEXT_READABLE, THEME_WHITE, .max_width = 60};
        SCENE_SHADOWED_TEXT(frame->scene, label, "CHAIN %d", popup->chain);
    }
}

// They fade in once they are clear of the fight.
static void add_flights(const struct frame *frame, seat_set paid, struct point from, float share)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (paid & SEAT(seat)) {
            struct rect card = frame->layout.scores[seat].area;
            struct point at = point_between(from, rect_centre(card), share * share);
            if (!rect_contains(rect_inset(card, -BADGE_REACH), at)) {
                scene_sprite(frame->scene,
                             sprite_faded(look_seat_badge(seat, at), 1.5F - 2.5F * share));
            }
        }
    }
}

void describe_popups(const struct frame *frame)
{
    const struct layout *layout = &frame->layout;
    for (int i = 0; i < MAX_POPUPS; i++) {
        const struct popup *popup = &frame->decor->popups[i];
        float age = frame_age(frame, popup->born);
        if (popup->points == 0 || age >= POPUP_TICKS + POPUP_FLIGHT_TICKS) {
            continue;
        }
        struct point at = layout_point(layout, popup->at);
        at.x = clamp_float(at.x, layout->field.x + 32, layout->field.x + layout->field.width - 32);
        at.y = fmaxf(at.y, layout->sky_top + (frame->battle->boss.body.live ? 32 : 18));
        if (age < POPUP_TICKS) {
            add_points(frame, popup, at);
        } else {
            add_flights(frame, popup->paid, at, (age - POPUP_TICKS) / POPUP_FLIGHT_TICKS);
        }
    }
}
