// Vets the settings that are text.
#include "setting_checks.h"

#include "cabinet/lineup.h"
#include "games.h"
#include "ledger/takings.h"
#include "platform/display/display.h"
#include "platform/input/pins/wiring.h"
#include "settings/time_zones.h"

#include <flipcade/text.h>
#include <stdlib.h>
#include <string.h>

static bool names_a_mode(struct span name)
{
    for (int game = 0; game < installed_games->count; game++) {
        const struct game_type *type = installed_games->games[game];
        for (int mode = 0; mode < game_mode_count(type); mode++) {
            if (names_mode(name, type, type->modes[mode])) {
                return true;
            }
        }
    }
    return false;
}

// A game that has gone bad has a warning of its own, and is no reason to refuse the settings.
static bool names_a_refused_game(struct span name)
{
    struct span game = span_take(&name, '/');
    bool found = false;
    for (int i = 0; i < installed_games->refusal_count; i++) {
        found |= span_is(game, installed_games->refusals[i].name);
    }
    return found;
}

static bool check_offer(const char *offer, struct error *error)
{
    for (struct span rest = span_of(offer); rest.length > 0;) {
        struct span name = span_trimmed(span_take(&rest, ','));
        takes_off_offer(&name);
        if (!names_a_mode(name) && !names_a_refused_game(name)) {
            fail(error, "\"%.*s\" is not a game or a mode; write all, or any of", name.length,
                 name.start);
            for (int i = 0; i < installed_games->count; i++) {
                fail(error, "%s%s %s", error->text, i > 0 ? "," : "",
                     installed_games->games[i]->id);
            }
            return fail(error, "%s or the modes in `flipcade games`, with commas between",
                        error->text);
        }
    }
    return true;
}

bool check_text_setting(enum setting_id id, const char *value, struct error *error)
{
    if (mbstowcs(NULL, value, 0) == (size_t)-1) {
        return fail(error, "not UTF-8 text; save the file as UTF-8");
    }
    switch (id) {
    case SETTING_coins_currency:
        return value[0] == '\0' || currency_code(value).text[0] != '\0' ||
               fail(error, "\"%s\" is not a code of three letters, such as GBP, EUR or USD", value);
    case SETTING_game_offer:
        return check_offer(value, error);
    case SETTING_cabinet_time_zone:
        return time_zone_check(value, error);
    case SETTING_pins_player1:
    case SETTING_pins_player2:
    case SETTING_pins_player3:
    case SETTING_pins_player4:
        return wiring_add(&(struct wiring){0}, (int)(id - SETTING_pins_player1), value, error);
    case SETTING_display_mode:
        return display_check_mode(value, error);
    case SETTING_display_modeline:
        return display_check_modeline(value, error);
    case SETTING_display_pixel_aspect:
        return display_check_pixel_aspect(value, error);
    default:
        return true;
    }
}
