// The service menu's pages for a public room: games on offer, hours, scores, clock and backup.
#include "service_test.h"
#include "settings/opening_hours.h"
#include "settings/time_zones.h"
#include "text/text_files.h"

// Marks the settings that have a row in `menu`, or in a menu under it.
static void find_setting_rows(const struct menu *menu, int found[SETTING_COUNT])
{
    const struct menu *waiting[MAX_ROWS] = {menu};
    for (int count = 1; count > 0;) {
        struct rows rows = {0};
        waiting[--count]->list(&driver->cabinet->service, &rows);
        for (const struct row *row = rows.items; row < rows.items + rows.count; row++) {
            waiting[count] = row->menu;
            count += row->menu != NULL;
            const char *label = row->step && row->argument < SETTING_COUNT
                                    ? setting_describe(row->argument)->label
                                    : NULL;
            if (label && strcmp(label, row->label) == 0) {
                found[row->argument]++;
            }
        }
    }
}

TEST(every_labelled_setting_is_translated)
{
    assert_true(language_load(ASSET_DIR "/languages/de.po", false, &(struct error){0}));
    assert_true(language_offer("de", &(struct error){0}));
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        if (setting->label) {
            assert_string_not_equal(translate(setting->help), setting->help);
        }
    }
    languages_forget();
}

TEST(every_labelled_setting_has_one_row)
{
    switch_on("a");
    driver->machine.has_marquee = true;
    driver_set(driver, "coins.slot1_value=20");
    driver_set(driver, "coins.price=50");
    // A price that is in money has no row for this.
    int found[SETTING_COUNT] = {[SETTING_coins_credits_per_coin] = 1};
    find_setting_rows(&main_menu, found);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        if (found[id] != (setting_describe(id)->label != NULL)) {
            fail_test("%s has %d rows", setting_describe(id)->key, found[id]);
        }
    }
}

TEST(modes_are_switched_one_by_one_and_the_last_stays)
{
    switch_on("a");
    open_menu("Games");
    choose("Games on offer");
    const struct lineup *lineup = &driver->cabinet->lineup;
    const struct offer *offered[MAX_OFFERS] = {NULL};
    for (int i = 0; i < lineup->count; i++) {
        tap(ACTION_FIRE);
        tap(ACTION_DOWN);
        assert_int_equal(lineup_on_offer(lineup, offered), max_int(lineup->count - i - 1, 1));
    }
    assert_ptr_equal(offered[0], &lineup->offers[lineup->count - 1]);
    for (int i = 0; i < lineup->count - 1; i++) {
        tap(ACTION_DOWN);
        tap(ACTION_FIRE);
    }
    assert_string_equal(driver->settings.game_offer, "all");
}

TEST(opening_hours_are_set_with_the_stick)
{
    switch_on("a");
    open_menu("Cabinet");
    choose("Opening hours");
    choose("Always open");
    go_to("Monday until");
    tap_times(ACTION_RIGHT, 5);
    answer_yes("Copy Monday to every day");
    go_to("Tuesday from");
    tap_times(ACTION_LEFT, 19);
    assert_shows("closed");
    cut_the_power("b");
    assert_contains(driver->settings.cabinet_opening_hours,
                    "Mon 09:00-01:30, Tue closed, Wed 09:00-01:30");
}

TEST(a_second_opening_from_the_file_outlives_a_change)
{
    driver_set(driver, "cabinet.opening_hours=Mon 09:10-12:00 14:00-18:00");
    switch_on("a");
    open_menu("Cabinet");
    choose("Opening hours");
    go_to("Monday from");
    tap(ACTION_LEFT);
    assert_contains(driver->settings.cabinet_opening_hours, "Mon 09:00-12:00 14:00-18:00,");
}

static void open_best_score(void)
{
    open_menu("High scores");
    tap(ACTION_DOWN);
    tap_times(ACTION_FIRE, 2);
}

static void play_and_sign_aaa(int points)
{
    play_for_points(points);
    wait_for("initials", 10);
    run_seconds(2);
    tap_times(ACTION_FIRE, INITIALS_LENGTH + 1);
    wait_for("title", 90);
}

