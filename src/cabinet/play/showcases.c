// A fixed pool of replays, found by the name of their table.
#include "showcases.h"

#include "base/memory.h"
#include "replay/verify.h"

#include <stdlib.h>
#include <string.h>

void showcases_init(struct showcases *showcases, const struct scores *scores)
{
    *showcases = (struct showcases){scores, allocate(MAX_SHOWCASES * SHOWCASE_SIZE)};
}

void showcases_finish(struct showcases *showcases)
{
    free(showcases->memory);
}

// The count, if the table has none.
static int place_of(const struct showcases *showcases, const char *table)
{
    int place = 0;
    while (place < showcases->count && strcmp(showcases->kept[place].table.text, table) != 0) {
        place++;
    }
    return place;
}

void showcases_keep(struct showcases *showcases, const char *table, struct bytes replay)
{
    int place = place_of(showcases, table);
    if (place == MAX_SHOWCASES) {
        return;
    }
    showcases->count += place == showcases->count;
    struct showcase *showcase = &showcases->kept[place];
    snprintf(showcase->table.text, sizeof showcase->table.text, "%s", table);
    showcase->replay = scores_of(showcases->scores, table)->rows[0].replay;
    showcase->size = replay.size < SHOWCASE_SIZE ? replay.size : SHOWCASE_SIZE;
    memcpy(showcases->memory + place * SHOWCASE_SIZE, replay.data, showcase->size);
}

void showcases_load(struct showcases *showcases, struct store *store)
{
    for (int i = 0; i < showcases->scores->count && showcases->count < MAX_SHOWCASES; i++) {
        const struct score_table *table = &showcases->scores->tables[i];
        char name[STORE_NAME_SIZE];
        replay_file_name(name, table->name, table->rows[0].replay);
        struct bytes file;
        if (table->rows[0].replay != 0 && store_read(store, name, REPLAY_MAX_SIZE, &file) == 0) {
            showcases_keep(showcases, table->name, file);
            free(file.data);
        }
    }
}

struct bytes showcase_of(const struct showcases *showcases, const char *table)
{
    int place = place_of(showcases, table);
    if (place == showcases->count ||
        showcases->kept[place].replay != scores_of(showcases->scores, table)->rows[0].replay) {
        return (struct bytes){0};
    }
    return (struct bytes){showcases->memory + place * SHOWCASE_SIZE, showcases->kept[place].size};
}
