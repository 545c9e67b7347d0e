// The service menu.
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

void tour_service_menu(void)
{
    driver_tap(driver, ACTION_SERVICE);
    shoot("service", "service", 0);
    shoot_menu("Pricing", "service-pricing");
    choose("Back");
    shoot_menu("Games", "service-games");
    choose("Back");
    shoot_menu("Screen", "service-screen");
    shoot_report("Colour bars", "colour-bars");
    shoot_report("Crosshatch", "crosshatch");
    choose("Back");
    driver_set(driver, "sound.device=hdmi:CARD=vc4hdmi0,DEV=0");
    choose("Sound");
    driver_go_to_row(driver, "Sound device");
    shoot("service-sound", "service", 0);
    shoot_report("Speaker test", "speaker-test");
    choose("Back");
    shoot_menu("Controls", "service-controls");
    choose("Back");
    shoot_menu("Cabinet", "service-cabinet");
    choose("Back");
    shoot_menu("Timing", "service-timing");
    shoot_report("Timing figures", "timing");
    choose("Back");
    shoot_report("Books", "books");

    const char typo[] = "[coins]\nfree_paly = off\n[sound]\nvolume = 110\n";
    settings_read_text(&driver->settings, "/etc/flipcade/flipcade.ini", typo, strlen(typo));
    shoot_report("Warnings", "warnings");
    shoot_menu("Resets", "service-resets");
    shoot_menu("Clear high scores", "service-question");
    driver_tap(driver, ACTION_START);
    choose("Back");
    driver->disk.disk_full = true;
    driver_tap(driver, ACTION_COIN);
    shoot("service-disk-full", "service", 1);
    choose("Exit");
}
