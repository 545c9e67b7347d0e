// The screens that players see, in every mode.
#include "tour.h"

#include <stdio.h>
#include <string.h>

static bool is_on(const char *screen)
{
    return strcmp(cabinet_screen_name(driver->cabinet), screen) == 0;
}

static void shoot_mode(const char *page, const struct offer *offer, const char *screen,
                       float seconds)
{
    char name[96];
    snprintf(name, sizeof name, "%s-%s-%s", page, offer->game->id, offer->mode->id);
    shoot(name, screen, seconds);
}

// Moves the players' sticks and buttons as the autopilot would.
static void play_for(int seconds)
{
    struct session *session = &driver->cabinet->stage.session;
    struct game_input before = {0};
    for (int64_t left = SECONDS(seconds); left >= 0; left--) {
        struct game_input input = {0};
        if (left > 0 && driver->cabinet->play.live) {
            session_autopilot(session, SKILL_DEMO, &input);
        } else {
            left = 0;
        }
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            unsigned held = input.players[seat].held;
            for (enum action action = ACTION_UP; action <= ACTION_FIRE; action++) {
                if ((held ^ before.players[seat].held) & ACTION_BIT(action)) {
                    driver_hold(driver, seat, action, held & ACTION_BIT(action));
                }
            }
        }
        before = input;
        driver_run(driver, 1);
    }
    driver_run(driver, 2);
}

static void leave_game(void)
{
    if (driver->cabinet->play.live) {
        driver_tap(driver, ACTION_PAUSE);
        driver_tap(driver, ACTION_DOWN);
        driver_tap(driver, ACTION_FIRE);
    }
    driver_run(driver, 2);
    while (is_on("highlight") || is_on("podium")) {
        driver_run(driver, 1);
    }
    driver_run(driver, SECONDS(1));
}

static void sign(int seat, const char *initials)
{
    const struct ending *ending = &driver->cabinet->ending;
    for (int i = 0; initials[i] && (ending->signers & SEAT(seat)); i++) {
        for (int left = 40; left > 0 && ending->signing[seat].letters[i] != initials[i]; left--) {
            driver_tap_as(driver, seat, ACTION_DOWN);
        }
        driver_tap_as(driver, seat, initials[i + 1] ? ACTION_FIRE : ACTION_RIGHT);
    }
}

static void play_and_sign(const struct offer *offer, int players, int seconds, bool in_pictures)
{
    static const char *const names[] = {"CPU", "RAM", "KMS", "USB", "CRT", "LED", "DAC"};
    static int next_name;
    require(driver_start_game(driver, offer->mode, players), "starting a game");
    play_for(seconds);
    if (in_pictures && driver->cabinet->play.live) {
        shoot_mode("playing", offer, "playing", 0);
    }
    leave_game();
    if (in_pictures && players > 1 && is_on("initials")) {
        shoot_mode("initials", offer, "initials", 0);
    }
    for (int seat = 0; seat < players && is_on("initials"); seat++) {
        sign(seat, names[next_name++ % COUNT_OF(names)]);
        driver_tap_as(driver, seat, ACTION_START);
    }
    require(driver_wait_for(driver, "results", 50), "results");
    if (in_pictures) {
        shoot_mode("results", offer, "results", 1.5F);
    }
}

static void tour_every_mode(void)
{
    const struct lineup *lineup = &driver->cabinet->lineup;
    for (const struct offer *offer = lineup->offers; offer < lineup->offers + lineup->count;
         offer++) {
        for (int game = 0; game < (offer == lineup->offers ? 7 : 2); game++) {
            play_and_sign(offer, offer->mode->min_players, 8 + game * 11 % 30, false);
        }
        play_and_sign(offer, offer->mode->max_players, 20, true);
    }
    shoot("results-table", "results", 10);

    driver_tap(driver, ACTION_RIGHT);
    driver_tap(driver, ACTION_RIGHT);
    shoot("choice-challenge", "choice", 2.5F);
    for (int i = 0; i < lineup->count; i++) {
        driver_tap(driver, ACTION_RIGHT);
        shoot_mode("choice", driver->cabinet->choice.order.offer, "choice", 2.5F);
    }
}

