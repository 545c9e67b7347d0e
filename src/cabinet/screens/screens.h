// The cabinet's screens, with what each remembers and the ways into it.
#pragma once

#include "../controls.h"
#include "../records/filing.h"

#include <flipcade/cabinet/records.h>

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

struct cabinet;

// One frame's drawing.
struct view {
    const struct cabinet *cabinet;
    struct scene *scene;
    float blend;
    float seconds; // Since the screen was shown.
};

struct screen {
    const char *name; // For cabinet_summary().
    // `sound` is for the game's cues; the cabinet's go through cabinet_play_sound().
    void (*tick)(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound);
    void (*describe)(const struct view *view);
    enum screen_group {
        GROUP_ATTRACT,
        GROUP_LOBBY,   // Players are there, but no game is on.
        GROUP_GAME,    // A person's game, running or paused.
        GROUP_SERVICE, // Has no footer.
        GROUP_SCRIPT,  // --demo and --replay, which no control can leave.
    } group;
    bool fades_in;
};

struct attract {
    int game, page;
    int turns; // Of the page, going round; places things differently each time.
};

void attract_begin(struct cabinet *cabinet);
// Handles a wish to play; returns whether there was one.
bool attract_answer_start(struct cabinet *cabinet, struct presses presses);

struct choice {
    int game, players;
    int refused; // Ticks for which the want of credits is stressed.
};

extern const struct screen choice_screen;

void choice_open(struct cabinet *cabinet, int game, int players);

extern const struct screen playing_screen, demo_screen, replay_screen;

// Draws the session's game; a still one is drawn as its latest tick left it.
void describe_game(const struct view *view, bool moving);

enum pause_reason { PAUSE_ASKED, PAUSE_UNPLUGGED, PAUSE_UNSEEN, PAUSE_RESTORED };

struct pause {
    enum pause_reason reason;
    bool leaving; // The cursor is on Leave.
};

// Does nothing unless a person's game is live.
void pause_game(struct cabinet *cabinet, enum pause_reason reason);

struct results {
    struct placing placing;
    int player, letter; // Whose initials are being entered, and which.
    char initials[INITIALS_LENGTH + 1];
};

// Asks for initials where they are due, then shows the table.
void results_open(struct cabinet *cabinet);
bool results_face_player_2(const struct cabinet *cabinet);
// `highlights` has a bit for each row to stress.
void describe_score_table(const struct view *view, const struct game_type *type,
                          unsigned highlights);

struct service {
    const struct menu *menu;
    int cursor;
    int main_cursor;  // Kept while another menu is up.
    bool asking, yes; // The row's question is up, and the answer that the cursor is on.
    int warning;      // The first on the screen.

    // For the input test.
    char raw_model[CONTROLLER_NAME_SIZE];
    struct raw_control raw_control;
    struct point rollers[MAX_PLAYERS];
};

// Opens the service menu if the controls ask for it. Takes out the presses that are part of asking.
void service_watch(struct cabinet *cabinet, struct presses *presses);
void service_note_raw(struct cabinet *cabinet, const struct control_event *event);
// Goes back to the menu that was up last.
void service_return(struct cabinet *cabinet);

#define MAX_HELD_BUTTONS 8

struct wizard {
    struct binding binding;
    int step;                 // An action to map, or one of the steps that follow them.
    struct raw_control taken; // By the step before.
    int settle;               // Ticks for which presses are still ignored.
    bool duplicate;           // The latest press was of a control that is taken.
    bool from_menu;

    struct held_button {
        uint64_t model; // Hashed.
        int code;
        int ticks; // 0 for a free place.
    } held[MAX_HELD_BUTTONS];
};

// `player` is a seat, or -1 for any.
void wizard_open(struct cabinet *cabinet, int player, bool from_menu);
// Takes CONTROL_RAW and CONTROL_UNPLUGGED, on any screen.
void wizard_control(struct cabinet *cabinet, const struct control_event *event);
// Opens the wizard if two buttons of one controller have been held for long enough.
void wizard_watch(struct cabinet *cabinet);
