// The books as a document: a line of credits, and then a line for each counter, with its name and
// its lifetime and period counts. A counter that is left out is zero, and one that this release
// does not know is kept. Version 1 has exactly the first release's counters, in their order.
#include "books.h"

#include <flipcade/base/maths.h>
#include <inttypes.h>
#include <string.h>

// Above anything that the settings allow.
#define CREDIT_LIMIT 999
#define MONEY_LIMIT 1000000

static bool is_in_version_1(enum counter counter)
{
    return counter <= COUNTER_COINS_SLOT_2 ||
           (counter >= COUNTER_COIN_JAMS && counter <= COUNTER_SECONDS_ON);
}

static bool needs_line(const struct books *books, enum counter counter)
{
    return is_in_version_1(counter) || books->lifetime.counts[counter] != 0 ||
           books->period.counts[counter] != 0;
}

static bool has_money_waiting(const struct books *books)
{
    return books->part_money > 0 || books->bonus_money > 0;
}

static int version_for(const void *value)
{
    const struct books *books = value;
    for (int counter = 0; counter < COUNTER_COUNT; counter++) {
        if (needs_line(books, counter) && !is_in_version_1(counter)) {
            return 2;
        }
    }
    return books->unknown_count > 0 || has_money_waiting(books) ? 2 : 1;
}

static void print(const void *value, struct draft *draft)
{
    const struct books *books = value;
    draft_add(draft, "credits %d %d\n", books->credits, books->part_coins);
    if (has_money_waiting(books)) {
        draft_add(draft, "money_waiting %d %d\n", books->part_money, books->bonus_money);
    }
    for (int i = 0; i < COUNTER_COUNT; i++) {
        if (needs_line(books, i)) {
            draft_add(draft, "%s %" PRId64 " %" PRId64 "\n", counter_name(i),
                      books->lifetime.counts[i], books->period.counts[i]);
        }
    }
    for (int i = 0; i < books->unknown_count; i++) {
        const struct unknown_counter *counter = &books->unknown[i];
        draft_add(draft, "%s %" PRId64 " %" PRId64 "\n", counter->name, counter->lifetime,
                  counter->period);
    }
}

// Adds the counter if need be. NULL if there is no room.
static struct unknown_counter *find_unknown(struct books *books, const char *name)
{
    for (int i = 0; i < books->unknown_count; i++) {
        if (strcmp(books->unknown[i].name, name) == 0) {
            return &books->unknown[i];
        }
    }
    if (books->unknown_count == MAX_UNKNOWN_COUNTERS) {
        return NULL;
    }
    struct unknown_counter *counter = &books->unknown[books->unknown_count++];
    *counter = (struct unknown_counter){0};
    snprintf(counter->name, sizeof counter->name, "%s", name);
    return counter;
}

static bool parse_line(struct books *books, struct span line)
{
    char name[COUNTER_NAME_SIZE];
    long long first, second;
    if (!take_name(&line, NAME_ALPHABET, name, sizeof name) ||
        !take_number(&line, 0, COUNTER_LIMIT, &first) ||
        !take_number(&line, 0, COUNTER_LIMIT, &second) || line.length > 0) {
        return false;
    }
    if (strcmp(name, "credits") == 0) {
        books->credits = (int)first;
        books->part_coins = (int)second;
        return first <= CREDIT_LIMIT && second <= CREDIT_LIMIT;
    }
    if (strcmp(name, "money_waiting") == 0) {
        books->part_money = (int)first;
        books->bonus_money = (int)second;
        return first <= MONEY_LIMIT && second <= MONEY_LIMIT;
    }
    for (int i = 0; i < COUNTER_COUNT; i++) {
        if (strcmp(name, counter_name(i)) == 0) {
            books->lifetime.counts[i] = first;
            books->period.counts[i] = second;
            return true;
        }
    }
    struct unknown_counter *counter = find_unknown(books, name);
    if (counter) {
        counter->lifetime = first;
        counter->period = second;
    }
    return counter != NULL;
}

static bool parse(void *value, struct span body)
{
    struct books books = {0};
    while (body.length > 0) {
        if (!parse_line(&books, span_take(&body, '\n'))) {
            return false;
        }
    }
    *(struct books *)value = books;
    return true;
}

// Nobody loses a credit that they can see on the screen.
static int merged_credits(int own, int base, int found, int limit)
{
    return clamp_int(found + own - base, own, limit);
}

static bool merge(void *value, struct span base_body, struct span found_body)
{
    struct books *own = value;
    struct books base = {0}, sum;
    if (!parse(&sum, found_body)) {
        return false;
    }
    parse(&base, base_body);
    sum.credits = merged_credits(own->credits, base.credits, sum.credits, CREDIT_LIMIT);
    sum.part_coins = merged_credits(own->part_coins, base.part_coins, sum.part_coins, CREDIT_LIMIT);
    sum.part_money = merged_credits(own->part_money, base.part_money, sum.part_money, MONEY_LIMIT);
    sum.bonus_money = own->bonus_money;
    for (int i = 0; i < COUNTER_COUNT; i++) {
        sum.lifetime.counts[i] =
            merged_count(own->lifetime.counts[i], base.lifetime.counts[i], sum.lifetime.counts[i]);
        sum.period.counts[i] =
            merged_count(own->period.counts[i], base.period.counts[i], sum.period.counts[i]);
    }
    *own = sum;
    return true;
}

const struct document_type books_document = {
    "books", parse, print, .version = 2, .version_for = version_for, .merge = merge};

bool books_read(struct store *store, struct books *books, struct error *error)
{
    *books = (struct books){0};
    return document_read(&books_document, books, store, error);
}