static void tour_attract_cycle(void)
{
    const struct attract *attract = &driver->cabinet->attract;
    shoot("title", "title", 2);
    for (int mode = 0; mode < driver->cabinet->lineup.count; mode++) {
        require(driver_wait_for(driver, "help", 200), "help");
        while (!is_on("title")) {
            const char *page = cabinet_screen_name(driver->cabinet);
            shoot_mode(page, attract->featured, page, strcmp(page, "attract-demo") == 0 ? 8.5F : 3);
            driver_tap(driver, ACTION_RIGHT);
        }
    }
}

static void tour_a_paid_game(void)
{
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "coins.coins_per_credit=2");
    driver_set(driver, "coins.currency=GBP");
    driver_set(driver, "cabinet.message=Bienvenue au Café des Étoiles");
    driver_tap(driver, ACTION_COIN);
    shoot("title-coins", "title", 2.6F);
    driver_tap(driver, ACTION_START);
    while (driver->cabinet->choice.order.offer != driver->cabinet->lineup.offers) {
        driver_tap(driver, ACTION_RIGHT);
    }
    driver_tap(driver, ACTION_UP);
    shoot("choice-unpaid", "choice", 2.5F);
    driver_tap(driver, ACTION_COIN);
    driver_tap(driver, ACTION_UP);
    driver_tap(driver, ACTION_RIGHT);
    shoot("choice", "choice", 2.5F);
    driver_tap(driver, ACTION_START);
    play_for(30);
    driver_touch(driver, (struct point){120, 100});
    shoot("playing-by-touch", "playing", 0);
    driver_tap(driver, ACTION_START);
    shoot("paused", "paused", 1);
    shoot("paused-long", "paused", 70);
    driver_kill(driver);
    driver_start(driver, "second boot");
    shoot("restored", "paused", 1);
    driver_tap(driver, ACTION_FIRE);
    shoot("resuming", "resuming", 0.1F);
    driver_wait_for(driver, "playing", 2);
    play_for(20);
    leave_game();
    sign(0, "FL");
    shoot("initials", "initials", 3);
    driver_tap(driver, ACTION_START);
    shoot("results", "results", 2.5F);
}

// Keeps only the first player's controls in use.
static void play_alone_for(int seconds)
{
    for (int second = 0; second < seconds; second++) {
        driver_tap(driver, second % 2 ? ACTION_LEFT : ACTION_RIGHT);
        driver_run(driver, SECONDS(1));
    }
}

static void tour_comings_and_goings(void)
{
    const struct offer *offer = driver->cabinet->lineup.offers;
    while (offer->mode->company != COMPANY_VERSUS) {
        offer++;
    }
    for (int coin = 0; coin < 6; coin++) {
        driver_tap(driver, ACTION_COIN);
    }
    require(driver_start_game(driver, offer->mode, 2), "starting a game");
    play_alone_for(32);
    shoot("playing-still-there", "playing", 0);
    play_alone_for(19);
    shoot("playing-one-away", "playing", 0);
    driver_tap_as(driver, 2, ACTION_START);
    leave_game();
    require(driver_wait_for(driver, "results", 50), "results");
    shoot("results-refund", "results", 1);
}

static void tour_a_public_room(void)
{
    driver_set(driver, "coins.free_play=on");
    driver_set(driver, "game.assists=on");
    driver_set(driver, "game.time_limit_minutes=1");
    driver_set(driver, "game.pause_limit_seconds=30");
    require(driver_wait_for(driver, "title", 20), "title");
    driver_tap(driver, ACTION_START);
    const enum action presses[] = {ACTION_DOWN, ACTION_FIRE, ACTION_DOWN};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_tap(driver, presses[i]);
    }
    shoot("assists", "assists", 0.5F);
    require(driver_wait_for(driver, "title", 40), "title");
    require(driver_start_game(driver, driver->cabinet->lineup.offers[1].mode, 1),
            "starting a game");
    play_for(35);
    shoot("playing-time-limit", "playing", 0);
    driver_tap(driver, ACTION_START);
    shoot("paused-with-limit", "paused", 1);
    require(driver_wait_for(driver, "title", 200), "title");
    driver_set(driver, "coins.free_play=off");
}

