// A stick gives a sight a speed, a trackball a distance, and a finger or a light gun a place.
#include "sights.h"

#include <stdlib.h>

// A tap moves the sight by a boulder's width at most; holding crosses the field in 1.4 seconds.
#define NUDGE_SPEED SPEED(50)
#define TOP_SPEED SPEED(250)
#define RUN_UP_TICKS 16
#define START_LEVEL UNITS(130)

struct body sight_placed(const struct field *field, int place, int places)
{
    struct vector at = {UNITS(field->width) * (place + 1) / (places + 1),
                        field_stretch(field, START_LEVEL)};
    return body_placed(at, 0);
}

static int direction_held(const struct player_input *input, int less, int more)
{
    return ((input->held & more) != 0) - ((input->held & less) != 0);
}

// Each axis gathers speed by itself, so a sweep across can be steered finely up and down.
static int32_t digital_speed(int32_t *run, int direction)
{
    int ticks = sign_int(*run) == direction ? abs(*run) : 0;
    *run = direction * min_int(ticks + 1, RUN_UP_TICKS);
    return direction * (NUDGE_SPEED + (TOP_SPEED - NUDGE_SPEED) * ticks / RUN_UP_TICKS);
}

static int32_t analogue_speed(int tilt)
{
    return TOP_SPEED * max_int(tilt, -STICK_FULL) / STICK_FULL;
}

static struct vector stick_velocity(struct player *player, const struct player_input *input)
{
    if (input->stick_x != 0 || input->stick_y != 0) {
        player->run = (struct vector){0, 0};
        return (struct vector){analogue_speed(input->stick_x), analogue_speed(input->stick_y)};
    }
    int32_t across = digital_speed(&player->run.x, direction_held(input, HELD_LEFT, HELD_RIGHT));
    int32_t down = digital_speed(&player->run.y, direction_held(input, HELD_UP, HELD_DOWN));
    return (struct vector){across, down};
}

void sight_move(const struct field *field, struct player *player, const struct player_input *input)
{
    struct body *sight = &player->sight;
    struct vector pointer = {input->pointer_x * (UNITS(field->width) / POINTER_SPAN),
                             input->pointer_y * (UNITS(field->height) / POINTER_SPAN)};
    struct vector pushed = stick_velocity(player, input);
    pushed.y = field_stretch(field, pushed.y);
    sight->velocity = vector_sum(pushed, pointer);
    body_step(sight);
    if (input->pointing) {
        sight->at = pointer;
    }
    sight->at.x = clamp_int(sight->at.x, 0, UNITS(field->width));
    sight->at.y = clamp_int(sight->at.y, 0, UNITS(field->sight_floor));
    if (input->pointing) {
        sight->was = sight->at;
    }
}
