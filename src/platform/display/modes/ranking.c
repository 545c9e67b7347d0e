// Which of a monitor's modes suits a game.
#include "ranking.h"

#include "base/memory.h"
#include "mode_text.h"

#include <math.h>
#include <stdlib.h>

// A 4K screen shows 1080p just as well from a player's distance, for a quarter of the work.
#define LARGEST_NATIVE_AREA (3440 * 1440)
#define LARGEST_SCALED_AREA (1920 * 1200)
// All that a stretching television has, and it is less work than 1080p.
#define LARGEST_STRETCHED_AREA (1366 * 768)
// A tube flickers below the one rate, and above the other it only loses sharpness.
#define STEADY_TUBE_HERTZ 70
#define BEST_TUBE_HERTZ 85
#define FAIR_TUBE_AREA (1024 * 768)

#define CRITERIA 11

static int area_of(const drmModeModeInfo *mode)
{
    return mode->hdisplay * mode->vdisplay;
}

static bool has_shape(const drmModeModeInfo *mode, float shape)
{
    return fabsf(shape / mode_shape(mode) - 1) < 0.02F;
}

static bool is_same_size(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay;
}

static bool is_progressive(const drmModeModeInfo *mode)
{
    return !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

// More is better, and an earlier criterion outweighs all later ones.
struct score {
    double criteria[CRITERIA];
    const drmModeModeInfo *mode;
};

// With no size of its own, it gets a fair size in its shape, steady, and as large as stays so.
static struct score score_for_tube(const drmModeModeInfo *mode, const struct monitor *tube,
                                   struct mode_wish wish)
{
    double hertz = round(mode_hertz(mode));
    return (struct score){
        {mode_grants(mode, wish), is_progressive(mode), hertz >= SLOWEST_PLAYABLE_HERTZ,
         min_int(area_of(mode), FAIR_TUBE_AREA), area_of(mode) <= LARGEST_SCALED_AREA,
         has_shape(mode, tube->glass.shape > 0 ? tube->glass.shape : 4.0F / 3),
         hertz >= STEADY_TUBE_HERTZ, -fabs(hertz - BEST_TUBE_HERTZ), area_of(mode)},
        mode};
}

static struct score score_mode(const drmModeModeInfo *mode, const struct monitor *monitor,
                               struct mode_wish wish)
{
    const drmModeModeInfo *native = monitor_native_mode(monitor);
    if (!native && monitor->glass.is_analogue && wish.hertz == 0) {
        return score_for_tube(mode, monitor, wish);
    }
    bool stretches = monitor_stretches(monitor);
    int largest_area = stretches                                          ? LARGEST_STRETCHED_AREA
                       : native && area_of(native) <= LARGEST_NATIVE_AREA ? area_of(native)
                                                                          : LARGEST_SCALED_AREA;
    double hertz = mode_hertz(mode);
    double off_rate = fabs(hertz - (wish.hertz > 0 ? wish.hertz : USUAL_HERTZ));
    return (struct score){
        .mode = mode,
        .criteria =
            {
                mode_grants(mode, wish),
                is_progressive(mode),
                hertz >= SLOWEST_PLAYABLE_HERTZ,
                stretches && has_shape(mode, monitor->glass.shape),
                -max_int(area_of(mode) - largest_area, 0),
                native && is_same_size(mode, native),
                native && has_shape(mode, mode_shape(native)),
                -round(off_rate),
                area_of(mode),
                wish.hertz == 0 && (mode->type & DRM_MODE_TYPE_PREFERRED),
                -off_rate,
            },
    };
}

static int best_first(const void *first, const void *second)
{
    const struct score *a = first, *b = second;
    for (int i = 0; i < CRITERIA; i++) {
        if (a->criteria[i] != b->criteria[i]) {
            return a->criteria[i] > b->criteria[i] ? -1 : 1;
        }
    }
    return (a->mode > b->mode) - (a->mode < b->mode);
}

// The same size at 240 or 120 Hz; NULL for none. The rules tick 60 times a second, so only at such
// rates do all frames move alike.
static const drmModeModeInfo *faster_mode(const struct monitor *monitor,
                                          const drmModeModeInfo *usual)
{
    // That is a tube, even behind a digital adapter.
    if (mode_is_15_kilohertz(usual)) {
        return NULL;
    }
    const drmModeModeInfo *best = NULL;
    for (int hertz = monitor->fastest_hertz; hertz > USUAL_HERTZ && !best; hertz /= 2) {
        for (int i = 0; i < monitor->mode_count; i++) {
            const drmModeModeInfo *mode = &monitor->modes[i];
            if (is_same_size(mode, usual) && is_progressive(mode) && is_progressive(usual) &&
                fabs(mode_hertz(mode) - hertz) < 1 && (int)mode->clock <= monitor->fastest_clock &&
                (!best || mode->clock < best->clock)) {
                best = mode;
            }
        }
    }
    return best;
}

int rank_modes(const struct monitor *monitor, struct mode_wish wish, drmModeModeInfo *best,
               int capacity)
{
    int count = monitor->mode_count;
    struct score *scores = allocate((count + 1) * sizeof *scores);
    for (int i = 0; i < count; i++) {
        scores[i] = score_mode(&monitor->modes[i], monitor, wish);
    }
    qsort(scores, count, sizeof *scores, best_first);

    int taken = 0;
    const drmModeModeInfo *fast =
        count > 0 && wish.hertz == 0 ? faster_mode(monitor, scores[0].mode) : NULL;
    if (fast) {
        best[taken++] = *fast;
    }
    // A card that refuses a mode is short of memory or bandwidth, so each fallback is smaller.
    for (int i = 0; i < count && taken < capacity; i++) {
        if (i == 0 || area_of(scores[i].mode) < area_of(&best[taken - 1])) {
            best[taken++] = *scores[i].mode;
        }
    }
    free(scores);
    return taken;
}

bool standard_mode(struct mode_wish wish, drmModeModeInfo *mode)
{
    static const char *const modelines[] = {
        "25.175 640 656 752 800 480 490 492 525 -hsync -vsync",
        "13.5 720 739 801 858 480 488 494 525 -hsync -vsync interlace",
        "13.5 720 732 795 864 576 580 586 625 -hsync -vsync interlace",
        "40 800 840 968 1056 600 601 605 628 +hsync +vsync",
        "65 1024 1048 1184 1344 768 771 777 806 -hsync -vsync",
        "74.25 1280 1390 1430 1650 720 725 730 750 +hsync +vsync",
        "108 1280 1328 1440 1688 1024 1025 1028 1066 +hsync +vsync",
        "85.5 1360 1424 1536 1792 768 771 777 795 +hsync +vsync",
        "85.5 1366 1436 1579 1792 768 771 774 798 +hsync +vsync",
        "148.5 1920 2008 2052 2200 1080 1084 1089 1125 +hsync +vsync",
    };
    for (int i = 0; i < COUNT_OF(modelines); i++) {
        if (parse_modeline(modelines[i], mode, &(struct error){0}) && mode_grants(mode, wish)) {
            return true;
        }
    }
    return false;
}
