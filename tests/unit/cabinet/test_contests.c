// The operator's contests, the weekly ones and the daily challenge, through power cuts and clocks.
#include "../service/service_test.h"
#include "ledger/score_rows.h"
#include "real_games.h"

#define FRIDAY (20826 * SECONDS_PER_DAY)
#define HOUR INT64_C(3600)

static void set_clock(int64_t time)
{
    driver_set_clock(driver, time);
    driver_run(driver, 2);
}

// Initials of "A", "B" and so on stand for AAA, BAA and so on.
static void sign_as(char letter)
{
    for (int left = 40; left > 0 && driver->cabinet->ending.signing[0].letters[0] != letter;
         left--) {
        tap(ACTION_DOWN);
    }
    tap(ACTION_START);
    run_seconds(1);
}

static void play_as(char letter, int points)
{
    play_for_points(points);
    sign_as(letter);
}

// Of relay, with one life, from Friday at 18:00 to Monday at 23:00.
static void set_a_contest(void)
{
    driver_set_clock(driver, FRIDAY + 17 * HOUR);
    switch_on("a");
    open_menu("Contests > New contest > Starts at");
    choose("Prize");
    tap(ACTION_FIRE);
    tap_times(ACTION_UP, 2);
    tap_times(ACTION_FIRE, 2);
    tap(ACTION_DOWN);
    tap(ACTION_RIGHT);
    tap(ACTION_FIRE);
    tap(ACTION_START);
    choose("Set this contest");
    tap_times(ACTION_START, 2);
}

static struct contest stored_contest(enum contest_kind kind, enum contest_state state)
{
    run_seconds(1);
    const struct contest *contest = contests_latest(&stored_records()->contests, kind, NULL, state);
    assert_non_null(contest);
    return *contest;
}

TEST(a_contest_runs_between_its_times_on_its_own_terms_and_keeps_its_winner)
{
    set_a_contest();
    play_as('E', 900);
    wait_for("contest", 60);
    assert_shows("STARTS IN 60 MINUTES");
    assert_shows("AÄ");
    assert_false(driver_shows(driver, "AÄÄ"));

    set_clock(FRIDAY + 18 * HOUR);
    driver_set(driver, "game.lives=5");
    play_as('B', 200);
    cut_the_power("b");
    play_as('C', 300);
    start_game(TOY_TEAM, 1);
    assert_int_equal(toy()->lives[0], 5);
    wait_for("contest", 200);
    assert_shows("3 DAYS LEFT");

    set_clock(FRIDAY + 96 * HOUR);
    struct contest over = stored_contest(CONTEST_SET, CONTEST_OVER);
    assert_int_equal(over.standings.count, 2);
    assert_string_equal(over.standings.rows[0].initials, "CAA");
    assert_shows("FINAL STANDINGS");
    open_menu("Upkeep > Resets");
    answer_yes("Clear high scores");
    cut_the_power("c");
    run_seconds(5);
    assert_replay_proves("relay", over.standings.rows[0]);
    start_game(TOY_RELAY, 1);
    assert_int_equal(toy()->lives[0], 5);
}

TEST(each_set_of_initials_counts_once_and_costs_nobody_else_a_place)
{
    set_a_contest();
    set_clock(FRIDAY + 20 * HOUR);
    for (int i = 0; i < TABLE_ROWS; i++) {
        play_as((char)('B' + i), 200 + 100 * i);
    }
    play_as('D', 1500);
    play_as('D', 600);
    struct score_table standings = stored_contest(CONTEST_SET, CONTEST_RUNNING).standings;
    assert_int_equal(standings.count, TABLE_ROWS);
    assert_int_equal(standings.rows[0].points, 1500);
    assert_string_equal(standings.rows[TABLE_ROWS - 1].initials, "BAA");
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        assert_true((strcmp(standings.rows[rank].initials, "DAA") == 0) == (rank == 0));
        assert_replay_proves("relay", standings.rows[rank]);
    }
}

