// Orders the installed modes, and reads `game.offer`.
#include "lineup.h"

#include "game/game_calls.h"

#include <assert.h>
#include <flipcade/text.h>
#include <stdio.h>

void lineup_init(struct lineup *lineup, const struct game_type *const *games, int game_count,
                 const struct settings *settings)
{
    assert(game_count > 0);
    *lineup = (struct lineup){.settings = settings, .catalogue = {games, game_count}};
    for (int i = 0; i < game_count; i++) {
        for (int place = 0; place < game_mode_count(games[i]); place++) {
            assert(lineup->count < MAX_OFFERS);
            lineup->offers[lineup->count++] = (struct offer){games[i], games[i]->modes[place]};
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

bool lineup_has_second_button(const struct lineup *lineup)
{
    bool has = false;
    for (int i = 0; i < lineup->count; i++) {
        has |= lineup->offers[i].mode->has_second_button;
    }
    return has;
}

bool takes_off_offer(struct span *name)
{
    bool has_minus = name->length > 0 && name->start[0] == '-';
    *name = span_trimmed((struct span){name->start + has_minus, name->length - has_minus});
    return has_minus;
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
    return span_is(name, "all") || span_is(name, game->id) || span_is(name, mode->id) ||
           span_is(name, game->title) || span_is(name, mode->title);
}

// The last name that covers a mode decides.
static bool is_listed(const struct lineup *lineup, const struct offer *offer)
{
    struct span list = span_trimmed(span_of(lineup->settings->game_offer));
    bool listed = list.length > 0 && list.start[0] == '-';
    while (list.length > 0) {
        struct span name = span_trimmed(span_take(&list, ','));
        bool is_off = takes_off_offer(&name);
        listed = names_mode(name, offer->game, offer->mode) ? !is_off : listed;
    }
    return listed;
}

int lineup_on_offer(const struct lineup *lineup, const struct offer *offers[MAX_OFFERS])
{
    // A list that names none that can be played offers all that can; failing those, all there are.
    enum { LISTED, PLAYABLE, ANY };
    int count = 0;
    for (int wanted = LISTED; count == 0; wanted++) {
        for (const struct offer *offer = lineup->offers; offer < lineup->offers + lineup->count;
             offer++) {
            if (wanted == ANY ||
                (!offer->game->fault && (wanted == PLAYABLE || is_listed(lineup, offer)))) {
                offers[count++] = offer;
            }
        }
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

bool lineup_is_exhibit(const struct lineup *lineup)
{
    const struct offer *offers[MAX_OFFERS];
    return lineup_on_offer(lineup, offers) == 1;
}

struct order lineup_challenge(const struct lineup *lineup)
{
    const struct challenge *challenge = &lineup->challenge;
    if (!challenge->twist || !lineup->settings->game_daily_challenge || lineup_is_exhibit(lineup)) {
        return (struct order){0};
    }
    const struct offer *offer = lineup_find(lineup, challenge->mode);
    return (struct order){lineup_step(lineup, offer, 0) == offer ? offer : NULL,
                          .challenge_day = challenge->day};
}

const char *offer_title(const struct offer *offer)
{
    return game_translate(offer->game, offer->mode == offer->game->modes[0] ? offer->game->title
                                                                            : offer->mode->title);
}
