// The lead is the usual cost of a frame, plus a margin, plus what missed frames have added.
//
// What a missed frame adds wears off, so that one bad moment does not cost lag for ever. But some
// drivers miss every flip that comes too near the blanking. So if a flip misses that was asked for
// later than any flip that ever worked, the lead keeps that lesson for good.
#include "lead.h"

#define WINDOW_FRAMES 32
#define MARGIN (400 * MICROSECOND)
#define MOST_FORESEEN (1250 * MICROSECOND)
// However quick the frame, the kernel has work to do after our call returns.
#define LEAST_LEAD (1200 * MICROSECOND)
#define FIRST_GUESS (4 * MILLISECOND)
#define LEAST_BACKOFF (750 * MICROSECOND)
#define LEAST_ALLOWANCE (500 * MICROSECOND)
#define MOST_ALLOWANCE (10 * MILLISECOND)
#define NO_NOTICE_YET SECOND
#define NOTICE_MARGIN (150 * MICROSECOND)
// So many misses in a row mean that the driver's needs have changed.
#define MISSES_TO_FORGET 3

void lead_start(struct lead *lead)
{
    *lead = (struct lead){.shortest_good_notice = NO_NOTICE_YET, .usual_cost = FIRST_GUESS};
    for (int i = 1; i <= LEAD_WINDOWS / 2; i++) { // The windows that are overwritten first.
        lead->worst[i] = FIRST_GUESS;
    }
}

// The highest cost that half of the windows reached. A rare slow frame does not count.
static nanos usual_worst(const struct lead *lead)
{
    nanos usual = 0;
    for (int i = 0; i < LEAD_WINDOWS; i++) {
        int as_bad = 0;
        for (int other = 0; other < LEAD_WINDOWS; other++) {
            as_bad += lead->worst[other] >= lead->worst[i];
        }
        usual = as_bad >= LEAD_WINDOWS / 2 ? max_nanos(usual, lead->worst[i]) : usual;
    }
    return usual;
}

void lead_note_cost(struct lead *lead, nanos cost)
{
    nanos *worst = &lead->worst[lead->frame / WINDOW_FRAMES];
    *worst = lead->frame % WINDOW_FRAMES == 0 ? cost : max_nanos(*worst, cost);
    lead->frame = (lead->frame + 1) % (LEAD_WINDOWS * WINDOW_FRAMES);
    lead->usual_cost = usual_worst(lead);

    lead->backoff = max_nanos(lead->backoff - lead->backoff / 128 - MICROSECOND, 0);
    lead->allowance = max_nanos(lead->allowance - lead->allowance / 1500 - MICROSECOND / 2, 0);
}

void lead_note_hit(struct lead *lead, nanos notice)
{
    lead->misses_in_a_row = 0;
    lead->shortest_good_notice = min_nanos(lead->shortest_good_notice, notice);
}

static void learn_notice(struct lead *lead, nanos notice)
{
    nanos shortfall = lead->shortest_good_notice - notice;
    if (shortfall >= 0 && shortfall < LEAST_ALLOWANCE) {
        lead->notice_is_needed = true;
    } else if (lead->misses_in_a_row >= MISSES_TO_FORGET) {
        lead->shortest_good_notice = NO_NOTICE_YET;
        lead->notice_is_needed = false;
    }
}

void lead_note_miss(struct lead *lead, nanos notice, nanos interval)
{
    lead->misses_in_a_row++;
    // While the machine is busy the kernel is slow too, which says nothing of its driver.
    bool machine_is_busy = notice < 0 || lead->backoff > LEAST_BACKOFF;
    nanos allowance = lead->allowance + max_nanos(lead->allowance / 4, LEAST_ALLOWANCE);
    if (!machine_is_busy && allowance <= MOST_ALLOWANCE) {
        lead->allowance = allowance;
        learn_notice(lead, notice);
    } else {
        lead->backoff =
            min_nanos(lead->backoff + max_nanos(lead->backoff, LEAST_BACKOFF), interval);
    }
}

nanos lead_needed(const struct lead *lead)
{
    // Where frames are slow, the odd slower one and the kernel's own work are slow in proportion.
    // That need not be learnt from misses.
    nanos allowance = max_nanos(lead->allowance, min_nanos(lead->usual_cost / 2, MOST_FORESEEN));
    nanos needed = max_nanos(lead->usual_cost + MARGIN + allowance, LEAST_LEAD + lead->allowance);
    if (lead->notice_is_needed) {
        needed = max_nanos(needed, lead->usual_cost + lead->shortest_good_notice + NOTICE_MARGIN);
    }
    return needed + lead->backoff;
}
