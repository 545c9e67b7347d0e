// Each change joins the upload that grows least by it, or starts its own if that is cheaper.
//
// Every upload is a call of its own. Given several boxes in one call, most drivers send the box
// around them all, which in a maze is nearly the whole screen.
#include "uploads.h"

// A call takes about as long as sending this many pixels to an SPI panel.
#define CALL_COST 256

int plan_uploads(const struct box *changes, int count, struct box uploads[MAX_UPLOADS])
{
    int planned = 0;
    for (int c = 0; c < count; c++) {
        struct box change = changes[c];
        if (box_is_empty(change)) {
            continue;
        }
        int cheapest = planned;
        int64_t least_cost = planned < MAX_UPLOADS ? box_area(change) + CALL_COST : INT64_MAX;
        for (int i = 0; i < planned; i++) {
            int64_t growth = box_area(box_around(uploads[i], change)) - box_area(uploads[i]);
            if (growth < least_cost) {
                least_cost = growth;
                cheapest = i;
            }
        }
        if (cheapest == planned) {
            uploads[planned++] = change;
        } else {
            uploads[cheapest] = box_around(uploads[cheapest], change);
        }
    }
    return planned;
}
