// The stored form of the controllers that were taught in the service menu. Version 1 has only the
// first kind of line. The indented kinds add to the line above them, and are stored unindented.
//
//     SEAT UP DOWN LEFT RIGHT FIRE START COIN MODEL     each control is such as key:304 or low:1
//         also NAME CONTROL MODEL                       a further control, or one on another device
//         no-coin-key
//     aim XX XY X0 YX YY Y0 MODEL                       a calibration, in ten-thousandths
//         port PORT
#include "bindings.h"

#include <flipcade/base/maths.h>
#include <string.h>

// The highest code that evdev has for a key, and more than it has for an axis.
#define MAX_RAW_CODE 0x2ff
#define AIM_UNIT 10000.0F
#define MAX_AIM_NUMBER 1000000
// Far enough from 0 that rounding cannot make a calibration flatten the screen to a line.
#define SMALLEST_AIM_AREA 0.05F

static const char *const raw_kind_names[] = {
    [RAW_NONE] = "none", [RAW_KEY] = "key", [RAW_AXIS_LOW] = "low", [RAW_AXIS_HIGH] = "high"};

static const char *taught_name(int taught)
{
    return taught == TAUGHT_SECOND_COIN ? "second-coin" : action_name(taught);
}

// One model can serve several seats, each with its own binding, or else be seated as a whole. It
// can have a calibration for each port.
static bool contradict(const struct binding *a, const struct binding *b)
{
    if (strcmp(a->model, b->model) != 0 || a->is_calibration != b->is_calibration) {
        return false;
    }
    return a->is_calibration ? strcmp(a->port, b->port) == 0
                             : a->player == b->player || a->player < 0 || b->player < 0;
}

void bindings_put(struct bindings *bindings, const struct binding *binding)
{
    int kept = 0;
    for (int i = 0; i < bindings->count; i++) {
        if (!contradict(&bindings->items[i], binding)) {
            bindings->items[kept++] = bindings->items[i];
        }
    }
    if (kept == MAX_BINDINGS) {
        memmove(bindings->items, bindings->items + 1, --kept * sizeof *binding);
    }
    bindings->items[kept] = *binding;
    bindings->count = kept + 1;
}

bool calibration_can_be_stored(struct affine map)
{
    const float m[] = {map.xx, map.xy, map.x0, map.yx, map.yy, map.y0};
    for (int i = 0; i < COUNT_OF(m); i++) {
        if (!isfinite(m[i]) || fabsf(m[i]) * AIM_UNIT > MAX_AIM_NUMBER) {
            return false;
        }
    }
    return affine_area(map) > SMALLEST_AIM_AREA;
}

static bool take_control(struct span *line, struct raw_control *control)
{
    struct span word = span_take(line, ' ');
    struct span kind = span_take(&word, ':');
    long long code;
    for (int i = 0; i < COUNT_OF(raw_kind_names); i++) {
        if (span_is(kind, raw_kind_names[i]) && span_to_number(word, 0, MAX_RAW_CODE, &code)) {
            *control = (struct raw_control){i, (int)code};
            return true;
        }
    }
    return false;
}

static bool parse_binding(struct binding *binding, struct span line)
{
    long long seat;
    if (!take_number(&line, 0, MAX_PLAYERS, &seat)) {
        return false;
    }
    binding->player = (int)seat - 1;
    for (int action = 0; action < PLAYER_ACTION_COUNT; action++) {
        if (!take_control(&line, &binding->controls[action])) {
            return false;
        }
    }
    return copy_text(line, binding->model, sizeof binding->model);
}

static bool parse_calibration(struct binding *binding, struct span line)
{
    float m[6];
    for (int i = 0; i < COUNT_OF(m); i++) {
        long long number;
        if (!take_number(&line, -MAX_AIM_NUMBER, MAX_AIM_NUMBER, &number)) {
            return false;
        }
        m[i] = (float)number / AIM_UNIT;
    }
    binding->is_calibration = true;
    binding->calibration = (struct affine){m[0], m[1], m[2], m[3], m[4], m[5]};
    return affine_area(binding->calibration) > 0 &&
           copy_text(line, binding->model, sizeof binding->model);
}

static bool parse_further_control(struct binding *binding, struct span line)
{
    struct span name = span_take(&line, ' ');
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        if (span_is(name, taught_name(taught))) {
            return take_control(&line, &binding->controls[taught]) &&
                   copy_text(line, binding->other_models[taught], CONTROLLER_NAME_SIZE);
        }
    }
    return false;
}

