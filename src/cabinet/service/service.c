// Getting into the service menu, moving about in it, and how it looks.
//
// A stick and a button work it. So do the two switches inside a coin door: the service credit
// moves down, and the test switch chooses.
#include "service.h"

#include <string.h>

#define CHORD_TICKS SECONDS(3)
// A longer one, such as a sound device's name, is also shown in place of the row's help.
#define MAX_VALUE_LENGTH 14
#define ACCENT THEME_CYAN

static const struct screen menu_screen;

void service_init(struct service *service, struct settings *settings, struct archive *archive,
                  const struct machine_report *machine, const struct lineup *lineup,
                  const struct coin_door *coin_door, struct teaching *teaching)
{
    *service = (struct service){settings, archive, machine, lineup, coin_door, teaching};
}

bool service_is_summoned(const struct service *service, const struct controls *controls,
                         struct presses *presses, bool game_is_running)
{
    bool asked = pressed(*presses, ACTION_SERVICE);
    for (int seat = 0; seat < MAX_PLAYERS && service->settings->cabinet_service_chord; seat++) {
        int64_t start = controls_held(controls, seat, ACTION_START);
        int64_t up = controls_held(controls, seat, ACTION_UP);
        asked |= (start < up ? start : up) == CHORD_TICKS;
        // The chord's Start must not spend a credit or resume a game, but it may well pause one.
        if (up > 0 && (presses->seats[seat] & ACTION_BIT(ACTION_START)) && !game_is_running) {
            presses->any &= ~ACTION_BIT(ACTION_START);
            presses->seats[seat] &= ~ACTION_BIT(ACTION_START);
        }
    }
    return asked;
}

struct answer service_open(struct service *service)
{
    service->menu = &main_menu;
    service->cursor = 0;
    service->asking = false;
    return service_return(service);
}

void service_tick(struct service *service)
{
    (void)service;
}

bool service_is_locked(const struct service *service)
{
    (void)service;
    return false;
}

bool service_is_on_row(const struct service *service, const char *label)
{
    struct row rows[MAX_ROWS];
    menu_rows(service->menu, rows);
    return strcmp(rows[service->cursor].label, label) == 0;
}

struct answer service_return(struct service *service)
{
    return show(&menu_screen, service);
}

struct answer service_back(struct service *service)
{
    if (service->menu == &main_menu) {
        return answer(LEAVE_SERVICE);
    }
    service->menu = &main_menu;
    service->cursor = service->main_cursor;
    return answer(STAY);
}

static bool pressed_to_choose(struct presses presses)
{
    return pressed(presses, ACTION_FIRE) || pressed(presses, ACTION_SERVICE);
}

struct answer service_tick_report(void *state, const struct screen_tick *tick)
{
    if (pressed_to_choose(tick->presses) || pressed(tick->presses, ACTION_START)) {
        cues_play(tick->cues, "cabinet/back");
        return service_return(state);
    }
    return service_mind_idle(tick);
}

static struct answer tick_question(struct service *service, const struct row *row,
                                   const struct screen_tick *tick)
{
    struct presses presses = tick->presses;
    bool chosen = pressed_to_choose(presses);
    if (chosen || pressed(presses, ACTION_START)) {
        service->asking = false;
        cues_play(tick->cues, chosen && service->yes ? "cabinet/select" : "cabinet/back");
        return chosen && service->yes ? row->act(service) : answer(STAY);
    }
    if (pressed_rightwards(presses) == (service->yes ? -1 : 1) ||
        pressed(presses, ACTION_SERVICE_CREDIT)) {
        service->yes = !service->yes;
        cues_play(tick->cues, "cabinet/move");
    }
    return service_mind_idle(tick);
}

static struct answer choose(struct service *service, const struct row *row)
{
    if (row->setting) {
        return menu_change_setting(service, row->setting_id, 1);
    }
    if (row->screen) {
        return show(row->screen, service);
    }
    if (row->menu) {
        service->menu = row->menu;
        service->main_cursor = service->cursor;
        service->cursor = 0;
        return answer(STAY);
    }
    service->asking = row->question != NULL;
    service->yes = false;
    return service->asking ? answer(STAY) : row->act(service);
}

static struct answer tick_menu(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    struct presses presses = tick->presses;
    struct row rows[MAX_ROWS];
    int count = menu_rows(service->menu, rows);
    const struct row *row = &rows[service->cursor];
    int down = pressed(presses, ACTION_SERVICE_CREDIT) ? 1 : pressed_downwards(presses);

    if (service->asking) {
        return tick_question(service, row, tick);
    }
    if (pressed_to_choose(presses)) {
        cues_play(tick->cues, "cabinet/select");
        return choose(service, row);
    }
    if (pressed(presses, ACTION_START)) {
        cues_play(tick->cues, "cabinet/back");
        return service_back(service);
    }
    if (down != 0 && tick->touched) {
        service->cursor = wrap_int(service->cursor + down, count);
        cues_play(tick->cues, "cabinet/move");
    } else if (pressed_rightwards(presses) != 0 && row->setting) {
        cues_play(tick->cues, "cabinet/letter");
        return menu_change_setting(service, row->setting_id, pressed_rightwards(presses));
    }
    return service_mind_idle(tick);
}

