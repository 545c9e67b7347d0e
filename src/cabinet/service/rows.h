// How the service menu is made. A menu is a function that lists its rows. It is called afresh for
// each tick and each frame, so rows can come and go, and always show the present values.
#pragma once

#include "service_parts.h"

#define MAX_ROWS 192

// A row that has none of `step`, `menu`, `screen` and `act` only shows something.
struct row {
    char label[96], value[SETTING_TEXT_SIZE]; // As shown, so translated already.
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

// Adds a row with that label, which is translated here like the format of scene_text().
struct row *rows_add(struct rows *rows, struct row row, const char *label, ...) PRINTF_LIKE(3);
void row_set_value(struct row *row, const char *format, ...) PRINTF_LIKE(2);
void row_set_switch(struct row *row, bool on);
// The rows of the menu that is up, with Back or Exit as the last. Returns the cursor.
int menu_list(const struct service *service, struct rows *rows);
struct answer menu_enter(struct service *service, const struct menu *menu);
struct answer menu_go_back(struct service *service);
