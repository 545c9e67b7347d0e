// Gives birth to the pieces of the decor, once a tick.
#include "decor.h"

#include "../rules/arms.h"

#define MOOD_TICKS 45

static void add_splash(struct pool_decor *decor, enum splash_kind kind, const struct event *event,
                       struct vector at)
{
    static const int lives[] = {[SPLASH_POP] = 10,  [SPLASH_SHOCK] = 18,    [SPLASH_SPILL] = 36,
                                [SPLASH_LOOT] = 14, [SPLASH_ERUPTION] = 34, [SPLASH_PAY] = 34};
    decor->splashes[decor->next_splash] = (struct splash){
        kind, decor->now, lives[kind], event->seat, event->count, vector_to_point(at)};
    decor->next_splash = (decor->next_splash + 1) % MAX_SPLASHES;
}

static void set_mood(struct pool_decor *decor, int seat, enum mood mood)
{
    decor->seats[seat].mood = mood;
    decor->seats[seat].mood_until = decor->now + MOOD_TICKS;
}

static void remark_on(struct pool_decor *decor, const struct event *event)
{
    decor->seats[event->seat].remark = *event;
    decor->seats[event->seat].remark_until = decor->now + REMARK_TICKS;
}

static void follow_event(struct pool_decor *decor, const struct pool *pool,
                         const struct event *event)
{
    switch (event->kind) {
    case EVENT_JOINED:
        decor->seats[event->seat] = (struct seat_decor){0};
        set_mood(decor, event->seat, MOOD_PLEASED);
        add_splash(decor, SPLASH_SHOCK, event, event->at);
        break;
    case EVENT_PICKED:
        add_splash(decor, SPLASH_POP, event, event->at);
        break;
    case EVENT_BANKED:
        decor->seats[event->seat].best_haul =
            max_int(decor->seats[event->seat].best_haul, event->count);
        set_mood(decor, event->seat, MOOD_PLEASED);
        add_splash(decor, SPLASH_PAY, event, event->at);
        remark_on(decor, event);
        break;
    case EVENT_STOLE:
        set_mood(decor, event->seat, MOOD_PLEASED);
        set_mood(decor, event->victim, MOOD_HURT);
        if (pool->spotlight > 0 && event->count == MAX_HAUL) {
            decor->grand_theft = *event;
            break;
        }
        add_splash(decor, SPLASH_SHOCK, event, event->at);
        add_splash(decor, SPLASH_LOOT, event, arm_tip(&pool->octopuses[event->victim].arm));
        remark_on(decor, event);
        break;
    case EVENT_ERUPTED:
        add_splash(decor, SPLASH_ERUPTION, event, event->at);
        break;
    case EVENT_CLASHED:
        add_splash(decor, SPLASH_SHOCK, event, event->at);
        break;
    case EVENT_STUNG:
        set_mood(decor, event->seat, MOOD_HURT);
        add_splash(decor, SPLASH_POP, event, event->at);
        add_splash(decor, SPLASH_SPILL, event, event->at);
        remark_on(decor, event);
        break;
    default:
        break;
    }
}

void pool_decor_tick(struct pool_decor *decor, const struct pool *pool)
{
    if (!decor->in_spotlight) {
        decor->now++;
        decor->swirl = remainderf(decor->swirl + fixed_to_float(pool->current) / TURN, 1);
    }
    decor->in_spotlight = pool->spotlight > 0;
    for (int i = 0; i < pool->event_count; i++) {
        follow_event(decor, pool, &pool->events[i]);
    }
}
