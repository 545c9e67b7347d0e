// Slow motion gives time to turn, or to think of the bomb. A bomb sends every hunter home.
#include "escapes.h"

#include "hunters.h"

#define NEAR_CATCH 19 // Pixels; less than from one corridor to the next.
#define SLOW_REST_TICKS SECONDS(5)
#define BOMB_SAFE_TICKS SECONDS(1)

static bool is_closing_in(const struct arena *arena, const struct hunter *hunter,
                          const struct fish *fish)
{
    const struct mover *own = &fish->hero.mover;
    struct spot gap = {own->at.x - hunter->mover.at.x, own->at.y - hunter->mover.at.y};
    struct spot chase = step_of(hunter->mover.heading);
    struct spot flight = step_of(own->heading);
    return hunter_is_deadly(hunter) && fish_can_be_caught(fish) &&
           arena_within(arena, own->at, hunter->mover.at, NEAR_CATCH) &&
           gap.x * chase.x + gap.y * chase.y > 0 && gap.x * flight.x + gap.y * flight.y <= 0;
}

void escapes_watch(struct arena *arena)
{
    count_down(&arena->slow_ticks);
    count_down(&arena->slow_wait);
    for (int seat = 0; seat < MAX_PLAYERS && arena->edition.slow_ticks > 0; seat++) {
        for (int id = 0; id < arena->hunter_count && arena->slow_wait == 0; id++) {
            if (is_closing_in(arena, &arena->hunters[id], &arena->fish[seat])) {
                arena->slow_ticks = arena->edition.slow_ticks;
                arena->slow_wait = SLOW_REST_TICKS;
                arena_note(arena, (struct happening){NEARLY_CAUGHT, seat,
                                                     arena->fish[seat].hero.mover.at});
            }
        }
    }
}

void escapes_drop_bomb(struct arena *arena, int seat)
{
    struct fish *fish = &arena->fish[seat];
    bool is_needed = false; // A second press, or one with nobody to send home, wastes nothing.
    for (int id = 0; id < arena->hunter_count; id++) {
        is_needed |= hunter_is_deadly(&arena->hunters[id]);
    }
    if (arena->edition.most_bombs == 0 || fish->state != FISH_SWIMMING) {
        return;
    }
    if (arena->bombs == 0 || !is_needed) {
        arena_note(arena, (struct happening){NO_BOMB, seat, fish->hero.mover.at});
        return;
    }
    arena->bombs--;
    arena->slow_ticks = 0;
    fish->safe_ticks = max_int(fish->safe_ticks, BOMB_SAFE_TICKS);
    for (int id = 0; id < arena->hunter_count; id++) {
        hunter_send_home(&arena->hunters[id]);
    }
    arena_note(arena, (struct happening){BOMB_BURST, seat, fish->hero.mover.at});
}

void escapes_earn_bomb(struct arena *arena, int seat)
{
    if (arena->treasures_eaten % TREASURES_PER_BOMB == 0 &&
        arena->bombs < arena->edition.most_bombs) {
        arena->bombs++;
        arena_note(arena, (struct happening){BOMB_EARNED, seat, arena->fish[seat].hero.mover.at});
    }
}
