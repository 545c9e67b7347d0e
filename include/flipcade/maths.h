// Integer arithmetic that gives the same result on every machine, so rules may use it.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Fixed point with 16 fractional bits.
#define FIXED_ONE 65536
// Angles count in parts of a full turn.
#define ANGLE_TURN 1024

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

// To a multiple of `step`. Neither may be negative.
static inline int round_up(int value, int step)
{
    return (value + step - 1) / step * step;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

// The remainder in [0, modulus), also of a negative value.
static inline int wrap_int(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

static inline int32_t fixed_multiply(int32_t a, int32_t b)
{
    return (int32_t)((int64_t)a * b / FIXED_ONE);
}

// Rounds down.
static inline uint32_t square_root(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root += 2 * bit;
        }
        root >>= 1;
    }
    return (uint32_t)root;
}

// In fixed point, within 0.002 of the true value: Bhaskara's ratio of two parabolas.
static inline int32_t fixed_sine(int angle)
{
    const int64_t half = ANGLE_TURN / 2;
    int turned = wrap_int(angle, ANGLE_TURN);
    int64_t along = turned % half;
    int64_t arch = along * (half - along);
    int32_t height = (int32_t)(16 * arch * FIXED_ONE / (5 * half * half - 4 * arch));
    return turned < half ? height : -height;
}

static inline int32_t fixed_cosine(int angle)
{
    return fixed_sine(wrap_int(angle, ANGLE_TURN) + ANGLE_TURN / 4);
}
