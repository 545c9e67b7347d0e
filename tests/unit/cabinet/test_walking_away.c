// People leave in mid-game, and whatever they leave behind, the cabinet is soon free again.
#include "base/file.h"
#include "cabinet_test.h"
#include "real_games.h"

#include <stdlib.h>

#define PROMISED_TICKS SECONDS(90)

static const struct session *session(void)
{
    return &driver->cabinet->stage.session;
}

static void use_real_games(void)
{
    driver_destroy(driver);
    driver = driver_create(real_games(), real_game_count());
}

// Returns whether anybody was asked on the way.
static bool wait_for_attract_cycle(void)
{
    bool asked = false;
    for (int tick = 0; driver->cabinet->screen->group != GROUP_ATTRACT; tick++) {
        assert_between(tick, 0, PROMISED_TICKS);
        asked |= tick % SECONDS(4) == 0 && driver_shows(driver, "STILL THERE");
        driver_run(driver, 1);
    }
    return asked;
}

// The seat's player goes on moving the stick.
static void stay_for(int seat, int seconds)
{
    for (int second = 0; second < seconds && driver->cabinet->play.live; second++) {
        driver_tap_as(driver, seat, second % 2 ? ACTION_LEFT : ACTION_RIGHT);
        driver_run(driver, SECONDS(1) - 4);
    }
}

// The recording must prove the scores, and the table must hold the best of them.
static void assert_game_is_kept(void)
{
    const struct catalogue *games = &driver->cabinet->lineup.catalogue;
    const struct recorder *recorder = &driver->cabinet->play.recorder;
    struct replay_outcome outcome;
    assert_true(replay_verify((struct bytes){recorder->data, recorder->size}, games->types,
                              games->count, &outcome, &driver->error));
    assert_memory_equal(outcome.status.scores, session()->status.scores,
                        sizeof outcome.status.scores);
    int best = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        best = max_int(best,
                       outcome.status.players & SEAT(player) ? outcome.status.scores[player] : 0);
    }
    run_seconds(1);
    assert_int_equal(stored_table(session_table(session()).text).rows[0].points, best);
}

enum leaving { JUST_LEAVE, LEAVE_STUCK, LEAVE_PAUSED, LEAVE_ONE_BY_ONE, WAYS_OF_LEAVING };

static void leave(const struct game_mode *mode, int players, enum leaving way)
{
    use_real_games();
    driver_set(driver, way == LEAVE_ONE_BY_ONE ? "cabinet.cocktail=on" : "cabinet.cocktail=off");
    driver_set(driver, "game.lives=9");
    switch_on("a");
    assert_true(driver_start_game(driver, mode, players));
    stay_for(0, way == LEAVE_ONE_BY_ONE && players > 1 ? 60 : 6);
    if (way == LEAVE_ONE_BY_ONE && players > 1 && mode->company != COMPANY_IN_TURNS &&
        driver->cabinet->play.live) {
        assert_int_equal(presence_away(&driver->cabinet->play.presence),
                         FIRST_SEATS(players) & ~SEAT(0));
    }
    for (int seat = 0; seat < players && way == LEAVE_STUCK; seat++) {
        driver_hold(driver, seat, ACTION_DOWN, true);
        driver_hold(driver, seat, ACTION_FIRE, true);
    }
    if (way == LEAVE_PAUSED) {
        tap(ACTION_START);
        assert_screen("paused");
    }
    if (!wait_for_attract_cycle() && !session()->status.over) {
        fail_test("nobody was asked in %s, with %d players leaving in way %d", mode->id, players,
                  way);
    }
    assert_game_is_kept();
}

TEST(every_mode_gives_way_however_it_is_left)
{
    for (int game = 0; game < real_game_count(); game++) {
        const struct game_type *type = real_games()[game];
        for (int i = 0; i < game_mode_count(type); i++) {
            for (enum leaving way = JUST_LEAVE; way < WAYS_OF_LEAVING; way++) {
                leave(type->modes[i], type->modes[i]->min_players, way);
                leave(type->modes[i], type->modes[i]->max_players, way);
            }
        }
    }
}

// In this recording the fish is left where no chaser ever comes, and an hour passes.
TEST(a_parked_maze_game_ends_and_its_recording_still_plays_out)
{
    struct bytes file;
    assert_true(
        file_read(SOURCE_DIR "/tests/fixtures/parked.replay", 1 << 20, &file, &driver->error));
    use_real_games();
    switch_on("a");
    struct stage *stage = &driver->cabinet->stage;
    assert_true(stage_start_replay(stage, file));
    playback_run(&stage->playback, &stage->session);
    assert_int_equal(stage->playback.state, PLAYBACK_ENDED);
    assert_int_equal(session()->ticks, MINUTES(60));

    // The same game again, with a person making the same moves.
    static struct playback moves;
    struct session recorded;
    session_init(&recorded);
    assert_true(playback_start(&moves, file, &stage->lineup->catalogue, &recorded));
    assert_true(stage_start_replay(stage, file));
    stage->content = moves.content;
    play_begin(&driver->cabinet->play, SEAT(0));
    flow_follow(driver->cabinet, answer(RESUME_GAME));
    int64_t since_touch = 0;
    for (unsigned before = 0; driver->cabinet->play.live; since_touch++) {
        unsigned held = playback_step(&moves, &recorded, &(struct game_output){0})->players[0].held;
        for (enum action action = ACTION_UP; action <= ACTION_FIRE; action++) {
            if ((held ^ before) & ACTION_BIT(action)) {
                driver_hold(driver, 0, action, held & ACTION_BIT(action));
                since_touch = 0;
            }
        }
        before = held;
        driver_run(driver, 1);
    }
    assert_screen("title");
    assert_between(since_touch, ASK_AFTER_TICKS, PROMISED_TICKS);
    assert_game_is_kept();
    assert_int_equal(session()->status.scores[0], 2180);
    session_finish(&recorded);
    free(file.data);
}

