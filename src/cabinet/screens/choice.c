// Which game, and for how many players.
#include "../state.h"
#include "ui.h"

#include <flipcade/base/log.h>

#define PATIENCE_TICKS SECONDS(30)
#define REFUSAL_TICKS (TICKS_PER_SECOND / 2)
#define MAX_TABS 3

static void start_game(struct cabinet *cabinet)
{
    struct choice *choice = &cabinet->choice;
    struct books *books = &cabinet->archive.books;
    if (!books_can_pay(books, cabinet->settings, choice->players)) {
        choice->refused = REFUSAL_TICKS;
        cabinet_play_sound(cabinet, "cabinet/deny");
        return;
    }
    struct game_options options = {.seed = random_next(&cabinet->random),
                                   .seats = FIRST_SEATS(choice->players),
                                   .first_level = 1};
    struct error error;
    if (!game_load(cabinet, choice->game, cabinet->catalogue.types[choice->game]->modes[0], options,
                   &error)) {
        log_error("%s cannot start: %s", cabinet->catalogue.types[choice->game]->id, error.text);
        cabinet_play_sound(cabinet, "cabinet/deny");
        return;
    }
    books_pay(books, cabinet->settings, choice->players);
    cabinet->attract.game = choice->game;
    game_go_live(cabinet);
}

static void tick_choice(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    struct choice *choice = &cabinet->choice;
    choice->refused -= choice->refused > 0;
    // Holding the stick does not repeat here: the lists are too short for it.
    bool fresh = cabinet->idle_ticks <= 2;
    if (fresh && pressed_rightwards(presses) != 0) {
        choice->game = game_after(cabinet, choice->game, pressed_rightwards(presses));
        cabinet_play_sound(cabinet, "cabinet/move");
    }
    if (fresh && pressed_downwards(presses) != 0) {
        choice->players = choice->players % 2 + 1;
        cabinet_play_sound(cabinet, "cabinet/move");
    }
    if (pressed_to_confirm(presses)) {
        start_game(cabinet);
    } else if (cabinet_neglect(cabinet) >= PATIENCE_TICKS) {
        attract_begin(cabinet);
    }
}

// The games' names in a row, or only the chosen one's where they would not fit.
static void describe_tabs(const struct view *view, struct rect row)
{
    const struct cabinet *cabinet = view->cabinet;
    int games[MAX_GAMES];
    int count = 0;
    for (int game = 0; game < cabinet->catalogue.count; game++) {
        if (game_is_offered(cabinet, game)) {
            games[count++] = game;
        }
    }
    if (count > MAX_TABS) {
        games[0] = cabinet->choice.game;
        count = 1;
    }
    float width = fminf(row.width / count, 124);
    for (int i = 0; i < count; i++) {
        const struct game_type *type = cabinet->catalogue.types[games[i]];
        struct rect tab = ui_centred(row, width - 6, row.height);
        tab.x += (i - (count - 1) / 2.0F) * width;
        ui_button(view->scene, tab, type->accent, games[i] == cabinet->choice.game, type->title);
    }
}

static void describe_card(const struct view *view, const struct game_type *type, struct rect card)
{
    const struct cabinet *cabinet = view->cabinet;
    struct scene *scene = view->scene;
    struct point centre = rect_centre(card);
    theme_panel(scene, card, THEME_VIOLET);
    float caption = ui_paragraph_height(card.width - 10, type->modes[0]->tagline);
    type->describe_poster(
        scene, (struct rect){card.x + 5, card.y + 5, card.width - 10, card.height - 12 - caption},
        view->seconds);
    scene_canvas(scene);
    ui_paragraph(
        scene,
        (struct label){centre.x, card.y + card.height - caption + 1, TEXT_SMALL, THEME_WHITE},
        card.width - 10, type->modes[0]->tagline);

    if (game_after(cabinet, cabinet->choice.game, 1) != cabinet->choice.game) {
        float reach = card.width / 2 + 8 + 2 * ui_pulse(view->seconds, 1);
        ui_arrow(scene, (struct point){centre.x - reach, centre.y}, ACTION_LEFT, THEME_GOLD);
        ui_arrow(scene, (struct point){centre.x + reach, centre.y}, ACTION_RIGHT, THEME_GOLD);
    }
}

static void describe_players(const struct view *view, const struct game_type *type, struct point at)
{
    const struct cabinet *cabinet = view->cabinet;
    struct scene *scene = view->scene;
    int players = cabinet->choice.players;
    const char *text = players == 1                                  ? "1 PLAYER"
                       : type->modes[0]->company == COMPANY_IN_TURNS ? "2 PLAYERS, IN TURNS"
                                                                     : "2 PLAYERS, TOGETHER";
    char price[24] = "";
    if (!cabinet->settings->coins_free_play) {
        snprintf(price, sizeof price, "%d CREDIT%s", players, players > 1 ? "S" : "");
    }
    struct rect row = {at.x - (price[0] ? 108 : 80), at.y - 10, price[0] ? 216 : 160, 20};
    theme_panel(scene, row, THEME_VIOLET);
    ui_arrow(scene, (struct point){row.x + 12, at.y - 4}, ACTION_UP, THEME_GOLD);
    ui_arrow(scene, (struct point){row.x + 12, at.y + 4}, ACTION_DOWN, THEME_GOLD);
    scene_text(scene, (struct label){row.x + 88, at.y, TEXT_BODY, theme_player(players - 1)}, "%s",
               text);
    scene_text(scene,
               (struct label){row.x + row.width - 7, at.y, TEXT_SMALL,
                              cabinet->choice.refused > 0 ? THEME_RED : THEME_MUTED, ALIGN_RIGHT},
               "%s", price);
}

static void describe_choice(const struct view *view)
{
    const struct choice *choice = &view->cabinet->choice;
    const struct game_type *type = view->cabinet->catalogue.types[choice->game];
    struct page page = ui_page(view->scene);
    ui_sky(view, 0);

    describe_tabs(view, (struct rect){page.body.x, page.heading - 9, page.body.width, 19});
    struct rect card = page.body;
    card.height -= 28;
    describe_card(view, type, ui_centred(card, fminf(card.width - 16, 280), card.height));
    describe_players(view, type, (struct point){page.centre, card.y + card.height + 16});

    float shake = view->cabinet->settings->display_calm ? 0 : choice->refused * 0.15F;
    ui_prompt(view, (struct point){page.centre + shake * sinf(view->seconds * 50), page.prompt},
              choice->players);
}

const struct screen choice_screen = {"choice", tick_choice, describe_choice, GROUP_LOBBY, true};

void choice_open(struct cabinet *cabinet, int game, int players)
{
    cabinet->choice = (struct choice){.game = game_after(cabinet, game - 1, 1), .players = players};
    cabinet_play_sound(cabinet, "cabinet/select");
    cabinet_show(cabinet, &choice_screen);
}
