#include <flipcade/timing/lead.h>

#define SPELL_FRAMES 32
#define MARGIN (400 * MICROSECOND)
// However quick the frame, the kernel has work to do after our call returns.
#define LEAST_LEAD (1200 * MICROSECOND)
#define FIRST_GUESS (4 * MILLISECOND)
#define LEAST_BACKOFF (750 * MICROSECOND)
#define LEAST_ALLOWANCE (500 * MICROSECOND)
#define MOST_ALLOWANCE (10 * MILLISECOND)

void lead_start(struct lead *lead)
{
    *lead = (struct lead){.usual = FIRST_GUESS};
    for (int i = 1; i <= LEAD_SPELLS / 2; i++) { // The spells that are overwritten first.
        lead->worst[i] = FIRST_GUESS;
    }
}

// The highest cost that half of the spells reached. Hiccups are not worth seconds of lag.
static nanos usual_worst(const struct lead *lead)
{
    nanos usual = 0;
    for (int i = 0; i < LEAD_SPELLS; i++) {
        int as_bad = 0;
        for (int other = 0; other < LEAD_SPELLS; other++) {
            as_bad += lead->worst[other] >= lead->worst[i];
        }
        usual = as_bad >= LEAD_SPELLS / 2 ? max_nanos(usual, lead->worst[i]) : usual;
    }
    return usual;
}

void lead_note_cost(struct lead *lead, nanos cost)
{
    nanos *worst = &lead->worst[lead->frame / SPELL_FRAMES];
    *worst = lead->frame % SPELL_FRAMES == 0 ? cost : max_nanos(*worst, cost);
    lead->frame = (lead->frame + 1) % (LEAD_SPELLS * SPELL_FRAMES);
    lead->usual = usual_worst(lead);

    lead->backoff = max_nanos(lead->backoff - lead->backoff / 128 - MICROSECOND, 0);
    // Slowly enough that finding a driver's limit again costs one frame in 300 or so.
    lead->allowance = max_nanos(lead->allowance - lead->allowance / 1500 - MICROSECOND / 2, 0);
}

void lead_note_miss(struct lead *lead, bool flip_was_late, nanos interval)
{
    // In a rough patch the kernel is slow too, which says nothing of what its driver needs.
    bool rough = flip_was_late || lead->backoff > LEAST_BACKOFF;
    nanos allowance = lead->allowance + max_nanos(lead->allowance / 4, LEAST_ALLOWANCE);
    if (!rough && allowance <= MOST_ALLOWANCE) {
        lead->allowance = allowance;
    } else {
        lead->backoff =
            min_nanos(lead->backoff + max_nanos(lead->backoff, LEAST_BACKOFF), interval);
    }
}

nanos lead_needed(const struct lead *lead)
{
    return max_nanos(lead->usual + MARGIN, LEAST_LEAD) + lead->backoff + lead->allowance;
}
