// Sells credits. With 50p a play and 3 for £1, one 50p coin buys a play and a second buys two more.
// To start a game ends the count towards the bonus.
#include "prices.h"

#include "gfx/scene/scene.h"
#include "ledger/takings.h"

#include <assert.h>
#include <flipcade/maths.h>

static int slot_value(const struct settings *settings, int slot)
{
    const int values[COIN_SLOTS] = {settings->coins_slot1_value, settings->coins_slot2_value,
                                    settings->coins_slot3_value, settings->coins_slot4_value};
    return values[slot];
}

bool coins_have_values(const struct settings *settings)
{
    bool any_has_value = false;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        any_has_value |= slot_value(settings, slot) > 0;
    }
    return any_has_value;
}

bool charges_money(const struct settings *settings)
{
    return settings->coins_price > 0 && coins_have_values(settings);
}

// A bonus that is no better than the plain price is no bonus.
static bool has_bonus(const struct settings *settings)
{
    return settings->coins_bonus_price > 0 &&
           settings->coins_bonus_plays * settings->coins_price > settings->coins_bonus_price;
}

static void buy_with_money(struct books *books, const struct settings *settings)
{
    int64_t price = settings->coins_price, bonus_price = settings->coins_bonus_price;
    while (has_bonus(settings) && books->bonus_money + books->part_money >= bonus_price) {
        int64_t bought = books->bonus_money / price, rest = bonus_price - books->bonus_money;
        books->credits +=
            bought < settings->coins_bonus_plays ? settings->coins_bonus_plays - bought : 0;
        books->part_money -= rest > 0 ? rest : 0;
        books->bonus_money = 0;
    }
    int64_t plays = books->part_money / price;
    books->credits += plays;
    books->part_money -= plays * price;
    books->bonus_money = has_bonus(settings) ? books->bonus_money + plays * price : 0;
}

static void buy_with_coins(struct books *books, const struct settings *settings)
{
    books->credits +=
        books->part_coins / settings->coins_coins_per_credit * settings->coins_credits_per_coin;
    books->part_coins %= settings->coins_coins_per_credit;
}

void books_settle(struct books *books, const struct settings *settings)
{
    if (settings->coins_free_play || books->part_coins + books->part_money == 0) {
        return;
    }
    // What was put in under the other way of charging cannot be added to, so it is rounded up.
    int64_t *stranded = charges_money(settings) ? &books->part_coins : &books->part_money;
    books->credits += *stranded > 0;
    *stranded = 0;
    (charges_money(settings) ? buy_with_money : buy_with_coins)(books, settings);
}

// Nobody has said what such a coin is worth, but it cannot be nothing.
static int least_value(const struct settings *settings)
{
    int least = INT32_MAX;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        least = slot_value(settings, slot) > 0 ? min_int(least, slot_value(settings, slot)) : least;
    }
    return least;
}

enum coin_outcome books_take_coin(struct books *books, const struct settings *settings, int slot)
{
    assert(slot >= 0 && slot < COIN_SLOTS);
    int value = slot_value(settings, slot);
    books_count(books, COUNTER_COINS);
    books_count(books, COUNTER_COINS_SLOT_1 + slot);
    books_add(books, COUNTER_MONEY, value);
    if (settings->coins_free_play) {
        return COIN_IN_FREE_PLAY;
    }
    books->unplayed_coins++;
    books->unplayed_money += value;
    if (charges_money(settings)) {
        books->part_money += value > 0 ? value : least_value(settings);
    } else {
        books->part_coins++;
    }
    books_settle(books, settings);
    return COIN_ACCEPTED;
}

void books_give_service_credit(struct books *books, const struct settings *settings)
{
    if (!settings->coins_free_play && books->credits < settings->coins_max_credits) {
        books_count(books, COUNTER_SERVICE_CREDITS);
        books->credits++;
    }
}

bool books_can_pay(const struct books *books, const struct settings *settings, int players)
{
    return settings->coins_free_play || books->credits >= players;
}

// The part that `spent` credits are of all there were. What was put in towards the next stays.
static int64_t take_share(int64_t *unplayed, int64_t towards_next, int spent, int64_t credits)
{
    int64_t behind_credits = *unplayed > towards_next ? *unplayed - towards_next : 0;
    int64_t share = (behind_credits * spent + credits / 2) / credits;
    *unplayed -= share;
    return share;
}

struct amounts books_pay(struct books *books, const struct settings *settings, int players)
{
    struct amounts paid = {0};
    if (!settings->coins_free_play && players > 0) {
        assert(books->credits >= players);
        paid.coins = take_share(&books->unplayed_coins, books->part_coins, players, books->credits);
        paid.money = take_share(&books->unplayed_money, books->part_money, players, books->credits);
        books->credits -= players;
        books->bonus_money = 0;
    }
    return paid;
}

void books_clear_credits(struct books *books)
{
    *books = (struct books){.period = books->period, .lifetime = books->lifetime};
}

void price_text(const struct settings *settings, char text[PRICE_TEXT_SIZE])
{
    char price[MONEY_TEXT_SIZE], bonus[MONEY_TEXT_SIZE];
    money_format(settings->coins_price, settings->coins_currency, price);
    money_format(settings->coins_bonus_price, settings->coins_currency, bonus);
    int coins = settings->coins_coins_per_credit, plays = settings->coins_credits_per_coin;
    if (settings->coins_free_play) {
        text[0] = '\0';
    } else if (charges_money(settings) && has_bonus(settings)) {
        snprintf(text, PRICE_TEXT_SIZE, translate("%s A PLAY, %d FOR %s"), price,
                 settings->coins_bonus_plays, bonus);
    } else if (charges_money(settings)) {
        snprintf(text, PRICE_TEXT_SIZE, translate("%s A PLAY"), price);
    } else if (plays == 1) {
        snprintf(text, PRICE_TEXT_SIZE,
                 translate_plural("%d COIN A PLAY", "%d COINS A PLAY", coins), coins);
    } else {
        snprintf(text, PRICE_TEXT_SIZE,
                 translate_plural("%d PLAYS FOR %d COIN", "%d PLAYS FOR %d COINS", coins), plays,
                 coins);
    }
}

void credits_text(const struct books *books, const struct settings *settings,
                  char text[PRICE_TEXT_SIZE])
{
    if (settings->coins_free_play) {
        snprintf(text, PRICE_TEXT_SIZE, "%s",
                 settings->coins_show_free_play ? translate("FREE PLAY") : "");
    } else if (charges_money(settings) && books->part_money > 0) {
        char part[MONEY_TEXT_SIZE];
        money_format(books->part_money, settings->coins_currency, part);
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d + %s"), (int)books->credits, part);
    } else if (!charges_money(settings) && books->part_coins > 0) {
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d + %d/%d"), (int)books->credits,
                 (int)books->part_coins, settings->coins_coins_per_credit);
    } else {
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d"), (int)books->credits);
    }
}
