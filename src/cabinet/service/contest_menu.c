// The menus for setting a contest, and for the standings and the latest winners.
#include "menu.h"

#include "cabinet/boards.h"

#include <flipcade/language.h>
#include <stdio.h>
#include <string.h>

#define HOUR INT64_C(3600)
#define USUAL_DAYS 3
#define FURTHEST_DAYS 366

enum moment { START_DAY, START_HOUR, END_DAY, END_HOUR, MOMENTS };

static int64_t this_hour(const struct service *service)
{
    return service->archive->calendar.latest_local / HOUR * HOUR;
}

static void set_mode(struct contest *contest, const struct offer *offer)
{
    snprintf(contest->standings.name, sizeof contest->standings.name, "%s",
             table_name_for(offer->game->id, offer->mode->id, 1, false, false).text);
}

static struct answer step_mode(struct service *service, int unused, int direction)
{
    (void)unused;
    const struct offer *offer = board_of_contest(service->lineup, &service->new_contest).offer;
    set_mode(&service->new_contest, lineup_step(service->lineup, offer, direction));
    return answer(STAY);
}

// Each goes round, so that one button reaches all. The end keeps its distance from the start.
static struct answer step_moment(struct service *service, int moment, int direction)
{
    struct contest *contest = &service->new_contest;
    bool is_start = moment == START_DAY || moment == START_HOUR;
    int64_t time = is_start ? contest->starts : contest->ends;
    int first_day = (int)((is_start ? this_hour(service) : contest->starts) / SECONDS_PER_DAY);
    int day = (int)(time / SECONDS_PER_DAY), hour = (int)(time % SECONDS_PER_DAY / HOUR);
    if (moment == START_DAY || moment == END_DAY) {
        day = first_day + wrap_int(day - first_day + direction, FURTHEST_DAYS);
    } else {
        hour = wrap_int(hour + direction, 24);
    }
    int64_t change = day * SECONDS_PER_DAY + hour * HOUR - time;
    contest->starts += is_start ? change : 0;
    contest->ends += moment == START_HOUR ? 0 : change;
    return answer(STAY);
}

static struct answer step_lives(struct service *service, int unused, int direction)
{
    (void)unused;
    int *lives = &service->new_contest.terms.lives;
    *lives = 1 + wrap_int(*lives - 1 + direction, MAX_LIVES);
    return answer(STAY);
}

static struct answer step_difficulty(struct service *service, int unused, int direction)
{
    (void)unused;
    int *difficulty = &service->new_contest.terms.difficulty;
    *difficulty = wrap_int(*difficulty + direction, DIFFICULTY_HARD + 1);
    return answer(STAY);
}

static struct answer type_prize(struct service *service, int unused)
{
    (void)unused;
    return typewriter_open(service, service->new_contest.prize);
}

static struct answer announce(struct service *service, int unused)
{
    (void)unused;
    contests_add(&service->archive->records.contests, &service->new_contest);
    archive_changed(service->archive, PART_SCORES);
    return menu_go_back(service);
}

// Such as "Fri 2027-01-08".
static void show_day(struct row *row, int64_t time)
{
    static const char *const weekdays[] = {
        TRANSLATABLE("Mon"), TRANSLATABLE("Tue"), TRANSLATABLE("Wed"), TRANSLATABLE("Thu"),
        TRANSLATABLE("Fri"), TRANSLATABLE("Sat"), TRANSLATABLE("Sun")};
    int day = (int)(time / SECONDS_PER_DAY);
    char date[DAY_TEXT_SIZE];
    day_format(day, date);
    row_set_value(row, "%s %s", translate(weekdays[day - first_day_of_week(day)]), date);
}

static void add_moments(struct rows *rows, const struct contest *contest)
{
    static const char *const labels[MOMENTS] = {TRANSLATABLE("Starts on"),
                                                TRANSLATABLE("Starts at"), TRANSLATABLE("Ends on"),
                                                TRANSLATABLE("Ends at")};
    for (int moment = 0; moment < MOMENTS; moment++) {
        int64_t time = moment < END_DAY ? contest->starts : contest->ends;
        struct row *row =
            rows_add(rows,
                     (struct row){.help = TRANSLATABLE("A game counts if it began before the end."),
                                  .argument = moment,
                                  .step = step_moment},
                     "%s", translate(labels[moment]));
        if (moment == START_DAY || moment == END_DAY) {
            show_day(row, time);
        } else {
            row_set_value(row, "%02d:00", (int)(time % SECONDS_PER_DAY / HOUR));
        }
    }
}

