// What coins buy, and how prices are written.
#include "bar_prices.h"
#include "text/text_files.h"
#include <limits.h>
#include <stdio.h>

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
    return (int)books.credits;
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

TEST(money_that_was_taken_always_buys_play)
{
    struct books books = {0};
    assert_int_equal(books_take_coin(&books, &driver->settings, 0), COIN_IN_FREE_PLAY);
    charge_money();
    // A slot that has no value is worth the least of the others.
    assert_int_equal(credits_for("444"), 1);
    driver_set(driver, "coins.bonus_price=0");
    driver_set(driver, "coins.price=20");
    driver_set(driver, "coins.slot4_value=200");
    books.credits = 19;
    assert_int_equal(books_take_coin(&books, &driver->settings, 3), COIN_ACCEPTED);
    assert_int_equal(books.credits, 29);
}

TEST(money_that_waits_buys_at_a_new_price_once_the_operator_has_left_the_menu)
{
    charge_money();
    driver_set(driver, "coins.price=90");
    switch_on("boot");
    for (int coin = 0; coin < 4; coin++) {
        books_take_coin(&driver->cabinet->archive.records.books, &driver->settings, 2);
    }
    assert_true(driver_shows(driver, "CREDITS 0 + 80p"));
    tap(ACTION_SERVICE);
    driver_set(driver, "coins.price=1");
    run_seconds(1);
    driver_set(driver, "coins.price=30");
    tap(ACTION_START);
    assert_true(driver_shows(driver, "CREDITS 2 + 20p"));

    // Money cannot be added to once the price is in coins, so it is rounded up.
    driver_set(driver, "coins.price=0");
    run_seconds(1);
    assert_int_equal(stored_books().credits, 3);
    assert_int_equal(stored_books().part_money, 0);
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

TEST(each_language_writes_money_in_its_own_way)
{
    const struct {
        const char *language;
        int amount;
        const char *currency, *shown;
    } cases[] = {{"en", 123456750, "EUR", "€1,234,567.50"},
                 {"de", 123450, "EUR", "1.234,50 €"},
                 {"de", 50, "GBP", "0,50 £"},
                 {"de", 205, "CHF", "2,05 CHF"},
                 {"es", 25, "USD", "0,25 $"},
                 {"fr", 100000, "JPY", "100 000 ¥"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[MONEY_TEXT_SIZE], path[PATH_MAX];
        snprintf(path, sizeof path, ASSET_DIR "/languages/%s.po", cases[i].language);
        assert_true(i == 0 || language_load(path, false, &(struct error){0}));
        assert_true(language_offer(cases[i].language, &(struct error){0}));
        money_format(cases[i].amount, cases[i].currency, text);
        assert_string_equal(text, cases[i].shown);
        languages_forget();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(money_buys_plays_with_a_bonus_until_a_game_starts),
        CABINET_TEST(without_a_price_in_money_coins_mean_what_they_did),
        CABINET_TEST(money_that_was_taken_always_buys_play),
        CABINET_TEST(money_that_waits_buys_at_a_new_price_once_the_operator_has_left_the_menu),
        CABINET_TEST(money_is_written_as_people_write_it),
        cmocka_unit_test(each_language_writes_money_in_its_own_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
