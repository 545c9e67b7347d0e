// A document is a heading with its name and version, lines of words, and a CRC. Each parser adds
// one line to what has been read, so a ".meanwhile" file is simply read after its document.
#include "documents.h"

#include "base/crc.h"
#include "base/memory.h"
#include "base/wall_clock.h"
#include "game/game_type.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define TRAILER_SIZE 13
#define NAME_ALPHABET "abcdefghijklmnopqrstuvwxyz0123456789-_"

// A line that is being read. A word that is not right spoils it.
struct line {
    struct span rest;
    int number; // From 0, after the heading.
    bool is_wrong;
    int games[RELEASED_GAMES], game_count; // The columns of `days`, from its first line.
};

static struct span word(struct line *line)
{
    return span_take(&line->rest, ' ');
}

static bool skip(struct line *line, const char *expected)
{
    struct span rest = line->rest;
    bool is_there = span_is(span_take(&rest, ' '), expected);
    line->rest = is_there ? rest : line->rest;
    return is_there;
}

static int64_t number(struct line *line, long long low, long long high)
{
    long long value;
    bool is_right = span_to_number(word(line), low, high, &value);
    line->is_wrong |= !is_right;
    return is_right ? value : low;
}

static int64_t count(struct line *line)
{
    return number(line, 0, COUNTER_LIMIT);
}

// Takes a word of that alphabet, or with none the rest of the line.
static void text(struct line *line, const char *alphabet, char *to, int capacity)
{
    struct span taken = span_take(&line->rest, alphabet ? ' ' : '\n');
    snprintf(to, capacity, "%.*s", taken.length, taken.start);
    line->is_wrong |=
        to[0] == '\0' || taken.length >= capacity || (alphabet && to[strspn(to, alphabet)]);
}

static void parse_books(struct released *released, struct line *line)
{
    struct books *books = &released->records.books;
    if (skip(line, "credits")) {
        books->credits += number(line, 0, 999);
        books->part_coins += number(line, 0, 999);
    } else if (skip(line, "money_waiting")) {
        books->part_money += number(line, 0, 1000000);
        books->bonus_money += number(line, 0, 1000000);
    }
    for (int i = 0; i < COUNTER_COUNT; i++) {
        if (skip(line, counter_name(i))) {
            books->lifetime.counts[i] += count(line);
            books->period.counts[i] += count(line);
        }
    }
    books_forgive_debts(books);
}

// Returns the first of that game's three meters.
static int game(struct released *released, struct line *line)
{
    char id[GAME_ID_SIZE];
    text(line, NAME_ALPHABET, id, sizeof id);
    int place = 0;
    while (place < released->game_count && strcmp(released->games[place], id) != 0) {
        place++;
    }
    line->is_wrong |= place == RELEASED_GAMES;
    if (place == released->game_count && !line->is_wrong) {
        memcpy(released->games[released->game_count++], id, sizeof id);
    }
    return METER_GAMES + 3 * (place % RELEASED_GAMES);
}

static void add_counts(struct line *line, int64_t *counts, int how_many)
{
    for (int i = 0; i < how_many; i++) {
        counts[i] = counts[i] % (COUNTER_LIMIT + 1) + count(line);
    }
}

static void parse_meters(struct released *released, struct line *line)
{
    if (skip(line, "clock")) {
        count(line); // It is local time, and the ledger's is UTC.
    } else if (skip(line, "waiting")) {
        add_counts(line, &released->records.books.unplayed_coins, 1);
        add_counts(line, &released->records.books.unplayed_money, 1);
        released->counted[0] = count(line);
        released->counted[1] = count(line);
    } else if (skip(line, "game")) {
        add_counts(line, &released->meters[game(released, line)], 3);
    }
}

static void parse_days(struct released *released, struct line *line)
{
    if (line->number == 0) {
        line->is_wrong = !skip(line, "games");
        while (line->rest.length > 0 && line->game_count < RELEASED_GAMES) {
            line->games[line->game_count++] = game(released, line);
        }
    } else if (released->reading_count < MAX_READINGS) {
        struct reading *reading = &released->readings[released->reading_count++];
        reading->day = (int)number(line, NO_DAY, LAST_DAY);
        add_counts(line, reading->meters, METER_GAMES);
        for (int i = 0; i < line->game_count; i++) {
            add_counts(line, &reading->meters[line->games[i]], 3);
        }
    }
}

