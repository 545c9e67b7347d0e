// `flipcade contests`: every contest, the oldest first. Of one long past, only the winner is kept.
#include "commands.h"

#include "app/stored.h"
#include "base/log.h"
#include "ledger/score_rows.h"
#include "score_listing.h"

#include <stdlib.h>
#include <time.h>

static const char *const kinds[] = {"operator", "weekly", "daily"};
static const char *const states[] = {"waiting", "running", "over"};

struct listing {
    const char *folder;
    int latest_day;           // On which the cabinet has run.
    struct json_object *json; // NULL to print for people.
    int count;
};

// NULL if the clock was not known.
static const char *format_time(int64_t time, char text[24])
{
    struct tm parts;
    strftime(text, 24, "%Y-%m-%d %H:%M", gmtime_r(&(time_t){time}, &parts));
    return time >= EARLIEST_REAL_TIME - 7 * SECONDS_PER_DAY ? text : NULL;
}

static void list_contest(void *context, const struct contest *contest)
{
    struct listing *listing = context;
    const struct score_table *standings = &contest->standings;
    char start_text[24], end_text[24];
    const char *start = format_time(contest->starts, start_text),
               *end = format_time(contest->ends, end_text);
    bool day_is_past =
        contest->kind == CONTEST_DAILY && contest->ends <= listing->latest_day * SECONDS_PER_DAY;
    const char *state = states[day_is_past ? CONTEST_OVER : contest->state];
    if (!listing->json) {
        printf("%s%s: %s contest, %s, from %s to %s\n", listing->count++ > 0 ? "\n" : "",
               standings->name, kinds[contest->kind], state, start ? start : "an unknown day",
               end ? end : "an unknown day");
        if (contest->prize[0] != '\0') {
            printf("Prize: %s\n", contest->prize);
        }
        print_score_rows(standings, listing->folder);
        return;
    }
    struct json_object *entry = json_append_object(listing->json);
    json_add_text(entry, "kind", kinds[contest->kind]);
    json_add_text(entry, "table", standings->name);
    json_add_text(entry, "state", state);
    json_add_text(entry, "start", start);
    json_add_text(entry, "end", end);
    if (contest->kind == CONTEST_SET) {
        json_add_text(entry, "prize", contest->prize);
        json_add_number(entry, "lives", contest->terms.lives);
        json_add_text(entry, "difficulty", difficulty_name(contest->terms.difficulty));
    }
    add_score_rows(json_add(entry, "standings", json_object_new_array()), standings,
                   listing->folder);
}

int command_contests(const struct options *given)
{
    struct options options = *given;
    struct error error;
    struct stored *stored = stored_open_whole(&options, &error);
    if (!stored) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    struct json_object *all = options.json ? json_object_new_object() : NULL;
    struct listing listing = {options.state_dir, stored->records.latest_day,
                              all ? json_add(all, "contests", json_object_new_array()) : NULL};
    ledger_visit_past_contests(stored->files.ledger, list_contest, &listing);
    for (int i = 0; i < stored->records.contests.count; i++) {
        list_contest(&listing, &stored->records.contests.items[i]);
    }
    if (all) {
        json_finish(all, stdout);
    } else if (listing.count == 0) {
        printf("No contests yet in %s.\n", options.state_dir);
    }
    stored_close(stored);
    return EXIT_SUCCESS;
}
