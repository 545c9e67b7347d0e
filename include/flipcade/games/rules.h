// What goes into the rules of a game, and what they report. Rules include this header, and no
// other from outside their own folder but those of base.
//
// Rules use integers and no clock, heap or I/O, so the options, the content and the inputs decide
// a game on every machine. That is also how a game is saved: as its inputs so far.
#pragma once

#include <flipcade/base/control.h>
#include <flipcade/base/error.h>
#include <stddef.h>
#include <stdint.h>

#define MAX_FIRST_LEVEL 999
#define MAX_LIVES 9
#define MAX_SCORE 999999999
#define MAX_CONTENT_FILES 32
#define MAX_CONTENT_FILE_SIZE 16384

#define STICK_FULL 127
// Pointer positions and movements count in these parts of the field's width and height.
#define POINTER_SPAN 4096

// A set of seats has a bit for each.
typedef uint32_t seat_set;

#define SEAT(seat) (1U << (seat))
#define FIRST_SEATS(count) (SEAT(count) - 1)

static inline int seat_count(seat_set seats)
{
    return __builtin_popcount(seats);
}

enum {
    HELD_UP = 1 << ACTION_UP,
    HELD_DOWN = 1 << ACTION_DOWN,
    HELD_LEFT = 1 << ACTION_LEFT,
    HELD_RIGHT = 1 << ACTION_RIGHT,
    HELD_FIRE = 1 << ACTION_FIRE,
    // A person has paid for this seat. The cabinet sends it for one tick, and only to a seat that
    // the status calls open, so the rules must let the person in on that tick.
    HELD_JOIN = 1 << ACTION_START,
    // The cabinet's own mark in a replay, which rules are never shown: this seat's person has
    // walked away, and the input is the autopilot's.
    HELD_AWAY = 1 << 7,
};

// A replay file can hold any value here, and rules must be safe with all of them.
struct player_input {
    uint8_t held;            // A tap shorter than a tick is held for one.
    int8_t stick_x, stick_y; // An analogue stick; both 0 for a digital one.
    uint8_t pointing;        // Unless 0, the pointer fields are a position, not a movement.
    int16_t pointer_x, pointer_y;
};

struct game_input {
    struct player_input players[MAX_PLAYERS];
};

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD };

// The caller keeps these in range. Rules copy the fields that they need, and never the whole
// struct, which may grow.
struct game_options {
    uint32_t seed;
    seat_set seats;           // The people at the start; the first seats unless the mode is open.
    int32_t first_level;      // 1 to MAX_FIRST_LEVEL.
    int32_t lives;            // 1 to MAX_LIVES.
    int32_t extra_life_score; // Up to MAX_SCORE; 0 for never.
    int32_t difficulty;
    uint32_t rules_version; // From 1 to the mode's own, which new games get.
    bool tall;              // Play on the mode's tall field.
    uint32_t assists;       // The cabinet's business: rules play the same with any.
};

// Text files that a game is played on, such as mazes. A replay carries its own copy.
struct game_content {
    int count;
    struct content_file {
        const char *text;
        size_t size;
        bool is_owners; // For putting the files in order. Replays do not keep it.
    } files[MAX_CONTENT_FILES];
};

struct game_status {
    int32_t scores[MAX_PLAYERS]; // A team's one score is given for each of its seats.
    int32_t levels[MAX_PLAYERS];
    seat_set players;    // The people who have taken part.
    seat_set open_seats; // Where a person may join now.
    int32_t final_ticks; // The game's own clock may end it in so many ticks; 0 if none can yet.
    seat_set computers;  // The seats that the cabinet is to play with the autopilot.
    int32_t rivals;      // How strong those are, from 0, novices, to 2, experts.
    int32_t team_size;   // Above 1 if teams of this size have a score table of their own.
    int32_t turn;        // Who is playing, in a game of turns; else 0.
    seat_set winners;    // Of a contest that is over; computers can be among them.
    bool over;           // The game's own ending has been shown.
};
