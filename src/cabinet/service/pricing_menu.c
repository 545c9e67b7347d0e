// What a play costs. It has one price, which is in coins until the coins have been given values.
#include "menu.h"

#include "records/prices.h"

#include <flipcade/language.h>

static struct answer teach_coin_switches(struct service *service, int ends_free_play)
{
    return coin_lesson_open(service->teaching, ends_free_play);
}

static struct answer step_free_play(struct service *service, int id, int direction)
{
    (void)direction;
    bool is_on = service->settings->coins_free_play;
    return is_on && service->archive->records.bindings.coin_switches.state != COINS_TAUGHT
               ? teach_coin_switches(service, true)
               : menu_set(service, id, is_on ? "off" : "on");
}

static void add_coin_switches(struct rows *rows, const struct service *service)
{
    const struct coin_switches *switches = &service->archive->records.bindings.coin_switches;
    struct row *row =
        rows_add(rows,
                 (struct row){.help = TRANSLATABLE(
                                  "Drop a coin in each slot. Then nothing else gives a credit."),
                              .is_alarming = coin_switches_need_confirming(service->teaching),
                              .act = teach_coin_switches},
                 TRANSLATABLE("Coin switches"));
    if (row->is_alarming) {
        row_set_value(row, "%s", translate("confirm"));
    } else if (switches->state == COINS_TAUGHT) {
        row_set_value(row, "%d", coin_slot_count(switches));
    }
    const char *terminal = safer_ipac_terminal(switches);
    if (terminal) {
        row =
            rows_add(rows,
                     (struct row){.help = TRANSLATABLE("The I-PAC's shift key gives a free coin. "
                                                       "Move the wire, then drop the coins again."),
                                  .is_alarming = true,
                                  .act = teach_coin_switches},
                     TRANSLATABLE("Move COIN 1 to"));
        row_set_value(row, "%s", terminal);
    }
}

static struct answer step_price(struct service *service, int unused, int direction)
{
    (void)unused;
    settings_menu_step(service->settings,
                       coins_have_values(service->settings) ? SETTING_coins_price
                                                            : SETTING_coins_coins_per_credit,
                       direction);
    return menu_settings_changed(service);
}

static void add_price(struct rows *rows, const struct service *service)
{
    const struct settings *settings = service->settings;
    struct row *price = rows_add_setting(rows, service, SETTING_coins_price);
    price->step = step_price;
    price->help = TRANSLATABLE("To set it in money, give the coins their values below.");
    if (charges_money(settings)) {
        price->help = TRANSLATABLE("What one player pays for one game.");
        ADD_SETTINGS(rows, service, SETTING_coins_bonus_price, SETTING_coins_bonus_plays);
        return;
    }
    int coins = settings->coins_coins_per_credit;
    row_set_value(price, translate_plural("%d coin", "%d coins", coins), coins);
    rows_add_setting(rows, service, SETTING_coins_credits_per_coin)->help =
        TRANSLATABLE("How many plays those coins buy.");
}

static void list_coin_values(const struct service *service, struct rows *rows)
{
    ADD_SETTINGS(rows, service, SETTING_coins_currency, SETTING_coins_slot1_value,
                 SETTING_coins_slot2_value, SETTING_coins_slot3_value, SETTING_coins_slot4_value);
}

static void list_pricing(const struct service *service, struct rows *rows)
{
    static const struct menu values_menu = {TRANSLATABLE("VALUES OF COINS"), list_coin_values};
    rows_add_setting(rows, service, SETTING_coins_free_play)->step = step_free_play;
    add_price(rows, service);
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("The currency, and what each slot's coin is worth."),
                          .menu = &values_menu},
             TRANSLATABLE("Values of coins"));
    add_coin_switches(rows, service);
    ADD_SETTINGS(rows, service, SETTING_coins_max_credits, SETTING_coins_lockout_led,
                 SETTING_books_day_starts, SETTING_coins_show_free_play);
}

const struct menu pricing_menu = {TRANSLATABLE("PRICING"), list_pricing};