TEST(one_score_is_renamed_refused_and_deleted)
{
    switch_on("a");
    play_and_sign_aaa(300);
    play_and_sign_aaa(200);
    open_best_score();
    go_to("Letter 2");
    tap(ACTION_RIGHT);
    cut_the_power("b");
    assert_string_equal(stored_table("relay").rows[0].initials, "ABA");

    open_best_score();
    answer_yes("Refuse these initials");
    cut_the_power("c");
    assert_true(settings_refuse_initials(&driver->settings, "ABA"));
    assert_string_equal(stored_table("relay").rows[0].initials, "---");

    open_best_score();
    answer_yes("Delete this score");
    cut_the_power("d");
    struct score_table table = stored_table("relay");
    assert_int_equal(table.count, 1);
    assert_int_equal(table.rows[0].points, 200);
    assert_string_equal(table.rows[0].initials, "AAA");
    assert_replay_proves("relay", table.rows[0]);
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 1);
}

static char asked[256];
static const char *reply;
static enum errand_state progress;

static void start_errand(struct errands *errands, const char *request)
{
    (void)errands;
    snprintf(asked, sizeof asked, "%s", request);
    progress = ERRAND_WORKING;
}

static enum errand_state poll_errand(struct errands *errands, const char **message)
{
    (void)errands;
    *message = reply;
    return progress;
}

static void switch_on_with_errands(void)
{
    static struct errands errands = {start_errand, poll_errand};
    driver->machine.errands = &errands;
    asked[0] = '\0';
    reply = "no stick is 100% in";
    time_zone_use("UTC");
    switch_on("a");
}

TEST(the_clock_is_set_only_to_days_that_exist)
{
    driver_set_clock(driver, 1832976000 - 60); // 2028-01-31 23:59.
    switch_on_with_errands();
    open_menu("Cabinet");
    choose("Clock");
    choose("Month");
    choose("Minute");
    assert_string_equal(asked, "");
    choose("Set the clock");
    assert_string_equal(asked, "clock 2028-02-29 23:00 +0000");
}

TEST(a_time_zone_is_chosen_by_its_city_and_the_clock_is_set_in_it)
{
    driver_set_clock(driver, 1846065600); // 2028-07-01 12:00.
    switch_on_with_errands();
    open_menu("Cabinet");
    choose("Time zone");
    choose("America");
    choose("Yakutat"); // The last city of the longest list.
    assert_string_equal(driver->settings.cabinet_time_zone, "America/Yakutat");
    time_zone_use(driver->settings.cabinet_time_zone);
    choose("Clock");
    choose("Set the clock");
    assert_string_equal(asked, "clock 2028-07-01 12:00 -0800");
}

TEST(a_cabinet_starts_on_the_date_of_the_zone_that_its_menu_chose)
{
    driver_set_clock(driver, 1846065600); // 2028-07-01 12:00.
    switch_on_with_errands();
    open_menu("Cabinet");
    choose("Time zone");
    choose("America");
    choose("Adak");
    driver_run(driver, 5 * TICKS_PER_SECOND);
    int today = driver->cabinet->archive.calendar.today;
    driver_set_clock(driver, 1846065600 + 14 * 60 * 60); // Tomorrow in UTC, but not in Adak.
    driver_stop(driver);
    switch_on("b");
    assert_int_equal(driver->cabinet->archive.calendar.today, today);
}

static void list_files(const char *row, const char *request)
{
    switch_on_with_errands();
    open_menu("Upkeep > USB stick");
    choose(row);
    assert_string_equal(asked, request);
    reply = "77\tmessage.txt\tpictures/100%s.jpg\tgames/hopper";
    progress = ERRAND_DONE;
    driver_run(driver, 30);
}

TEST(all_of_a_sticks_files_come_unless_one_is_left_out)
{
    list_files("Bring in files", "list stick");
    choose("pictures/100%s.jpg");
    choose("Bring in the chosen files");
    assert_memory_equal(asked, "bring 77 101", 12);
}

TEST(no_file_is_removed_unless_it_is_chosen_and_the_question_is_answered)
{
    list_files("Remove files", "list own");
    choose("Remove the chosen files");
    choose("games/hopper");
    assert_string_equal(asked, "list own");
    answer_yes("Remove the chosen files");
    assert_memory_equal(asked, "remove 77 001", 13);
}

#define NOON_ON_A_WEDNESDAY 1833105600 // 2028-02-02.
#define DAY ((int64_t)24 * 60 * 60)

static void take_coins_on(int days_ago, int coins)
{
    driver_set_clock(driver, NOON_ON_A_WEDNESDAY - days_ago * DAY);
    run_seconds(1);
    tap_times(ACTION_COIN, coins);
    run_seconds(1);
}

