// What goes into the rules of a game, and what they report. Rules need no other header.
//
// Rules use integers and no clock, heap or I/O, so the options, the content and the inputs decide
// a game on every machine. That is also how a game is saved: as its inputs so far.
#pragma once

#include <flipcade/error.h>
#include <flipcade/hash.h>
#include <flipcade/maths.h>
#include <flipcade/random.h>

#define TICKS_PER_SECOND 60
#define MAX_PLAYERS 4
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
    HELD_UP = 1 << 0,
    HELD_DOWN = 1 << 1,
    HELD_LEFT = 1 << 2,
    HELD_RIGHT = 1 << 3,
    HELD_FIRE = 1 << 4,
    // A person has paid for this seat. The cabinet sends it for one tick, and only to a seat that
    // the status calls open, so the rules must let the person in on that tick.
    HELD_JOIN = 1 << 5,
    HELD_SECOND_BUTTON = 1 << 6, // Only in a mode with `buttons = 2`. In others, all buttons fire.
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

// The cabinet keeps these in range. Rules copy the fields that they need, and never the whole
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
    uint32_t twist; // The `number` of a twist in the manifest. Take one that you do not know as 0.
};

// Text files that a game is played on, such as mazes. A replay carries its own copy.
struct game_content {
    int count;
    struct content_file {
        const char *text;
        size_t size;
    } files[MAX_CONTENT_FILES];
};

// How the game stands. Only `scores` and `over` are needed; the cabinet brings whatever is out of
// range back into it.
struct game_status {
    int32_t scores[MAX_PLAYERS]; // A team's one score is given for each of its seats.
    int32_t levels[MAX_PLAYERS];
    seat_set players;    // The people who have taken part; 0 for all who started or joined.
    seat_set open_seats; // Where a person may join now.
    int32_t final_ticks; // The game's own clock may end it in so many ticks; 0 if none can yet.
    seat_set computers;  // The seats that the cabinet is to play with the autopilot.
    int32_t rivals;      // How strong those are, from 0, novices, to 2, experts.
    int32_t team_size;   // Above 1 if teams of this size have a score table of their own.
    int32_t turn;        // Who is playing, in a game of turns; else 0.
    seat_set winners;    // Of a contest that is over; computers can be among them.
    bool over;           // The game's own ending has been shown.
    int32_t is_decided;  // Play has ended, and only that ending is left. The cabinet replays it.
    int32_t rounds_won[MAX_PLAYERS]; // For the podium, in a game of rounds.
    int32_t reserved[3];             // Leave these 0: later versions give them meanings.
};

// What a replay is checked by in a mode that has no `hash` of its own.
static inline uint64_t status_hash(struct game_status status)
{
    uint64_t hash = HASH_FIELDS(HASH_START, status.over);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hash = HASH_FIELDS(hash, status.scores[seat], status.levels[seat]);
    }
    return hash;
}
