// Draws a menu: as many of its rows as fit, the help for the row under the cursor, and its
// question.
#include "menu.h"

#define LEAST_ROW_HEIGHT 13.0F
#define MOST_ROW_HEIGHT 19.0F
#define ARROW_ROOM 14.0F // The width of an arrow beside a value, or of the scroll bar.
#define LEAST_VALUE_WIDTH 30.0F
#define DIM_ARROW 0xff4a4588U

static float most_value_width(struct rect line)
{
    return line.width * 0.42F;
}

// Draws what stands on the right of a row. Returns where that begins.
static float describe_value(const struct view *view, const struct row *row, struct rect line,
                            bool lit, colour tint)
{
    struct scene *scene = view->scene;
    float y = rect_centre(line).y;
    float right = line.x + line.width - ARROW_ROOM;
    struct point right_arrow = {right + ARROW_ROOM / 2, y};
    if (row->menu || row->screen) {
        ui_arrow(scene, right_arrow, ACTION_RIGHT, lit ? THEME_WHITE : DIM_ARROW);
    }
    if (row->value[0] == '\0') {
        return right;
    }
    float width = clamp_float(text_width(TEXT_BODY, row->value), row->step ? LEAST_VALUE_WIDTH : 0,
                              most_value_width(line));
    scene_text(scene, (struct label){right - width / 2, y, TEXT_BODY, tint, .max_width = width},
               "%s", row->value);
    if (!row->step) {
        return right - width;
    }
    float left = right - width - ARROW_ROOM;
    if (lit) {
        ui_arrow(scene, (struct point){left + ARROW_ROOM / 2, y}, ACTION_LEFT, tint);
        ui_arrow(scene, right_arrow, ACTION_RIGHT, tint);
        struct rect half = {left, line.y, ARROW_ROOM + width / 2, line.height};
        ui_touch_action(view, half, ACTION_LEFT);
        half.x += half.width;
        ui_touch_action(view, half, ACTION_RIGHT);
    }
    return left;
}

static void describe_row(const struct view *view, const struct row *row, struct rect line, bool lit,
                         bool adjusting)
{
    if (lit) {
        scene_fill(view->scene, (struct fill){line, colour_blended(THEME_PANEL, THEME_BLUE, 0.5F),
                                              colour_blended(THEME_PANEL, THEME_VIOLET, 0.4F), 3});
    }
    colour plain = lit ? THEME_WHITE : colour_blended(THEME_MUTED, THEME_WHITE, 0.4F);
    colour alarm = lit ? THEME_GOLD : THEME_ORANGE;
    colour value = row->is_alarming ? alarm : lit && adjusting ? THEME_GREEN : THEME_GOLD;
    float end = describe_value(view, row, line, lit, value);
    scene_text(view->scene,
               (struct label){line.x + 5, rect_centre(line).y, TEXT_BODY,
                              row->is_alarming ? alarm : plain, ALIGN_LEFT, end - line.x - 8},
               "%s", row->label);
}

// The part of a long list that is on the screen.
struct window {
    int first, shown, total;
};

// A tap on its upper or lower half moves the cursor, which brings further rows into view.
static void describe_scroll_bar(const struct view *view, struct rect bar, struct window window)
{
    float x = rect_centre(bar).x;
    bool more_above = window.first > 0, more_below = window.first + window.shown < window.total;
    ui_arrow(view->scene, (struct point){x, bar.y + 6}, ACTION_UP,
             more_above ? THEME_CYAN : DIM_ARROW);
    ui_arrow(view->scene, (struct point){x, bar.y + bar.height - 6}, ACTION_DOWN,
             more_below ? THEME_CYAN : DIM_ARROW);
    float unit = (bar.height - 28) / window.total;
    scene_fill(view->scene,
               (struct fill){{x - 1, bar.y + 14 + window.first * unit, 2, window.shown * unit},
                             THEME_CYAN,
                             .radius = 1});
    bar.height /= 2;
    ui_touch_action(view, bar, ACTION_UP);
    bar.y += bar.height;
    ui_touch_action(view, bar, ACTION_DOWN);
}

