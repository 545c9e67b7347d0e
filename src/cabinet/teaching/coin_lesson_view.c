// Draws the list of the coin switches that is being made, and what to do next.
#include "cabinet/screens/service_page.h"
#include "teaching.h"

#include <string.h>

#define ROW_PITCH 17.0F

static void describe_prompt(const struct coin_lesson *lesson, struct scene *scene,
                            struct label label)
{
    if (lesson->cursor < DOOR_SERVICE_CREDIT) {
        scene_text(scene, label, "DROP A COIN IN SLOT %d", lesson->cursor + 1);
    } else if (lesson->cursor == DOOR_SERVICE_CREDIT) {
        scene_text(scene, label, "PRESS THE CREDIT BUTTON");
    } else if (coin_slot_count(&lesson->switches) > 0) {
        scene_text(scene, label, "ONLY THESE WILL PAY");
    } else {
        scene_text(scene, label, "NO COIN HAS BEEN DROPPED");
    }
}

static void describe_note(const struct coin_lesson *lesson, struct scene *scene, struct label label)
{
    const char *terminal = safer_ipac_terminal(&lesson->switches);
    if (lesson->duplicate) {
        label.colour = THEME_RED;
        scene_paragraph(scene, label, "That switch is in the list already.");
    } else if (terminal) {
        label.colour = THEME_ORANGE;
        scene_paragraph(
            scene, label,
            "The I-PAC's shift key sends this coin too. Move the COIN 1 wire to terminal %s.",
            terminal);
    } else if (lesson->cursor != ROW_SAVE && coin_slot_count(&lesson->switches) > 0) {
        scene_paragraph(scene, label, "If there are no more, go down to Save.");
    }
}

static void describe_row(const struct coin_lesson *lesson, const struct view *view, int row,
                         struct rect area)
{
    struct scene *scene = view->scene;
    const struct door_switch *taught = &lesson->switches.of[row];
    bool is_taught = taught->control.kind != RAW_NONE;
    ui_touch_item(view, area, row);
    if (row == lesson->cursor) {
        scene_fill(scene, (struct fill){area, colour_blended(THEME_PANEL, THEME_CYAN, 0.25F),
                                        .radius = 4});
    }
    struct label label = {area.x + 6,  rect_centre(area).y, TEXT_BODY,
                          THEME_WHITE, ALIGN_LEFT,          area.width * 0.4F};
    if (row == DOOR_SERVICE_CREDIT) {
        scene_text(scene, label, "Service credit");
    } else {
        scene_text(scene, label, "Slot %d", row + 1);
    }
    label = (struct label){area.x + area.width - 6,
                           label.y,
                           TEXT_SMALL,
                           is_taught ? THEME_GREEN : THEME_WHITE,
                           ALIGN_RIGHT,
                           area.width * 0.6F - 16};
    const char *name = strchr(taught->model, ' '); // After the ids.
    scene_text(scene, label, "%s", !is_taught ? "-" : name ? name + 1 : taught->model);
}

static void describe_list(const struct coin_lesson *lesson, const struct view *view,
                          struct rect area)
{
    struct scene *scene = view->scene;
    struct rect inside = ui_centred(area, area.width - 16, fminf(area.height, 220));
    float centre = rect_centre(area).x, bottom = inside.y + inside.height;
    describe_prompt(
        lesson, scene,
        (struct label){centre, inside.y + 14, TEXT_LARGE, THEME_GOLD, .max_width = inside.width});
    struct label note = {centre, inside.y + 31, TEXT_SMALL, THEME_WHITE, .max_width = inside.width};
    describe_note(lesson, scene, note);

    struct rect row = {inside.x, rect_centre(area).y - 46, inside.width, ROW_PITCH};
    for (int i = 0; i < DOOR_SWITCHES; i++, row.y += ROW_PITCH) {
        describe_row(lesson, view, i, row);
    }
    struct rect button = {centre - 50, row.y + 3, 100, 18};
    ui_button(scene, button, THEME_GREEN, lesson->cursor == ROW_SAVE, translate("Save"));
    ui_touch_item(view, button, ROW_SAVE);

    note.y = button.y + 28;
    scene_paragraph(scene, note, "These coins are not counted, so take them back.");
    theme_progress_bar(scene, (struct rect){centre - 95, bottom - 8, 190, 3},
                       1 - (float)view->idle / LESSON_PATIENCE_TICKS, THEME_CYAN, 1);
}

static void describe_farewell(const struct teaching *teaching, struct scene *scene,
                              struct rect area)
{
    bool saved = teaching->coin_lesson.phase == LESSON_SAVED;
    struct point centre = rect_centre(area);
    struct label label = {centre.x, centre.y - 19, TEXT_HUGE, saved ? THEME_GREEN : THEME_ORANGE,
                          .max_width = area.width - 16};
    scene_text(scene, label, "%s", saved ? translate("SAVED") : translate("CANCELLED"));
    label = (struct label){centre.x, centre.y + 12, TEXT_BODY, THEME_WHITE,
                           .max_width = label.max_width};
    scene_paragraph(scene, label, "%s",
                    saved ? translate("Take your coins back out of the box.")
                    : teaching->coin_lesson.ends_free_play ? translate("Free play stays on.")
                                                           : translate("Nothing has changed."));
}

void coin_lesson_describe(const void *state, const struct view *view)
{
    const struct teaching *teaching = state;
    bool asking = teaching->coin_lesson.phase == LESSON_ASKING;
    struct rect area = service_frame(view, translate("COIN SWITCHES"),
                                     asking ? translate("TO CANCEL, PRESS START OR WAIT") : "");
    theme_panel(view->scene, area, THEME_CYAN);
    if (asking) {
        describe_list(&teaching->coin_lesson, view, area);
    } else {
        describe_farewell(teaching, view->scene, area);
    }
}
