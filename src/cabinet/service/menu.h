// How the service menu is made. A menu is a function that lists its rows. It is called afresh for
// each tick and each frame, so rows can come and go, and always show the present values. menu.c
// moves through any such list with any kind of control, and menu_picture.c draws it.
#pragma once

#include "state.h"

#define MAX_ROWS 128

// A row that has none of `step`, `menu`, `screen` and `act` only shows something.
struct row {
    char label[64], value[SETTING_TEXT_SIZE]; // As shown, so translated already.
    const char *help;                         // A message, like `question`.
    bool is_alarming, shows_border;

    int argument; // For `step` and `act`.
    // Changes the value by -1 or 1. Values go round, so that one button reaches them all.
    struct answer (*step)(struct service *service, int argument, int direction);
    const struct menu *menu;
    const struct screen *screen;
    struct answer (*act)(struct service *service, int argument);
    const char *question; // Unless NULL, asked before acting or stepping.
};

struct rows {
    struct row items[MAX_ROWS];
    int count;
};

struct menu {
    const char *title; // A message.
    void (*list)(const struct service *service, struct rows *rows);
};

// menu.c
// Adds a row with that label, which is translated here like the format of scene_text().
struct row *rows_add(struct rows *rows, struct row row, const char *label, ...) PRINTF_LIKE(3);
void row_set_value(struct row *row, const char *format, ...) PRINTF_LIKE(2);
void row_set_switch(struct row *row, bool on);
// The rows of the menu that is up, with Back or Exit as the last. Returns the cursor.
int menu_list(const struct service *service, struct rows *rows);
// Shows the menu that was up last.
struct answer menu_show(struct service *service);
struct answer menu_show_main(struct service *service);
struct answer menu_enter(struct service *service, const struct menu *menu);
struct answer menu_go_back(struct service *service);
// Fire, or the test switch inside the coin door.
bool pressed_to_choose(struct presses presses);
// -1, 0 or 1, from any direction of any control, for a screen that has a single line of choices.
int pressed_onwards(struct presses presses);
// For a screen that only shows something: any button leaves it.
struct answer menu_tick_report(void *state, const struct screen_tick *tick);

// menu_picture.c. The items that a finger can pick are the rows, and these.
enum { ITEM_NO = MAX_ROWS, ITEM_YES };
void menu_describe(const void *state, const struct view *view);

// setting_rows.c
struct row *rows_add_setting(struct rows *rows, const struct service *service, enum setting_id id);
// Sets a value, unless it is not valid, and has it saved and applied.
struct answer menu_set(struct service *service, enum setting_id id, const char *value);
struct answer menu_settings_changed(struct service *service);

// The menus and screens that have files of their own.
extern const struct menu main_menu, offer_menu, language_menu, hours_menu, scores_menu, pin_menu,
    backup_menu;
extern const struct screen books_screen, timing_screen, warnings_screen, speaker_test_screen,
    bars_screen, crosshatch_screen;

// Follows a backup, a restore or the setting of the clock, whatever is on the screen.
void errand_tick(struct service *service);
void rows_add_clock(struct rows *rows, const struct service *service);
struct answer keypad_open(struct service *service, enum keypad_task task);
