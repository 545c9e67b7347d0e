// Calibrates a touch screen or light gun. The operator hits a target near each corner, which gives
// the map from the device's range to the screen, and then one in the centre, which checks that map.
#include "base/crc.h"
#include "cabinet/cabinet.h"
#include "cabinet/screens/service_page.h"
#include "teaching.h"

#include <string.h>

// From the edges to the corner targets, as a share of the canvas. Guns lose track further out.
#define INSET 0.12F
// How far off a hit may be, as a share of the distance between the corner targets.
#define TOLERANCE 0.08F
// The least share of the device's range that the corner hits may enclose.
#define SMALLEST_AREA 0.05F
// A finger or trigger bounces.
#define HIT_SETTLE_TICKS (TICKS_PER_SECOND / 4)

// The targets, in a square whose corners are the corner targets.
static const struct point targets[CORNER_TARGETS + 1] = {
    {0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5F, 0.5F}};

static const struct screen calibration_screen;

struct answer calibration_open(struct teaching *teaching)
{
    teaching->calibration =
        (struct calibration){teaching->archive, teaching->controls, .binding.is_calibration = true,
                             .settle = HIT_SETTLE_TICKS};
    return show(&calibration_screen, &teaching->calibration);
}

static struct point on_canvas(struct point in_square, struct rect canvas)
{
    return (struct point){canvas.x + canvas.width * blend_float(INSET, 1 - INSET, in_square.x),
                          canvas.y + canvas.height * blend_float(INSET, 1 - INSET, in_square.y)};
}

// The map from the square to the device's range that fits the four hits best. Each of its sides is
// the mean of two opposite sides of the hits, and its centre is theirs.
static struct affine fit_square(const struct point hits[CORNER_TARGETS])
{
    struct affine map = {0};
    struct point centre = {0};
    for (int i = 0; i < CORNER_TARGETS; i++) {
        struct point side = {targets[i].x - 0.5F, targets[i].y - 0.5F};
        map.xx += side.x * hits[i].x;
        map.yx += side.x * hits[i].y;
        map.xy += side.y * hits[i].x;
        map.yy += side.y * hits[i].y;
        centre.x += hits[i].x / CORNER_TARGETS;
        centre.y += hits[i].y / CORNER_TARGETS;
    }
    map.x0 = centre.x - (map.xx + map.xy) / 2;
    map.y0 = centre.y - (map.yx + map.yy) / 2;
    return map;
}

static bool is_on_target(struct affine to_square, struct point hit, int target)
{
    struct point at = affine_apply(to_square, hit);
    return hypotf(at.x - targets[target].x, at.y - targets[target].y) <= TOLERANCE;
}

// Takes the latest point for the hit on the centre. False if the five hits do not agree.
static bool work_out(struct calibration *calibration)
{
    struct affine from_square = fit_square(calibration->hits);
    if (affine_area(from_square) < SMALLEST_AREA) {
        return false;
    }
    struct affine to_square = affine_inverse(from_square);
    struct affine to_screen = affine_inverse(calibration->to_canvas);
    struct point corners[3]; // Where (0, 0), (1, 0) and (0, 1) of the device's range are.
    for (int i = 0; i < COUNT_OF(corners); i++) {
        struct point in_square = affine_apply(to_square, targets[i]);
        corners[i] =
            affine_apply(to_screen, on_canvas(in_square, calibration->controls->map.field));
    }
    calibration->binding.calibration = affine_from_corners(corners[0], corners[1], corners[2]);
    // The fit leaves every corner equally far off, so one speaks for all.
    return is_on_target(to_square, calibration->hits[0], 0) &&
           is_on_target(to_square, calibration->pointed, CORNER_TARGETS) &&
           calibration_can_be_stored(calibration->binding.calibration);
}

static struct answer take_hit(struct calibration *calibration, struct cues *cues)
{
    struct answer next = show(&calibration_screen, calibration);
    calibration->settle = HIT_SETTLE_TICKS;
    calibration->missed = false;
    if (calibration->target < CORNER_TARGETS) {
        calibration->hits[calibration->target++] = calibration->pointed;
    } else if (work_out(calibration)) {
        bindings_put(&calibration->archive->records.bindings, &calibration->binding);
        archive_changed(calibration->archive, PART_CONTROLS);
        calibration->phase = AIM_SAVED;
        next.requests = CABINET_BINDINGS_CHANGED;
    } else {
        calibration->target = 0;
        calibration->missed = true;
    }
    cues_play(cues, calibration->missed ? "cabinet/deny" : "cabinet/select");
    return next;
}

