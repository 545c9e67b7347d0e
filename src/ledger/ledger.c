// Seals the ledger's parts, checks copies of it, and unites them.
//
// SQLite finds damage to its own structures, but not to a value. So each part has a seal: the sum
// of its rows' CRCs, its number and its revision.
#include "ledger.h"

#include "base/crc.h"
#include "base/memory.h"
#include "schema.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

// Small pages make a coin a small write.
#define PAGE_SIZE 1024
// For a file that the cabinet or a script is using.
#define PATIENCE_MS 3000

static const char *const tables[] = {"facts",        "settings", "scores",        "dropped_replays",
                                     "controllers",  "controls", "coin_switches", "takings",
                                     "game_takings", "resets",   "contests",      "winners"};

struct ledger *ledger_create(const char *vfs)
{
    struct ledger *ledger = allocate(sizeof *ledger);
    if (sqlite3_open_v2(":memory:", &ledger->db, SQLITE_OPEN_READWRITE, vfs) != SQLITE_OK) {
        abort();
    }
    // Root reads ledgers that others wrote.
    sqlite3_db_config(ledger->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(ledger->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_busy_timeout(ledger->db, PATIENCE_MS);
    sql_run(
        ledger,
        "PRAGMA page_size = %d; PRAGMA user_version = %d; PRAGMA temp_store = MEMORY;"
        "PRAGMA secure_delete = ON; BEGIN; %s CREATE TEMP TABLE later (part INTEGER PRIMARY KEY);"
        "COMMIT",
        PAGE_SIZE, SCHEMA_VERSION, SCHEMA);
    return ledger;
}

void ledger_destroy(struct ledger *ledger)
{
    if (ledger) {
        sqlite3_close(ledger->db);
        free(ledger);
    }
}

int64_t ledger_random_id(void)
{
    uint64_t bits;
    sqlite3_randomness(sizeof bits, &bits);
    return FIRST_SHIFT + (int64_t)(bits >> 18); // SQLite stores this in six bytes.
}

int64_t ledger_identity(struct ledger *ledger)
{
    return sql_number(ledger, "SELECT value FROM facts WHERE name = 'cabinet'");
}

static uint64_t sum_of_rows(struct ledger *ledger, const char *schema, const char *condition)
{
    uint64_t sum = 0;
    for (int table = 0; table < COUNT_OF(tables); table++) {
        FOR_EACH_ROW (row, ledger, "SELECT * FROM %s.%s %s", schema, tables[table], condition) {
            uint32_t crc = table;
            for (int column = 0; column < sqlite3_column_count(row); column++) {
                const char *text = sql_text(row, column);
                crc = crc32_bytes(crc, text, strlen(text) + 1);
            }
            sum += crc;
        }
    }
    return sum;
}

void ledger_empty_part(struct ledger *ledger, int64_t part)
{
    for (int table = 0; table < COUNT_OF(tables); table++) {
        sql_run(ledger, "DELETE FROM %s WHERE part = %lld", tables[table], part);
    }
}

void ledger_seal_part(struct ledger *ledger, int64_t part)
{
    char condition[48];
    sqlite3_snprintf(sizeof condition, condition, "WHERE part = %lld", part);
    int64_t contents = (int64_t)sum_of_rows(ledger, "main", condition) + part;
    if (!sql_number(ledger, "SELECT seal - revision = %lld FROM parts %s", contents, condition)) {
        int64_t revision = ++ledger->revision;
        sql_run(ledger, "REPLACE INTO parts VALUES (%lld, %lld, %lld)", part, revision,
                contents + revision);
    }
}

// `which` is a condition on the parts of `from`.
static void unite(struct ledger *ledger, const char *from, const char *to, const char *which)
{
    sql_run(ledger,
            "BEGIN; DELETE FROM later; INSERT INTO later SELECT part FROM %s.parts AS new WHERE %s"
            " AND NOT EXISTS (SELECT 1 FROM %s.parts WHERE part = new.part"
            " AND (revision, seal) >= (new.revision, new.seal));"
            "REPLACE INTO %s.parts SELECT * FROM %s.parts WHERE part IN later",
            from, which, to, to, from);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        sql_run(ledger,
                "DELETE FROM %s.%s WHERE part IN later;"
                "INSERT INTO %s.%s SELECT * FROM %s.%s WHERE part IN later",
                to, tables[i], to, tables[i], from, tables[i]);
    }
    sql_run(ledger, "COMMIT");
}

static void attach_bytes(struct ledger *ledger, struct bytes file)
{
    sql_run(ledger, "ATTACH ':memory:' AS copy");
    sqlite3_deserialize(ledger->db, "copy", (unsigned char *)file.data, (int64_t)file.size,
                        (int64_t)file.size, SQLITE_DESERIALIZE_READONLY);
}

// Returns the failure, and clears it.
static int detach(struct ledger *ledger)
{
    int cause = ledger->failure;
    sqlite3_exec(ledger->db, "ROLLBACK", NULL, NULL, NULL);
    sqlite3_exec(ledger->db, "DETACH copy", NULL, NULL, NULL);
    ledger->failure = 0;
    return cause;
}

static void refuse_unless(struct ledger *ledger, bool is_right, int cause)
{
    ledger->failure = ledger->failure != 0 || is_right ? ledger->failure : cause;
}

static void check_copy(struct ledger *ledger)
{
    int64_t version = sql_number(ledger, "PRAGMA copy.user_version");
    refuse_unless(ledger, version <= SCHEMA_VERSION, ENOTSUP);
    refuse_unless(ledger,
                  !sql_number(ledger, "SELECT 1 FROM (SELECT sql FROM main.sqlite_schema"
                                      " EXCEPT SELECT sql FROM copy.sqlite_schema)"),
                  EBADMSG);
    uint64_t difference = sum_of_rows(ledger, "copy", "");
    FOR_EACH_ROW (row, ledger, "SELECT part, revision, seal FROM copy.parts") {
        int64_t values[3];
        sql_copy_numbers(row, 0, values, 3);
        difference += (uint64_t)values[0] + (uint64_t)values[1] - (uint64_t)values[2];
    }
    refuse_unless(ledger, version == SCHEMA_VERSION && difference == 0, EBADMSG);
    FOR_EACH_ROW (row, ledger, "PRAGMA copy.quick_check(1)") {
        refuse_unless(ledger, strcmp(sql_text(row, 0), "ok") == 0, EBADMSG);
    }
}

static int take_copy(struct ledger *ledger)
{
    // One transaction, so that a cabinet which is saving cannot make the seals seem broken.
    sql_run(ledger, "BEGIN");
    check_copy(ledger);
    refuse_unless(ledger,
                  !sql_number(ledger, "SELECT a.value <> b.value FROM main.facts AS a JOIN"
                                      " copy.facts AS b USING (name) WHERE name = 'cabinet'"),
                  EXDEV);
    sql_run(ledger, "COMMIT");
    unite(ledger, "copy", "main", "true");
    int cause = detach(ledger);
    ledger->revision = sql_number(ledger, "SELECT max(%lld, ifnull(max(revision), 0)) FROM parts",
                                  ledger->revision);
    return cause;
}

int ledger_take_file(struct ledger *ledger, const char *path)
{
    sql_run(ledger, "ATTACH %Q AS copy", path);
    return take_copy(ledger);
}

int ledger_take_bytes(struct ledger *ledger, struct bytes file)
{
    attach_bytes(ledger, file);
    return take_copy(ledger);
}

int ledger_save_file(struct ledger *ledger, const char *path, int64_t since)
{
    char which[48];
    sqlite3_snprintf(sizeof which, which, "revision > %lld", since);
    // Without EXTRA, a power cut could bring the journal back, and that would undo the save.
    sql_run(ledger, "ATTACH %Q AS copy; PRAGMA copy.synchronous = EXTRA", path);
    unite(ledger, "main", "copy", which);
    return detach(ledger);
}

struct bytes ledger_bytes(struct ledger *ledger)
{
    sqlite3_int64 size;
    unsigned char *image = sqlite3_serialize(ledger->db, "main", &size, 0);
    struct bytes file = {memcpy(allocate(size), image, size), size};
    sqlite3_free(image);
    return file;
}

void ledger_take_shifts(struct ledger *ledger, struct ledger *other)
{
    struct bytes file = ledger_bytes(other);
    attach_bytes(ledger, file);
    unite(ledger, "copy", "main", "part IN (SELECT part FROM copy.takings)");
    sql_run(ledger, "INSERT OR IGNORE INTO winners SELECT * FROM copy.winners WHERE part = %d",
            PART_WINNERS);
    detach(ledger);
    free(file.data);
    sql_run(ledger, "DELETE FROM parts WHERE part < %d", PART_COUNT);
    ledger->revision = other->revision > ledger->revision ? other->revision : ledger->revision;
    sql_run(ledger, "DELETE FROM parts WHERE part = %d", PART_WINNERS);
    ledger_seal_part(ledger, PART_WINNERS);
}

bool ledger_has_shifts_of(struct ledger *ledger, struct ledger *other)
{
    bool has_all = true;
    FOR_EACH_ROW (row, other, "SELECT part, revision FROM parts WHERE part >= %d", FIRST_SHIFT) {
        has_all =
            has_all && sql_number(ledger, "SELECT revision >= %lld FROM parts WHERE part = %lld",
                                  sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 0));
    }
    return has_all;
}

void ledger_drop_foreign_shifts(struct ledger *ledger, int64_t cabinet)
{
    sql_run(ledger,
            "DELETE FROM later; INSERT INTO later SELECT part FROM takings WHERE cabinet <> %lld;"
            "DELETE FROM parts WHERE part IN later",
            cabinet);
    for (int table = 0; table < COUNT_OF(tables); table++) {
        sql_run(ledger, "DELETE FROM %s WHERE part IN later", tables[table]);
    }
}
