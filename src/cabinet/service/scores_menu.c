// The menus of the high scores: clearing a table, and changing or deleting one score.
#include "cabinet/boards.h"
#include "menu.h"
#include "records/filing.h"

#include <assert.h>
#include <string.h>

// These are NULL for what has gone, as it can when a week ends or a file is copied in.
static const struct score_table *chosen_table(const struct service *service)
{
    return archive_table(service->archive, service->score.table);
}

static const struct score *chosen_score(const struct service *service)
{
    const struct score_table *table = chosen_table(service);
    return table && service->score.rank < table->count ? &table->rows[service->score.rank] : NULL;
}

static struct answer step_letter(struct service *service, int place, int direction)
{
    struct score renamed = *chosen_score(service);
    renamed.initials[place] = initial_after(renamed.initials[place], direction);
    archive_rename_score(service->archive, *chosen_score(service), renamed.initials);
    return answer(STAY);
}

static struct answer refuse_initials(struct service *service, int unused)
{
    (void)unused;
    const struct score *score = chosen_score(service);
    assert(score); // Without one, the menu has no such row.
    char initials[INITIALS_LENGTH + 1];
    memcpy(initials, score->initials, sizeof initials);
    const struct score_table *table;
    for (int place = 0; (table = archive_table(service->archive, place)); place++) {
        for (int rank = 0; rank < table->count; rank++) {
            if (strcmp(table->rows[rank].initials, initials) == 0) {
                archive_rename_score(service->archive, table->rows[rank], NO_INITIALS);
            }
        }
    }

    // The newest goes first, so that a full list drops its oldest.
    char list[SETTING_TEXT_SIZE];
    if (snprintf(list, sizeof list, "%s %s", initials,
                 service->settings->scores_refused_initials) >= (int)sizeof list) {
        *strrchr(list, ' ') = '\0';
    }
    menu_go_back(service);
    return menu_set(service, SETTING_scores_refused_initials, list);
}

static struct answer delete_score(struct service *service, int unused)
{
    (void)unused;
    archive_remove_score(service->archive, *chosen_score(service));
    return menu_go_back(service);
}

static void list_score(const struct service *service, struct rows *rows)
{
    const struct score *score = chosen_score(service);
    if (!score) {
        return;
    }
    row_set_value(rows_add(rows, (struct row){0}, "%s", score->initials), "%d", score->points);
    for (int place = 0; place < INITIALS_LENGTH; place++) {
        struct row letter = {.argument = place, .step = step_letter};
        row_set_value(rows_add(rows, letter, TRANSLATABLE("Letter %d"), place + 1), "%c",
                      score->initials[place]);
    }
    if (strcmp(score->initials, NO_INITIALS) != 0) {
        rows_add(
            rows,
            (struct row){.act = refuse_initials,
                         .question = TRANSLATABLE("Take these initials out of every table, and "
                                                  "refuse them from now on? The scores stay.")},
            TRANSLATABLE("Refuse these initials"));
    }
    rows_add(rows,
             (struct row){.act = delete_score,
                          .question = TRANSLATABLE("Delete this score and its replay?")},
             TRANSLATABLE("Delete this score"));
}

static struct answer open_score(struct service *service, int rank)
{
    static const struct menu score_menu = {TRANSLATABLE("ONE SCORE"), list_score};
    service->score.rank = rank;
    return menu_enter(service, &score_menu);
}

static struct answer clear_table(struct service *service, int unused)
{
    (void)unused;
    archive_clear_table(service->archive, archive_table(service->archive, service->score.table));
    return menu_go_back(service);
}

static void list_table(const struct service *service, struct rows *rows)
{
    const struct score_table *table = chosen_table(service);
    for (int rank = 0; table && rank < min_int(table->count, TABLE_ROWS); rank++) {
        struct row row = {.help = TRANSLATABLE("Choose a score to change or delete it."),
                          .argument = rank,
                          .act = open_score};
        row_set_value(rows_add(rows, row, "%d. %s", rank + 1, table->rows[rank].initials), "%d",
                      table->rows[rank].points);
    }
    if (table && table->count > 0) {
        rows_add(rows,
                 (struct row){.act = clear_table,
                              .question = TRANSLATABLE("Delete every score of this table?")},
                 TRANSLATABLE("Clear this table"));
    }
}

struct answer scores_menu_open_table(struct service *service, int place)
{
    static const struct menu table_menu = {TRANSLATABLE("HIGH SCORES"), list_table};
    service->score.table = place;
    return menu_enter(service, &table_menu);
}

// Each table is a row, and a menu has fewer rows than there can be tables. Later ones wait their
// turn.
#define TABLES_AT_ONCE (MAX_ROWS - 4)

static struct answer next_tables(struct service *service, int first)
{
    service->score.first_listed = first;
    service->path[service->depth].cursor = 0;
    return answer(STAY);
}

static void list_tables(const struct service *service, struct rows *rows)
{
    const struct archive *archive = service->archive;
    int count = archive->records.scores.count;
    int first = service->score.first_listed < count ? service->score.first_listed : 0;
    int end = min_int(first + TABLES_AT_ONCE, count);
    rows_add_setting(rows, service, SETTING_scores_initials);
    for (int place = first; place < end; place++) {
        const struct score_table *table = archive_table(archive, place);
        struct row row = {.help = TRANSLATABLE("Choose a table to see its scores."),
                          .argument = place,
                          .act = scores_menu_open_table};
        if (table->count > 0) {
            rows_add(rows, row, "%s", board_of_table(service->lineup, archive, table->name).title);
        }
    }
    if (count > TABLES_AT_ONCE) {
        rows_add(rows, (struct row){.argument = end, .act = next_tables},
                 TRANSLATABLE("More tables"));
    }
}

const struct menu scores_menu = {TRANSLATABLE("HIGH SCORES"), list_tables};
