// Sells credits. With 50p a play and 3 for £1, one 50p coin buys a play and a second buys two more.
// To start a game ends the count towards the bonus.
#include "prices.h"

#include "books.h"

#include <assert.h>
#include <flipcade/base/maths.h>
#include <flipcade/cabinet/takings.h>
#include <flipcade/gfx/scene.h>

static int slot_value(const struct settings *settings, int slot)
{
    const int values[COIN_SLOTS] = {settings->coins_slot1_value, settings->coins_slot2_value,
                                    settings->coins_slot3_value, settings->coins_slot4_value};
    return values[slot];
}

static bool charges_money(const struct settings *settings)
{
    bool any_has_value = false;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        any_has_value |= slot_value(settings, slot) > 0;
    }
    return settings->coins_price > 0 && any_has_value;
}

// A bonus that is no better than the plain price is no bonus.
static bool has_bonus(const struct settings *settings)
{
    return settings->coins_bonus_price > 0 &&
           settings->coins_bonus_plays * settings->coins_price > settings->coins_bonus_price;
}

static int buy_with_money(struct books *books, const struct settings *settings, int value)
{
    int price = settings->coins_price, credits = 0;
    books->part_money += value;
    while (has_bonus(settings) &&
           books->bonus_money + books->part_money >= settings->coins_bonus_price) {
        credits += max_int(settings->coins_bonus_plays - books->bonus_money / price, 0);
        books->part_money -= max_int(settings->coins_bonus_price - books->bonus_money, 0);
        books->bonus_money = 0;
    }
    int plays = books->part_money / price;
    books->part_money -= plays * price;
    books->bonus_money = has_bonus(settings) ? books->bonus_money + plays * price : 0;
    return credits + plays;
}

static int buy_with_coin(struct books *books, const struct settings *settings)
{
    books->part_coins++;
    int lots = books->part_coins / settings->coins_coins_per_credit;
    books->part_coins %= settings->coins_coins_per_credit;
    return lots * settings->coins_credits_per_coin;
}

enum coin_outcome books_take_coin(struct books *books, const struct settings *settings, int slot)
{
    assert(slot >= 0 && slot < COIN_SLOTS);
    int value = slot_value(settings, slot);
    books_count(books, COUNTER_COINS);
    books_count(books, COUNTER_COINS_SLOT_1 + slot);
    books_add(books, COUNTER_MONEY, value);

    // Lowering the limit takes away no credit that has been paid for.
    int room = settings->coins_max_credits - books->credits;
    if (settings->coins_free_play) {
        return COIN_IN_FREE_PLAY;
    }
    if (room <= 0) {
        return COIN_OVER_LIMIT;
    }
    if (charges_money(settings) && value == 0) {
        return COIN_WITHOUT_VALUE;
    }
    int credits = charges_money(settings) ? buy_with_money(books, settings, value)
                                          : buy_with_coin(books, settings);
    books->credits += min_int(credits, room);
    return credits > room ? COIN_OVER_LIMIT : COIN_ACCEPTED;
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

void books_pay(struct books *books, const struct settings *settings, int players)
{
    if (!settings->coins_free_play) {
        assert(books->credits >= players);
        books->credits -= players;
        books->credits_just_spent += players;
        books->bonus_money = 0;
    }
}

void books_clear_credits(struct books *books)
{
    books->credits = books->part_coins = books->part_money = books->bonus_money = 0;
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
        snprintf(text, PRICE_TEXT_SIZE, "%s", translate("FREE PLAY"));
    } else if (charges_money(settings) && books->part_money > 0) {
        char part[MONEY_TEXT_SIZE];
        money_format(books->part_money, settings->coins_currency, part);
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d + %s"), books->credits, part);
    } else if (!charges_money(settings) && books->part_coins > 0) {
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d + %d/%d"), books->credits,
                 books->part_coins, settings->coins_coins_per_credit);
    } else {
        snprintf(text, PRICE_TEXT_SIZE, translate("CREDITS %d"), books->credits);
    }
}
