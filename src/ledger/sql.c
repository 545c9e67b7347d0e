// Runs statements, and turns SQLite's failures into errno values.
#include "sql.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

static int cause_of(sqlite3 *db, int result)
{
    switch (result) {
    case SQLITE_OK:
    case SQLITE_DONE:
        return 0;
    case SQLITE_FULL:
        return ENOSPC;
    case SQLITE_BUSY:
        return EBUSY;
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return EACCES;
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return sqlite3_system_errno(db) != 0 ? sqlite3_system_errno(db) : EIO;
    case SQLITE_NOMEM:
        return ENOMEM;
    default:
        return EBADMSG;
    }
}

static void note(struct ledger *ledger, int result)
{
    ledger->failure = ledger->failure != 0 ? ledger->failure : cause_of(ledger->db, result);
}

void sql_run(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    if (ledger->failure == 0) {
        note(ledger, sqlite3_exec(ledger->db, text, NULL, NULL, NULL));
    }
    sqlite3_free(text);
}

static sqlite3_stmt *prepare(struct ledger *ledger, const char *format, va_list arguments)
{
    char *text = sqlite3_vmprintf(format, arguments);
    sqlite3_stmt *query = NULL;
    if (ledger->failure == 0) {
        note(ledger, sqlite3_prepare_v2(ledger->db, text, -1, &query, NULL));
    }
    sqlite3_free(text);
    return query;
}

sqlite3_stmt *sql_query(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *query = prepare(ledger, format, arguments);
    va_end(arguments);
    return query;
}

bool sql_next(struct ledger *ledger, sqlite3_stmt *query)
{
    int result = query ? sqlite3_step(query) : SQLITE_DONE;
    if (result != SQLITE_ROW) {
        note(ledger, result);
        sqlite3_finalize(query);
    }
    return result == SQLITE_ROW;
}

int64_t sql_number(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *query = prepare(ledger, format, arguments);
    va_end(arguments);
    if (!sql_next(ledger, query)) {
        return 0;
    }
    int64_t number = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return number;
}

const char *sql_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? text : "";
}

void sql_copy_text(sqlite3_stmt *row, int column, char *to, size_t capacity)
{
    snprintf(to, capacity, "%s", sql_text(row, column));
}

void sql_copy_numbers(sqlite3_stmt *row, int first_column, int64_t *to, int count)
{
    for (int i = 0; i < count; i++) {
        to[i] = sqlite3_column_int64(row, first_column + i);
    }
}
