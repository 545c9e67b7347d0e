// Copies and names a cabinet's records.
#include "records.h"

#include <flipcade/maths.h>
#include <string.h>

#define MEMBER(part, name)                                                                         \
    {                                                                                              \
        part, offsetof(struct records, name), sizeof(((struct records *)0)->name)                  \
    }

void records_copy(struct records *to, const struct records *from, unsigned parts)
{
    static const struct {
        enum part part;
        size_t offset, size;
    } members[] = {MEMBER(PART_CABINET, cabinet),     MEMBER(PART_SCORES, scores),
                   MEMBER(PART_SCORES, contests),     MEMBER(PART_MENU, menu),
                   MEMBER(PART_LAST_GOOD, last_good), MEMBER(PART_CONTROLS, bindings),
                   MEMBER(PART_LOCK, lock),           MEMBER(PART_CLOCK, clock),
                   MEMBER(PART_SOUND, sound)};
    for (int i = 0; i < COUNT_OF(members); i++) {
        if (parts & PART_BIT(members[i].part)) {
            memcpy((char *)to + members[i].offset, (const char *)from + members[i].offset,
                   members[i].size);
        }
    }
}

void records_merge_scores(struct records *records, const struct records *more)
{
    scores_merge(&records->scores, &more->scores);
    contests_merge(&records->contests, &more->contests);
}

bool records_name_replay(const struct records *records, struct replay_key replay)
{
    bool is_named =
        score_table_has_replay(scores_of(&records->scores, replay.table.text), replay.id);
    for (int i = 0; i < records->contests.count; i++) {
        is_named |= score_table_has_replay(&records->contests.items[i].standings, replay.id);
    }
    return is_named && replay.id != 0;
}

unsigned records_lose_pin(struct records *records)
{
    snprintf(records->lock.pin, sizeof records->lock.pin, UNKNOWN_PIN);
    return PART_BIT(PART_LOCK);
}

unsigned records_lose_prices(struct records *records)
{
    size_t used = strlen(records->menu);
    snprintf(records->menu + used, sizeof records->menu - used, "coins.free_play=off\n");
    records->lock.prices_are_lost = true;
    return PART_BIT(PART_MENU) | PART_BIT(PART_LOCK);
}

struct cabinet_name cabinet_name(int64_t cabinet, const struct settings *settings)
{
    struct cabinet_name name;
    if (settings->cabinet_name[0] != '\0') {
        snprintf(name.text, sizeof name.text, "%s", settings->cabinet_name);
    } else {
        snprintf(name.text, sizeof name.text, cabinet != 0 ? "flipcade %04X" : "flipcade",
                 (unsigned)(cabinet & 0xffff));
    }
    return name;
}