static void list_new_contest(const struct service *service, struct rows *rows)
{
    const struct contest *contest = &service->new_contest;
    struct row row = {.help = TRANSLATABLE("Every game of it counts, unless it has assists."),
                      .step = step_mode};
    row_set_value(rows_add(rows, row, TRANSLATABLE("Game")), "%s",
                  board_of_contest(service->lineup, contest).title);
    add_moments(rows, contest);
    row = (struct row){.help = TRANSLATABLE("The line that players see under the standings."),
                       .act = type_prize};
    row_set_value(rows_add(rows, row, TRANSLATABLE("Prize")), "%s",
                  contest->prize[0] ? contest->prize : "-");
    row = (struct row){.help = TRANSLATABLE("This game keeps to it until the contest ends."),
                       .step = step_lives};
    row_set_value(rows_add(rows, row, TRANSLATABLE("Lives")), "%d", contest->terms.lives);
    row.step = step_difficulty;
    row_set_value(rows_add(rows, row, TRANSLATABLE("Difficulty")), "%s",
                  translate(difficulty_name(contest->terms.difficulty)));

    bool can_run =
        contest->ends > contest->starts && contest->ends > service->archive->calendar.latest_local;
    rows_add(rows,
             can_run ? (struct row){.help = TRANSLATABLE("The attract cycle shows it from now on."),
                                    .act = announce}
                     : (struct row){.help = TRANSLATABLE(
                                        "It must end after it starts, and later than now."),
                                    .is_alarming = true},
             TRANSLATABLE("Set this contest"));
}

static struct answer open_new_contest(struct service *service, int unused)
{
    (void)unused;
    static const struct menu new_contest_menu = {TRANSLATABLE("NEW CONTEST"), list_new_contest};
    const struct settings *settings = service->settings;
    int64_t now = this_hour(service);
    service->new_contest = (struct contest){
        CONTEST_SET,
        CONTEST_WAITING,
        now,
        (now / SECONDS_PER_DAY + USUAL_DAYS) * SECONDS_PER_DAY + 23 * HOUR,
        {settings->game_lives, settings->game_extra_life, settings->game_difficulty}};
    set_mode(&service->new_contest, lineup_step(service->lineup, NULL, 0));
    return menu_enter(service, &new_contest_menu);
}

static struct answer end_contest(struct service *service, int unused)
{
    (void)unused;
    archive_end_contest(service->archive, archive_set_contest(service->archive));
    return answer(STAY);
}

static void add_standings(struct rows *rows, const struct service *service, int place)
{
    const struct records *records = &service->archive->records;
    const struct contest *contest = &records->contests.items[place];
    static const char *const helps[] = {
        TRANSLATABLE("A contest of yours, by its last day. Choose it to see its scores."),
        TRANSLATABLE("A week, by its last day. Choose it to see its scores."),
        TRANSLATABLE("A daily challenge. Choose it to see its scores.")};
    struct row row = {.help = helps[contest->kind],
                      .argument = records->scores.count + place,
                      .act = scores_menu_open_table};
    char leader[BOARD_TEXT_SIZE], date[DAY_TEXT_SIZE];
    format_leader(&contest->standings, leader);
    row_set_value(&row, "%s", leader);
    day_format((int)((contest->ends - 1) / SECONDS_PER_DAY), date);
    // The month and the day of its end tell it from others of that game.
    rows_add(rows, row, "%s %s",
             contest->starts >= EARLIEST_REAL_TIME ? date + strlen("2027-") : "-",
             board_of_contest(service->lineup, contest).title);
}

static void list_contests(const struct service *service, struct rows *rows)
{
    const struct archive *archive = service->archive;
    const struct contest *contest = archive_set_contest(archive);
    if (contest) {
        struct row row = {.help = TRANSLATABLE("The cabinet runs one of your contests at a time."),
                          .act = end_contest,
                          .question = TRANSLATABLE("End the contest now? Its leader wins.")};
        format_time_left(archive, contest, row.value);
        rows_add(rows, row, TRANSLATABLE("End the contest"));
    } else {
        bool has_clock = archive->calendar.today != NO_DAY;
        rows_add(
            rows,
            has_clock
                ? (struct row){.help = TRANSLATABLE("Choose a game, a start, an end and a prize."),
                               .act = open_new_contest}
                : (struct row){.help = TRANSLATABLE("First set the clock, under Cabinet."),
                               .is_alarming = true},
            TRANSLATABLE("New contest"));
    }
    rows_add_setting(rows, service, SETTING_scores_weekly);
    for (enum contest_kind kind = CONTEST_SET; kind <= CONTEST_DAILY; kind++) {
        for (int place = archive->records.contests.count - 1; place >= 0; place--) {
            if (archive->records.contests.items[place].kind == kind) {
                add_standings(rows, service, place);
            }
        }
    }
}

const struct menu contests_menu = {TRANSLATABLE("CONTESTS"), list_contests};
