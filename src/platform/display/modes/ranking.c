// Which of a monitor's modes suits a game.
#include "ranking.h"

#include "base/memory.h"
#include "mode_text.h"

#include <math.h>
#include <stdlib.h>

#define SLOWEST_PLAYABLE_HERTZ 49
// A 4K screen shows 1080p just as well from a player's distance, for a quarter of the work.
#define LARGEST_NATIVE_AREA (3440 * 1440)
#define LARGEST_SCALED_AREA (1920 * 1200)
#define CRITERIA 10

static int area_of(const drmModeModeInfo *mode)
{
    return mode->hdisplay * mode->vdisplay;
}

static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return fabs((double)a->hdisplay * b->vdisplay / ((double)a->vdisplay * b->hdisplay) - 1) < 0.02;
}

// More is better, and an earlier criterion outweighs all later ones.
struct score {
    double criteria[CRITERIA];
    const drmModeModeInfo *mode;
};

static struct score score_mode(const drmModeModeInfo *mode, const drmModeModeInfo *native,
                               struct mode_wish wish)
{
    bool native_fits = native && area_of(native) <= LARGEST_NATIVE_AREA;
    bool is_native =
        native && mode->hdisplay == native->hdisplay && mode->vdisplay == native->vdisplay;
    int excess = area_of(mode) - (native_fits ? area_of(native) : LARGEST_SCALED_AREA);
    double hertz = mode_hertz(mode);
    double off_rate = fabs(hertz - (wish.hertz > 0 ? wish.hertz : USUAL_HERTZ));
    return (struct score){
        .mode = mode,
        .criteria =
            {
                mode_grants(mode, wish),
                !(mode->flags & DRM_MODE_FLAG_INTERLACE),
                hertz >= SLOWEST_PLAYABLE_HERTZ,
                -max_int(excess, 0),
                is_native,
                native && same_shape(mode, native),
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

int rank_modes(const drmModeModeInfo *modes, int count, struct mode_wish wish,
               drmModeModeInfo *best, int capacity)
{
    const drmModeModeInfo *native = NULL;
    for (int i = 0; i < count && !native; i++) {
        native = modes[i].type & DRM_MODE_TYPE_PREFERRED ? &modes[i] : NULL;
    }
    struct score *scores = allocate((count + 1) * sizeof *scores);
    for (int i = 0; i < count; i++) {
        scores[i] = score_mode(&modes[i], native, wish);
    }
    qsort(scores, count, sizeof *scores, best_first);

    // A card that refuses a mode is short of memory or bandwidth, so each fallback is smaller.
    int taken = 0;
    for (int i = 0; i < count && taken < capacity; i++) {
        if (taken == 0 || area_of(scores[i].mode) < area_of(&best[taken - 1])) {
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
