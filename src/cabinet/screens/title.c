// Lays out the title page.
#include "title.h"

#include "game/game_calls.h"
#include "ui.h"

#define LOGO_ASPECT (300.0F / 84)
#define MAX_POSTERS 3

static void describe_logo(const struct view *view, struct rect area)
{
    static const struct point glints[] = {
        {-0.4F, -0.25F}, {0.12F, -0.27F}, {-0.1F, 0.18F}, {0.42F, -0.25F}};
    struct point centre = rect_centre(area);
    centre.y += 4 * ui_pulse(view->seconds, 0.25F) - 2 - 30 * (1 - ui_ease(view->seconds, 0.7F));
    scene_sprite(view->scene,
                 (struct sprite){&logo_art, 0, centre.x, centre.y, area.width, area.height});
    struct point glint = glints[(int)view->seconds % COUNT_OF(glints)];
    scene_sprite(view->scene, (struct sprite){&sparkle_art, 0, centre.x + glint.x * area.width,
                                              centre.y + glint.y * area.height, 22, 22,
                                              .fade = 1 - ui_pulse(view->seconds, 1)});
}

// Lists the first mode on offer of each game, and returns the count.
static int list_games(const struct lineup *lineup, const struct offer *games[MAX_OFFERS])
{
    int offer_count = lineup_on_offer(lineup, games), count = 0;
    for (int i = 0; i < offer_count; i++) {
        int same = 0;
        while (same < count && games[same]->game != games[i]->game) {
            same++;
        }
        if (same == count) {
            games[count++] = games[i];
        }
    }
    return count;
}

// Where there are more games than posters, the row begins with the one that is featured.
static void describe_posters(const struct view *view, const struct lineup *lineup,
                             const struct game_type *featured, struct rect area)
{
    const struct offer *games[MAX_OFFERS];
    int game_count = list_games(lineup, games), count = min_int(game_count, MAX_POSTERS), first = 0;
    while (game_count > count && first < game_count && games[first]->game != featured) {
        first++;
    }
    for (int i = 0; i < count; i++) {
        const struct offer *offer = games[(first + i) % game_count];
        struct rect cell = area;
        if (ui_is_tall(view->scene)) {
            cell.height /= count;
            cell.y += i * cell.height;
        } else {
            cell.width /= count;
            cell.x += i * cell.width;
        }
        cell = ui_centred(cell, fminf(cell.width - 6, 210), fminf(cell.height - 6, 130));
        theme_panel(view->scene, cell, THEME_VIOLET);
        ui_touch_item(view, cell, (int)(offer - lineup->offers));
        game_draw_poster(offer->game, view->scene, rect_inset(cell, 4), view->seconds);
    }
}

// What it is, who leads it, and who won yesterday's. Returns the height that it took.
static float describe_challenge(const struct view *view, const struct lineup *lineup,
                                const struct archive *archive, struct rect body)
{
    struct scene *scene = view->scene;
    struct board today = board_of_day(lineup, archive, DAILY_TABLE, lineup->challenge.day);
    char leaders[2][BOARD_TEXT_SIZE];
    format_leader(today.table, leaders[0]);
    format_leader(
        board_of_day(lineup, archive, DAILY_TABLE, max_int(lineup->challenge.day - 1, 0)).table,
        leaders[1]);

    struct rect card = {body.x + 3, body.y + body.height - 28, body.width - 6, 28};
    theme_panel(scene, card, THEME_GREEN);
    ui_touch_item(view, card, ITEM_CHALLENGE);
    struct label label = {rect_centre(card).x, card.y + 9, TEXT_BODY, THEME_GREEN,
                          .max_width = card.width - 8};
    scene_text(scene, label, "TODAY: %s", today.title);
    label = (struct label){label.x, card.y + 20.5F, TEXT_SMALL, THEME_WHITE,
                           .max_width = label.max_width};
    if (leaders[1][0] != '\0') {
        label.max_width = card.width / 2 - 6;
        label.x += card.width / 4;
        scene_text(scene, label, "YESTERDAY: %s", leaders[1]);
        label.x -= card.width / 2;
    }
    if (leaders[0][0] != '\0') {
        scene_text(scene, label, "LEADER: %s", leaders[0]);
    } else {
        scene_text(scene, label, "BE THE FIRST!");
    }
    return card.height + 1;
}

void describe_title(const struct view *view, const struct lineup *lineup,
                    const struct archive *archive, const struct game_type *featured)
{
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    float width = fminf(scene->width - 10, lineup_challenge(lineup).offer ? 250 : 290);
    struct rect logo = {page.centre - width / 2, page.heading - 12, width, width / LOGO_ASPECT};
    describe_logo(view, logo);

    float top = logo.y + logo.height + 4;
    const char *message = lineup->settings->cabinet_message;
    if (message[0] != '\0') {
        bool fits = text_width(TEXT_BODY, message) <= page.body.width;
        struct label label = {page.centre, top + 2, fits ? TEXT_BODY : TEXT_SMALL, THEME_WHITE,
                              .max_width = page.body.width};
        top += scene_paragraph(scene, label, "%s", message) + 1;
    }
    if (lineup_challenge(lineup).offer) {
        page.body.height -= describe_challenge(view, lineup, archive, page.body);
    }
    describe_posters(
        view, lineup, featured,
        (struct rect){page.body.x, top, page.body.width, page.body.y + page.body.height - top});
}
