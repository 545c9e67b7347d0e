// Who leaves the house, and when. At first each chaser counts dots for itself; after a lost life
// they share one count. A hero who stops eating lets them out by the clock.
#include "house.h"

#include "chaser.h"

// CHASERS if nobody waits.
static int first_waiting(const struct round *round)
{
    int id = PINK;
    while (id < CHASERS && round->chasers[id].state != WAITING) {
        id++;
    }
    return id;
}

void maze_house_count_dot(struct round *round)
{
    round->idle_ticks = 0;
    int first = first_waiting(round);
    if (round->counting_shared) {
        round->shared_count++;
    } else if (first < CHASERS) {
        round->board.own_counts[first]++;
    }
}

void maze_house_check_counts(struct round *round, const struct maze *maze)
{
    // When the shared count reaches orange's limit, the chasers go back to counting for themselves.
    if (round->chasers[ORANGE].state == WAITING &&
        round->shared_count == round->level.shared_limits[ORANGE]) {
        round->counting_shared = false;
    }
    for (int id = PINK; id < CHASERS; id++) {
        bool due = round->counting_shared
                       ? round->shared_count == round->level.shared_limits[id]
                       : round->board.own_counts[id] >= round->level.own_limits[id];
        if (due && round->chasers[id].state == WAITING) {
            maze_chaser_release(round, maze, id);
        }
    }
}

void maze_house_check_idling(struct round *round, const struct maze *maze)
{
    if (++round->idle_ticks < round->level.idle_limit) {
        return;
    }
    round->idle_ticks = 0;
    int first = first_waiting(round);
    if (first < CHASERS) {
        maze_chaser_release(round, maze, first);
    }
}
