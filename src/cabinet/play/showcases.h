// The best game of each score table, kept in memory so that showing it never waits for the disk.
// The attract cycle plays these, and some modes race against them.
#pragma once

#include "records/archive.h"

#define MAX_SHOWCASES 24
// About twenty minutes of one player's stick. A longer replay is cut short.
#define SHOWCASE_SIZE ((size_t)256 << 10)

struct showcases {
    const struct scores *scores;
    char *memory; // SHOWCASE_SIZE for each, which costs nothing until it is used.
    struct showcase {
        struct table_name table;
        uint32_t replay;
        size_t size;
    } kept[MAX_SHOWCASES];
    int count;
};

void showcases_init(struct showcases *showcases, const struct scores *scores);
void showcases_finish(struct showcases *showcases);

// Waits for the disk, so it is for the start.
void showcases_load(struct showcases *showcases, struct store *store);
// Keeps the replay of the table's first row.
void showcases_keep(struct showcases *showcases, const char *table, struct bytes replay);
// Empty unless the replay of the table's first row is at hand.
struct bytes showcase_of(const struct showcases *showcases, const char *table);
