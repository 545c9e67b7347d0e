// The choice screen's picture: a strip of names, the chosen mode's card, and the players.
#include "choice.h"
#include "game/game_calls.h"
#include "ui.h"

#define TAB_WIDTH 74.0F

// If the names do not all fit, the strip scrolls to keep the chosen one in the middle.
static void describe_strip(const struct choice *choice, const struct view *view, struct rect row)
{
    const struct offer *offers[MAX_OFFERS];
    int offer_count = lineup_on_offer(choice->lineup, offers);
    int count = offer_count + choice->lineup->settings->game_assists;
    int chosen = 0;
    while (chosen < offer_count && (choice->on_assists || offers[chosen] != choice->order.offer)) {
        chosen++;
    }
    int room = (int)(row.width / TAB_WIDTH);
    int shown = count <= room ? count : (room - 1) | 1;
    int first = count <= room ? 0 : chosen - shown / 2;
    float width = fminf(row.width / shown, 124);
    for (int i = 0; i < shown; i++) {
        int place = wrap_int(first + i, count);
        struct rect tab = ui_centred(row, width - 5, row.height);
        tab.x += (i - (shown - 1) / 2.0F) * width;
        bool is_mode = place < offer_count;
        ui_button(view->scene, tab, is_mode ? offers[place]->game->accent : THEME_GREEN,
                  place == chosen, is_mode ? offer_title(offers[place]) : translate("ASSISTS"));
        ui_touch_item(view, rect_inset(tab, -2.5F), place);
    }
    float pitch = fminf(7, row.width / count);
    for (int place = 0; place < count && shown < count; place++) {
        struct rect dot = {rect_centre(row).x + (place - (count - 1) / 2.0F) * pitch - 1.5F,
                           row.y + row.height + 3, 3, 3};
        scene_fill(view->scene,
                   (struct fill){dot, place == chosen ? THEME_WHITE : 0xff6a65a8U, .radius = 1.5F});
    }
    for (int side = -1; side <= 1 && count > 1; side += 2) {
        struct page page = ui_page(view->scene);
        float reach = (page.body.width - 16) / 2 + 8 + 2 * ui_pulse(view->seconds, 1);
        struct point at = {page.centre + side * reach, rect_centre(page.body).y - 12};
        enum action way = side < 0 ? ACTION_LEFT : ACTION_RIGHT;
        ui_arrow(view->scene, at, way, THEME_GOLD);
        ui_touch_action(view, (struct rect){at.x + (side < 0 ? -60 : -12), at.y - 50, 72, 100},
                        way);
    }
}

// The game's poster, and beside or below it the mode in play.
static void describe_mode(const struct offer *offer, const struct view *view, struct rect card)
{
    struct scene *scene = view->scene;
    const char *tagline = game_translate(offer->game, offer->mode->tagline);
    page_drawer *draw_preview =
        game_load(offer->game, GAME_WHOLE) ? offer->mode->code.draw_preview : NULL;
    float caption = paragraph_height(TEXT_SMALL, card.width - 10, tagline);
    struct rect poster = {card.x + 5, card.y + 5, card.width - 10, card.height - 14 - caption};
    struct rect preview = poster;
    if (draw_preview && poster.width > poster.height) {
        poster.width *= 0.38F;
        preview.width -= poster.width + 4;
        preview.x += poster.width + 4;
    } else if (draw_preview) {
        poster.height *= 0.42F;
        preview.height -= poster.height + 4;
        preview.y += poster.height + 4;
    }
    if (offer->mode != offer->game->modes[0]) {
        poster.height -= 20;
        scene_text(scene,
                   (struct label){rect_centre(poster).x, poster.y + poster.height + 8, TEXT_LARGE,
                                  offer->game->accent, .max_width = poster.width},
                   "%s", offer_title(offer));
    }
    game_draw_poster(offer->game, scene, poster, view->seconds);
    if (draw_preview) {
        scene_fill(scene, (struct fill){preview, THEME_NIGHT, THEME_PANEL, 4});
        game_draw_page(offer->game, draw_preview, scene, rect_inset(preview, 2), view->seconds);
    }
    scene_paragraph(scene,
                    (struct label){rect_centre(card).x, card.y + card.height - caption + 1,
                                   TEXT_SMALL, THEME_WHITE, .max_width = card.width - 10},
                    "%s", tagline);
}

