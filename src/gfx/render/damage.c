// Finds what differs between two lists of marks, and gathers it into a few boxes.
#include "damage.h"

#include <string.h>

// Painting a further box costs about as much as this many pixels.
#define BOX_OVERHEAD 256
// How many marks can vanish in a row before the rest are taken for changed too.
#define LOOK_AHEAD 512

static int area_of(struct box box)
{
    return box_width(box) * box_height(box);
}

static int waste_of_merging(struct box a, struct box b)
{
    return area_of(box_around(a, b)) - area_of(a) - area_of(b);
}

static int least_wasteful(const struct damage *damage, struct box box)
{
    int best = 0;
    for (int i = 1; i < damage->count; i++) {
        if (waste_of_merging(damage->boxes[i], box) < waste_of_merging(damage->boxes[best], box)) {
            best = i;
        }
    }
    return best;
}

// The box best merged with `box`, or -1 if it is better on its own.
static int find_partner(const struct damage *damage, struct box box)
{
    // The latest first: a thing's old and new places come close together.
    for (int i = damage->count - 1; i >= 0; i--) {
        if (waste_of_merging(damage->boxes[i], box) <= BOX_OVERHEAD) {
            return i;
        }
    }
    return damage->count == MAX_DAMAGE_BOXES ? least_wasteful(damage, box) : -1;
}

void damage_copy(struct damage *to, const struct damage *from)
{
    to->count = from->count;
    memcpy(to->boxes, from->boxes, from->count * sizeof *from->boxes);
}

void damage_add(struct damage *damage, struct box box)
{
    for (int partner; (partner = find_partner(damage, box)) >= 0;) {
        if (box_contains(damage->boxes[partner], box)) {
            return;
        }
        box = box_around(box, damage->boxes[partner]);
        damage->boxes[partner] = damage->boxes[--damage->count];
    }
    damage->boxes[damage->count++] = box;
}

void damage_add_all(struct damage *damage, const struct damage *more)
{
    for (int i = 0; i < more->count; i++) {
        damage_add(damage, more->boxes[i]);
    }
}

// Where `list` has the mark, at or soon after `from`; -1 if it has not.
static int find_mark(const struct mark_list *list, int from, const struct mark *mark,
                     wchar_t fingerprint)
{
    const wchar_t *at = list->fingerprints + from;
    const wchar_t *end = list->fingerprints + min_int(from + LOOK_AHEAD, list->count);
    for (; (at = wmemchr(at, fingerprint, end - at)); at++) {
        int index = (int)(at - list->fingerprints);
        if (memcmp(&list->marks[index].look, &mark->look, sizeof mark->look) == 0) {
            return index;
        }
    }
    return -1;
}

static void add_marks(struct damage *damage, const struct mark_list *list, int from, int to)
{
    for (int i = from; i < to; i++) {
        damage_add(damage, list->marks[i].look.box);
    }
}

// Marks are paired in order, and every unpaired one is damage. So any other pixel lies under the
// same marks in the same order in both lists.
void damage_add_difference(struct damage *damage, const struct mark_list *before,
                           const struct mark_list *after)
{
    int unpaired = 0;
    for (int i = 0; i < after->count; i++) {
        int pair = find_mark(before, unpaired, &after->marks[i], after->fingerprints[i]);
        if (pair < 0) {
            damage_add(damage, after->marks[i].look.box);
        } else {
            add_marks(damage, before, unpaired, pair);
            unpaired = pair + 1;
        }
    }
    add_marks(damage, before, unpaired, before->count);
}
