// What the operator changes in the service menu.
#include "private.h"

#include <flipcade/maths.h>
#include <string.h>

bool settings_menu_choose(struct settings *settings, enum setting_id id, const char *value,
                          struct error *error)
{
    if (!layer_set(settings, id, ORIGIN_MENU, span_of(value), error)) {
        return false;
    }
    layer_clear(settings, id, ORIGIN_COMMAND_LINE);

    // A value that is put back is no longer a change, so it does not hide later edits to the file.
    const struct setting_layer *layers = settings->layers[id];
    enum setting_origin beneath = ORIGIN_MENU - 1;
    while (!layers[beneath].given) {
        beneath--;
    }
    if (strcmp(layers[ORIGIN_MENU].text, layers[beneath].text) == 0) {
        layer_clear(settings, id, ORIGIN_MENU);
    }
    return true;
}

static int money_step(int sum)
{
    return sum < 5       ? 1
           : sum < 100   ? 5
           : sum < 300   ? 10
           : sum < 1000  ? 50
           : sum < 10000 ? 500
                         : 5000;
}

// A number from the file may lie between two steps: go to the next one, not past it.
static int stepped_number(const struct setting *setting, int number, int direction)
{
    if (number == (direction > 0 ? setting->highest : setting->lowest)) {
        return direction > 0 ? setting->lowest : setting->highest;
    }
    int step = setting->step == MONEY_STEPS ? money_step(number - (direction < 0)) : setting->step;
    int past_step = number % step;
    int next =
        direction < 0 && past_step > 0 ? number - past_step : number - past_step + direction * step;
    return clamp_int(next, setting->lowest, setting->highest);
}

void settings_menu_step(struct settings *settings, enum setting_id id, int direction)
{
    const struct setting *setting = setting_describe(id);
    if (setting->kind == SETTING_TEXT) {
        return;
    }
    int now = settings_integer(settings, id);
    int next = setting->kind == SETTING_NUMBER ? stepped_number(setting, now, direction)
                                               : wrap_int(now + direction, choice_count(setting));
    char text[SETTING_TEXT_SIZE];
    value_from_integer(setting, next, text);
    settings_menu_choose(settings, id, text, &(struct error){0});
}

void settings_menu_forget(struct settings *settings)
{
    layer_clear_all(settings, ORIGIN_MENU);
}

size_t settings_menu_export(const struct settings *settings, char *text, size_t capacity)
{
    return layer_export(settings, ORIGIN_MENU, text, capacity);
}

void settings_menu_import(struct settings *settings, const char *text, size_t size)
{
    layer_import(settings, ORIGIN_MENU, (struct span){text, (int)size});
}