static void describe_value(const struct service *service, const struct view *view,
                           const struct row *row, struct rect line, bool lit)
{
    struct scene *scene = view->scene;
    float y = rect_centre(line).y;
    float right = line.x + line.width - 8;
    if (row->setting) {
        char value[SETTING_TEXT_SIZE];
        settings_format(service->settings, row->setting_id, value);
        float width = clamp_float(text_width(TEXT_BODY, value), 50, 90);
        float x = right - 6 - width / 2;
        scene_text(scene, (struct label){x, y, TEXT_BODY, THEME_GOLD, .max_width = width}, "%s",
                   value);
        if (lit) {
            ui_arrow(scene, (struct point){right - 12 - width, y}, ACTION_LEFT, THEME_GOLD);
            ui_arrow(scene, (struct point){right, y}, ACTION_RIGHT, THEME_GOLD);
        }
    } else if (row->screen == &warnings_screen && warning_count(service) > 0) {
        scene_text(scene, (struct label){right, y, TEXT_BODY, THEME_ORANGE}, "%d",
                   warning_count(service));
    } else if (row->menu || row->screen) {
        ui_arrow(scene, (struct point){right, y}, ACTION_RIGHT, lit ? THEME_WHITE : 0xff4a4588U);
    }
}

static void describe_row(const struct service *service, const struct view *view,
                         const struct row *row, struct rect line, bool lit)
{
    if (lit) {
        scene_fill(view->scene, (struct fill){line, colour_blended(THEME_PANEL, THEME_BLUE, 0.65F),
                                              colour_blended(THEME_PANEL, THEME_VIOLET, 0.5F), 3});
    }
    colour tint = lit ? THEME_WHITE : colour_blended(THEME_MUTED, THEME_WHITE, 0.4F);
    if (row->screen == &warnings_screen && warning_count(service) > 0) {
        tint = THEME_ORANGE;
    }
    scene_text(view->scene,
               (struct label){line.x + 6, rect_centre(line).y, TEXT_BODY, tint, ALIGN_LEFT}, "%s",
               row->label);
    describe_value(service, view, row, line, lit);
}

static void describe_question(const struct service *service, const struct view *view,
                              const char *question)
{
    struct scene *scene = view->scene;
    struct rect panel = ui_centred(scene_canvas(scene), 220, 92);
    float centre = scene->width / 2;
    bool yes = service->yes;
    ui_veil(scene, 0.7F);
    theme_panel(scene, panel, THEME_RED);
    ui_heading(scene, (struct point){centre, panel.y + 19}, THEME_RED, "ARE YOU SURE?");
    scene_paragraph(scene,
                    (struct label){centre, panel.y + 41, TEXT_SMALL, THEME_WHITE, .max_width = 212},
                    "%s", question);
    ui_button(scene, (struct rect){centre - 86, panel.y + 60, 80, 19}, THEME_GREEN, !yes, "NO");
    ui_button(scene, (struct rect){centre + 6, panel.y + 60, 80, 19}, THEME_RED, yes, "YES");
}

static void describe_menu(const void *state, const struct view *view)
{
    const struct service *service = state;
    struct scene *scene = view->scene;
    struct row rows[MAX_ROWS];
    int count = menu_rows(service->menu, rows);
    const struct row *current = &rows[service->cursor];
    const char *problem = archive_problem(service->archive);
    char not_saving[128];
    snprintf(not_saving, sizeof not_saving, "NOT SAVING: %s", problem ? problem : "");
    struct rect area = service_frame(view, service->menu->title,
                                     problem            ? not_saving
                                     : current->setting ? "LEFT, RIGHT: CHANGE     START: BACK"
                                                        : "FIRE: CHOOSE     START: BACK");

    float help_height = (ui_is_tall(scene) ? 3 : 2) * LINE_HEIGHT + 5;
    struct rect line = rect_inset(area, 4);
    line.height = fminf((line.height - help_height) / count, 18);
    theme_panel(scene, (struct rect){area.x, area.y, area.width, count * line.height + 8}, ACCENT);
    for (int i = 0; i < count; i++) {
        describe_row(service, view, &rows[i], line, i == service->cursor);
        line.y += line.height;
    }
    char value[SETTING_TEXT_SIZE] = "";
    if (current->setting) {
        settings_format(service->settings, current->setting_id, value);
    }
    scene_paragraph(scene,
                    (struct label){scene->width / 2, line.y + 14, TEXT_SMALL, THEME_WHITE,
                                   .max_width = area.width},
                    "%s", strlen(value) > MAX_VALUE_LENGTH ? value : current->help);

    if (current->setting_id >= SETTING_display_margin_left &&
        current->setting_id <= SETTING_display_margin_bottom) {
        ui_outline(scene, scene_canvas(scene), 1.5F, THEME_GREEN);
    }
    if (service->asking) {
        describe_question(service, view, current->question);
    }
}

static const struct screen menu_screen = {"service", tick_menu, describe_menu, GROUP_SERVICE};