static bool parse_line(struct bindings *bindings, struct span line)
{
    struct binding *above = bindings->count > 0 ? &bindings->items[bindings->count - 1] : NULL;
    struct span rest = line;
    struct span word = span_take(&rest, ' ');
    if (above && above->is_calibration && span_is(word, "port")) {
        return copy_text(rest, above->port, sizeof above->port);
    }
    if (above && !above->is_calibration && span_is(word, "also")) {
        return parse_further_control(above, rest);
    }
    if (above && !above->is_calibration && span_is(line, "no-coin-key")) {
        above->has_no_coin_key = true;
        return true;
    }
    if (bindings->count == MAX_BINDINGS) {
        return false;
    }
    struct binding *added = &bindings->items[bindings->count++];
    return span_is(word, "aim") ? parse_calibration(added, rest) : parse_binding(added, line);
}

static bool parse_bindings(void *value, struct span body)
{
    struct bindings bindings = {0};
    while (body.length > 0) {
        if (!parse_line(&bindings, span_take(&body, '\n'))) {
            return false;
        }
    }
    *(struct bindings *)value = bindings;
    return true;
}

static bool needs_own_line(const struct binding *binding, int taught)
{
    bool is_elsewhere = strcmp(binding_model(binding, taught), binding->model) != 0;
    return binding->controls[taught].kind != RAW_NONE &&
           (taught >= PLAYER_ACTION_COUNT || is_elsewhere);
}

static void print_control(struct raw_control control, struct draft *draft)
{
    draft_add(draft, " %s:%d", raw_kind_names[control.kind], control.code);
}

static void print_binding(const struct binding *binding, struct draft *draft)
{
    draft_add(draft, "%d", binding->player + 1);
    for (int action = 0; action < PLAYER_ACTION_COUNT; action++) {
        bool is_here = !needs_own_line(binding, action);
        print_control(is_here ? binding->controls[action] : (struct raw_control){RAW_NONE}, draft);
    }
    draft_add(draft, " %s\n", binding->model);
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        if (needs_own_line(binding, taught)) {
            draft_add(draft, "also %s", taught_name(taught));
            print_control(binding->controls[taught], draft);
            draft_add(draft, " %s\n", binding_model(binding, taught));
        }
    }
    if (binding->has_no_coin_key) {
        draft_add(draft, "no-coin-key\n");
    }
}

static void print_calibration(const struct binding *binding, struct draft *draft)
{
    struct affine map = binding->calibration;
    const float m[] = {map.xx, map.xy, map.x0, map.yx, map.yy, map.y0};
    draft_add(draft, "aim");
    for (int i = 0; i < COUNT_OF(m); i++) {
        draft_add(draft, " %ld", lrintf(m[i] * AIM_UNIT));
    }
    draft_add(draft, " %s\n", binding->model);
    if (binding->port[0] != '\0') {
        draft_add(draft, "port %s\n", binding->port);
    }
}

static void print_bindings(const void *value, struct draft *draft)
{
    const struct bindings *bindings = value;
    for (int i = 0; i < bindings->count; i++) {
        const struct binding *binding = &bindings->items[i];
        (binding->is_calibration ? print_calibration : print_binding)(binding, draft);
    }
}

static int version_for(const void *value)
{
    const struct bindings *bindings = value;
    bool needs_2 = false;
    for (int i = 0; i < bindings->count; i++) {
        const struct binding *binding = &bindings->items[i];
        // Version 1 knew two seats.
        needs_2 |= binding->is_calibration || binding->has_no_coin_key || binding->player > 1;
        for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
            needs_2 |= needs_own_line(binding, taught);
        }
    }
    return needs_2 ? 2 : 1;
}

static bool holds(const struct bindings *bindings, const struct binding *wanted)
{
    for (int i = 0; i < bindings->count; i++) {
        const struct binding *binding = &bindings->items[i];
        struct affine a = binding->calibration, b = wanted->calibration;
        if (contradict(binding, wanted) && a.x0 == b.x0 && a.y0 == b.y0 &&
            memcmp(binding->controls, wanted->controls, sizeof wanted->controls) == 0) {
            return true;
        }
    }
    return false;
}

// What was taught while the stored copy could not be read is newer, and so goes on top of it.
static bool merge_bindings(void *value, struct span base, struct span found)
{
    struct bindings *own = value, before = {0}, merged;
    if (!parse_bindings(&merged, found)) {
        return false;
    }
    parse_bindings(&before, base);
    for (int i = 0; i < own->count; i++) {
        if (!holds(&before, &own->items[i])) {
            bindings_put(&merged, &own->items[i]);
        }
    }
    *own = merged;
    return true;
}

const struct document_type bindings_document = {
    "bindings",
    parse_bindings,
    print_bindings,
    .version = 2,
    .version_for = version_for,
    .merge = merge_bindings,
};
