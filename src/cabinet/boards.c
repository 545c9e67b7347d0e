// Finds a table's mode, its title and its medals from its name.
#include "boards.h"
#include "game/game_calls.h"

#include <flipcade/language.h>
#include <stdio.h>
#include <string.h>

#define DAYS_IN_THE_NEWS 3

static void add_to_title(struct board *board, bool is_wanted, const char *words)
{
    size_t used = strlen(board->title);
    if (is_wanted) {
        snprintf(board->title + used, sizeof board->title - used, "%s%s", used > 0 ? " · " : "",
                 words);
    }
}

// Takes the word off the start of what is left of a table's name.
static bool take_word(const char **name, const char *word)
{
    size_t length = strlen(word);
    bool is_there = strncmp(*name, word, length) == 0 && strchr("-", (*name)[length]);
    *name += is_there ? length : 0;
    return is_there;
}

// False if the table is not one of this mode's.
static bool describe_as(struct board *board, const struct offer *offer, const char *name)
{
    if (!take_word(&name, table_name_for(offer->game->id, offer->mode->id, 1, false, false).text)) {
        return false;
    }
    int team = take_word(&name, "-2p")   ? 2
               : take_word(&name, "-3p") ? 3
               : take_word(&name, "-4p") ? 4
                                         : 1;
    bool tall = take_word(&name, "-tall"), assisted = take_word(&name, "-assisted");
    if (*name != '\0') {
        return false;
    }
    char players[48];
    snprintf(players, sizeof players, translate_plural("%d PLAYER", "%d PLAYERS", team), team);
    board->offer = offer;
    board->medals = offer->mode->medals[team - 1];
    if (board->medals.points[MEDAL_GOLD] == 0 && team == 1) {
        board->medals =
            offer->mode->medals[offer->mode->min_players - 1]; // A contest is of the mode.
    }
    add_to_title(board, true, offer_title(offer));
    add_to_title(board, team > 1, players);
    add_to_title(board, tall, translate("TALL"));
    add_to_title(board, assisted, translate("ASSISTED"));
    return true;
}

static struct board named(const struct lineup *lineup, const char *name, struct board board)
{
    for (int i = 0; i < lineup->count && !describe_as(&board, &lineup->offers[i], name); i++) {
    }
    add_to_title(&board, !board.offer, name);
    return board;
}

static struct board dated(const struct lineup *lineup, const char *name, int day,
                          struct board board)
{
    struct challenge challenge =
        day == lineup->challenge.day ? lineup->challenge : challenge_of_day(lineup->catalogue, day);
    if (challenge.twist) {
        board.offer = lineup_find(lineup, challenge.mode);
        board.medals = challenge.twist->medals;
        add_to_title(&board, true, offer_title(board.offer));
        add_to_title(&board, true, game_translate(challenge.game, challenge.twist->title));
    }
    add_to_title(&board, strcmp(name, DAILY_TABLE) != 0, translate("ASSISTED"));
    return board;
}

struct board board_of_table(const struct lineup *lineup, const struct archive *archive,
                            const char *name)
{
    return named(lineup, name, (struct board){scores_of(&archive->records.scores, name)});
}

struct board board_of_contest(const struct lineup *lineup, const struct contest *contest)
{
    const char *name = contest->standings.name;
    struct board board = {&contest->standings, contest};
    return contest->kind == CONTEST_DAILY
               ? dated(lineup, name, (int)(contest->starts / SECONDS_PER_DAY), board)
               : named(lineup, name, board);
}

struct board board_of_day(const struct lineup *lineup, const struct archive *archive,
                          const char *name, int day)
{
    static const struct contest unplayed = {CONTEST_DAILY, CONTEST_RUNNING};
    struct contest wanted = daily_contest(name, day);
    const struct contest *contest = contests_find(&archive->records.contests, &wanted);
    contest = contest ? contest : &unplayed;
    return dated(lineup, name, day, (struct board){&contest->standings, contest});
}

