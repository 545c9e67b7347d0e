// The menu for game.offer: a switch for each mode of each game.
#include "menu.h"

#include <assert.h>
#include <string.h>

static_assert(MAX_OFFERS < MAX_ROWS, "a row for each mode, and one to go back");

// Longer than a setting may be, so that a list that does not fit is refused and not cut.
#define LIST_SIZE (2 * SETTING_TEXT_SIZE)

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

// Adds the modes that are on, or with a minus sign those that are off. A game's id stands for all
// of its modes.
static void add_names(char list[LIST_SIZE], const struct lineup *lineup, const bool on[MAX_OFFERS],
                      bool wanted)
{
    for (int i = 0; i < lineup->count; i++) {
        const struct offer *offer = &lineup->offers[i];
        bool is_whole_game = true;
        for (int other = 0; other < lineup->count; other++) {
            is_whole_game &= lineup->offers[other].game != offer->game || on[other] == wanted;
        }
        size_t used = strlen(list);
        if (on[i] == wanted && (!is_whole_game || offer->mode == offer->game->modes[0])) {
            snprintf(list + used, LIST_SIZE - used, "%s%s%s%s%s", used > 0 ? ", " : "",
                     wanted ? "" : "-", offer->game->id, is_whole_game ? "" : "/",
                     is_whole_game ? "" : offer->mode->id);
        }
    }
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
    char listed[LIST_SIZE] = "", all_but[LIST_SIZE] = "all";
    add_names(listed, lineup, on, true);
    add_names(all_but, lineup, on, false);
    return menu_set(service, SETTING_game_offer,
                    strlen(listed) < strlen(all_but) ? listed : all_but);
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
