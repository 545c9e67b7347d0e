// Everything round the games: attract cycle, credits, choice, pause, scores and the service menu.
// It touches no device and no clock. Controls and ticks go in; scenes, sounds and requests come
// out.
#pragma once

#include "base/hardware.h"
#include "base/wall_clock.h"
#include "game/game_type.h"
#include "ledger/bindings.h"
#include "settings/settings.h"
#include "storage/store.h"

#include <flipcade/text.h>

#define MAX_REPORTED 12
#define MAX_EVENT_SIZE 512

// What the loop knows about the machine, for the service menu. The loop keeps it up to date.
struct machine_report {
    char display[64];
    int width, height;
    bool tall; // The picture, as players see it, is higher than it is wide.
    bool has_marquee;
    struct video_modes video_modes;
    struct wall_clock clock;
    const char *timing; // "vblank", "timer" or "virtual".
    float refresh_hz, frames_per_second;
    int64_t frames, missed_frames;
    float work_p50_us, work_p99_us, lead_ms, latency_mean_ms;
    float mid_screen_ms; // From the start of a scanout until it is half done.
    struct polling polling;

    char sound_status[128];
    int64_t sound_underruns;
    float sound_queue_ms;
    char sound_devices[MAX_REPORTED][128];
    int sound_device_count;

    const char *version;     // The program's.
    struct errands *errands; // NULL if there is nobody to run them.

    const char *input_problem; // Unless NULL, shown on every screen: nobody can reach the menu.
};

// What a game's crash leaves to be put right at the next start.
struct crash {
    int credits;      // That the cabinet had, with those that were paid for the game.
    bool was_in_play; // So its saved game would only crash again.
};

// All that this points to must outlive the cabinet.
struct cabinet_setup {
    const struct game_type *const *games;
    int game_count;
    struct settings *settings; // The cabinet adds what the menu saved.
    struct store *store;       // NULL to keep nothing.
    const struct machine_report *machine;
    const struct picture *pictures; // The owner's pages of the attract cycle.
    int picture_count;
    uint32_t seed;       // For the games to come, and the seed of one started at once.
    const char *boot_id; // Tells a crash from a power cut.
    // Unless NULL, is given a line of JSON for each coin, start and so on. It must not wait.
    void (*listener)(void *context, const char *line);
    void *listener_context;
    struct crash crash; // Of the last run; zeroes if there was none.

    // The command line's ways round the attract cycle.
    const struct game_type *start_game; // Unless NULL, starts at once, free.
    const struct game_mode *start_mode; // NULL for its first.
    int start_challenge; // Unless 0, the game is that day's challenge, which is of that mode.
    int start_level, start_players; // 0 for the least.
    enum skill demo;     // Unless SKILL_NONE, the autopilot plays it, and the cabinet ends with it.
    struct bytes replay; // Unless its data is NULL, this file plays, and the cabinet ends with it.
};

enum cabinet_request {
    CABINET_FINISHED = 1 << 0, // The demo or replay is over.
    CABINET_FAILED = 1 << 1,   // The replay went astray; the cause has been logged.
    CABINET_POWER_OFF = 1 << 2,
    CABINET_SETTINGS_CHANGED = 1 << 3,
    CABINET_BINDINGS_CHANGED = 1 << 4,
    CABINET_REHEARSE = 1 << 5, // A game has started: call cabinet_rehearse() before drawing it.
};

// The game on the screen, or else the latest one; zeroes before the first.
struct cabinet_summary {
    const char *screen;      // "title", "playing", "paused", "service" and so on.
    const char *game, *mode; // NULL before the first.
    int64_t ticks;
    int seats; // Up to the last that is taken, by a person or a computer.
    int32_t scores[MAX_PLAYERS];
    int32_t level; // Of the first seat.
    uint64_t state_hash;
};

// What one tick asks of the machine.
struct cabinet_output {
    struct tick_sound sound;
    struct rumble rumble[MAX_PLAYERS]; // By seat.
    seat_set start_lamps;              // The seats at which Start can be pressed.
    bool refuse_coins;                 // A coin would buy nothing.
    bool screen_off;                   // It is outside the opening hours.
};

struct cabinet;

// Reads the store, and saves what it gives back after a crash. NULL only if the replay or the game
// to start is refused.
struct cabinet *cabinet_create(const struct cabinet_setup *setup, struct error *error);
// Saves what is unsaved, and waits for the disk.
void cabinet_destroy(struct cabinet *cabinet);

void cabinet_control(struct cabinet *cabinet, const struct control_event *event);
// Called TICKS_PER_SECOND times a second, in a pause and without a display too.
void cabinet_tick(struct cabinet *cabinet, struct cabinet_output *output);
// For a frame that brings no new tick: runs a live game's latest tick again, with the newest input.
// Returns whether all input so far has now been simulated.
bool cabinet_revise_tick(struct cabinet *cabinet);
// Nobody can see the game: pause it.
void cabinet_interrupt(struct cabinet *cabinet);
// Returns the cabinet_request bits raised since the last call.
unsigned cabinet_take_requests(struct cabinet *cabinet);

// Whether a PIN is set and the menu is not open. No key may then lead out of the cabinet.
bool cabinet_is_locked(const struct cabinet *cabinet);

// Whether the last frame's scene must be shown again, because a new one would flash.
bool cabinet_holds_picture(const struct cabinet *cabinet);
// Whether the screen is of a game in motion, played by anybody, and so should never stall.
bool cabinet_shows_play(const struct cabinet *cabinet);
bool cabinet_shows_overlay(const struct cabinet *cabinet);
// `blend` is as in struct game_view.
void cabinet_describe(struct cabinet *cabinet, float blend, struct scene *scene);
// Whether a game is on that people play, or that the command line asked for. Until it is over, the
// loop does nothing that it could put off.
bool cabinet_has_game_on(const struct cabinet *cabinet);

// What a second screen shows. It stands still.
void cabinet_describe_marquee(const struct cabinet *cabinet, struct scene *scene);

// Whether a live game is in motion, which cabinet_describe_ahead() needs.
bool cabinet_is_playing(const struct cabinet *cabinet);
// Describes the game as it will be after `ticks`, if nobody moves a control. Changes nothing.
void cabinet_describe_ahead(struct cabinet *cabinet, int ticks, float blend, struct scene *scene);
// Adds the sprites that the present game may need.
void cabinet_rehearse(const struct cabinet *cabinet, struct scene *scene);
// True during player 2's turn at a cocktail table.
bool cabinet_is_upside_down(const struct cabinet *cabinet);

// What a crash would leave now. It only reads, so a signal handler may ask.
struct crash cabinet_debts(const struct cabinet *cabinet);

// What the sound device needed when it was last used, and what it needs now.
struct sound_need cabinet_sound_need(const struct cabinet *cabinet);
void cabinet_remember_sound_need(struct cabinet *cabinet, struct sound_need need);

// The value for display.mode that the operator is trying; NULL if there is none.
const char *cabinet_mode_on_trial(const struct cabinet *cabinet);

const struct bindings *cabinet_bindings(const struct cabinet *cabinet);
struct cabinet_summary cabinet_summary(const struct cabinet *cabinet);
// The summary's `screen`, at no cost: a string literal.
const char *cabinet_screen_name(const struct cabinet *cabinet);

// A complete replay of the latest game played or started by the command line, as far as it has
// got; empty if there was none. It belongs to the cabinet and lasts until the next tick.
struct bytes cabinet_recording(struct cabinet *cabinet);