struct board board_of_game(const struct lineup *lineup, const struct archive *archive,
                           const struct session *session)
{
    struct table_name table = session_table(session);
    if (session->challenge_day != 0) {
        return board_of_day(lineup, archive, table.text, session->challenge_day);
    }
    const struct contest *contest = contest_of_game(archive, session, CONTEST_SET);
    return contest ? board_of_contest(lineup, contest)
                   : board_of_table(lineup, archive, table.text);
}

const struct contest *contest_in_the_news(const struct archive *archive)
{
    const struct contest *contest = archive_set_contest(archive);
    const struct contest *last =
        contests_latest(&archive->records.contests, CONTEST_SET, NULL, CONTEST_OVER);
    bool is_recent = last && archive->calendar.today != NO_DAY &&
                     contest_seconds_left(archive, last) > -DAYS_IN_THE_NEWS * SECONDS_PER_DAY;
    return contest ? contest : is_recent ? last : NULL;
}

void format_time_left(const struct archive *archive, const struct contest *contest,
                      char text[BOARD_TEXT_SIZE])
{
    int64_t seconds = contest_seconds_left(archive, contest);
    bool waits = contest->state == CONTEST_WAITING;
    int minutes = (int)((seconds + 59) / 60), hours = minutes / 60, days = hours / 24;
    if (contest->state == CONTEST_OVER || seconds <= 0) {
        snprintf(text, BOARD_TEXT_SIZE, "%s",
                 contest->state == CONTEST_OVER ? translate("FINAL STANDINGS") : "");
    } else if (days >= 2) {
        snprintf(text, BOARD_TEXT_SIZE,
                 waits ? translate_plural("STARTS IN %d DAY", "STARTS IN %d DAYS", days)
                       : translate_plural("%d DAY LEFT", "%d DAYS LEFT", days),
                 days);
    } else if (hours >= 2) {
        snprintf(text, BOARD_TEXT_SIZE,
                 waits ? translate_plural("STARTS IN %d HOUR", "STARTS IN %d HOURS", hours)
                       : translate_plural("%d HOUR LEFT", "%d HOURS LEFT", hours),
                 hours);
    } else {
        snprintf(text, BOARD_TEXT_SIZE,
                 waits ? translate_plural("STARTS IN %d MINUTE", "STARTS IN %d MINUTES", minutes)
                       : translate_plural("%d MINUTE LEFT", "%d MINUTES LEFT", minutes),
                 minutes);
    }
}

void format_leader(const struct score_table *table, char text[BOARD_TEXT_SIZE])
{
    const struct score *best = table->rows;
    bool has_name = strcmp(best->initials, NO_INITIALS) != 0;
    snprintf(text, BOARD_TEXT_SIZE, "%s%s%.0d", has_name ? best->initials : "",
             has_name && table->count > 0 ? " " : "", best->points);
}

const char *medal_name(enum medal medal)
{
    static const char *const names[] = {TRANSLATABLE("BRONZE"), TRANSLATABLE("SILVER"),
                                        TRANSLATABLE("GOLD")};
    return translate(names[medal]);
}

int medals_earned(struct medals medals, int32_t points)
{
    int count = 0;
    while (count < MEDAL_COUNT && medals.points[count] > 0 && points >= medals.points[count]) {
        count++;
    }
    return count;
}

struct target next_target(const struct board *board, int32_t points)
{
    struct target target = {0};
    int medal = medals_earned(board->medals, points);
    if (medal < MEDAL_COUNT && board->medals.points[medal] > 0) {
        target = (struct target){medal_name(medal), board->medals.points[medal]};
    }
    for (int rank = 0; rank < min_int(board->table->count, TABLE_ROWS); rank++) {
        const struct score *row = &board->table->rows[rank];
        if (row->points >= points && (!target.name || row->points < target.points)) {
            bool has_name = strcmp(row->initials, NO_INITIALS) != 0;
            target = (struct target){has_name ? row->initials : "", row->points};
        }
    }
    return target;
}
