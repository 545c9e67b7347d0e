#include <flipcade/timing/lead.h>

#define SPELL_FRAMES 32
#define MARGIN (700 * MICROSECOND)
#define FIRST_GUESS (4 * MILLISECOND)
#define LEAST_BACKOFF (750 * MICROSECOND)
// Below this the backoff may be all that a driver needs, so it shrinks slowly enough for the miss
// that finds the limit again to be rare. Above, it is the trace of a rough patch.
#define SMALL_BACKOFF (3 * MILLISECOND)

void lead_start(struct lead *lead)
{
    // In the spells that are overwritten first.
    *lead = (struct lead){.worst = {[1] = FIRST_GUESS, [2] = FIRST_GUESS}};
}

void lead_note_cost(struct lead *lead, nanos cost)
{
    nanos *worst = &lead->worst[lead->frame / SPELL_FRAMES];
    *worst = lead->frame % SPELL_FRAMES == 0 ? cost : max_nanos(*worst, cost);
    lead->frame = (lead->frame + 1) % (LEAD_SPELLS * SPELL_FRAMES);

    nanos easing = lead->backoff / (lead->backoff > SMALL_BACKOFF ? 128 : 600) + 200;
    lead->backoff = max_nanos(lead->backoff - easing, 0);
}

void lead_note_miss(struct lead *lead, nanos interval)
{
    lead->backoff =
        min_nanos(lead->backoff + max_nanos(lead->backoff / 2, LEAST_BACKOFF), interval);
}

nanos lead_needed(const struct lead *lead)
{
    // The second worst spell: one hiccup is not worth seconds of lag, but two are a pattern.
    nanos worst = 0;
    nanos second = 0;
    for (int i = 0; i < LEAD_SPELLS; i++) {
        second = max_nanos(second, min_nanos(worst, lead->worst[i]));
        worst = max_nanos(worst, lead->worst[i]);
    }
    return second + MARGIN + lead->backoff;
}
