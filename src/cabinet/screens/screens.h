// The cabinet's screens, with what each remembers and the ways into it.
#pragma once

#include "../controls.h"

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
    int ranks[MAX_PLAYERS]; // Rows of the table, or NO_RANK.
    int player, letter;     // Whose initials are being entered, and which.
    char initials[INITIALS_LENGTH + 1];
};

// Asks for initials where they are due, then shows the table.
void results_open(struct cabinet *cabinet);
bool results_face_player_2(const struct cabinet *cabinet);
// `highlights` has a bit for each row to stress.
void describe_score_table(const struct view *view, const struct game_type *type,
                          unsigned highlights);

struct service {
    int unused;
};

struct wizard {
    int unused;
};