// Returns the height that the list took.
static float describe_list(const struct service *service, const struct view *view,
                           const struct rows *rows, int cursor, struct rect area)
{
    struct rect line = rect_inset(area, 4);
    struct window window = {.shown = min_int(rows->count, (int)(line.height / LEAST_ROW_HEIGHT)),
                            .total = rows->count};
    // Long lists turn by whole pages, so that rows do not move under a finger.
    window.first = min_int(cursor / window.shown * window.shown, window.total - window.shown);
    line.height = fminf(line.height / window.shown, MOST_ROW_HEIGHT);
    area.height = window.shown * line.height + 8;
    theme_panel(view->scene, area, THEME_CYAN);
    if (window.shown < window.total) {
        line.width -= ARROW_ROOM;
        describe_scroll_bar(
            view, (struct rect){line.x + line.width, line.y, ARROW_ROOM + 2, area.height - 8},
            window);
    }
    for (int i = window.first; i < window.first + window.shown; i++) {
        ui_touch_item(view, line, i);
        describe_row(view, &rows->items[i], line, i == cursor, service->adjusting);
        line.y += line.height;
    }
    return area.height;
}

static void describe_question(const struct service *service, const struct view *view,
                              const char *question)
{
    struct rect area = service_frame(view, translate("ARE YOU SURE?"),
                                     translate("LEFT, RIGHT: MOVE     FIRE: CHOOSE"));
    float text_height = paragraph_height(TEXT_BODY, area.width - 24, question);
    struct rect panel = ui_centred(area, area.width, text_height + 62);
    float centre = rect_centre(panel).x;
    theme_panel(view->scene, panel, THEME_RED);
    scene_paragraph(
        view->scene,
        (struct label){centre, panel.y + 19, TEXT_BODY, THEME_WHITE, .max_width = area.width - 24},
        "%s", question);
    struct rect no = {centre - 86, panel.y + panel.height - 33, 80, 21}, yes = no;
    yes.x = centre + 6;
    ui_button(view->scene, no, THEME_GREEN, !service->yes, translate("NO"));
    ui_button(view->scene, yes, THEME_RED, service->yes, translate("YES"));
    ui_touch_item(view, no, ITEM_NO);
    ui_touch_item(view, yes, ITEM_YES);
}

static const char *hint_for(const struct service *service, const struct row *row)
{
    if (service->adjusting) {
        return translate("ROLL: CHANGE     FIRE: DONE");
    }
    return row->step && !service->by_roll ? translate("LEFT, RIGHT: CHANGE     START: BACK")
                                          : translate("FIRE: CHOOSE     START: BACK");
}

void menu_describe(const void *state, const struct view *view)
{
    const struct service *service = state;
    struct scene *scene = view->scene;
    struct rows rows;
    int cursor = menu_list(service, &rows);
    const struct row *row = &rows.items[cursor];
    if (service->asking && row->question) {
        describe_question(service, view, translate(row->question));
        return;
    }

    const char *problem = archive_problem(service->archive);
    struct rect area = service_frame(view, translate(service->path[service->depth].menu->title),
                                     problem ? "" : hint_for(service, row));
    float centre = rect_centre(area).x;
    if (problem) {
        scene_text(scene,
                   (struct label){centre, area.y + area.height + 9, TEXT_SMALL, THEME_RED,
                                  .max_width = area.width},
                   "NOT SAVING: %s", problem);
    }

    struct rect list = area;
    list.height -= (ui_is_tall(scene) ? 4 : 3) * LINE_HEIGHT + 3;
    float list_height = describe_list(service, view, &rows, cursor, list);

    // A value too long for its row, such as a sound device's name, takes the place of the help.
    bool is_long = text_width(TEXT_SMALL, row->value) > most_value_width(area);
    scene_paragraph(scene,
                    (struct label){centre, area.y + list_height + 9, TEXT_SMALL, THEME_WHITE,
                                   .max_width = area.width},
                    "%s",
                    is_long     ? row->value
                    : row->help ? translate(row->help)
                                : "");
    if (row->shows_border) {
        ui_outline(scene, scene_canvas(scene), 1.5F, THEME_GREEN);
    }
}
