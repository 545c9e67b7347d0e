// SQLite with one sticky failure, which is checked once after many statements.
//
// Statements are formats for sqlite3_mprintf(). Text always goes in by %Q, which quotes it.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct ledger {
    sqlite3 *db;      // In memory. A file is attached to it as `copy`, for a moment at a time.
    int failure;      // The first, as an errno value. EBADMSG is data that is wrong.
    int64_t revision; // The highest that it has met.
};

// These do nothing after a failure.
void sql_run(struct ledger *ledger, const char *format, ...);
sqlite3_stmt *sql_query(struct ledger *ledger, const char *format, ...);
// The first column of the first row, or 0.
int64_t sql_number(struct ledger *ledger, const char *format, ...);
// Steps to the next row. After the last it frees the query, and returns false.
bool sql_next(struct ledger *ledger, sqlite3_stmt *query);

#define FOR_EACH_ROW(row, ledger, ...)                                                             \
    for (sqlite3_stmt * (row) = sql_query(ledger, __VA_ARGS__); sql_next(ledger, row);)

// Empty for NULL. It lasts until the next row.
const char *sql_text(sqlite3_stmt *row, int column);
void sql_copy_text(sqlite3_stmt *row, int column, char *to, size_t capacity);
void sql_copy_numbers(sqlite3_stmt *row, int first_column, int64_t *to, int count);
