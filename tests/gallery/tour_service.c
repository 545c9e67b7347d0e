// The service menu.
#include "base/warnings.h"
#include "tour.h"

#include <string.h>

static void choose(const char *label)
{
    require(driver_choose_row(driver, label), label);
}

static void shoot_report(const char *label, const char *screen)
{
    choose(label);
    shoot(screen, screen, 0.5F);
    driver_tap(driver, ACTION_SERVICE);
}

static void shoot_menu(const char *label, const char *name)
{
    choose(label);
    shoot(name, "service", 0);
}

static void say_yes(void)
{
    driver_tap(driver, ACTION_RIGHT);
    driver_tap(driver, ACTION_FIRE);
}

// Shoots the menu that is up with the cursor on each row in turn, since each has its own help.
static void shoot_rows(const char *name, const char *last_row)
{
    for (int row = 1; !service_is_on_row(&driver->cabinet->service, last_row); row++) {
        char numbered[64];
        snprintf(numbered, sizeof numbered, "service-%s-%02d", name, row);
        require(row < 100, last_row);
        shoot(numbered, "service", 0);
        driver_tap(driver, ACTION_DOWN);
    }
}

static void enter(const char *label, const char *name)
{
    choose(label);
    shoot_rows(name, "Back");
}

static void ask(const char *label, const char *name)
{
    shoot_menu(label, name);
    driver_tap(driver, ACTION_START);
}

static void back(int levels)
{
    for (int i = 0; i < levels; i++) {
        choose("Back");
    }
}

static void tour_settings(void)
{
    enter("Pricing", "pricing");
    enter("Values of coins", "money");
    back(2);
    enter("Games", "games");
    shoot_menu("Games on offer", "service-offer");
    back(2);
    enter("Hardware", "hardware");
    enter("Screen", "screen");
    enter("Video mode", "video-mode");
    shoot_menu("1280 x 720, 60 Hz", "service-video-trial");
    back(2);
    shoot_report("Colour bars", "colour-bars");
    shoot_report("Crosshatch", "crosshatch");
    back(1);
    driver_set(driver, "sound.device=hdmi:CARD=vc4,DEV=0");
    enter("Sound", "sound");
    shoot_report("Speaker test", "speaker-test");
    back(1);
    enter("Controls", "controls");
    enter("Map controls", "mapping");
    back(2);
    enter("Timing", "timing");
    shoot_report("Where the lag is", "lag");
    shoot_report("Timing figures", "timing");
    back(2);
}

static void type_ones(void)
{
    for (int digit = 0; digit < PIN_LENGTH; digit++) {
        driver_tap(driver, ACTION_FIRE);
    }
    driver_run(driver, TICKS_PER_SECOND);
}

static void tour_cabinet(void)
{
    enter("Cabinet", "cabinet");
    ask("Open with Start + Up", "service-chord-question");
    enter("Language", "language");
    back(1);
    enter("PIN", "pin");
    shoot_menu("Set a new PIN", "service-pin-question");
    say_yes();
    type_ones();
    driver_tap(driver, ACTION_FIRE);
    shoot("pin", "pin", 0);
    driver_tap(driver, ACTION_START);
    back(1);
    driver_set(driver, "cabinet.opening_hours=Tue-Sat 17:00-01:30");
    shoot_menu("Opening hours", "service-hours");
    back(1);
    driver_set(driver, "cabinet.opening_hours=always");
    shoot_menu("Time zone", "service-regions");
    shoot_menu("America", "service-cities");
    choose("Argentina/Buenos Aires");
    shoot("service-time-zone", "service", 0);
    shoot_menu("Clock", "service-clock");
    back(2);
}

static bool is_listing, is_checking;

static void start_errand(struct errands *errands, const char *request)
{
    (void)errands;
    is_checking = strncmp(request, "check", strlen("check")) == 0;
    is_listing = strncmp(request, "list", strlen("list")) == 0;
}

static enum errand_state end_errand(struct errands *errands, const char **message)
{
    (void)errands;
    if (is_listing) {
        *message = "1\tmessage.txt\tgames/hopper\tmazes/anchor.txt\tIMG_20270104_201533.jpg\t"
                   "pictures/Christmas party at the Crow...";
        return ERRAND_DONE;
    }
    *message = is_checking ? "It is from The Crown, up to 2027-01-04. The books keep their "
                             "takings, and gain 212 coins. High scores: 14 come, 3 go. The menu's "
                             "settings change. The PIN becomes the backup's. It brings "
                             "flipcade.ini, mazes/anchor.txt, pictures/quiz.png and 4 more."
                           : "No USB stick was found.";
    return is_checking ? ERRAND_DONE : ERRAND_FAILED;
}

