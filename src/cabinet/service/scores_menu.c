// The menus for one high score: finding it, changing its initials, and deleting it.
#include "menu.h"
#include "records/filing.h"

#include <assert.h>
#include <string.h>

// The tables of all time are numbered first, and then those of this week.
static int table_count(const struct archive *archive)
{
    return archive->records.scores.count + archive->records.week.scores.count;
}

static const struct score_table *table_at(const struct archive *archive, int place)
{
    return place < archive->records.scores.count
               ? &archive->records.scores.tables[place]
               : &archive->records.week.scores.tables[place - archive->records.scores.count];
}

// These are NULL for what has gone, as it can when a week ends or a file is copied in.
static const struct score_table *chosen_table(const struct service *service)
{
    int place = service->score.table;
    return place < table_count(service->archive) ? table_at(service->archive, place) : NULL;
}

static const struct score *chosen_score(const struct service *service)
{
    const struct score_table *table = chosen_table(service);
    return table && service->score.rank < table->count ? &table->rows[service->score.rank] : NULL;
}

static struct answer step_letter(struct service *service, int place, int direction)
{
    static const char alphabet[] = INITIALS_ALPHABET;
    struct score renamed = *chosen_score(service);
    int now = (int)strcspn(alphabet, (char[]){renamed.initials[place], '\0'});
    renamed.initials[place] = alphabet[wrap_int(now + direction, (int)strlen(alphabet))];
    archive_rename_score(service->archive, chosen_table(service)->name, *chosen_score(service),
                         renamed.initials);
    return answer(STAY);
}

static struct answer refuse_initials(struct service *service, int unused)
{
    (void)unused;
    const struct score *score = chosen_score(service);
    assert(score); // Without one, the menu has no such row.
    char initials[INITIALS_LENGTH + 1];
    memcpy(initials, score->initials, sizeof initials);
    for (int place = 0; place < table_count(service->archive); place++) {
        const struct score_table *table = table_at(service->archive, place);
        for (int rank = 0; rank < table->count; rank++) {
            if (strcmp(table->rows[rank].initials, initials) == 0) {
                archive_rename_score(service->archive, table->name, table->rows[rank], NO_INITIALS);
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
    archive_remove_score(service->archive, chosen_table(service)->name, *chosen_score(service));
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

static void list_table(const struct service *service, struct rows *rows)
{
    const struct score_table *table = chosen_table(service);
    for (int rank = 0; table && rank < table->count; rank++) {
        struct row row = {.help = TRANSLATABLE("Choose a score to change or delete it."),
                          .argument = rank,
                          .act = open_score};
        row_set_value(rows_add(rows, row, "%d. %s", rank + 1, table->rows[rank].initials), "%d",
                      table->rows[rank].points);
    }
}

static struct answer open_table(struct service *service, int place)
{
    static const struct menu table_menu = {TRANSLATABLE("HIGH SCORES"), list_table};
    service->score.table = place;
    return menu_enter(service, &table_menu);
}

// The title of the table's game or mode. `kind` gets the rest of its name, such as "2p-tall".
static const char *table_title(const struct lineup *lineup, const char *name, const char **kind)
{
    const char *title = name;
    size_t longest = 0;
    for (const struct offer *offer = lineup->offers; offer < lineup->offers + lineup->count;
         offer++) {
        struct table_name stem = table_name_for(offer->game->id, offer->mode->id, 1, false, false);
        size_t length = strlen(stem.text);
        if (length > longest && strncmp(name, stem.text, length) == 0 &&
            (name[length] == '\0' || name[length] == '-')) {
            longest = length;
            title = offer_title(offer);
        }
    }
    *kind = longest > 0 && name[longest] == '-' ? name + longest + 1 : "";
    return title;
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
    int count = table_count(archive);
    int first = service->score.first_listed < count ? service->score.first_listed : 0;
    int end = min_int(first + TABLES_AT_ONCE, count);
    rows_add_setting(rows, service, SETTING_scores_weekly);
    for (int place = first; place < end; place++) {
        const char *kind;
        const char *title = table_title(service->lineup, table_at(archive, place)->name, &kind);
        struct row row = {.help = TRANSLATABLE("Choose a table to see its scores."),
                          .argument = place,
                          .act = open_table};
        row_set_value(&row, "%s", kind);
        if (table_at(archive, place)->count > 0) {
            rows_add(rows, row,
                     place < archive->records.scores.count ? "%s" : TRANSLATABLE("%s, this week"),
                     title);
        }
    }
    if (count > TABLES_AT_ONCE) {
        rows_add(rows, (struct row){.argument = end, .act = next_tables},
                 TRANSLATABLE("More tables"));
    }
}

const struct menu scores_menu = {TRANSLATABLE("HIGH SCORES"), list_tables};
