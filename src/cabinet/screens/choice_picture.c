// The choice screen's picture: the game in play in a window, under a strip of games and one of
// their modes, and over the players and the assists.
#include "choice.h"
#include "game/game_calls.h"
#include "ui.h"

#define STRIP_HEIGHT 21.0F
#define FOOT_HEIGHT 66.0F
#define SURROUND 0xff120d36U

void choice_cards(const struct choice *choice, struct cards *cards)
{
    const struct offer *offers[MAX_OFFERS];
    cards->count = lineup_on_offer(choice->lineup, offers);
    cards->chosen = 0;
    for (int i = 0; i < cards->count; i++) {
        cards->orders[i] = (struct order){offers[i]};
        cards->chosen = offers[i] == choice->order.offer ? i : cards->chosen;
    }
    cards->orders[cards->count] = lineup_challenge(choice->lineup);
    if (cards->orders[cards->count].offer) {
        cards->chosen = choice->order.challenge_day != 0 ? cards->count : cards->chosen;
        cards->count++;
    }
}

struct strip {
    struct tab {
        const char *name;
        colour accent;
        int card;
    } tabs[MAX_OFFERS + 1];
    int count, chosen;
};

// If the names do not all fit, the strip scrolls to keep the chosen one in the middle.
static void describe_strip(const struct view *view, const struct strip *strip, float y)
{
    struct scene *scene = view->scene;
    float room = scene->width - 6, widest = 60;
    for (int i = 0; i < strip->count; i++) {
        widest = fmaxf(widest, fminf(text_width(TEXT_SMALL, strip->tabs[i].name) + 10, 76));
    }
    int fitting = (int)(room / widest);
    int shown = strip->count <= fitting ? strip->count : (fitting - 1) | 1;
    int first = shown == strip->count ? 0 : strip->chosen - shown / 2;
    float width = fminf(room / shown,
                        strip->count == 1 ? text_width(TEXT_BODY, strip->tabs[0].name) + 40 : 110);
    for (int i = 0; i < min_int(shown, strip->count); i++) {
        int place = wrap_int(first + i, strip->count);
        const struct tab *tab = &strip->tabs[place];
        struct rect area = {scene->width / 2 + (i - shown / 2.0F) * width + 1.5F, y, width - 3, 17};
        ui_button(scene, area, tab->accent, place == strip->chosen, tab->name);
        ui_touch_item(view, rect_inset(area, -1.5F), tab->card);
    }
}

static void describe_strips(const struct choice *choice, const struct view *view, const char *twist)
{
    struct cards cards;
    struct strip games = {.count = 0}, modes = {.count = 0};
    choice_cards(choice, &cards);
    const struct order *chosen = &cards.orders[cards.chosen];
    for (const struct order *card = cards.orders; card < cards.orders + cards.count; card++) {
        const struct game_type *game = card->offer->game;
        bool is_daily = card->challenge_day != 0;
        struct tab tab = {is_daily ? translate("TODAY") : game_translate(game, game->title),
                          is_daily ? THEME_GREEN : game->accent, (int)(card - cards.orders)};
        if (is_daily || card == cards.orders || card[-1].offer->game != game) {
            games.tabs[games.count++] = tab;
        }
        if (card == chosen) {
            games.chosen = games.count - 1;
            modes.chosen = modes.count;
        }
        if (game == chosen->offer->game && card->challenge_day == chosen->challenge_day) {
            tab.name = is_daily ? twist : game_translate(game, card->offer->mode->title);
            modes.tabs[modes.count++] = tab;
        }
    }
    struct scene *scene = view->scene;
    describe_strip(view, &games, 4);
    describe_strip(view, &modes, 4 + STRIP_HEIGHT);
    for (int side = -1; side <= 1 && cards.count > 1; side += 2) {
        struct point at = {scene->width / 2 + side * (scene->width / 2 - 11),
                           scene->height / 2 - 12};
        enum action way = side < 0 ? ACTION_LEFT : ACTION_RIGHT;
        ui_arrow(scene, (struct point){at.x + side * ui_pulse(view->seconds, 1), at.y}, way,
                 THEME_GOLD);
        ui_touch_action(view, (struct rect){at.x - 40, at.y - 50, 80, 100}, way);
    }
}

// Under the game: what it is about, and by turns with that its contest's prize.
static void describe_tagline(const struct choice *choice, const struct view *view, float y)
{
    const struct offer *offer = choice->order.offer;
    const struct contest *contest = archive_set_contest(choice->stage->archive);
    const struct twist *twist = choice->lineup->challenge.twist;
    struct label label = {view->scene->width / 2, y, TEXT_BODY, THEME_WHITE,
                          .max_width = view->scene->width - 10};
    if (choice->order.challenge_day == 0 && contest && contest->state == CONTEST_RUNNING &&
        board_of_contest(choice->lineup, contest).offer == offer && fmodf(view->seconds, 6) < 3) {
        label.colour = THEME_GOLD;
        scene_text(view->scene, label, "%s%s%s", translate("CONTEST"),
                   contest->prize[0] ? ": " : "", contest->prize);
    } else {
        scene_text(view->scene, label, "%s",
                   game_translate(offer->game, choice->order.challenge_day != 0
                                                   ? twist->tagline
                                                   : offer->mode->tagline));
    }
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
        bool goes_down = !choice_leads_to_assists(choice);
        ui_arrow(scene, (struct point){row.x + 10, y - 3.5F * goes_down}, ACTION_UP, THEME_GOLD);
        if (goes_down) {
            ui_arrow(scene, (struct point){row.x + 10, y + 3.5F}, ACTION_DOWN, THEME_GOLD);
        }
    }

    float left = row.x + 17, right = row.x + row.width - 7;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats & SEAT(seat)) {
            scene_sprite(scene, theme_player_shape(seat, (struct point){left + 5, y}, 9));
            left += 11;
        }
    }
    char text[96];
    format_players(text, sizeof text, choice->order.offer->mode->company, players);
    scene_text(scene,
               (struct label){(left + right) / 2, y, TEXT_BODY, THEME_WHITE,
                              .max_width = right - left - 4},
               "%s", text);
}

