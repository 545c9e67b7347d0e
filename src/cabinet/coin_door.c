// Counts each coin switch by itself, so that one that sticks or overlaps cannot hide another.
#include "coin_door.h"

#include "base/seconds.h"

#include <flipcade/maths.h>

#define GLOW_TICKS SECONDS(3)

static void announce(struct coin_door *door, enum coin_outcome outcome, struct cues *cues)
{
    cues_play(cues, outcome == COIN_ACCEPTED ? "cabinet/coin" : "cabinet/deny");
    door->latest = outcome;
    door->glow = GLOW_TICKS;
}

bool coin_door_edge(struct coin_door *door, const struct control_event *event, struct cues *cues)
{
    struct wired_switch *wired = &door->switches[event->coin_switch];
    wired->slot = event->player;
    bool counts =
        coin_switch_edge(&wired->contact, event->pressed, event->time) && door->testing == 0;
    if (counts) {
        announce(door, books_take_coin(&door->archive->records.books, door->settings, wired->slot),
                 cues);
    }
    return counts;
}

void coin_door_expect_test_coins(struct coin_door *door)
{
    door->testing = TICKS_PER_SECOND / 2;
}

void coin_door_service_credit(struct coin_door *door, struct cues *cues)
{
    books_give_service_credit(&door->archive->records.books, door->settings);
    announce(door, COIN_ACCEPTED, cues);
}

void coin_door_overflow(struct coin_door *door)
{
    books_count(&door->archive->records.books, COUNTER_INPUT_OVERFLOWS);
}

void coin_door_tick(struct coin_door *door)
{
    for (int i = 0; i < COUNT_OF(door->switches); i++) {
        if (coin_switch_tick(&door->switches[i].contact)) {
            books_count(&door->archive->records.books, COUNTER_COIN_JAMS);
        }
    }
    door->glow -= door->glow > 0;
    door->testing -= door->testing > 0;
}

bool coin_door_is_jammed(const struct coin_door *door, int slot)
{
    for (int i = 0; i < COUNT_OF(door->switches); i++) {
        if (door->switches[i].slot == slot && coin_switch_is_jammed(&door->switches[i].contact)) {
            return true;
        }
    }
    return false;
}

int coin_door_jammed_slot(const struct coin_door *door)
{
    int first = MAX_PLAYERS;
    for (int i = 0; i < COUNT_OF(door->switches); i++) {
        if (coin_switch_is_jammed(&door->switches[i].contact)) {
            first = min_int(first, door->switches[i].slot);
        }
    }
    return first < MAX_PLAYERS ? first : NO_SLOT;
}

bool coin_door_can_pay(const struct coin_door *door, int players)
{
    return books_can_pay(&door->archive->records.books, door->settings, players);
}

void coin_door_pay(struct coin_door *door, int players)
{
    archive_pay(door->archive, players);
}

bool coin_door_refund(struct coin_door *door)
{
    if (door->settings->coins_free_play) {
        return false;
    }
    door->archive->records.books.credits++;
    return true;
}

bool coin_door_is_full(const struct coin_door *door)
{
    return door->testing == 0 &&
           (door->settings->coins_free_play ||
            door->archive->records.books.credits >= door->settings->coins_max_credits);
}
