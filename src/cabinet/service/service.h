// The service menu: lists of rows, and the screens that some rows lead to.
#pragma once

#include "../screens/ui.h"
#include "../state.h"

#define MAX_ROWS 16

// Exactly one of `setting`, `menu`, `screen` and `act` applies.
struct row {
    const char *label, *help;
    const struct setting *setting;
    enum setting_id setting_id;
    const struct menu *menu;
    const struct screen *screen;
    void (*act)(struct cabinet *cabinet);
    const char *question; // Unless NULL, asked before acting.
};

struct menu {
    const char *title;
    const char *section; // Unless NULL, its labelled settings come first, as they are declared.
    const struct row *rows;
    int row_count;
};

extern const struct menu main_menu;
extern const struct screen books_screen, timing_screen, warnings_screen;
extern const struct screen input_test_screen, speaker_test_screen, bars_screen, crosshatch_screen;

// Returns the count.
int menu_rows(const struct menu *menu, struct row rows[MAX_ROWS]);
// Steps a setting by -1 or 1.
void menu_change_setting(struct cabinet *cabinet, enum setting_id id, int direction);

// Up one level: to the main menu, or from there out of the service menu.
void service_back(struct cabinet *cabinet);
void service_leave(struct cabinet *cabinet);
// For a screen that only shows something: any button leaves it, and so does neglect.
void service_tick_report(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound);
// Leaves the service menu if the operator has walked away.
void service_mind_neglect(struct cabinet *cabinet);

// Draws the background, the title and the hint. Returns the area between them.
struct rect service_frame(const struct view *view, const char *title, const char *hint);

int warning_count(const struct cabinet *cabinet);