static struct score read_score(struct line *line, struct table_name *name)
{
    struct score score = {0};
    text(line, NAME_ALPHABET, name->text, sizeof name->text);
    text(line, INITIALS_ALPHABET, score.initials, sizeof score.initials);
    score.points = (int32_t)number(line, 1, MAX_SCORE);
    score.level = (int32_t)number(line, 1, INT32_MAX);
    score.player = (int)number(line, 1, MAX_PLAYERS) - 1;
    line->is_wrong |= strlen(score.initials) != INITIALS_LENGTH || line->rest.length != 8 ||
                      !span_to_hex(word(line), &score.replay);
    return score;
}

static void add_score(struct scores *scores, struct line *line)
{
    struct table_name name;
    struct score score = read_score(line, &name);
    struct score_table *table = scores_edit(scores, name.text);
    if (table) {
        score_table_enter(table, score);
    }
}

static void parse_scores(struct released *released, struct line *line)
{
    add_score(&released->records.scores, line);
}

static void parse_week(struct released *released, struct line *line)
{
    struct contests *contests = &released->records.contests;
    if (line->number == 0) {
        int monday = (int)number(line, 0, LAST_DAY);
        contests->count = monday == released->monday ? contests->count : 0;
        released->monday = monday;
        return;
    }
    struct table_name name;
    struct score score = read_score(line, &name);
    struct contest week = weekly_contest(name.text, released->monday);
    struct contest *contest = contests_find(contests, &week);
    contest = contest ? contest : contests_add(contests, &week);
    if (contest) {
        score_table_enter(&contest->standings, score);
    }
}

static void add_setting(char lines[SETTINGS_EXPORT_SIZE], struct line *line)
{
    struct span setting = span_take(&line->rest, '\n');
    size_t used = strlen(lines);
    snprintf(lines + used, SETTINGS_EXPORT_SIZE - used, "%.*s\n", setting.length, setting.start);
}

static void parse_menu(struct released *released, struct line *line)
{
    add_setting(released->records.menu, line);
}

static void parse_settings(struct released *released, struct line *line)
{
    add_setting(released->records.last_good, line);
}

static void parse_lock(struct released *released, struct line *line)
{
    struct lock_record *lock = &released->records.lock;
    if (!skip(line, "none")) {
        text(line, "0123456789", lock->pin, PIN_LENGTH + 1);
    }
    lock->wrong_tries = number(line, 0, 1000);
    lock->must_wait = number(line, 0, 1);
}

// Such as key:304 or low:1.
static struct raw_control control(struct line *line)
{
    static const char *const kinds[] = {"none", "key", "low", "high"};
    struct span kind = span_take(&line->rest, ':');
    struct raw_control found = {RAW_AXIS_HIGH, (int)number(line, 0, 0x2ff)};
    while (found.kind > RAW_NONE && !span_is(kind, kinds[found.kind])) {
        found.kind--;
    }
    line->is_wrong |= !span_is(kind, kinds[found.kind]);
    return found;
}

static void parse_new_binding(struct binding *binding, struct line *line)
{
    binding->is_calibration = skip(line, "aim");
    if (binding->is_calibration) {
        int64_t aim[6];
        for (int i = 0; i < COUNT_OF(aim); i++) {
            aim[i] = number(line, -MAX_AIM_UNITS, MAX_AIM_UNITS);
        }
        binding->calibration = calibration_from_units(aim);
        line->is_wrong |= !(affine_area(binding->calibration) > 0);
    } else {
        binding->player = (int)number(line, 0, MAX_PLAYERS) - 1;
        for (int action = ACTION_UP; action <= ACTION_COIN; action++) {
            binding->controls[action] = control(line);
        }
    }
    text(line, NULL, binding->model, sizeof binding->model);
}