static void describe_assists(const struct choice *choice, const struct view *view, struct rect area)
{
    colour accent = choice->order.assists != 0 ? THEME_GREEN : THEME_MUTED;
    float y = rect_centre(area).y;
    theme_panel(view->scene, area, accent);
    ui_arrow(view->scene, (struct point){area.x + 10, y}, ACTION_DOWN,
             choice_leads_to_assists(choice) ? THEME_GOLD : THEME_VIOLET);
    scene_text(view->scene,
               (struct label){rect_centre(area).x + 6, y, TEXT_SMALL, accent,
                              .max_width = area.width - 20},
               "ASSISTS");
    ui_touch_item(view, rect_inset(area, -2), ITEM_ASSISTS);
}

static void describe_prompt(const struct choice *choice, const struct view *view, float y)
{
    struct scene *scene = view->scene;
    int players = seat_count(choice_seats(choice));
    bool can_pay = coin_door_can_pay(choice->coin_door, players);
    float shake = choice->lineup->settings->display_calm ? 0 : choice->refused * 0.15F;
    struct point at = {scene->width / 2 + shake * sinf(view->seconds * 50), y};
    if (can_pay || players == 1) {
        ui_prompt(view, at, can_pay);
        return;
    }
    scene_text(scene,
               (struct label){at.x, y, TEXT_LARGE, choice->refused > 0 ? THEME_RED : THEME_GOLD,
                              .max_width = scene->width - 16},
               translate_plural("INSERT COIN: %d CREDIT", "INSERT COIN: %d CREDITS", players),
               players);
}

// The surround covers whatever a game draws beyond its canvas.
static void describe_window(const struct choice *choice, const struct view *view,
                            struct rect window)
{
    struct scene *scene = view->scene;
    const struct game_type *game = choice->order.offer->game;
    if (choice->has_demo) {
        scene_begin_miniature(scene);
        stage_describe(choice->stage, view->age > 0 ? view->blend : 1, scene);
        scene_end_miniature(scene, window);
    } else {
        game_draw_poster(game, scene, rect_inset(window, 6), view->seconds);
    }
    float right = window.x + window.width, bottom = window.y + window.height;
    const struct rect surround[] = {{0, 0, scene->width, window.y},
                                    {0, 0, window.x, scene->height},
                                    {right, 0, scene->width - right, scene->height},
                                    {0, bottom, scene->width, scene->height - bottom}};
    for (int i = 0; i < COUNT_OF(surround); i++) {
        scene_fill(scene, (struct fill){surround[i], SURROUND});
    }
    ui_outline(scene, rect_inset(window, -1), 1.5F,
               choice->order.challenge_day != 0 ? THEME_GREEN : game->accent);
}

// Beside the window, where there is room: the score to beat, and the medals.
static void describe_goals(const struct choice *choice, struct scene *scene, struct rect window)
{
    struct board board =
        board_of_game(choice->lineup, choice->stage->archive, &choice->stage->session);
    float width = fminf(window.x - 24, 80), y = rect_centre(window).y;
    struct label label = {window.x - 4 - width / 2, y - 8, TEXT_SMALL, THEME_MUTED,
                          .max_width = width};
    char leader[BOARD_TEXT_SIZE];
    format_leader(board.table, leader);
    scene_text(scene, label, "HIGH SCORE");
    scene_text(scene, (struct label){label.x, y + 6, TEXT_BODY, THEME_GOLD, .max_width = width},
               "%s", leader[0] ? leader : "-");
    for (int medal = 0; medal < medals_earned(board.medals, MAX_SCORE); medal++) {
        struct point at = {window.x + window.width + 14, y - (medal - 1) * 17};
        ui_medal(scene, at, 15, medal);
        scene_text(scene,
                   (struct label){at.x + 10, at.y, TEXT_BODY, THEME_WHITE, ALIGN_LEFT, width - 18},
                   "%d", board.medals.points[medal]);
    }
}

void describe_choice(const void *state, const struct view *view)
{
    const struct choice *choice = state;
    struct scene *scene = view->scene;
    struct rect foot = {0, scene->height - FOOT_HEIGHT, scene->width, FOOT_HEIGHT};
    struct rect room = {0, 5 + 2 * STRIP_HEIGHT, scene->width, foot.y - 6 - 2 * STRIP_HEIGHT};
    float scale = fminf(room.height / scene->height, 1 - 44 / scene->width);
    struct rect window = ui_centred(room, scale * scene->width, scale * scene->height);
    describe_window(choice, view, window);
    if (choice->has_demo && window.x >= 74) {
        describe_goals(choice, scene, window);
    }
    ui_touch_action(view, scene_canvas(scene), ACTION_FIRE);
    describe_strips(choice, view,
                    board_of_day(choice->lineup, choice->stage->archive, DAILY_TABLE,
                                 choice->lineup->challenge.day)
                        .title);

    describe_tagline(choice, view, foot.y + 9);
    struct rect row = {0, foot.y + 18, fminf(scene->width - 8, 290), 18};
    row.x = (scene->width - row.width) / 2;
    if (choice->lineup->settings->game_assists) {
        row.width -= 68;
        describe_assists(choice, view, (struct rect){row.x + row.width + 4, row.y, 64, row.height});
    }
    describe_players(choice, view, row);
    describe_prompt(choice, view, foot.y + 46);
}