TEST(a_game_that_began_in_time_counts_even_across_a_power_cut_and_a_lost_clock)
{
    set_a_contest();
    set_clock(FRIDAY + 94 * HOUR);
    start_game(TOY_RELAY, 1);
    tap_times(ACTION_FIRE, 2);
    driver_set_clock(driver, 0);
    cut_the_power("b");
    driver_set_clock(driver, FRIDAY + 200 * HOUR);
    tap(ACTION_FIRE);
    wait_for("playing", 3);
    tap(ACTION_DOWN);
    run_for_initials();
    sign_as('B');
    struct score winner = stored_contest(CONTEST_SET, CONTEST_OVER).standings.rows[0];
    assert_string_equal(winner.initials, "BAA");
    assert_int_equal(winner.points, 200);
}

TEST(an_assisted_game_does_not_count_and_no_contest_is_set_without_a_clock)
{
    switch_on("a");
    open_menu("Contests > New contest");
    assert_shows("set the clock");
    driver_stop(driver);

    set_a_contest();
    set_clock(FRIDAY + 20 * HOUR);
    const enum action presses[] = {ACTION_START, ACTION_DOWN,  ACTION_FIRE, ACTION_UP,
                                   ACTION_FIRE,  ACTION_START, ACTION_FIRE, ACTION_DOWN};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        tap(presses[i]);
    }
    run_for_initials();
    assert_int_equal(stored_table("relay-assisted").count, 1);
    assert_int_equal(stored_contest(CONTEST_SET, CONTEST_RUNNING).standings.count, 0);
}

static void check_winner(void *count, const struct contest *contest)
{
    assert_int_equal(contest->standings.rows[0].points, 100 * ++*(int *)count);
    assert_replay_proves("relay", contest->standings.rows[0]);
}

TEST(every_weeks_winner_is_kept_for_good_and_follows_a_correction)
{
    driver_set(driver, "scores.weekly=on");
    driver_set_clock(driver, FRIDAY);
    switch_on("a");
    const int weeks = 16;
    for (int week = 1; week <= weeks; week++) {
        play_as('B', 100 * week);
        play_as('C', 5000); // A cheat, who is found out on Monday.
        set_clock(FRIDAY + week * 7 * SECONDS_PER_DAY);
        struct score cheat = stored_contest(CONTEST_WEEKLY, CONTEST_OVER).standings.rows[0];
        archive_remove_score(&driver->cabinet->archive, cheat);
        run_seconds(1);
    }
    cut_the_power("b");
    int count = 0;
    ledger_visit_past_contests(driver->cabinet->archive.round->files.ledger, check_winner, &count);
    assert_int_equal(count, weeks - 2); // The last two are still among the records.
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), weeks);
}

TEST(one_table_is_cleared_alone)
{
    switch_on("a");
    play_as('B', 100);
    start_brawl(1);
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    open_menu("High scores > RELAY");
    answer_yes("Clear this table");
    cut_the_power("b");
    assert_int_equal(stored_table("relay").count, 0);
    assert_int_equal(stored_table("team-brawl").count, 1);
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 1);
}

static void start_the_challenge(void)
{
    wait_for("title", 100);
    tap(ACTION_START);
    for (int left = 5; left > 0 && driver->cabinet->choice.order.challenge_day == 0; left--) {
        tap(ACTION_LEFT);
    }
    assert_shows("UPHILL");
    tap(ACTION_START);
}

TEST(the_challenge_has_its_own_terms_and_table_and_the_title_names_its_leaders)
{
    driver_set(driver, "game.lives=4");
    driver_set_clock(driver, FRIDAY + 23 * HOUR);
    switch_on("a");
    start_the_challenge();
    assert_true(toy()->lives[0] == 1 && toy()->status.levels[0] == 2);
    tap_times(ACTION_FIRE, 3);
    cut_the_power("b");
    set_clock(FRIDAY + 25 * HOUR); // It is still Friday's.
    tap(ACTION_FIRE);
    wait_for("playing", 3);
    tap(ACTION_DOWN);
    run_for_initials();
    sign_as('B');
    tap(ACTION_START);
    assert_screen("choice");

    start_the_challenge();
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    run_for_initials();
    sign_as('C');
    wait_for("title", 20);
    assert_shows("LEADER: CAA 100");
    assert_shows("YESTERDAY: BAA 300");
    assert_int_equal(stored_records()->scores.count, 0);
    assert_replay_proves(DAILY_TABLE,
                         stored_contest(CONTEST_DAILY, CONTEST_RUNNING).standings.rows[0]);
}