static void tour_books(void)
{
    driver_set(driver, "coins.currency=EUR");
    driver_set(driver, "coins.slot1_value=50");
    driver_set_clock(driver, 0);
    choose("Books");
    shoot("books-no-clock", "books", 0.1F);
    for (int64_t day = 0; day < 14; day++) {
        driver_set_clock(driver, (21200 + day) * 24 * 60 * 60);
        driver_run(driver, 1);
        for (int coins = 1 + (int)(day * 5 % 7); coins > 0; coins--) {
            driver_tap(driver, ACTION_COIN);
        }
    }
    const char *const pages[] = {"books", "books-days", "books-week", "books-games",
                                 "books-totals"};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        shoot(pages[i], "books", 0.1F);
        driver_tap(driver, ACTION_RIGHT);
    }
    driver_tap(driver, ACTION_FIRE);
}

static void tour_contests(void)
{
    enter("Contests", "contests");
    enter("New contest", "new-contest");
    choose("Prize");
    for (int key = 0; key < 9; key++) {
        driver_tap(driver, ACTION_FIRE);
        driver_tap(driver, key % 2 ? ACTION_RIGHT : ACTION_DOWN);
    }
    shoot("typewriter", "typewriter", 0);
    driver_tap(driver, ACTION_START);
    shoot_menu("Set this contest", "service-contest-set");
    ask("End the contest", "service-contest-question");
    back(1);
}

static void tour_records(void)
{
    tour_books();
    shoot_menu("High scores", "service-tables");
    if (driver->cabinet->archive.records.scores.count > 0) {
        driver_tap(driver, ACTION_DOWN);
        driver_tap(driver, ACTION_FIRE);
        shoot("service-table", "service", 0);
        driver_tap(driver, ACTION_FIRE);
        shoot("service-score", "service", 0);
        back(2);
    }
    back(1);
    tour_contests();
    enter("Upkeep", "upkeep");
    enter("USB stick", "stick");
    choose("Bring in files");
    shoot("service-bring-in", "service", 0.5F);
    back(1);
    choose("Remove files");
    shoot("service-remove", "service", 0.5F);
    choose("games/hopper");
    ask("Remove the chosen files", "service-remove-question");
    back(1);
    choose("Update");
    driver_run(driver, 30);
    driver_tap(driver, ACTION_FIRE);
    shoot_rows("update", "Back");
    back(2);
    enter("Backup", "backup");
    choose("Restore from the card");
    shoot("restore-changes", "errand", 0.5F);
    driver_tap(driver, ACTION_FIRE);
    ask("Restore this backup", "service-restore-question");
    shoot_rows("restore", "Back");
    back(1);
    shoot_report("Back up to a USB stick", "errand");
    back(1);
    enter("Resets", "resets");
    ask("Reset settings", "service-reset-question");
    back(2);
}

static void tour_troubles(void)
{
    warnings_add("gallery", "/etc/flipcade/flipcade.ini: line 2: unknown setting "
                            "\"coins.free_paly\"; the nearest is coins.free_play");
    warnings_add("gallery", "until the settings file is mended, the last good values are used for "
                            "coins.free_play");
    shoot_report("Warnings", "warnings");
    driver->disk.disk_full = true;
    driver_tap(driver, ACTION_COIN);
    shoot("service-disk-full", "service", 1);
    warnings_clear("gallery");
    choose("Exit");

    driver_set(driver, "cabinet.pin=2222");
    driver_tap(driver, ACTION_SERVICE);
    for (int try = 0; try < 3; try++) {
        type_ones();
    }
    shoot("pin-wait", "pin", 0);
    driver_tap(driver, ACTION_START);

    driver_set(driver, "cabinet.pin=menu");
    records_lose_pin(&driver->cabinet->archive.records);
    shoot("title-in-doubt", "title", 1);
    driver_tap(driver, ACTION_SERVICE);
    shoot("pin-lost", "pin", 0.5F);
    driver_tap(driver, ACTION_START);
    driver_set(driver, "cabinet.pin=off");
}

void tour_service_menu(void)
{
    static struct errands errands = {start_errand, end_errand};
    driver->machine.errands = &errands;
    driver->machine.version = "3.0.0";
    driver_tap(driver, ACTION_SERVICE);
    shoot("service", "service", 0);
    shoot_rows("main", "Exit");
    tour_settings();
    tour_cabinet();
    tour_records();
    tour_troubles();
}