static void format_players(char *text, size_t capacity, enum company company, int players)
{
    if (players == 1) {
        snprintf(text, capacity, translate_plural("%d PLAYER", "%d PLAYERS", 1), 1);
    } else {
        snprintf(text, capacity,
                 company == COMPANY_IN_TURNS ? translate("%d PLAYERS, IN TURNS")
                 : company == COMPANY_VERSUS ? translate("%d PLAYERS, VERSUS")
                                             : translate("%d PLAYERS, TOGETHER"),
                 players);
    }
}

static void describe_players(const struct choice *choice, const struct view *view, struct rect row)
{
    struct scene *scene = view->scene;
    seat_set seats = choice_seats(choice);
    int players = seat_count(seats);
    float y = rect_centre(row).y;
    theme_panel(scene, row, THEME_VIOLET);
    if (choice->order.offer->mode->max_players > choice->order.offer->mode->min_players) {
        ui_touch_action(view, rect_inset(row, -3), ACTION_UP);
        ui_arrow(scene, (struct point){row.x + 11, y - 4}, ACTION_UP, THEME_GOLD);
        ui_arrow(scene, (struct point){row.x + 11, y + 4}, ACTION_DOWN, THEME_GOLD);
    }

    float left = row.x + 20, right = row.x + row.width - 7;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats & SEAT(seat)) {
            scene_sprite(scene, theme_player_shape(seat, (struct point){left + 5, y}, 9));
            left += 11;
        }
    }
    if (!choice->lineup->settings->coins_free_play) {
        char price[48];
        snprintf(price, sizeof price, translate_plural("%d CREDIT", "%d CREDITS", players),
                 players);
        scene_text(scene,
                   (struct label){right, y, TEXT_SMALL,
                                  choice->refused > 0 ? THEME_RED : THEME_MUTED, ALIGN_RIGHT},
                   "%s", price);
        right -= text_width(TEXT_SMALL, price) + 4;
    }
    char text[96];
    format_players(text, sizeof text, choice->order.offer->mode->company, players);
    scene_text(scene,
               (struct label){(left + right) / 2, y, TEXT_BODY, THEME_WHITE,
                              .max_width = right - left - 4},
               "%s", text);
}

void describe_choice(const void *state, const struct view *view)
{
    const struct choice *choice = state;
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    ui_sky(view, 0);
    ui_touch_action(view, (struct rect){page.centre - 90, page.prompt - 12, 180, 24}, ACTION_FIRE);

    struct rect card = {page.body.x, page.body.y + 2, page.body.width, page.body.height - 30};
    card = ui_centred(card, card.width - 16, card.height);
    theme_panel(scene, card, THEME_VIOLET);
    ui_touch_action(view, card, ACTION_FIRE);
    if (choice->on_assists) {
        describe_assists_card(view, card, choice->order.assists);
    } else {
        describe_mode(choice->order.offer, view, card);
        describe_players(choice, view,
                         ui_centred((struct rect){card.x, card.y + card.height + 6, card.width, 20},
                                    fminf(card.width + 16, 280), 20));
    }
    describe_strip(choice, view, (struct rect){6, page.heading - 10, scene->width - 12, 19});

    float shake = choice->lineup->settings->display_calm ? 0 : choice->refused * 0.15F;
    ui_prompt(view, (struct point){page.centre + shake * sinf(view->seconds * 50), page.prompt},
              choice->on_assists ||
                  coin_door_can_pay(choice->coin_door, seat_count(choice_seats(choice))));
}