TEST(with_no_clock_each_boot_has_a_new_challenge_and_a_restart_does_not)
{
    const char *const boots[] = {"a", "a", "b", "c"};
    uint32_t seeds[COUNT_OF(boots)];
    for (int i = 0; i < COUNT_OF(boots); i++) {
        switch_on(boots[i]);
        seeds[i] = driver->cabinet->lineup.challenge.seed;
        run_seconds(1);
        driver_kill(driver);
    }
    assert_true(seeds[0] == seeds[1] && seeds[1] != seeds[2] && seeds[2] != seeds[3] &&
                seeds[3] != seeds[0]);
}

/* A hash of how a demo goes, as the challenge of `day` or with 0 as a plain game. */
static uint64_t course_of(const struct game_mode *mode, int day, uint32_t seed)
{
    struct stage *stage = &driver->cabinet->stage;
    struct order order = {lineup_find(stage->lineup, mode), SEAT(0), 0, day};
    assert_true(stage_start_demo(stage, order, seed, 1));
    uint64_t course = 0;
    while (!stage->session.status.over && stage->session.ticks < MINUTES(8)) {
        stage_step_demo(stage, &(struct game_output){0});
        course = HASH_FIELDS(course, status_hash(stage->session.status));
    }
    return course;
}

TEST(no_twist_of_ours_comes_twice_in_30_days_and_each_changes_the_game)
{
    driver_destroy(driver);
    driver = driver_create(real_games(), real_game_count());
    switch_on("a");
    struct stage *stage = &driver->cabinet->stage;
    for (int day = 20826; day < 20826 + 30; day++) {
        struct challenge challenge = challenge_of_day(stage->lineup->catalogue, day);
        for (int later = 1; later < 30; later++) {
            struct challenge other = challenge_of_day(stage->lineup->catalogue, day + later);
            assert_true(other.twist != challenge.twist &&
                        (later > 1 || other.mode != challenge.mode));
        }
        assert_true(challenge.mode->min_players == 1 &&
                    challenge.twist->medals.points[MEDAL_BRONZE] > 0);
        /* Some twists tell only when something rare happens, such as eating the leader. */
        uint32_t seed = 0;
        while (course_of(challenge.mode, 0, seed) == course_of(challenge.mode, day, seed)) {
            if (++seed == 8) {
                fail_test("%s changes nothing", challenge.twist->title);
            }
        }
    }
}

TEST(enter_chooses_in_the_service_menu_and_start_goes_back)
{
    switch_on("a");
    tap(ACTION_SERVICE);
    for (int pressed = 1; pressed >= 0; pressed--) {
        driver_send(driver, (struct control_event){CONTROL_ACTION, .action = ACTION_START,
                                                   .pressed = pressed, .is_enter_key = true});
        driver_run(driver, 2);
    }
    assert_screen("books");
    tap_times(ACTION_START, 2);
    assert_screen("title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_contest_runs_between_its_times_on_its_own_terms_and_keeps_its_winner),
        CABINET_TEST(each_set_of_initials_counts_once_and_costs_nobody_else_a_place),
        CABINET_TEST(a_game_that_began_in_time_counts_even_across_a_power_cut_and_a_lost_clock),
        CABINET_TEST(an_assisted_game_does_not_count_and_no_contest_is_set_without_a_clock),
        CABINET_TEST(every_weeks_winner_is_kept_for_good_and_follows_a_correction),
        CABINET_TEST(one_table_is_cleared_alone),
        CABINET_TEST(the_challenge_has_its_own_terms_and_table_and_the_title_names_its_leaders),
        CABINET_TEST(with_no_clock_each_boot_has_a_new_challenge_and_a_restart_does_not),
        CABINET_TEST(no_twist_of_ours_comes_twice_in_30_days_and_each_changes_the_game),
        CABINET_TEST(enter_chooses_in_the_service_menu_and_start_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
