// Lists the kept replays, and removes those whose scores have left the tables.
#include "replay_list.h"

#include <flipcade/base/maths.h>
#include <string.h>

void replay_list_add(struct replay_list *list, struct replay_key replay)
{
    for (int i = 0; i < list->count; i++) {
        if (list->replays[i].id == replay.id &&
            strcmp(list->replays[i].table.text, replay.table.text) == 0) {
            return;
        }
    }
    if (replay.id != 0 && list->count < COUNT_OF(list->replays)) {
        list->replays[list->count++] = replay;
    }
}

void replay_list_add_all(struct replay_list *list, const struct scores *scores)
{
    for (int i = 0; i < scores->count; i++) {
        const struct score_table *table = &scores->tables[i];
        struct replay_key replay;
        memcpy(replay.table.text, table->name, sizeof replay.table.text);
        for (int rank = 0; rank < table->count; rank++) {
            replay.id = table->rows[rank].replay;
            replay_list_add(list, replay);
        }
    }
}

int replay_list_sweep(struct replay_list *list, const struct scores *saved, struct store *store)
{
    int first_cause = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        struct replay_key replay = list->replays[i];
        if (scores_have_replay(saved, replay)) {
            continue;
        }
        char name[STORE_NAME_SIZE];
        replay_file_name(name, replay.table.text, replay.id);
        int cause = store->remove(store, name);
        if (cause == 0) {
            list->replays[i] = list->replays[--list->count];
        }
        first_cause = first_cause != 0 ? first_cause : cause;
    }
    return first_cause;
}
