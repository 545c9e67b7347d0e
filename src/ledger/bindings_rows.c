// A controller or a calibration is a row of `controllers`, and each of its controls is a row of
// `controls` with the same place.
#include "bindings_rows.h"

#include <flipcade/maths.h>
#include <string.h>

static void write_binding(struct ledger *ledger, const struct binding *binding, int place)
{
    struct affine map = binding->calibration;
    sql_run(
        ledger,
        "INSERT INTO controllers VALUES (%d, %d, %Q, %d, %d, %d, %Q, %ld, %ld, %ld, %ld, %ld, %ld)",
        PART_CONTROLS, place, binding->model, binding->player + 1, binding->has_no_coin_key,
        binding->is_calibration, binding->port, lrintf(map.xx * AIM_UNIT),
        lrintf(map.xy * AIM_UNIT), lrintf(map.x0 * AIM_UNIT), lrintf(map.yx * AIM_UNIT),
        lrintf(map.yy * AIM_UNIT), lrintf(map.y0 * AIM_UNIT));
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        struct raw_control control = binding->controls[taught];
        if (control.kind != RAW_NONE) {
            sql_run(ledger, "INSERT INTO controls VALUES (%d, %d, %Q, %d, %d, %Q)", PART_CONTROLS,
                    place, taught_name(taught), control.kind, control.code,
                    binding->other_models[taught]);
        }
    }
}

void bindings_write_rows(struct ledger *ledger, const struct bindings *bindings)
{
    for (int place = 0; place < bindings->count; place++) {
        write_binding(ledger, &bindings->items[place], place);
    }
    const struct coin_switches *switches = &bindings->coin_switches;
    sql_run(ledger, "INSERT INTO facts VALUES (%d, 'coin_teaching', %d)", PART_CONTROLS,
            switches->state);
    for (int slot = 0; slot < DOOR_SWITCHES; slot++) {
        const struct door_switch *of = &switches->of[slot];
        if (of->control.kind != RAW_NONE) {
            sql_run(ledger, "INSERT INTO coin_switches VALUES (%d, %d, %d, %d, %Q, %Q, %u, %u, %u)",
                    PART_CONTROLS, slot + 1, of->control.kind, of->control.code, of->model,
                    of->port, of->twins[0], of->twins[1], of->twins[2]);
        }
    }
}

static struct raw_control raw_control_at(sqlite3_stmt *row, int column)
{
    return (struct raw_control){sqlite3_column_int(row, column),
                                sqlite3_column_int(row, column + 1)};
}

static void read_controls(struct ledger *ledger, struct binding *binding, int place)
{
    FOR_EACH_ROW (row, ledger, "SELECT action, kind, code, model FROM controls WHERE place = %d",
                  place) {
        int taught = taught_by_name(span_of(sql_text(row, 0)));
        if (taught < TAUGHT_COUNT) {
            binding->controls[taught] = raw_control_at(row, 1);
            sql_copy_text(row, 3, binding->other_models[taught], CONTROLLER_NAME_SIZE);
        }
    }
}

static void read_coin_switches(struct ledger *ledger, struct coin_switches *switches)
{
    switches->state =
        clamp_int((int)sql_number(ledger, "SELECT value FROM facts WHERE name = 'coin_teaching'"),
                  COINS_UNTAUGHT, COINS_TAUGHT);
    FOR_EACH_ROW (row, ledger, "SELECT * FROM coin_switches") {
        struct door_switch *of = &switches->of[sqlite3_column_int(row, 1) - 1];
        of->control = raw_control_at(row, 2);
        sql_copy_text(row, 4, of->model, sizeof of->model);
        sql_copy_text(row, 5, of->port, sizeof of->port);
        for (int twin = 0; twin < MAX_TWINS; twin++) {
            of->twins[twin] = (uint32_t)sqlite3_column_int64(row, 6 + twin);
        }
    }
}

void bindings_read_rows(struct ledger *ledger, struct bindings *bindings)
{
    memset(bindings, 0, sizeof *bindings);
    read_coin_switches(ledger, &bindings->coin_switches);
    FOR_EACH_ROW (row, ledger, "SELECT * FROM controllers ORDER BY place LIMIT %d", MAX_BINDINGS) {
        int64_t aim[6];
        sql_copy_numbers(row, 7, aim, COUNT_OF(aim));
        struct binding *binding = &bindings->items[bindings->count++];
        *binding = (struct binding){.player = sqlite3_column_int(row, 3) - 1,
                                    .has_no_coin_key = sqlite3_column_int(row, 4),
                                    .is_calibration = sqlite3_column_int(row, 5),
                                    .calibration = calibration_from_units(aim)};
        sql_copy_text(row, 2, binding->model, sizeof binding->model);
        sql_copy_text(row, 6, binding->port, sizeof binding->port);
        read_controls(ledger, binding, sqlite3_column_int(row, 1));
    }
}
