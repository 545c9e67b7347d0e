// Orders the installed modes, and reads `game.offer`.
#include "lineup.h"

#include <assert.h>
#include <flipcade/base/text.h>
#include <flipcade/cabinet/cabinet.h>

void lineup_init(struct lineup *lineup, const struct installed_game *games, int game_count,
                 const struct settings *settings)
{
    assert(game_count > 0 && game_count <= MAX_GAMES);
    *lineup = (struct lineup){.settings = settings};
    for (int place = 0; place < MAX_MODES; place++) {
        for (const struct installed_game *game = games; game < games + game_count; game++) {
            if (place < game_mode_count(game->type)) {
                lineup->offers[lineup->count++] =
                    (struct offer){game->type, game->type->modes[place], &game->contents[place]};
            }
        }
    }
}

const struct offer *lineup_find(const struct lineup *lineup, const struct game_mode *mode)
{
    const struct offer *offer = lineup->offers;
    while (offer->mode != mode) {
        offer++;
        assert(offer < lineup->offers + lineup->count);
    }
    return offer;
}

bool names_mode(struct span name, const struct game_type *game, const struct game_mode *mode)
{
    char both[2 * GAME_ID_SIZE];
    for (const char *joint = "/:-."; *joint; joint++) {
        snprintf(both, sizeof both, "%s%c%s", game->id, *joint, mode->id);
        if (span_is(name, both)) {
            return true;
        }
    }
    return span_is(name, game->id) || span_is(name, mode->id);
}

static bool is_listed(const struct lineup *lineup, const struct offer *offer)
{
    for (struct span list = span_of(lineup->settings->game_offer); list.length > 0;) {
        struct span name = span_trimmed(span_take(&list, ','));
        if (span_is(name, "all") || names_mode(name, offer->game, offer->mode)) {
            return true;
        }
    }
    return false;
}

int lineup_on_offer(const struct lineup *lineup, const struct offer *offers[MAX_OFFERS])
{
    int count = 0;
    for (int i = 0; i < lineup->count; i++) {
        if (is_listed(lineup, &lineup->offers[i])) {
            offers[count++] = &lineup->offers[i];
        }
    }
    if (count == 0) { // A list that names none of our modes offers every one.
        do {
            offers[count] = &lineup->offers[count];
        } while (++count < lineup->count);
    }
    return count;
}

const struct offer *lineup_step(const struct lineup *lineup, const struct offer *offer,
                                int direction)
{
    const struct offer *offers[MAX_OFFERS];
    int count = lineup_on_offer(lineup, offers);
    for (int place = 0; place < count; place++) {
        if (offers[place] == offer) {
            return offers[wrap_int(place + direction, count)];
        }
    }
    return offers[0];
}

const char *offer_title(const struct offer *offer)
{
    return translate(offer->mode == offer->game->modes[0] ? offer->game->title
                                                          : offer->mode->title);
}
