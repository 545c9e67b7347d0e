#include <flipcade/timing/lead.h>

#define SPELL_FRAMES 32
#define MARGIN (700 * MICROSECOND)
#define FIRST_GUESS (4 * MILLISECOND)
#define LEAST_BACKOFF (750 * MICROSECOND)
#define LEAST_ALLOWANCE (500 * MICROSECOND)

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

    lead->backoff = max_nanos(lead->backoff - lead->backoff / 128 - MICROSECOND, 0);
    // Slowly enough that finding a driver's limit again costs one frame in 300 or so.
    lead->allowance = max_nanos(lead->allowance - lead->allowance / 1500 - MICROSECOND / 2, 0);
}

void lead_note_miss(struct lead *lead, bool flip_was_late, nanos interval)
{
    if (flip_was_late) {
        lead->backoff =
            min_nanos(lead->backoff + max_nanos(lead->backoff, LEAST_BACKOFF), interval);
    } else {
        nanos more = max_nanos(lead->allowance / 4, LEAST_ALLOWANCE);
        lead->allowance = min_nanos(lead->allowance + more, interval);
    }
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
    return second + MARGIN + lead->backoff + lead->allowance;
}
