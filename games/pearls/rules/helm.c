// Turns a stick, a spinner, a sideways roll or a finger into a turn of the arm. Right is clockwise
// for every seat. No control turns a growing arm faster than another.
#include "helm.h"

#include "arms.h"

#include <stdlib.h>

// A held direction starts slowly, so that a tap makes a fine adjustment.
#define SLOWEST_TURN (FASTEST_TURN / 4)
#define RUN_UP_TICKS 8
// A flick of a spinner is followed up to this far, and the rest is dropped.
#define MOST_OWED (TURN / 8)

static int stick_turn(struct helm *helm, const struct player_input *input)
{
    if (input->stick_x != 0) {
        helm->run = 0;
        return FASTEST_TURN * input->stick_x / STICK_FULL;
    }
    int direction = ((input->held & HELD_RIGHT) != 0) - ((input->held & HELD_LEFT) != 0);
    int ticks = sign_int(helm->run) == direction ? abs(helm->run) : 0;
    helm->run = direction * min_int(ticks + 1, RUN_UP_TICKS);
    return direction * (SLOWEST_TURN + (FASTEST_TURN - SLOWEST_TURN) * ticks / RUN_UP_TICKS);
}

// Moving the pointer across the whole field is one turn.
static int spinner_turn(struct helm *helm, const struct player_input *input)
{
    int rolled = input->pointing ? 0 : input->pointer_x * TURN / POINTER_SPAN;
    helm->owed = clamp_int(helm->owed + rolled, -MOST_OWED, MOST_OWED);
    int turn = clamp_int(helm->owed, -FASTEST_TURN, FASTEST_TURN);
    helm->owed -= turn;
    return turn;
}

static int32_t finger_coordinate(int pointer)
{
    return (clamp_int(pointer, 0, POINTER_SPAN) - POINTER_SPAN / 2) *
           (UNITS(FIELD_SIDE) / POINTER_SPAN);
}

void helm_steer(struct octopus *octopus, const struct player_input *input)
{
    struct helm *helm = &octopus->helm;
    struct arm *arm = &octopus->arm;
    bool reaching = arm->state == ARM_REACHING;
    // Aiming is finer work than bending, so a stick does it at half the speed.
    int turn = stick_turn(helm, input) / (reaching ? 1 : 2) + spinner_turn(helm, input);
    if (input->pointing) {
        helm->finger = (struct vector){finger_coordinate(input->pointer_x),
                                       finger_coordinate(input->pointer_y)};
    }
    helm->follows_finger = input->pointing || (helm->follows_finger && turn == 0);

    if (reaching) {
        if (helm->follows_finger) {
            turn = shortest_turn(heading_towards(arm_tip(arm), helm->finger) - arm->heading);
        }
        arm->heading += clamp_int(turn, -FASTEST_TURN, FASTEST_TURN);
        return;
    }
    // A touch aims and reaches in one tick, so the aim jumps to a finger.
    int aim = helm->follows_finger
                  ? shortest_turn(heading_towards(arm->path[0], helm->finger) - arm->facing)
                  : arm->aim + clamp_int(turn, -FASTEST_TURN, FASTEST_TURN);
    arm->aim = clamp_int(aim, -WIDEST_AIM, WIDEST_AIM);
}
