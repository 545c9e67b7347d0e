// Getting into the service menu, moving about in it, and how it looks.
//
// A stick and a button work it. So do the two switches inside a coin door: the service credit
// moves down, and the test switch chooses.
#include "service.h"

#include <string.h>

#define CHORD_TICKS SECONDS(3)
#define PATIENCE_TICKS SECONDS(5 * 60)
// A longer one, such as a sound device's name, is cut, and shown in place of the row's help.
#define MAX_VALUE_LENGTH 14
#define ACCENT THEME_CYAN

static const struct screen menu_screen;

static bool chord_is_complete(const struct cabinet *cabinet, int seat)
{
    int64_t start = controls_held(&cabinet->controls, seat, ACTION_START);
    int64_t up = controls_held(&cabinet->controls, seat, ACTION_UP);
    return (start < up ? start : up) == CHORD_TICKS;
}

void service_watch(struct cabinet *cabinet, struct presses *presses)
{
    if (cabinet->screen->group == GROUP_SERVICE) {
        return;
    }
    bool asked = pressed(*presses, ACTION_SERVICE);
    for (int seat = 0; seat < MAX_PLAYERS && cabinet->settings->cabinet_service_chord; seat++) {
        asked |= chord_is_complete(cabinet, seat);
        // The chord's Start must not spend a credit or resume a game, but it may well pause one.
        if (controls_held(&cabinet->controls, seat, ACTION_UP) > 0 &&
            (presses->seats[seat] & ACTION_BIT(ACTION_START)) &&
            cabinet->screen != &playing_screen) {
            presses->any &= ~ACTION_BIT(ACTION_START);
        }
    }
    if (asked) {
        *presses = (struct presses){0};
        pause_game(cabinet, PAUSE_ASKED);
        cabinet->service = (struct service){.menu = &main_menu};
        service_return(cabinet);
    }
}

void service_return(struct cabinet *cabinet)
{
    cabinet_show(cabinet, &menu_screen);
}

void service_leave(struct cabinet *cabinet)
{
    if (cabinet->game_is_live) {
        pause_game(cabinet, PAUSE_ASKED);
    } else {
        attract_begin(cabinet);
    }
}

void service_back(struct cabinet *cabinet)
{
    struct service *service = &cabinet->service;
    if (service->menu == &main_menu) {
        service_leave(cabinet);
    } else {
        service->menu = &main_menu;
        service->cursor = service->main_cursor;
    }
}

void service_mind_neglect(struct cabinet *cabinet)
{
    if (cabinet_neglect(cabinet) >= PATIENCE_TICKS) {
        service_leave(cabinet);
    }
}

static bool pressed_to_choose(struct presses presses)
{
    return pressed(presses, ACTION_FIRE) || pressed(presses, ACTION_SERVICE);
}

void service_tick_report(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    if (pressed_to_choose(presses) || pressed(presses, ACTION_START)) {
        cabinet_play_sound(cabinet, "cabinet/back");
        service_return(cabinet);
    }
    service_mind_neglect(cabinet);
}

static void tick_question(struct cabinet *cabinet, const struct row *row, struct presses presses)
{
    struct service *service = &cabinet->service;
    bool chosen = pressed_to_choose(presses);
    if (chosen || pressed(presses, ACTION_START)) {
        service->asking = false;
        cabinet_play_sound(cabinet, chosen && service->yes ? "cabinet/select" : "cabinet/back");
        if (chosen && service->yes) {
            row->act(cabinet);
        }
    } else if (pressed_rightwards(presses) == (service->yes ? -1 : 1) ||
               pressed(presses, ACTION_SERVICE_CREDIT)) {
        service->yes = !service->yes;
        cabinet_play_sound(cabinet, "cabinet/move");
    }
}

static void choose(struct cabinet *cabinet, const struct row *row)
{
    struct service *service = &cabinet->service;
    cabinet_play_sound(cabinet, "cabinet/select");
    if (row->setting) {
        menu_change_setting(cabinet, row->setting_id, 1);
    } else if (row->menu) {
        service->menu = row->menu;
        service->main_cursor = service->cursor;
        service->cursor = 0;
    } else if (row->screen) {
        cabinet_show(cabinet, row->screen);
    } else if (row->question) {
        service->asking = true;
        service->yes = false;
    } else {
        row->act(cabinet);
    }
}

static void tick_menu(struct cabinet *cabinet, struct presses presses, struct tick_sound *sound)
{
    (void)sound;
    struct service *service = &cabinet->service;
    struct row rows[MAX_ROWS];
    int count = menu_rows(service->menu, rows);
    const struct row *row = &rows[service->cursor];
    int down = pressed(presses, ACTION_SERVICE_CREDIT) ? 1 : pressed_downwards(presses);

    if (service->asking) {
        tick_question(cabinet, row, presses);
    } else if (pressed_to_choose(presses)) {
        choose(cabinet, row);
    } else if (pressed(presses, ACTION_START)) {
        cabinet_play_sound(cabinet, "cabinet/back");
        service_back(cabinet);
    } else if (down != 0 && cabinet->touched) {
        service->cursor = wrap_int(service->cursor + down, count);
        cabinet_play_sound(cabinet, "cabinet/move");
    } else if (pressed_rightwards(presses) != 0 && row->setting) {
        menu_change_setting(cabinet, row->setting_id, pressed_rightwards(presses));
        cabinet_play_sound(cabinet, "cabinet/letter");
    }
    service_mind_neglect(cabinet);
}

