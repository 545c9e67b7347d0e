// Stores this week's scores: a line with the week's first day, and then lines as in "scores".
#include "week.h"

#include "calendar.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>

bool week_advance(struct week *week, int today)
{
    if (today == NO_DAY || first_day_of_week(today) == week->first_day) {
        return false;
    }
    bool has_scores = week->scores.count > 0;
    if (week->first_day != 0) {
        week->scores.count = 0;
    }
    week->first_day = first_day_of_week(today);
    return has_scores;
}

static bool take_first_day(struct span *body, int *day)
{
    long long number = 0;
    bool taken = span_to_number(span_take(body, '\n'), 0, LAST_DAY, &number);
    *day = (int)number;
    return taken;
}

static bool parse(void *value, struct span body)
{
    struct week *week = value;
    int day;
    if (!take_first_day(&body, &day) || !scores_document.parse(&week->scores, body)) {
        return false;
    }
    week->first_day = day;
    return true;
}

static void print(const void *value, struct draft *draft)
{
    const struct week *week = value;
    draft_add(draft, "%d\n", week->first_day);
    scores_document.print(&week->scores, draft);
}

// Of two different weeks, the later stays.
static bool merge(void *value, struct span base, struct span found)
{
    struct week *week = value;
    struct span scores = found;
    int day;
    if (!take_first_day(&scores, &day)) {
        return false;
    }
    return day == week->first_day ? scores_document.merge(&week->scores, base, scores)
                                  : day < week->first_day || parse(week, found);
}

const struct document_type week_document = {"week", parse, print, .merge = merge};

bool week_scores_read(struct store *store, struct scores *scores, struct error *error)
{
    struct week *week = allocate(sizeof *week);
    bool readable = document_read(&week_document, week, store, error);
    *scores = week->scores;
    free(week);
    for (struct score_table *table = scores->tables; table < scores->tables + scores->count;
         table++) {
        for (int rank = 0; rank < table->count; rank++) {
            table->rows[rank].replay = 0;
        }
    }
    return readable;
}
