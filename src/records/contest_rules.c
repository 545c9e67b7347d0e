// A week and a day begin with the books' day. The operator's contest goes by the clock itself.
#include "contest_rules.h"
#include "base/crc.h"

#include <string.h>

// How many stay on hand: of the operator's that are over, and of days.
#define RECENT_CONTESTS 8
// The challenges of a cabinet with no clock are those of days long past, which no real day meets.
#define UNDATED_DAYS 9990

struct contest *archive_set_contest(const struct archive *archive)
{
    const struct contests *contests = &archive->records.contests;
    struct contest *running = contests_latest(contests, CONTEST_SET, NULL, CONTEST_RUNNING);
    return running ? running : contests_latest(contests, CONTEST_SET, NULL, CONTEST_WAITING);
}

static struct contest *contest_of_mode(const struct archive *archive, const struct game_type *game,
                                       const struct game_mode *mode)
{
    return contests_latest(&archive->records.contests, CONTEST_SET,
                           table_name_for(game->id, mode->id, 1, false, false).text,
                           CONTEST_RUNNING);
}

struct terms terms_of_play(const struct archive *archive, const struct game_type *game,
                           const struct game_mode *mode)
{
    const struct contest *contest = contest_of_mode(archive, game, mode);
    const struct settings *settings = archive->settings;
    return contest ? contest->terms
                   : (struct terms){settings->game_lives, settings->game_extra_life,
                                    settings->game_difficulty};
}

static bool keeps_to(const struct game_options *options, struct terms terms)
{
    return options->assists == 0 && options->first_level == 1 && options->lives == terms.lives &&
           options->extra_life_score == terms.extra_life_score &&
           options->difficulty == terms.difficulty;
}

struct contest *contest_of_game(const struct archive *archive, const struct session *session,
                                enum contest_kind kind)
{
    const struct contests *contests = &archive->records.contests;
    if ((kind == CONTEST_DAILY) != (session->challenge_day != 0)) {
        return NULL;
    }
    if (kind == CONTEST_DAILY) {
        struct contest day = daily_contest(session_table(session).text, session->challenge_day);
        return contests_find(contests, &day);
    }
    if (kind == CONTEST_WEEKLY) {
        return archive->settings->scores_weekly
                   ? contests_latest(contests, kind, session_table(session).text, CONTEST_RUNNING)
                   : NULL;
    }
    struct contest *contest = contest_of_mode(archive, session->type, session->mode);
    return contest && keeps_to(&session->options, contest->terms) ? contest : NULL;
}

// Leaves the latest few of that kind and state. A NULL table is any.
static void forget_older(struct contests *contests, enum contest_kind kind,
                         enum contest_state state, const char *table, int kept)
{
    for (int i = contests->count - 1; i >= 0; i--) {
        const struct contest *contest = &contests->items[i];
        if (contest->kind == kind && contest->state == state &&
            (!table || strcmp(contest->standings.name, table) == 0) && kept-- <= 0) {
            contests_remove(contests, contest);
        }
    }
}

void archive_open_contests(struct archive *archive, const struct session *session)
{
    struct contests *contests = &archive->records.contests;
    struct table_name table = session_table(session);
    int today = archive->calendar.today;
    if (session->challenge_day != 0 && !contest_of_game(archive, session, CONTEST_DAILY)) {
        struct contest day = daily_contest(table.text, session->challenge_day);
        forget_older(contests, CONTEST_DAILY, CONTEST_RUNNING, NULL, RECENT_CONTESTS - 1);
        contests_add(contests, &day);
    } else if (session->challenge_day == 0 && archive->settings->scores_weekly &&
               !contest_of_game(archive, session, CONTEST_WEEKLY)) {
        struct contest week =
            weekly_contest(table.text, today != NO_DAY ? first_day_of_week(today) : 0);
        contests_add(contests, &week);
    }
}

static int64_t time_for(const struct archive *archive, const struct contest *contest)
{
    int hours_late = contest->kind == CONTEST_SET ? 0 : archive->settings->books_day_starts;
    return archive->calendar.latest_local - hours_late * INT64_C(3600);
}

// Those that it displaces have been over for long enough to be among the ledger's winners.
static void close_contest(struct archive *archive, struct contest *contest)
{
    struct contests *contests = &archive->records.contests;
    struct contest closed = *contest;
    bool is_weekly = closed.kind == CONTEST_WEEKLY;
    closed.state = CONTEST_OVER;
    contest_settle(&closed);
    contests_remove(contests, contest);
    forget_older(contests, closed.kind, CONTEST_OVER, is_weekly ? closed.standings.name : NULL,
                 is_weekly ? 1 : RECENT_CONTESTS - 1);
    if (closed.standings.count > 0) {
        contests_add(contests, &closed);
    }
    archive_changed(archive, PART_SCORES);
}

void archive_end_contest(struct archive *archive, struct contest *contest)
{
    if (archive->calendar.today != NO_DAY) {
        contest->ends = time_for(archive, contest);
    }
    close_contest(archive, contest);
}

// A clock that goes back over a Monday does not end a week, unless it goes back by weeks.
static bool has_ended(const struct contest *contest, int64_t now)
{
    return now >= contest->ends ||
           (contest->kind == CONTEST_WEEKLY && now < contest->starts - 7 * SECONDS_PER_DAY);
}

void archive_time_contests(struct archive *archive)
{
    struct contests *contests = &archive->records.contests;
    for (int i = 0; i < contests->count && archive->calendar.today != NO_DAY; i++) {
        struct contest *contest = &contests->items[i];
        int64_t now = time_for(archive, contest);
        if (contest->kind == CONTEST_DAILY || contest->state == CONTEST_OVER) {
            continue;
        }
        if (contest->starts == 0) {
            contest->starts = first_day_of_week(archive->calendar.today) * SECONDS_PER_DAY;
            contest->ends += contest->starts;
            archive_changed(archive, PART_SCORES);
        } else if (has_ended(contest, now)) {
            close_contest(archive, contest);
            i = -1; // The list has moved.
        } else if (contest->state == CONTEST_WAITING && now >= contest->starts) {
            contest->state = CONTEST_RUNNING;
            archive_changed(archive, PART_SCORES);
        }
    }
}

int64_t contest_seconds_left(const struct archive *archive, const struct contest *contest)
{
    int64_t moment = contest->state == CONTEST_WAITING ? contest->starts : contest->ends;
    return archive->calendar.today != NO_DAY ? moment - time_for(archive, contest) : -1;
}

int archive_challenge_day(struct archive *archive, const char *boot_id)
{
    if (archive->calendar.today != NO_DAY) {
        return archive->calendar.today;
    }
    struct clock_record *record = &archive->records.clock;
    int64_t boot =
        1 + (int64_t)crc32_bytes(0, boot_id ? boot_id : "", boot_id ? strlen(boot_id) : 0);
    if (boot != record->undated_boot) {
        record->undated_boot = boot;
        record->undated_boots = record->undated_boots % UNDATED_DAYS + 1;
        archive_changed(archive, PART_CLOCK);
    }
    return (int)((uint64_t)record->undated_boots % UNDATED_DAYS) + 1;
}