static void parse_bindings(struct released *released, struct line *line)
{
    struct bindings *bindings = &released->records.bindings;
    struct binding *above = &bindings->items[max_int(bindings->count - 1, 0)];
    if (skip(line, "port")) {
        text(line, NULL, above->port, sizeof above->port);
    } else if (skip(line, "no-coin-key")) {
        above->has_no_coin_key = true;
    } else if (skip(line, "also")) {
        int taught = taught_by_name(word(line));
        if (taught < TAUGHT_COUNT) {
            above->controls[taught] = control(line);
            text(line, NULL, above->other_models[taught], CONTROLLER_NAME_SIZE);
        }
    } else {
        struct binding binding = {0};
        parse_new_binding(&binding, line);
        bindings_put(bindings, &binding);
    }
}

static const struct {
    const char *name;
    int version;
    void (*parse)(struct released *released, struct line *line);
} documents[DOCUMENT_COUNT] = {
    {"books", 2, parse_books},       {"meters", 1, parse_meters}, {"days", 1, parse_days},
    {"scores", 2, parse_scores},     {"week", 1, parse_week},     {"menu", 1, parse_menu},
    {"settings", 1, parse_settings}, {"lock", 1, parse_lock},     {"bindings", 2, parse_bindings}};

const char *document_name(enum document document)
{
    return documents[document].name;
}

unsigned document_of_file(const char *name)
{
    unsigned bit = 0;
    for (int i = 0; i < DOCUMENT_COUNT; i++) {
        size_t length = strlen(documents[i].name);
        bit |= (unsigned)(strcspn(name, ".") == length && !strncmp(name, documents[i].name, length))
               << i;
    }
    return bit;
}

// Returns 0, EBADMSG or ENOTSUP. A heading that ends in "merged" says that the ".meanwhile" file is
// included.
static int parse(enum document document, struct bytes file, struct released *released,
                 bool *is_merged)
{
    struct span body = {file.data, max_int((int)file.size - TRAILER_SIZE, 0)};
    char trailer[TRAILER_SIZE + 1];
    snprintf(trailer, sizeof trailer, "crc %08x\n", crc32_bytes(0, body.start, body.length));
    if (body.length == 0 || memcmp(body.start + body.length, trailer, TRAILER_SIZE) != 0) {
        return EBADMSG;
    }
    struct line line = {span_take(&body, '\n')};
    line.is_wrong = !skip(&line, "flipcade") || !skip(&line, documents[document].name);
    if (number(&line, 1, INT32_MAX) > documents[document].version && !line.is_wrong) {
        return ENOTSUP;
    }
    *is_merged = skip(&line, "merged");
    for (; body.length > 0 && !line.is_wrong; line.number++) {
        line.rest = span_take(&body, '\n');
        documents[document].parse(released, &line);
        line.is_wrong |= line.rest.length > 0;
    }
    return line.is_wrong ? EBADMSG : 0;
}

enum finding document_read(enum document document, document_reader *read, void *context,
                           struct released *released, struct error *fault)
{
    enum { LATEST, PREVIOUS, MEANWHILE, COPIES };
    static const char *const suffixes[COPIES] = {"", ".previous", ".meanwhile"};
    bool has_copy = false, has_damage = false, is_merged = false;
    for (int copy = LATEST; copy < COPIES && !is_merged;
         copy += has_copy && copy == LATEST ? 2 : 1) {
        char name[STORE_NAME_SIZE];
        snprintf(name, sizeof name, "%s%s", documents[document].name, suffixes[copy]);
        struct bytes file = {0};
        int cause = read(context, name, &file);
        if (cause == 0) {
            // First on trial, so that a wrong line leaves nothing behind.
            struct released *trial = allocate(sizeof *trial);
            cause = parse(document, file, trial, &(bool){0});
            free(trial);
        }
        has_copy |= cause == 0 && parse(document, file, released, &is_merged) == 0;
        free(file.data);
        if ((cause == EBADMSG || cause == EFBIG) && !has_damage) {
            has_damage = !fail(fault, "the %s file is damaged", name);
        } else if (cause == ENOTSUP) {
            fail(fault, "the %s file is from a newer flipcade", name);
            return FOUND_UNREADABLE;
        } else if (cause != 0 && cause != ENOENT && cause != EBADMSG && cause != EFBIG) {
            fail(fault, "the %s file cannot be read (%s)", name, strerror(cause));
            return FOUND_UNREADABLE;
        }
    }
    return has_damage ? (has_copy ? FOUND_PREVIOUS : FOUND_DAMAGED)
           : has_copy ? FOUND_WHOLE
                      : FOUND_NOTHING;
}
