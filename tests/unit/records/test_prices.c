// What coins buy, and how prices are written.
#include "bar_prices.h"

static int credits_for(const char *slots)
{
    struct books books = {0};
    for (; *slots; slots++) {
        if (*slots == 'p') {
            books_pay(&books, &driver->settings, 1);
        } else {
            assert_int_equal(books_take_coin(&books, &driver->settings, *slots - '1'),
                             COIN_ACCEPTED);
        }
    }
    return books.credits;
}

TEST(money_buys_plays_with_a_bonus_until_a_game_starts)
{
    charge_money();
    assert_int_equal(credits_for("1"), 1);
    assert_int_equal(credits_for("11"), 3);
    assert_int_equal(credits_for("2"), 3);
    assert_int_equal(credits_for("12"), 4);
    assert_int_equal(credits_for("33"), 0);
    assert_int_equal(credits_for("333"), 1);
    assert_int_equal(credits_for("33333"), 3);
    assert_int_equal(credits_for("1p1"), 1);
    assert_int_equal(credits_for("333p33"), 1);
    // A bonus that would cost the player more is ignored.
    driver_set(driver, "coins.bonus_plays=1");
    assert_int_equal(credits_for("2"), 2);
}

TEST(without_a_price_in_money_coins_mean_what_they_did)
{
    charge_money();
    driver_set(driver, "coins.price=0");
    driver_set(driver, "coins.coins_per_credit=2");
    driver_set(driver, "coins.credits_per_coin=3");
    assert_int_equal(credits_for("2"), 0);
    assert_int_equal(credits_for("24"), 3);
    char text[PRICE_TEXT_SIZE];
    price_text(&driver->settings, text);
    assert_string_equal(text, "3 PLAYS FOR 2 COINS");
}

TEST(a_coin_that_buys_nothing_is_counted_and_reported)
{
    struct books books = {0};
    assert_int_equal(books_take_coin(&books, &driver->settings, 0), COIN_IN_FREE_PLAY);
    charge_money();
    driver_set(driver, "coins.max_credits=2");
    assert_int_equal(books_take_coin(&books, &driver->settings, 3), COIN_WITHOUT_VALUE);
    assert_int_equal(books_take_coin(&books, &driver->settings, 1), COIN_OVER_LIMIT);
    assert_int_equal(books_take_coin(&books, &driver->settings, 0), COIN_OVER_LIMIT);
    assert_int_equal(books.credits, 2);
    assert_int_equal(books.lifetime.counts[COUNTER_COINS], 4);
    assert_int_equal(books.lifetime.counts[COUNTER_MONEY], 150);
}

TEST(money_is_written_as_people_write_it)
{
    const struct {
        int amount;
        const char *currency, *shown, *plain;
    } cases[] = {{50, "GBP", "50p", "0.50"},
                 {100, "gbp", "£1", "1.00"},
                 {150, "EUR", "€1.50", "1.50"},
                 {25, "USD", "$0.25", "0.25"},
                 {100, "JPY", "¥100", "100"},
                 {205, "CHF", "2.05 CHF", "2.05"},
                 {250, "KWD", "0.250 KWD", "0.250"},
                 {7, "", "7", "7"},
                 {7, "=1+", "7", "7"}};
    char text[PRICE_TEXT_SIZE];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        money_format(cases[i].amount, cases[i].currency, text);
        assert_string_equal(text, cases[i].shown);
        money_format_plain(cases[i].amount, cases[i].currency, text);
        assert_string_equal(text, cases[i].plain);
    }
    charge_money();
    price_text(&driver->settings, text);
    assert_string_equal(text, "50p A PLAY, 3 FOR £1");
    credits_text(&(struct books){.credits = 1, .part_money = 10}, &driver->settings, text);
    assert_string_equal(text, "CREDITS 1 + 10p");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(money_buys_plays_with_a_bonus_until_a_game_starts),
        CABINET_TEST(without_a_price_in_money_coins_mean_what_they_did),
        CABINET_TEST(a_coin_that_buys_nothing_is_counted_and_reported),
        CABINET_TEST(money_is_written_as_people_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
