// Reads the documents of releases up to 2.1. docs/formats.md describes them.
#pragma once

#include "ledger/records.h"

#define MAX_DOCUMENT_SIZE ((size_t)1 << 20)
#define RELEASED_GAMES 8
#define MAX_READINGS (2 * 1600)

enum document {
    DOCUMENT_BOOKS, // The takings are in these three.
    DOCUMENT_METERS,
    DOCUMENT_DAYS,
    DOCUMENT_SCORES,
    DOCUMENT_WEEK,
    DOCUMENT_MENU,
    DOCUMENT_SETTINGS,
    DOCUMENT_LOCK,
    DOCUMENT_BINDINGS,
    DOCUMENT_COUNT
};

// The lifetime counts at one moment: those of the cabinet, and then three for each game.
enum { METER_COINS, METER_MONEY, METER_PLAYS, METER_SLOTS, METER_SERVICE = 7, METER_GAMES };
#define METER_COUNT (METER_GAMES + 3 * RELEASED_GAMES)

// What the documents hold.
struct released {
    struct records records;
    int monday; // Of the week's scores. // With the PIN in clear.
    char games[RELEASED_GAMES][GAME_ID_SIZE];
    int game_count;
    int64_t meters[METER_COUNT]; // Only those of the games.
    int64_t counted[2];          // The coins and money when the unplayed ones were noted.
    int reading_count;
    struct reading {
        int day;
        int64_t meters[METER_COUNT]; // Before the first coin or play of that day.
    } readings[MAX_READINGS];
};

enum finding {
    FOUND_NOTHING,
    FOUND_WHOLE,
    FOUND_PREVIOUS, // It is damaged, and the copy before it was read.
    FOUND_DAMAGED,
    FOUND_UNREADABLE, // Or newer.
};

// Allocates a file's contents. Returns 0, ENOENT or another errno value.
typedef int document_reader(void *context, const char *name, struct bytes *contents);

const char *document_name(enum document document);
// Whether a file is one of the documents, or a copy of one with some suffix. Returns its bit, or 0.
unsigned document_of_file(const char *name);
// Adds it to `released`. From FOUND_PREVIOUS on, `fault` says what is wrong.
enum finding document_read(enum document document, document_reader *read, void *context,
                           struct released *released, struct error *fault);