// Whether `value` stands on the same line as `label`.
static bool line_shows(const char *label, const char *value)
{
    driver_describe(driver, 320, 240);
    const struct scene_layer *layer = &driver->scene->foreground;
    for (const struct scene_item *a = layer->items; a < layer->items + layer->count; a++) {
        for (const struct scene_item *b = layer->items; b < layer->items + layer->count; b++) {
            if (a->kind == ITEM_TEXT && b->kind == ITEM_TEXT && a->label.y == b->label.y &&
                strcmp(a->text, label) == 0 && strcmp(b->text, value) == 0) {
                return true;
            }
        }
    }
    return false;
}

TEST(cash_up_shows_the_coins_of_each_period)
{
    driver_set(driver, "coins.currency=GBP");
    driver_set(driver, "coins.slot1_value=20");
    switch_on("a");
    tap(ACTION_COIN);
    take_coins_on(3, 7);
    take_coins_on(2, 2);
    take_coins_on(1, 3);
    take_coins_on(0, 4);
    open_menu("Books");
    assert_true(line_shows("Today", "80p") && line_shows("Yesterday", "3"));
    assert_true(line_shows("This week", "£1.80") && line_shows("Last week", "7"));
    assert_true(line_shows("No date", "20p"));
    tap(ACTION_RIGHT);
    assert_true(line_shows("2028-01-31", "40p"));
    tap_times(ACTION_LEFT, 2);
    assert_true(line_shows("Money", "£3.40"));
}

TEST(the_books_trust_a_clock_that_the_operator_has_set_back)
{
    switch_on_with_errands();
    take_coins_on(-366, 1);
    open_menu("Cabinet");
    choose("Clock");
    tap(ACTION_LEFT);
    choose("Set the clock");
    assert_string_equal(asked, "clock 2028-02-02 12:00 +0000");
    progress = ERRAND_DONE;
    run_seconds(1);
    take_coins_on(0, 1);
    assert_int_equal(driver->cabinet->archive.calendar.today, NOON_ON_A_WEDNESDAY / DAY);
}

TEST(a_restore_says_what_it_would_change_and_asks_and_a_failure_is_shown)
{
    switch_on_with_errands();
    open_menu("Upkeep > Backup");
    for (int look = 0; look < 2; look++) {
        choose(look == 0 ? "Restore from a USB stick" : "Look at another backup");
        assert_string_equal(asked, look == 0 ? "check stick" : "check stick 1");
        progress = ERRAND_DONE;
        driver_run(driver, 1);
        assert_shows("WHAT WOULD CHANGE");
        tap(ACTION_FIRE);
    }
    choose("Restore this backup");
    tap(ACTION_FIRE);
    assert_string_equal(asked, "check stick 1");
    answer_yes("Restore this backup");
    assert_string_equal(asked, "restore stick 1");
    tap(ACTION_START);
    assert_shows("PLEASE WAIT");
    progress = ERRAND_FAILED;
    driver_run(driver, 1);
    assert_shows("no stick is 100% in");
    tap(ACTION_FIRE);
    choose("Back up to the card");
    assert_string_equal(asked, "backup card");
}

TEST(without_a_helper_nothing_offers_its_work)
{
    switch_on("a");
    tap(ACTION_SERVICE);
    choose("Upkeep");
    assert_false(driver_go_to_row(driver, "Backup"));
    choose("Back");
    choose("Cabinet");
    choose("Clock");
    assert_shows("CABINET");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_labelled_setting_is_translated),
        CABINET_TEST(every_labelled_setting_has_one_row),
        CABINET_TEST(modes_are_switched_one_by_one_and_the_last_stays),
        CABINET_TEST(opening_hours_are_set_with_the_stick),
        CABINET_TEST(a_second_opening_from_the_file_outlives_a_change),
        CABINET_TEST(one_score_is_renamed_refused_and_deleted),
        CABINET_TEST(the_clock_is_set_only_to_days_that_exist),
        CABINET_TEST(a_time_zone_is_chosen_by_its_city_and_the_clock_is_set_in_it),
        CABINET_TEST(a_cabinet_starts_on_the_date_of_the_zone_that_its_menu_chose),
        CABINET_TEST(all_of_a_sticks_files_come_unless_one_is_left_out),
        CABINET_TEST(no_file_is_removed_unless_it_is_chosen_and_the_question_is_answered),
        CABINET_TEST(cash_up_shows_the_coins_of_each_period),
        CABINET_TEST(the_books_trust_a_clock_that_the_operator_has_set_back),
        CABINET_TEST(a_restore_says_what_it_would_change_and_asks_and_a_failure_is_shown),
        CABINET_TEST(without_a_helper_nothing_offers_its_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
