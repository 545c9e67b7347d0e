// Moves through any menu with any kind of control. rows.h says what a menu is.
#pragma once

#include "rows.h"

// Shows the menu that was up last.
struct answer menu_show(struct service *service);
struct answer menu_show_main(struct service *service);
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
#define ADD_SETTINGS(rows, service, ...)                                                           \
    rows_add_settings(rows, service, (enum setting_id[]){__VA_ARGS__, SETTING_COUNT})
void rows_add_settings(struct rows *rows, const struct service *service,
                       const enum setting_id *ids);
// Sets a value, unless it is not valid, and has it saved and applied.
struct answer menu_set(struct service *service, enum setting_id id, const char *value);
struct answer menu_settings_changed(struct service *service);

// The menus and screens that have files of their own.
extern const struct menu main_menu, offer_menu, language_menu, hours_menu, scores_menu,
    contests_menu, pricing_menu, pin_menu, backup_menu, stick_menu, video_menu;
extern const struct screen books_screen, lag_screen, timing_screen, warnings_screen,
    speaker_test_screen, bars_screen, crosshatch_screen;

// Unless `next` is NULL, a good answer says what would change, and Fire goes on to that menu.
struct answer errand_run(struct service *service, const char *title, const char *request,
                         const struct menu *next);
// Follows the errand, whatever is on the screen.
void errand_tick(struct service *service);
void rows_add_clock(struct rows *rows, const struct service *service);
// Lists a table's scores, by its place in archive_table().
struct answer scores_menu_open_table(struct service *service, int place);
// Edits a line of PRIZE_SIZE bytes with the stick.
struct answer typewriter_open(struct service *service, char *text);
struct answer keypad_open(struct service *service, enum keypad_task task);
