// Rows for settings: how each shows its value, and how it is stepped.
#include "menu.h"

#include <assert.h>
#include <string.h>

static const char *const currencies[] = {"", "EUR", "GBP", "USD", "CAD", "AUD", "CHF", "JPY"};

struct answer menu_settings_changed(struct service *service)
{
    archive_changed(service->archive, PART_MENU);
    return (struct answer){.requests = CABINET_SETTINGS_CHANGED};
}

struct answer menu_set(struct service *service, enum setting_id id, const char *value)
{
    return settings_menu_choose(service->settings, id, value, &(struct error){0})
               ? menu_settings_changed(service)
               : answer(STAY);
}

static struct answer step_among(struct service *service, enum setting_id id,
                                const char *const *choices, int count, int direction)
{
    char value[SETTING_TEXT_SIZE];
    settings_format(service->settings, id, value);
    int place = count - 1;
    while (place > 0 && strcasecmp(choices[place], value) != 0) {
        place--;
    }
    return menu_set(service, id, choices[wrap_int(place + direction, count)]);
}

static struct answer step_sound_device(struct service *service, int direction)
{
    const char *choices[MAX_REPORTED + 2] = {"auto"};
    int count = 1;
    for (int device = 0; device < service->machine->sound_device_count; device++) {
        choices[count++] = service->machine->sound_devices[device];
    }
    choices[count++] = "off";
    return step_among(service, SETTING_sound_device, choices, count, direction);
}

static struct answer step_setting(struct service *service, int id, int direction)
{
    switch (id) {
    case SETTING_sound_device:
        return step_sound_device(service, direction);
    case SETTING_coins_currency:
        return step_among(service, id, currencies, COUNT_OF(currencies), direction);
    default:
        settings_menu_step(service->settings, id, direction);
        return menu_settings_changed(service);
    }
}

struct row *rows_add_setting(struct rows *rows, const struct service *service, enum setting_id id)
{
    const struct setting *setting = setting_describe(id);
    assert(setting->label);
    struct row *row =
        rows_add(rows, (struct row){.help = setting->help, .argument = id, .step = step_setting},
                 "%s", translate(setting->label));
    char value[SETTING_TEXT_SIZE];
    settings_format(service->settings, id, value);
    if (setting->kind == SETTING_NUMBER && setting->step == MONEY_STEPS) {
        money_format(settings_integer(service->settings, id), service->settings->coins_currency,
                     row->value);
        return row;
    }
    // Any other text is an owner's or a device's, and is never looked up.
    bool is_our_word = setting->choices || strcmp(value, "auto") == 0 || strcmp(value, "off") == 0;
    row_set_value(row, "%s", value[0] == '\0' ? "-" : is_our_word ? translate(value) : value);
    return row;
}

void rows_add_settings(struct rows *rows, const struct service *service, const enum setting_id *ids)
{
    for (; *ids != SETTING_COUNT; ids++) {
        rows_add_setting(rows, service, *ids);
    }
}
