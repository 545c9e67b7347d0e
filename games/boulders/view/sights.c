// Each player's sight, with the ring of shots round it.
#include "looks.h"
#include "parts.h"

#include "../rules/ammunition.h"

#define RUSHING_FADE 0.88F
#define BEACON_SPARKS 8
#define BEACON_PULSE_TICKS 33
#define BEACON_REACH 26.0F

static void add_magazine(const struct frame *frame, int seat, struct point at)
{
    // The ring swells for a moment when the player fires with no shot left.
    float radius = MAGAZINE_RADIUS + frame->decor->dry_ticks[seat] / 8.0F;
    // It grows faint on a rushing sight, where a train of bright dots would flash.
    float fade = RUSHING_FADE * frame->decor->rush_ticks[seat] / FULL_RUSH_TICKS;
    for (int i = 0; i < FULL_MAGAZINE; i++) {
        struct point place = point_along(at, (i + 0.5F) / FULL_MAGAZINE, radius);
        bool ready = i < frame->battle->players[seat].shots;
        scene_sprite(frame->scene, sprite_faded(look_round(seat, place, ready), fade));
    }
}

// Sparks close in on a sight at the start of a level, and when its player joins.
static void add_beacon(const struct frame *frame, int seat, struct point at)
{
    float share =
        (float)(frame->decor->beacon_ticks[seat] % BEACON_PULSE_TICKS) / BEACON_PULSE_TICKS;
    for (int i = 0; i < BEACON_SPARKS; i++) {
        struct point place =
            point_along(at, (float)i / BEACON_SPARKS, MAGAZINE_RADIUS + BEACON_REACH * share);
        scene_sprite(frame->scene, sprite_faded(look_spark(seat, place), 2 * share - 1));
    }
}

// A shot that has hit flies back to its player's sight.
static void add_refund(const struct frame *frame, const struct particle *refund)
{
    struct point sight = frame_position(frame, &frame->battle->players[refund->kind].sight);
    struct point at =
        point_between(refund->at, sight, frame_age(frame, refund->born) / refund->life);
    scene_sprite(frame->scene, look_round(refund->kind, at, true));
}

void describe_sights(const struct frame *frame)
{
    const struct battle *battle = frame->battle;
    bool tally_shows = battle->stage == STAGE_TALLY && battle->tally.step != TALLY_OPENING;
    if (battle_is_lost(battle)) {
        return;
    }
    for (int i = 0; i < MAX_REFUNDS; i++) {
        if (particle_is_alive(frame->decor, &frame->decor->refunds[i])) {
            add_refund(frame, &frame->decor->refunds[i]);
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!is_playing(battle, seat)) {
            continue;
        }
        struct point at = frame_position(frame, &battle->players[seat].sight);
        const struct player *player = &battle->players[seat];
        if (player->power_ticks > 0) {
            scene_sprite(frame->scene,
                         sprite_faded(look_capsule(player->power,
                                                   (struct point){at.x + 15, at.y - 13}, true),
                                      1 - (float)player->power_ticks / (2 * TICKS_PER_SECOND)));
        }
        if (frame->decor->beacon_ticks[seat] > 0) {
            add_beacon(frame, seat, at);
        }
        if (battle->edition.personal_ammunition && !tally_shows) {
            add_magazine(frame, seat, at);
        }
        scene_sprite(frame->scene, sprite_faded(look_sight(seat, at), tally_shows ? 0.7F : 0));
    }
}
