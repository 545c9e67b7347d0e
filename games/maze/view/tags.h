// Words on small dark plates, which can be read over any maze. No two ever overlap: a tag that
// would lie on an earlier one of its frame is left out, so the most important come first.
#pragma once

#include "stage.h"

#define MAX_TAGS 24

// Start one for each frame, with no count.
struct tags {
    struct scene *scene;
    const struct stage *stage;
    int count;
    struct rect taken[MAX_TAGS];
};

// Keeps tags off something else. False if one is there already.
bool maze_tags_reserve(struct tags *tags, struct rect area);
// `size` is in canvas units, and `centre` in the stage's. The tag is kept on the stage.
void maze_tag(struct tags *tags, struct point centre, float size, colour accent, const char *text);
