// The stored form of the controllers that were taught in the service menu.
#include "bindings.h"

#include <flipcade/base/maths.h>
#include <string.h>

// The highest code that evdev has for a key, and more than it has for an axis.
#define MAX_RAW_CODE 0x2ff

static const char *const raw_kind_names[] = {
    [RAW_NONE] = "none", [RAW_KEY] = "key", [RAW_AXIS_LOW] = "low", [RAW_AXIS_HIGH] = "high"};

// One model can serve both seats, each with its own binding, or else be seated as a whole.
static bool contradict(const struct binding *a, const struct binding *b)
{
    return strcmp(a->model, b->model) == 0 &&
           (a->player == b->player || a->player < 0 || b->player < 0);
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

static bool parse_bindings(void *value, struct span body)
{
    struct bindings bindings = {0};
    while (body.length > 0) {
        if (bindings.count == MAX_BINDINGS ||
            !parse_binding(&bindings.items[bindings.count++], span_take(&body, '\n'))) {
            return false;
        }
    }
    *(struct bindings *)value = bindings;
    return true;
}

static void print_bindings(const void *value, struct draft *draft)
{
    const struct bindings *bindings = value;
    for (int i = 0; i < bindings->count; i++) {
        const struct binding *binding = &bindings->items[i];
        draft_add(draft, "%d", binding->player + 1);
        for (int action = 0; action < PLAYER_ACTION_COUNT; action++) {
            struct raw_control control = binding->controls[action];
            draft_add(draft, " %s:%d", raw_kind_names[control.kind], control.code);
        }
        draft_add(draft, " %s\n", binding->model);
    }
}

const struct document_type bindings_document = {"bindings", parse_bindings, print_bindings};
