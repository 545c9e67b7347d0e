// Draws the wizard: what it asks for now, and what it has learnt so far.
#include "cabinet/screens/service_page.h"
#include "teaching.h"

#define PUSH TRANSLATABLE("PUSH THE STICK")
#define PRESS TRANSLATABLE("PRESS THE BUTTON FOR")
#define OR_NONE TRANSLATABLE("If there is none, press fire.")

// NULL where there is nothing to say.
static const struct step_words {
    const char *lead, *name, *note;
} steps[] = {
    [ACTION_UP] = {PUSH, TRANSLATABLE("UP"),
                   TRANSLATABLE("Use the controller that you want to map.")},
    [ACTION_DOWN] = {PUSH, TRANSLATABLE("DOWN")},
    [ACTION_LEFT] = {PUSH, TRANSLATABLE("LEFT")},
    [ACTION_RIGHT] = {PUSH, TRANSLATABLE("RIGHT")},
    [ACTION_FIRE] = {PRESS, TRANSLATABLE("FIRE")},
    [ACTION_START] = {PRESS, TRANSLATABLE("START"), OR_NONE},
    [ACTION_COIN] = {PRESS, TRANSLATABLE("COIN"), OR_NONE},
    [ACTION_PAUSE] = {PRESS, TRANSLATABLE("PAUSE"), OR_NONE},
    [ACTION_SERVICE] = {PRESS, TRANSLATABLE("TEST"),
                        TRANSLATABLE("It opens the service menu.\nIf there is none, press fire.")},
    [ACTION_SERVICE_CREDIT] = {PRESS, TRANSLATABLE("CREDIT"),
                               TRANSLATABLE(
                                   "It gives a service credit.\nIf there is none, press fire.")},
    [TAUGHT_SECOND_COIN] = {PRESS, TRANSLATABLE("COIN 2"),
                            TRANSLATABLE("The second coin slot.\nIf there is none, press fire.")},
    [TAUGHT_SECOND_BUTTON] =
        {PRESS, TRANSLATABLE("FIRE 2"),
         TRANSLATABLE("Some games have a second button.\nIf there is none, press fire.")},
    [STEP_CONFIRM] = {TRANSLATABLE("TO KEEP THIS MAPPING, PRESS"), TRANSLATABLE("FIRE")},
    [STEP_SAVED] = {NULL, TRANSLATABLE("SAVED"), TRANSLATABLE("The controller is ready.")},
    [STEP_CANCELLED] = {NULL, TRANSLATABLE("CANCELLED"), TRANSLATABLE("Nothing has changed.")},
};

// A lamp for each control of this round of steps: taught, asked for now, or neither.
static void describe_progress(const struct wizard *wizard, struct scene *scene, struct rect row)
{
    int first = wizard->asks_for_more ? ACTION_PAUSE : ACTION_UP;
    int arrows = wizard->asks_for_more ? 0 : ACTION_RIGHT + 1, words = -arrows;
    for (int taught = first; taught != STEP_CONFIRM; taught = wizard_next_step(wizard, taught)) {
        words++;
    }
    float arrow_width = row.width / 12, room = row.width - arrows * arrow_width;
    float word_width = fminf(room / words, 3 * arrow_width);
    row.x += (room - words * word_width) / 2;
    for (int taught = first; taught != STEP_CONFIRM; taught = wizard_next_step(wizard, taught)) {
        colour tint = wizard->binding.controls[taught].kind != RAW_NONE ? THEME_GREEN
                      : taught == wizard->step                          ? THEME_GOLD
                                                                        : THEME_MUTED;
        float width = taught <= ACTION_RIGHT ? arrow_width : word_width;
        struct point at = {row.x + width / 2, row.y};
        if (taught <= ACTION_RIGHT) {
            ui_arrow(scene, at, taught, tint);
        } else {
            scene_text(scene, (struct label){at.x, at.y, TEXT_BODY, tint, .max_width = width - 3},
                       "%s", translate(steps[taught].name));
        }
        row.x += width;
    }
}

static struct step_words words_for(const struct wizard *wizard)
{
    struct step_words words = steps[wizard->step];
    if (wizard->duplicate) {
        words.note = TRANSLATABLE("That one is taken.");
    } else if (wizard->step == STEP_CONFIRM && !wizard->asks_for_more) {
        words.note =
            wizard_skips(wizard, ACTION_COIN)
                ? TRANSLATABLE("Or push up to add pause and test.")
                : TRANSLATABLE(
                      "Or push up to add pause, test, service credit and a second coin slot.");
    }
    return words;
}

static void describe_step(const struct wizard *wizard, struct scene *scene, struct rect area)
{
    struct step_words words = words_for(wizard);
    struct point centre = rect_centre(area);
    float width = area.width - 16;
    colour accent = wizard->step == STEP_SAVED       ? THEME_GREEN
                    : wizard->step == STEP_CANCELLED ? THEME_ORANGE
                                                     : THEME_GOLD;
    if (words.lead) {
        scene_text(
            scene,
            (struct label){centre.x, centre.y - 46, TEXT_BODY, THEME_WHITE, .max_width = width},
            "%s", translate(words.lead));
    }
    scene_text(scene,
               (struct label){centre.x, centre.y - 19, TEXT_HUGE, accent, .max_width = width}, "%s",
               translate(words.name));
    if (words.note) {
        colour tint = wizard->duplicate ? THEME_RED : THEME_WHITE;
        scene_paragraph(scene,
                        (struct label){centre.x, centre.y + 9, TEXT_SMALL, tint, .max_width = 200},
                        "%s", translate(words.note));
    }
}

void wizard_describe(const void *state, const struct view *view)
{
    const struct wizard *wizard = state;
    struct scene *scene = view->scene;
    bool asking = wizard->step <= STEP_CONFIRM;
    char side[128];
    snprintf(side, sizeof side, translate("MAP PLAYER %d'S SIDE"), wizard->binding.player + 1);
    struct rect area =
        service_frame(view, wizard->binding.player >= 0 ? side : translate("MAP A CONTROLLER"),
                      asking ? translate("TO CANCEL, JUST WAIT") : "");
    struct point centre = rect_centre(area);
    theme_panel(scene, area, THEME_CYAN);
    scene_paragraph(scene,
                    (struct label){centre.x, area.y + 12, TEXT_SMALL, THEME_MUTED,
                                   .max_width = area.width - 12},
                    "%s", wizard->binding.model);
    describe_step(wizard, scene, area);
    if (asking) {
        describe_progress(wizard, scene, (struct rect){centre.x - 106, centre.y + 54, 212});
        theme_progress_bar(scene, (struct rect){centre.x - 95, area.y + area.height - 14, 190, 3},
                           1 - (float)view->age / STEP_PATIENCE_TICKS, THEME_CYAN, 1);
    }
}
