// The screens that test the controls and teach the cabinet new ones.
#pragma once

#include "../coin_door.h"
#include "../screens/screen.h"

#define MAX_HELD_BUTTONS 8

struct wizard {
    struct archive *archive;
    struct binding binding;
    int step;                 // An action to map, or one of the steps that follow them.
    struct raw_control taken; // By the step before.
    int settle;               // Ticks for which presses are still ignored.
    bool duplicate;           // The latest press was of a control that is taken.
    bool from_menu;
};

struct teaching {
    const struct settings *settings;
    struct archive *archive;
    const struct controls *controls;
    const struct coin_door *coin_door;

    struct wizard wizard;
    struct held_button {
        uint64_t model; // Hashed.
        int code;
        int ticks; // 0 for a free place.
    } held[MAX_HELD_BUTTONS];

    // For the input test.
    char raw_model[CONTROLLER_NAME_SIZE];
    struct raw_control raw_control;
    struct point rollers[MAX_PLAYERS];
};

static inline void teaching_init(struct teaching *teaching, const struct settings *settings,
                                 struct archive *archive, const struct controls *controls,
                                 const struct coin_door *coin_door)
{
    *teaching = (struct teaching){settings, archive, controls, coin_door};
}

// Takes every control event, on any screen.
void teaching_control(struct teaching *teaching, const struct control_event *event);
// Called every tick. Opens the wizard if two buttons of one controller have been held for long
// enough while `nobody_plays`.
struct answer teaching_watch(struct teaching *teaching, bool nobody_plays, struct cues *cues);

// `player` is a seat, or -1 for any.
struct answer wizard_open(struct teaching *teaching, int player, bool from_menu);
struct answer input_test_open(struct teaching *teaching);