static void tour_prices_and_languages(void)
{
    char languages[64] = "cabinet.language=en";
    for (int i = 1; i < language_count(); i++) {
        snprintf(strchr(languages, '\0'), 8, ",%s", language_code(i));
    }
    const char *const settings[][2] = {{"coins.slot1_value=20", "coins.slot1_value=0"},
                                       {"coins.price=50", "coins.price=0"},
                                       {"coins.bonus_price=100", "coins.bonus_price=0"},
                                       {"coins.bonus_plays=3", "coins.bonus_plays=0"},
                                       {languages, "cabinet.language=en"}};
    for (int undo = 0; undo <= 1; undo++) {
        for (int i = 0; i < COUNT_OF(settings); i++) {
            driver_set(driver, settings[i][undo]);
        }
        if (!undo) {
            driver_tap(driver, ACTION_COIN);
            driver_tap(driver, ACTION_DOWN);
            shoot("title-prices", "title", 1);
            driver_tap_as(driver, 1, ACTION_COIN);
            shoot("title-useless-coin", "title", 0.5F);
        }
    }
}

static void tour_troubles(void)
{
    driver->machine.input_problem = "No permission to read /dev/input: join the input group.";
    driver->settings.mistake_count = 1;
    driver_tap(driver, ACTION_VOLUME_DOWN);
    shoot("troubles", "title", 1);
    driver->machine.input_problem = NULL;
    driver->settings.mistake_count = 0;
    driver_run(driver, MINUTES(15));
    shoot("dimmed", "title", 2);
    driver_tap(driver, ACTION_LEFT);
}

static void play_the_challenge(const char *initials, bool in_pictures)
{
    require(driver_wait_for(driver, "title", 200), "title");
    driver_tap(driver, ACTION_START);
    while (driver->cabinet->choice.order.challenge_day == 0) {
        driver_tap(driver, ACTION_LEFT);
    }
    driver_tap(driver, ACTION_START);
    play_for(in_pictures ? 300 : 20);
    if (in_pictures) {
        shoot("highlight", "highlight", 2);
        shoot("podium", "podium", 1);
    }
    leave_game();
    sign(0, initials);
    driver_tap(driver, ACTION_START);
}

// On a day whose challenge is a game of rounds.
static void tour_contests(void)
{
    int day = 20826;
    while (strcmp(challenge_of_day(driver->cabinet->lineup.catalogue, day).mode->id,
                  "food-chain") != 0) {
        day++;
    }
    driver_set(driver, "coins.free_play=on");
    driver_set(driver, "game.time_limit_minutes=0");
    driver_set(driver, "scores.weekly=on");
    driver_set_clock(driver, (day - 1) * SECONDS_PER_DAY + 60000);
    play_the_challenge("OLD", false);
    driver_set_clock(driver, day * SECONDS_PER_DAY + 60000);
    play_the_challenge("NEW", true);
    require(driver_wait_for(driver, "title", 200), "title");
    shoot("title-challenge", "title", 2);

    const struct offer *offer = driver->cabinet->lineup.offers;
    driver_set(driver, "game.lives=5");
    play_and_sign(offer, 1, 25, false);
    struct contest contest = {CONTEST_SET,
                              CONTEST_WAITING,
                              day * SECONDS_PER_DAY,
                              (day + 3) * SECONDS_PER_DAY,
                              STANDARD_TERMS,
                              "WIN A CRATE OF LEMONADE",
                              {"maze"}};
    contests_add(&driver->cabinet->archive.records.contests, &contest);
    for (int game = 0; game < 3; game++) {
        play_and_sign(offer, 1, 10 + 7 * game, false);
    }
    driver_run(driver, SECONDS(2));
    driver_tap(driver, ACTION_RIGHT);
    shoot("choice-contest", "choice", 1);
    const char *const pages[] = {"contest", "week-scores", "challenge"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        require(driver_wait_for(driver, pages[i], 900), pages[i]);
        shoot(pages[i], pages[i], 2);
    }
    shoot_marquees();
    driver_set(driver, "game.lives=3");
    driver_set(driver, "coins.free_play=off");
}

void tour_players(void)
{
    shoot("title-fresh", "title", 2);
    require(driver_wait_for(driver, "scores", 60), "scores");
    shoot("scores-fresh", "scores", 2);
    tour_every_mode();
    tour_attract_cycle();
    tour_a_paid_game();
    tour_comings_and_goings();
    tour_a_public_room();
    tour_prices_and_languages();
    tour_troubles();
    tour_contests();
}