static uint64_t device_of(const char *model, const char *port)
{
    return hash_bytes(hash_bytes(HASH_START, model, strlen(model)), port, strlen(port));
}

// The device that hits the first target is the one that is calibrated, and others are ignored.
static struct answer watch_pointers(void *state, const struct control_event *event,
                                    struct cues *cues)
{
    struct calibration *calibration = state;
    struct binding *binding = &calibration->binding;
    if (calibration->phase != AIMING || !event->model || !event->port) {
        return answer(STAY);
    }
    uint64_t device = device_of(event->model, event->port);
    if (event->kind == CONTROL_POINT &&
        (calibration->target == 0 || device == calibration->pointing_device)) {
        calibration->pointing_device = device;
        calibration->pointed = event->uncalibrated;
        calibration->to_canvas = event->to_canvas;
    }
    bool fires = event->kind == CONTROL_ACTION && event->action == ACTION_FIRE && event->pressed;
    if (!fires || device != calibration->pointing_device || calibration->settle > 0) {
        return answer(STAY);
    }
    text_copy_printable(binding->model, sizeof binding->model, event->model);
    text_copy_printable(binding->port, sizeof binding->port, event->port);
    return take_hit(calibration, cues);
}

static struct answer tick_calibration(void *state, const struct screen_tick *tick)
{
    struct calibration *calibration = state;
    calibration->settle -= calibration->settle > 0;
    if (calibration->phase != AIMING) {
        return answer(tick->age < FAREWELL_TICKS ? STAY : GO_SERVICE);
    }
    if (pressed(tick->presses, ACTION_SERVICE) || tick->age >= STEP_PATIENCE_TICKS) {
        cues_play(tick->cues, "cabinet/back");
        calibration->phase = AIM_CANCELLED;
        return show(&calibration_screen, calibration);
    }
    return answer(STAY);
}

static void describe_target(struct scene *scene, struct point at)
{
    static const struct {
        float radius;
        colour tint;
    } rings[] = {{15, THEME_WHITE}, {11, THEME_RED}, {7, THEME_WHITE}, {3, THEME_RED}};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        float radius = rings[i].radius;
        struct rect disc = {at.x - radius, at.y - radius, 2 * radius, 2 * radius};
        scene_fill(scene, (struct fill){disc, rings[i].tint, .radius = radius});
    }
}

static void describe_calibration(const void *state, const struct view *view)
{
    static const char backdrop;
    const struct calibration *calibration = state;
    struct scene *scene = view->scene;
    struct rect canvas = scene_canvas(scene);
    // A gun for a tube sees only where the picture is bright.
    if (scene_begin_backdrop(scene, &backdrop, 0)) {
        scene_fill(scene, (struct fill){canvas, 0xffb9b6d8U});
        scene_end_backdrop(scene);
    }
    scene_mark_field(scene, canvas);
    struct point centre = rect_centre(canvas);
    struct label heading = {centre.x, centre.y - 52, TEXT_HEADING, THEME_NIGHT, .max_width = 220};
    struct label note = {centre.x, centre.y + 30, TEXT_BODY, THEME_NIGHT, .max_width = 220};
    if (calibration->phase != AIMING) {
        bool saved = calibration->phase == AIM_SAVED;
        heading.y = centre.y - 12;
        note.y = centre.y + 12;
        scene_text(scene, heading, "%s", saved ? translate("SAVED") : translate("CANCELLED"));
        scene_paragraph(scene, note, "%s",
                        saved ? translate("The controller is ready.")
                              : translate("Nothing has changed."));
        return;
    }
    scene_text(scene, heading, "TARGET %d OF %d", calibration->target + 1, COUNT_OF(targets));
    scene_paragraph(
        scene, note, "%s",
        calibration->missed
            ? translate("One of those was a miss. Please start again.")
            : translate("Touch or shoot the middle of the target. To cancel, just wait."));
    describe_target(scene, on_canvas(targets[calibration->target], canvas));
    theme_progress_bar(scene, (struct rect){centre.x - 50, centre.y - 35, 100, 3},
                       1 - (float)view->age / STEP_PATIENCE_TICKS, THEME_BLUE, 1);
}

static const struct screen calibration_screen = {"calibration", tick_calibration,
                                                 describe_calibration, GROUP_SERVICE,
                                                 .control = watch_pointers};
