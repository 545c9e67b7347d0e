// Auto-fire, and the clock of the slow game.
#include "assists.h"

#include <flipcade/maths.h>

#define AUTO_FIRE_PERIOD 16
#define SLOW_TENTHS 7

struct player_input assist_fire(struct fire_assist *assist, enum firing firing,
                                struct player_input input)
{
    bool held = input.held & HELD_FIRE;
    assist->held_ticks = held ? assist->held_ticks + 1 : 0;
    assist->latched ^= assist->held_ticks == 1;
    if (firing == FIRE_TAPPED) {
        held = held && assist->held_ticks % AUTO_FIRE_PERIOD < AUTO_FIRE_PERIOD / 2;
    } else if (firing == FIRE_HELD) {
        held = assist->latched;
    }
    input.held = (input.held & ~HELD_FIRE) | (held ? HELD_FIRE : 0);
    return input;
}

static void add_skipped(struct player_input *input, struct player_input skipped)
{
    // Directions are not added to others, as that could hold two opposite ones.
    const uint8_t buttons = HELD_FIRE | HELD_SECOND_BUTTON;
    input->held |= input->held & ~buttons ? skipped.held & buttons : skipped.held;
    if (!input->pointing) {
        input->pointing = skipped.pointing;
        input->pointer_x = (int16_t)(skipped.pointer_x + (skipped.pointing ? 0 : input->pointer_x));
        input->pointer_y = (int16_t)(skipped.pointer_y + (skipped.pointing ? 0 : input->pointer_y));
    }
}

bool slow_clock_tick(struct slow_clock *clock, struct game_input *input)
{
    clock->lead -= SLOW_TENTHS;
    if (clock->lead >= 0) {
        clock->skipped = *input;
        return false;
    }
    clock->lead += 10;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        add_skipped(&input->players[player], clock->skipped.players[player]);
    }
    clock->skipped = (struct game_input){0};
    return true;
}

float slow_clock_blend(const struct slow_clock *clock, float blend)
{
    return clamp_float(1 - (clock->lead + SLOW_TENTHS * (1 - blend)) / 10, 0, 1);
}
