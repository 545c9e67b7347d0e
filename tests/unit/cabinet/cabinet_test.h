// What the tests that work a whole cabinet share. Each test gets a fresh one, with the toy games.
#pragma once

#include "cabinet/parts.h"
#include "driver.h"
#include "toy_games.h"

#include "unit.h"

static struct driver *driver;

static inline int create_driver(void **fixture)
{
    (void)fixture;
    driver = driver_create(toy_games, TOY_COUNT);
    driver_set(driver, "game.lives=1");
    return 0;
}

static inline int destroy_driver(void **fixture)
{
    (void)fixture;
    driver_destroy(driver);
    return 0;
}

#define CABINET_TEST(test) cmocka_unit_test_setup_teardown(test, create_driver, destroy_driver)

#define assert_screen(name) assert_string_equal(cabinet_screen_name(driver->cabinet), name)
#define wait_for(name, seconds) assert_true(driver_wait_for(driver, name, seconds))
#define switch_on(boot_id) assert_true(driver_start(driver, boot_id))
#define choose(label) assert_true(driver_choose_row(driver, label))

static inline void tap(enum action action)
{
    driver_tap(driver, action);
}

static inline void tap_times(enum action action, int times)
{
    for (int i = 0; i < times; i++) {
        tap(action);
    }
}

static inline void run_seconds(int seconds)
{
    driver_run(driver, SECONDS(seconds));
}

static inline void start_game(int game, int players)
{
    assert_true(driver_start_game(driver, driver->setup.games[game]->modes[0], players));
}

static inline void start_brawl(int players)
{
    assert_true(driver_start_game(driver, toy_games[TOY_TEAM]->modes[1], players));
}

// Waits out the highlight and the podium, and then until the next screen listens.
static inline void pass_the_podium(void)
{
    driver_run(driver, 2);
    while (strcmp(cabinet_screen_name(driver->cabinet), "highlight") == 0 ||
           strcmp(cabinet_screen_name(driver->cabinet), "podium") == 0) {
        driver_run(driver, 1);
    }
    run_seconds(1);
}

static inline void run_for_initials(void)
{
    pass_the_podium();
    assert_screen("initials");
}

// A game of relay, to its end.
static inline void play_for_points(int points)
{
    start_game(TOY_RELAY, 1);
    tap_times(ACTION_FIRE, points / TOY_POINTS);
    tap(ACTION_DOWN);
    pass_the_podium();
}

static inline const struct toy_state *toy(void)
{
    return driver->cabinet->stage.session.state;
}

static inline const struct records *stored_records(void)
{
    return driver_stored_records(driver);
}

static inline struct score_table stored_table(const char *game)
{
    return *scores_of(&stored_records()->scores, game);
}

static inline struct books stored_books(void)
{
    return stored_records()->books;
}

static inline struct bytes stored(const char *name)
{
    return memory_store_get(&driver->disk, name);
}

static inline void assert_replay_proves(const char *game, struct score score)
{
    char name[STORE_NAME_SIZE];
    replay_file_name(name, game, score.replay);
    struct replay_outcome outcome;
    if (!replay_verify(stored(name), toy_games, TOY_COUNT, &outcome, &driver->error)) {
        fail_test("%s: %s", name, driver->error.text);
    }
    assert_int_equal(outcome.status.scores[score.player], score.points);
}

static inline bool names(const struct cue_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->cues[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}