TEST(any_touch_answers_and_a_trembling_stick_does_not)
{
    const struct control_event touches[] = {
        {CONTROL_ACTION, .action = ACTION_START, .pressed = true},
        {CONTROL_ACTION, .player = 3, .action = ACTION_LEFT, .pressed = true},
        {CONTROL_ACTION, .action = ACTION_MUTE, .pressed = true},
        {CONTROL_RAW, .pressed = true, .is_dead = true, .model = "pad"},
        {CONTROL_MOTION, .x = 1},
        {CONTROL_STICK, .x = 0.4F},
        {CONTROL_POINT, .x = 100, .y = 100},
    };
    switch_on("a");
    start_game(TOY_TEAM, 1);
    for (int i = 0; i < COUNT_OF(touches); i++) {
        run_seconds(45);
        assert_true(driver_shows(driver, "STILL THERE?"));
        driver_send(driver, touches[i]);
        driver_run(driver, 1);
        assert_screen("playing");
        assert_false(driver_shows(driver, "STILL THERE?"));
    }
    for (int second = 0; second < 51; second++) {
        driver_send(driver,
                    (struct control_event){CONTROL_STICK, .x = 0.4F + 0.05F * (second % 2)});
        run_seconds(1);
    }
    assert_screen("title");
}

TEST(one_of_two_is_dropped_with_the_score_they_earned_and_may_come_back)
{
    driver_set(driver, "game.lives=9");
    switch_on("a");
    start_game(TOY_TEAM, 2);
    driver_tap_as(driver, 1, ACTION_FIRE);
    stay_for(0, 40);
    assert_true(driver_shows(driver, "STILL THERE, PLAYER 2?"));
    stay_for(0, 14);
    assert_true(driver_shows(driver, "COMPUTER PLAYS FOR PLAYER 2"));
    assert_true(toy()->status.scores[1] > TOY_POINTS);
    assert_int_equal(session()->status.scores[1], TOY_POINTS);

    driver_tap_as(driver, 1, ACTION_UP);
    driver_tap_as(driver, 1, ACTION_FIRE);
    tap(ACTION_PAUSE);
    run_seconds(1);
    driver_kill(driver);
    switch_on("b");
    assert_int_equal(session()->status.scores[1], 2 * TOY_POINTS);

    tap(ACTION_START);
    stay_for(0, 55);
    tap(ACTION_FIRE);
    tap_times(ACTION_DOWN, 9);
    wait_for("initials", 20);
    run_seconds(1);
    tap(ACTION_START);
    assert_screen("results"); // The other is not asked for initials.
    assert_game_is_kept();
    assert_int_equal(session()->status.scores[1], 2 * TOY_POINTS);
}

TEST(someone_who_waits_for_a_turn_is_not_asked_and_an_absent_turn_is_played_out)
{
    driver_set(driver, "cabinet.cocktail=on");
    driver_set(driver, "game.lives=3");
    switch_on("a");
    start_game(TOY_RELAY, 2);
    stay_for(0, 100);
    assert_false(driver_shows(driver, "STILL THERE"));
    tap(ACTION_DOWN);
    assert_int_equal(session()->status.turn, 1);
    stay_for(0, 45);
    assert_true(driver_shows(driver, "STILL THERE, PLAYER 2?"));
    stay_for(0, 10);
    assert_int_equal(session()->status.turn, 0);
}

TEST(four_sets_of_initials_or_a_restored_game_do_not_outlast_the_promise)
{
    switch_on("a");
    start_brawl(4);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        driver_tap_as(driver, seat, ACTION_FIRE);
        driver_tap_as(driver, seat, ACTION_DOWN);
    }
    assert_screen("podium");
    wait_for_attract_cycle();
    assert_int_equal(stored_table("team-brawl").count, 4);

    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    driver_stop(driver);
    switch_on("b");
    assert_screen("paused");
    assert_true(wait_for_attract_cycle());
    assert_game_is_kept();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(every_mode_gives_way_however_it_is_left),
        CABINET_TEST(a_parked_maze_game_ends_and_its_recording_still_plays_out),
        CABINET_TEST(any_touch_answers_and_a_trembling_stick_does_not),
        CABINET_TEST(one_of_two_is_dropped_with_the_score_they_earned_and_may_come_back),
        CABINET_TEST(someone_who_waits_for_a_turn_is_not_asked_and_an_absent_turn_is_played_out),
        CABINET_TEST(four_sets_of_initials_or_a_restored_game_do_not_outlast_the_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
