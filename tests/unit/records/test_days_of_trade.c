// Seeded days of coins, prices, power cuts, damage, backups, restores and new cards.
#include "till.h"

#include "backup/backup.h"

#define SEEDS 6
#define STEPS 250
#define BACKUPS 3

static struct random dice;
static struct {
    int64_t coins, money, plays;
} truth;

static const int values[] = {50, 100, 20};
#define DEAREST 100

static bool call(bool (*backup_call)(const struct backup_setup *, const char *, struct error *),
                 int number)
{
    char folder[32];
    snprintf(folder, sizeof folder, "/stick-%d", number);
    FILE *out = fopen("/dev/null", "we");
    struct backup_setup setup = {&driver->disk.files.system, STATE_FOLDER, "/etc/flipcade.ini",
                                 &driver->settings, out};
    bool done = number < 0 ? backup_finish_restore(&setup, &driver->error)
                           : backup_call(&setup, folder, &driver->error);
    fclose(out);
    return done;
}

static void fail_soon(int most_calls)
{
    driver->disk.files.failing_call =
        driver->disk.files.calls + random_between(&dice, 1, most_calls);
    driver->disk.files.keeps_failing = true;
}

static void stop(void)
{
    archive_close(&archive);
    store_unlock(&driver->disk.store);
}

static void boot(void)
{
    memory_store_cut_power(&driver->disk, &dice);
    assert_true(call(NULL, -1));
    start_at(random_one_in(&dice, 4) ? 0 : NOON(MONDAY + (int)truth.coins / 4));
}

static void take_coin(void)
{
    int slot = random_between(&dice, 0, 2);
    coin_at(wall.utc + random_between(&dice, 0, 20000), slot);
    truth.coins++;
    truth.money += values[slot];
}

static void change_price(void)
{
    char setting[32];
    snprintf(setting, sizeof setting, "coins.price=%d",
             10 * random_between(&dice, 2, DEAREST / 10));
    driver_set(driver, setting);
    tick(SECONDS(1));
    assert_true(archive.records.books.part_money < driver->settings.coins_price);
}

static void play_if_paid(void)
{
    if (archive.records.books.credits > 0) {
        play(truth.plays++ % 3 ? "maze" : "boulders");
        tick(SECONDS(1));
    }
}

static void cut_power(void)
{
    fail_soon(80);
    stop();
    boot();
}

static void damage_one_file(void)
{
    stop();
    const char *name = random_one_in(&dice, 2) ? LEDGER_FILE : SPARE_FILE;
    struct bytes file = stored(name);
    file.data[random_between(&dice, 0, (int)file.size - 1)] ^= 0x20;
    boot();
}

static void back_up(void)
{
    assert_true(call(backup_make, random_between(&dice, 0, BACKUPS - 1)));
}

// Any of the backups, however old. Half of the restores are cut off.
static void restore(void)
{
    stop();
    bool is_cut = random_one_in(&dice, 2);
    if (is_cut) {
        fail_soon(900);
    }
    assert_true(call(backup_restore, random_between(&dice, 0, BACKUPS - 1)) || is_cut);
    boot();
}

static void move_to_a_new_card(void)
{
    stop();
    int number = random_between(&dice, 0, BACKUPS - 1);
    assert_true(call(backup_make, number));
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER);
    if (random_one_in(&dice, 2)) {
        boot();
        take_coin(); // To try it out.
        stop();
    }
    assert_true(call(backup_restore, number));
    boot();
}

TEST(money_in_always_equals_money_booked)
{
    void (*const steps[])(void) = {take_coin,    take_coin,    take_coin,    take_coin,
                                   take_coin,    take_coin,    play_if_paid, play_if_paid,
                                   play_if_paid, change_price, cut_power,    damage_one_file,
                                   back_up,      restore};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        dice = random_seeded(seed);
        memset(&truth, 0, sizeof truth);
        memory_store_empty(&driver->disk);
        charge_money();
        driver_set(driver, "coins.max_credits=5");
        boot();
        for (int number = 0; number < BACKUPS; number++) {
            assert_true(call(backup_make, number));
        }
        for (int step = 1; step <= STEPS; step++) {
            (step % 80 == 0 ? move_to_a_new_card
                            : steps[random_between(&dice, 0, COUNT_OF(steps) - 1)])();
            struct books books = archive.records.books;
            assert_int_equal(books.lifetime.counts[COUNTER_MONEY], truth.money);
            assert_int_equal(books.lifetime.counts[COUNTER_COINS], truth.coins);
            assert_int_equal(books.lifetime.counts[COUNTER_PLAYS], truth.plays);
            struct ledger *ledger = archive.round->files.ledger;
            assert_int_equal(sql_number(ledger, "SELECT sum(money) FROM days"), truth.money);
            // Every penny is a game's or still waits, and has bought play.
            assert_int_equal(sql_number(ledger, "SELECT sum(money) FROM games") +
                                 books.unplayed_money,
                             truth.money);
            assert_true((truth.plays + books.credits) * DEAREST + books.part_money >= truth.money);
        }
        stop();
        assert_int_equal(stored_books().lifetime.counts[COUNTER_MONEY], truth.money);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(money_in_always_equals_money_booked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
