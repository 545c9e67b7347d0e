// Follows the runs of strokes on one keyboard.
#include "typing.h"

#include <linux/input.h>

#define LONGEST_STROKE (35 * MILLISECOND)
#define LONGEST_GAP (60 * MILLISECOND)
// Shorter than an acceptor's 20 ms pulse, seen through 8 ms USB polling.
#define QUICK_STROKE (14 * MILLISECOND)

static bool is_shift(int code)
{
    return code == KEY_LEFTSHIFT || code == KEY_RIGHTSHIFT;
}

static bool is_character(int code)
{
    return (code >= KEY_1 && code <= KEY_SLASH && code != KEY_LEFTCTRL && !is_shift(code)) ||
           code == KEY_SPACE;
}

nanos typing_deadline(const struct typing *typing)
{
    return typing->last_edge + (typing->key_down ? LONGEST_STROKE : LONGEST_GAP);
}

bool typing_is_ended_by(const struct typing *typing, struct key_edge edge)
{
    bool interrupts =
        edge.pressed && !is_shift(edge.code) && (typing->key_down || !is_character(edge.code));
    return typing->last_edge != 0 && (interrupts || edge.time > typing_deadline(typing));
}

// A Start that follows a stroke could spend somebody's credit. The first never waits.
static bool must_wait(const struct typing *typing, struct role role)
{
    return (role_gives_credit(role) && !role.taught) ||
           (role.given && role.action == ACTION_START && typing->strokes > 0);
}

bool typing_add(struct typing *typing, struct key_edge edge, struct role role)
{
    if (edge.pressed ? !is_character(edge.code) : edge.code != typing->key_down) {
        return false;
    }
    int count = typing->waiting_count;
    bool waits =
        edge.pressed ? must_wait(typing, role) : count > 0 && typing->waiting[count - 1].pressed;
    if (waits) {
        typing->waiting[typing->waiting_count++] = edge;
    }
    if (!edge.pressed) {
        bool plays = role.given && role.action <= ACTION_FIRE;
        typing->telling_keys |= plays ? 0 : UINT64_C(1) << edge.code;
        typing->quick_strokes += edge.time - typing->last_edge < QUICK_STROKE;
        typing->strokes++;
    }
    typing->key_down = edge.pressed ? edge.code : 0;
    typing->last_edge = edge.time;
    return waits;
}

// Strokes as slow as an acceptor's pulses need more proof, since two acceptors can take turns.
bool typing_is_burst(const struct typing *typing)
{
    int different = __builtin_popcountll(typing->telling_keys);
    bool is_quick = 2 * typing->quick_strokes > typing->strokes;
    return is_quick ? typing->strokes >= 4 && different >= 2
                    : typing->strokes >= 5 && different >= 3;
}
