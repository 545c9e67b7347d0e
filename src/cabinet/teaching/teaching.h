// The screens that test the controls and teach the cabinet new ones.
#pragma once

#include "cabinet/coin_door.h"
#include "cabinet/screens/screen.h"

#define MAX_HELD_BUTTONS 8
// How long a step waits for the operator, and how long the last word stays.
#define STEP_PATIENCE_TICKS SECONDS(15)
#define FAREWELL_TICKS SECONDS(2)
// A stick springs back past its centre, and one press may arrive as a button and as an axis.
#define SETTLE_TICKS (TICKS_PER_SECOND / 5)
// A finger on the screen, by evdev's code. It is no control to teach.
#define RAW_TOUCH ((struct raw_control){RAW_KEY, 0x14a})

// The wizard's steps are the controls that can be taught, by their own numbers, and then these.
enum { STEP_CONFIRM = TAUGHT_COUNT, STEP_SAVED, STEP_CANCELLED };

struct wizard {
    struct archive *archive;
    struct binding binding;
    int step;
    bool asks_for_more;       // It has gone on to the controls that only some cabinets have.
    struct raw_control taken; // By the step before.
    int settle;               // Ticks for which presses are still ignored.
    bool duplicate;           // The latest press was of a control that is taken.
    bool from_menu, asks_for_second_button;
};

#define CORNER_TARGETS 4

struct calibration {
    struct archive *archive;
    const struct controls *controls;
    struct binding binding;
    enum { AIMING, AIM_SAVED, AIM_CANCELLED } phase;
    int target; // The corners in reading order, and then the centre.
    int settle; // Ticks for which hits are still ignored.
    bool missed;
    struct point hits[CORNER_TARGETS]; // In the device's own range.

    // The latest place that any device pointed at.
    uint64_t pointing_device;
    struct point pointed;
    struct affine to_canvas;
};

// Long enough to find a coin.
#define LESSON_PATIENCE_TICKS SECONDS(60)
#define ROW_SAVE DOOR_SWITCHES

struct coin_lesson {
    struct coin_switches switches;
    enum { LESSON_ASKING, LESSON_SAVED, LESSON_CANCELLED } phase;
    int cursor; // A place in `switches`, or ROW_SAVE.
    bool ends_free_play;
    struct door_switch own_fire; // The button that the operator has been choosing with.
    int settle;                  // Ticks for which presses are still ignored.
    int same_coin;               // Ticks for which a pulse is taken for part of the latest coin.
    bool duplicate;              // The latest coin closed a switch that is in the list.
};

// One button of one model of controller.
struct known_button {
    uint64_t model; // Hashed.
    int code;
};

// The ways into the wizard that need no working controller.
struct summons {
    struct held_button {
        struct known_button button;
        int ticks; // 0 for a free place.
    } held[MAX_HELD_BUTTONS];

    struct known_button dead_button;
    bool lacks_stick; // That button works, but nothing on its pad steers.
    int dead_presses;
    int ticks_since_dead_press;
    uint64_t offered_model; // The latest pad that cannot steer: it gets one offer unasked.
    int offer_held; // Ticks for which the dead button has been held on the offer; 0 if it is not.
};

struct teaching {
    struct settings *settings;
    struct archive *archive;
    const struct controls *controls;
    struct coin_door *coin_door;
    bool has_second_button; // A game that is installed has a use for one.

    struct wizard wizard;
    struct calibration calibration;
    struct coin_lesson coin_lesson;
    struct summons summons;

    struct door_switch latest_press;
    enum coin_refusal latest_refusal;
    struct door_switch menu_fire;      // The latest fire button since the menu was opened.
    struct point rollers[MAX_PLAYERS]; // For the input test.
};

// A tap on the page's way back comes as a press of Start that no button is behind.
static inline bool tapped_way_back(const struct screen_tick *tick)
{
    bool tapped = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        tapped |= (tick->presses.seats[seat] & ACTION_BIT(ACTION_START)) &&
                  tick->controls->seats[seat].by_touch &&
                  controls_held(tick->controls, seat, ACTION_START) == 0;
    }
    return tapped;
}

// Once the coin switches are taught, a mapping has no say in what pays.
static inline bool wizard_skips(const struct wizard *wizard, int step)
{
    if (step == TAUGHT_SECOND_BUTTON) {
        return !wizard->asks_for_second_button;
    }
    return wizard->archive->records.bindings.coin_switches.state == COINS_TAUGHT &&
           (step == ACTION_COIN || step == ACTION_SERVICE_CREDIT || step == TAUGHT_SECOND_COIN);
}

// The next that is not skipped. Each round of steps ends at STEP_CONFIRM.
static inline int wizard_next_step(const struct wizard *wizard, int step)
{
    do {
        step = step == ACTION_FIRE                                 ? TAUGHT_SECOND_BUTTON
               : step == TAUGHT_SECOND_BUTTON                      ? ACTION_START
               : step == ACTION_COIN || step == TAUGHT_SECOND_COIN ? STEP_CONFIRM
                                                                   : step + 1;
    } while (wizard_skips(wizard, step));
    return step;
}

// Takes every control event, on any screen.
void teaching_control(struct teaching *teaching, const struct control_event *event);
// Called every tick. Warns of the coin switches. Opens the wizard if two buttons have been held for
// long enough, and offers it if a button that does nothing is pressed again and again. Does neither
// unless `may_open`.
struct answer teaching_watch(struct teaching *teaching, bool may_open, struct cues *cues);

// `player` is a seat, or -1 for any.
struct answer wizard_open(struct teaching *teaching, int player, bool from_menu);
struct answer calibration_open(struct teaching *teaching);
struct answer input_test_open(struct teaching *teaching);
// If `ends_free_play`, free play goes off when the switches are saved.
struct answer coin_lesson_open(struct teaching *teaching, bool ends_free_play);

// coin_advice.c
bool coin_switches_need_confirming(const struct teaching *teaching);
// If an I-PAC's shift key can send one of these, the terminal to wire it to instead; else NULL.
const char *safer_ipac_terminal(const struct coin_switches *switches);
// Keeps the warning about these two up to date.
void coin_switches_warn(const struct teaching *teaching);

// coin_lesson_view.c
void coin_lesson_describe(const void *state, const struct view *view);

// wizard_view.c
void wizard_describe(const void *state, const struct view *view);
