// The service menu: lists of rows, and the screens that some rows lead to.
#pragma once

#include "../screens/service_page.h"
#include "../teaching/teaching.h"

#include <flipcade/cabinet/cabinet.h>

#define MAX_ROWS 24

struct service {
    struct settings *settings;
    struct archive *archive;
    const struct machine_report *machine;
    const struct lineup *lineup;
    const struct coin_door *coin_door;
    struct teaching *teaching;

    const struct menu *menu;
    int cursor;
    int main_cursor;  // Kept while another menu is up.
    bool asking, yes; // The row's question is up, and the answer that the cursor is on.
    int warning;      // The first on the screen.
};

void service_init(struct service *service, struct settings *settings, struct archive *archive,
                  const struct machine_report *machine, const struct lineup *lineup,
                  const struct coin_door *coin_door, struct teaching *teaching);
// Whether the controls ask for the menu. Takes out the presses that are part of asking.
bool service_is_summoned(const struct service *service, const struct controls *controls,
                         struct presses *presses, bool game_is_running);
struct answer service_open(struct service *service);
// Call every tick, on any screen.
void service_tick(struct service *service);
// Whether a PIN guards the menu. If so, nothing else may lead to the wizard.
bool service_is_locked(const struct service *service);
// Whether the cursor is on the row with that label.
bool service_is_on_row(const struct service *service, const char *label);
// Goes back to the menu that was up last.
struct answer service_return(struct service *service);

// Exactly one of `setting`, `menu`, `screen` and `act` applies.
struct row {
    const char *label, *help;
    const struct setting *setting;
    enum setting_id setting_id;
    const struct menu *menu;
    const struct screen *screen;
    struct answer (*act)(struct service *service);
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
extern const struct screen speaker_test_screen, bars_screen, crosshatch_screen;

// Returns the count.
int menu_rows(const struct menu *menu, struct row rows[MAX_ROWS]);
// Steps a setting by -1 or 1.
struct answer menu_change_setting(struct service *service, enum setting_id id, int direction);

// Up one level: to the main menu, or from there out of the service menu.
struct answer service_back(struct service *service);
// For a screen that only shows something: any button leaves it.
struct answer service_tick_report(void *state, const struct screen_tick *tick);

int warning_count(const struct service *service);