struct rect service_frame(const struct view *view, const char *title, const char *hint)
{
    struct scene *scene = view->scene;
    if (scene_begin_backdrop(scene, &menu_screen, 0)) {
        scene_fill(scene, (struct fill){scene_canvas(scene), THEME_NIGHT, THEME_DUSK});
        scene_end_backdrop(scene);
    }
    struct rect area =
        ui_centred(scene_canvas(scene), fminf(scene->width - 16, 300), fminf(scene->height, 310));
    float centre = scene->width / 2;
    scene_text(scene, (struct label){centre, area.y + 14, TEXT_LARGE, ACCENT}, "%s", title);

    struct label foot = {centre, area.y + area.height - 9, TEXT_SMALL, THEME_MUTED,
                         .max_width = area.width};
    const char *problem = archive_problem(&view->cabinet->archive);
    if (problem && view->cabinet->screen == &menu_screen) {
        foot.colour = THEME_RED;
        scene_text(scene, foot, "NOT SAVING: %s", problem);
    } else {
        scene_text(scene, foot, "%s", hint);
    }
    return (struct rect){area.x, area.y + 26, area.width, area.height - 44};
}

static void describe_value(const struct view *view, const struct row *row, struct rect line,
                           bool lit)
{
    struct scene *scene = view->scene;
    float y = rect_centre(line).y;
    float right = line.x + line.width - 8;
    if (row->setting) {
        char value[SETTING_TEXT_SIZE];
        settings_format(view->cabinet->settings, row->setting_id, value);
        if (strlen(value) > MAX_VALUE_LENGTH) {
            memcpy(value + ui_whole_characters(value, MAX_VALUE_LENGTH - 3), "...", 4);
        }
        float width = fmaxf(50, strlen(value) * 6.5F);
        float x = right - 6 - width / 2;
        scene_text(scene, (struct label){x, y, TEXT_BODY, THEME_GOLD, .max_width = width}, "%s",
                   value);
        if (lit) {
            ui_arrow(scene, (struct point){right - 12 - width, y}, ACTION_LEFT, THEME_GOLD);
            ui_arrow(scene, (struct point){right, y}, ACTION_RIGHT, THEME_GOLD);
        }
    } else if (row->screen == &warnings_screen && warning_count(view->cabinet) > 0) {
        scene_text(scene, (struct label){right, y, TEXT_BODY, THEME_ORANGE}, "%d",
                   warning_count(view->cabinet));
    } else if (row->menu || row->screen) {
        ui_arrow(scene, (struct point){right, y}, ACTION_RIGHT, lit ? THEME_WHITE : 0xff4a4588U);
    }
}

static void describe_row(const struct view *view, const struct row *row, struct rect line, bool lit)
{
    if (lit) {
        scene_fill(view->scene, (struct fill){line, colour_blended(THEME_PANEL, THEME_BLUE, 0.65F),
                                              colour_blended(THEME_PANEL, THEME_VIOLET, 0.5F), 3});
    }
    colour tint = lit ? THEME_WHITE : colour_blended(THEME_MUTED, THEME_WHITE, 0.4F);
    if (row->screen == &warnings_screen && warning_count(view->cabinet) > 0) {
        tint = THEME_ORANGE;
    }
    scene_text(view->scene,
               (struct label){line.x + 6, rect_centre(line).y, TEXT_BODY, tint, ALIGN_LEFT}, "%s",
               row->label);
    describe_value(view, row, line, lit);
}

static void describe_question(const struct view *view, const char *question)
{
    struct scene *scene = view->scene;
    struct rect panel = ui_centred(scene_canvas(scene), 220, 92);
    float centre = scene->width / 2;
    bool yes = view->cabinet->service.yes;
    ui_veil(scene, 0.7F);
    theme_panel(scene, panel, THEME_RED);
    ui_heading(scene, (struct point){centre, panel.y + 19}, THEME_RED, "ARE YOU SURE?");
    ui_paragraph(scene, (struct label){centre, panel.y + 41, TEXT_SMALL, THEME_WHITE}, 212,
                 question);
    ui_button(scene, (struct rect){centre - 86, panel.y + 60, 80, 19}, THEME_GREEN, !yes, "NO");
    ui_button(scene, (struct rect){centre + 6, panel.y + 60, 80, 19}, THEME_RED, yes, "YES");
}

static void describe_menu(const struct view *view)
{
    const struct service *service = &view->cabinet->service;
    struct scene *scene = view->scene;
    struct row rows[MAX_ROWS];
    int count = menu_rows(service->menu, rows);
    const struct row *current = &rows[service->cursor];
    struct rect area = service_frame(view, service->menu->title,
                                     current->setting ? "LEFT, RIGHT: CHANGE     START: BACK"
                                                      : "FIRE: CHOOSE     START: BACK");

    float help_height = (ui_is_tall(scene) ? 3 : 2) * LINE_HEIGHT + 5;
    struct rect line = rect_inset(area, 4);
    line.height = fminf((line.height - help_height) / count, 18);
    theme_panel(scene, (struct rect){area.x, area.y, area.width, count * line.height + 8}, ACCENT);
    for (int i = 0; i < count; i++) {
        describe_row(view, &rows[i], line, i == service->cursor);
        line.y += line.height;
    }
    char value[SETTING_TEXT_SIZE] = "";
    if (current->setting) {
        settings_format(view->cabinet->settings, current->setting_id, value);
    }
    ui_paragraph(scene, (struct label){scene->width / 2, line.y + 14, TEXT_SMALL, THEME_WHITE},
                 area.width, strlen(value) > MAX_VALUE_LENGTH ? value : current->help);

    if (current->setting_id >= SETTING_display_margin_left &&
        current->setting_id <= SETTING_display_margin_bottom) {
        ui_outline(scene, scene_canvas(scene), 1.5F, THEME_GREEN);
    }
    if (service->asking) {
        describe_question(view, current->question);
    }
}

static const struct screen menu_screen = {"service", tick_menu, describe_menu, GROUP_SERVICE};
