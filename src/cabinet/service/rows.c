// Lists a menu's rows, and keeps the path to it.
#include "rows.h"

#include <assert.h>
#include <stdarg.h>

struct row *rows_add(struct rows *rows, struct row row, const char *label, ...)
{
    assert(rows->count < MAX_ROWS);
    va_list arguments;
    va_start(arguments, label);
    vsnprintf(row.label, sizeof row.label, translate(label), arguments);
    va_end(arguments);
    rows->items[rows->count] = row;
    return &rows->items[rows->count++];
}

void row_set_value(struct row *row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

void row_set_switch(struct row *row, bool on)
{
    row_set_value(row, "%s", on ? translate("on") : translate("off"));
}

static struct answer go_back(struct service *service, int unused)
{
    (void)unused;
    return menu_go_back(service);
}

int menu_list(const struct service *service, struct rows *rows)
{
    const struct menu_place *place = &service->path[service->depth];
    rows->count = 0;
    place->menu->list(service, rows);
    struct row back = {.help = TRANSLATABLE("Changes are saved as you make them."), .act = go_back};
    if (service->depth == 0) {
        rows_add(rows, back, TRANSLATABLE("Exit"));
    } else {
        rows_add(rows, back, TRANSLATABLE("Back"));
    }
    return min_int(place->cursor, rows->count - 1);
}

struct answer menu_enter(struct service *service, const struct menu *menu)
{
    assert(service->depth + 1 < MAX_MENU_DEPTH);
    service->path[++service->depth] = (struct menu_place){menu};
    return answer(STAY);
}

struct answer menu_go_back(struct service *service)
{
    service->adjusting = false;
    if (service->depth == 0) {
        return answer(LEAVE_SERVICE);
    }
    service->depth--;
    return answer(STAY);
}
