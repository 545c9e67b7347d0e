// Integer maths that gives the same result on every processor.
#include <flipcade/base/maths.h>

uint32_t square_root(uint64_t value)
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

// Bhaskara's ratio of two parabolas, which needs no table.
int32_t fixed_sine(int angle)
{
    const int64_t half = ANGLE_TURN / 2;
    int turned = wrap_int(angle, ANGLE_TURN);
    int64_t along = turned % half;
    int64_t arch = along * (half - along);
    int32_t height = (int32_t)(16 * arch * FIXED_ONE / (5 * half * half - 4 * arch));
    return turned < half ? height : -height;
}

int32_t fixed_cosine(int angle)
{
    return fixed_sine(wrap_int(angle, ANGLE_TURN) + ANGLE_TURN / 4);
}
