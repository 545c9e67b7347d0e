// What the service menu uses of the cabinet, and what it remembers from tick to tick.
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/errands.h"
#include "cabinet/screens/service_page.h"
#include "cabinet/teaching/teaching.h"
#include "lock.h"

#include <time.h>

#define MAX_MENU_DEPTH 5
#define MAX_LISTED_FILES 180 // flipcade-helper lists no more.

struct service {
    struct settings *settings;
    struct archive *archive;
    const struct machine_report *machine;
    const struct lineup *lineup;
    const struct coin_door *coin_door;
    struct teaching *teaching;
    struct lock lock;

    // The main menu, and the menus that have been entered from it. The last is on the screen.
    struct menu_place {
        const struct menu *menu;
        int cursor;
    } path[MAX_MENU_DEPTH];
    int depth;
    bool by_roll;     // The cursor was last moved with a trackball or a spinner.
    bool adjusting;   // Rolling changes the row's value, and does not move the cursor.
    bool asking, yes; // The row's question is up, and the answer that the cursor is on.

    // What single pages remember.
    int page; // Of the books, or the first warning on the screen.
    struct keypad {
        enum keypad_task { KEYPAD_UNLOCK, KEYPAD_NEW_PIN, KEYPAD_REPEAT_PIN } task;
        char typed[PIN_LENGTH + 1], first_typed[PIN_LENGTH + 1];
        int key;
        int checking; // Ticks until the typed PIN gets its answer.
        bool refused;
    } keypad;
    struct chosen_score {
        int first_listed;
        int table; // Its number among the archive's tables.
        int rank;
    } score;
    struct contest new_contest; // That the operator is setting.
    struct typewriter {
        char *text; // PRIZE_SIZE bytes.
        int key;
    } typewriter;
    struct mode_trial {
        char mode[24];
        int ticks_left; // 0 while there is none.
    } mode_trial;
    struct tm new_time;
    int first_zone; // Of the region whose cities are listed.
    struct errand {
        const char *title;
        enum errand_state state;
        const char *message;
        const struct menu *next; // Unless NULL, where to go on to when it is done.
        bool is_listing;         // The message is only for that menu, which follows at once.
    } errand;
    struct chosen_backup {
        int place;
        int number; // Among several there, or 0 for the one that suits this cabinet.
    } backup;
    struct chosen_files {
        bool removes;
        char ticks[MAX_LISTED_FILES + 1]; // '1' or '0' for each file of the helper's list.
    } files;
};
