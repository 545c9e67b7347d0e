// The menu for game.offer: a switch for each mode of each game.
#include "menu.h"

#include <assert.h>
#include <string.h>

static_assert(MAX_OFFERS < MAX_ROWS, "a row for each mode, and one to go back");

// Returns how many are on.
static int read_switches(const struct lineup *lineup, bool on[MAX_OFFERS])
{
    const struct offer *offered[MAX_OFFERS];
    int count = lineup_on_offer(lineup, offered);
    for (int i = 0; i < count; i++) {
        on[offered[i] - lineup->offers] = true;
    }
    return count;
}

static struct answer toggle_offer(struct service *service, int place, int direction)
{
    (void)direction;
    const struct lineup *lineup = service->lineup;
    bool on[MAX_OFFERS] = {false};
    int count = read_switches(lineup, on) + (on[place] ? -1 : 1);
    on[place] = !on[place];
    if (count == 0) {
        return answer(STAY);
    }
    // Longer than a setting may be, so that a list that does not fit is refused and not cut.
    char list[2 * SETTING_TEXT_SIZE] = "";
    for (int i = 0; i < lineup->count; i++) {
        size_t used = strlen(list);
        if (on[i]) {
            snprintf(list + used, sizeof list - used, "%s%s/%s", used > 0 ? ", " : "",
                     lineup->offers[i].game->id, lineup->offers[i].mode->id);
        }
    }
    return menu_set(service, SETTING_game_offer, count == lineup->count ? "all" : list);
}

static void list_offers(const struct service *service, struct rows *rows)
{
    bool on[MAX_OFFERS] = {false};
    read_switches(service->lineup, on);
    for (int i = 0; i < service->lineup->count; i++) {
        struct row row = {.help = TRANSLATABLE("At least one game always stays on offer."),
                          .argument = i,
                          .step = toggle_offer};
        row_set_switch(rows_add(rows, row, "%s", offer_title(&service->lineup->offers[i])), on[i]);
    }
}

const struct menu offer_menu = {TRANSLATABLE("GAMES ON OFFER"), list_offers};
