// Shows each seat's controls as the cabinet sees them, and the latest press as the kernel sent it.
#include "../screens/service_page.h"
#include "teaching.h"

// Every button is under test, so leaving takes a long press.
#define LEAVE_TICKS SECONDS(2)
#define UNLIT 0xff35316bU
#define DIAL_RADIUS 17.0F

// Since this screen came up: the press that opened it may be held for as long as one likes.
static int64_t longest_hold(const struct teaching *teaching, int64_t age)
{
    int64_t longest = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        for (enum action action = ACTION_FIRE; action <= ACTION_START; action++) {
            int64_t held = controls_held(teaching->controls, seat, action);
            longest = held > longest && held <= age ? held : longest;
        }
    }
    return longest;
}

static struct answer tick_input_test(void *state, const struct screen_tick *tick)
{
    struct teaching *teaching = state;
    struct presses presses = tick->presses;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player_input input =
            controls_input(teaching->controls, SEAT(seat), STEER_BY_POINTER);
        struct point *roller = &teaching->rollers[seat];
        struct point from = input.pointing ? (struct point){-1, -1} : *roller;
        roller->x = clamp_float(from.x + 2.0F * input.pointer_x / POINTER_SPAN, -1, 1);
        roller->y = clamp_float(from.y + 2.0F * input.pointer_y / POINTER_SPAN, -1, 1);
    }
    if (pressed(presses, ACTION_SERVICE) || longest_hold(teaching, tick->age) >= LEAVE_TICKS) {
        cues_play(tick->cues, "cabinet/back");
        return answer(GO_SERVICE);
    }
    return service_mind_idle(tick);
}

// `value` is from -1 to 1.
static void describe_dial(struct scene *scene, struct point at, struct point value, colour accent,
                          const char *name)
{
    struct rect face = {at.x - DIAL_RADIUS, at.y - DIAL_RADIUS, 2 * DIAL_RADIUS, 2 * DIAL_RADIUS};
    scene_fill(scene, (struct fill){face, UNLIT, .radius = 5});
    face.x += value.x * (DIAL_RADIUS - 4);
    face.y += value.y * (DIAL_RADIUS - 4);
    scene_fill(scene, (struct fill){ui_centred(face, 7, 7), accent, .radius = 3.5F});
    scene_text(scene, (struct label){at.x, at.y + DIAL_RADIUS + 8, TEXT_SMALL, THEME_MUTED}, "%s",
               name);
}

static void describe_seat(const struct teaching *teaching, const struct view *view, int seat,
                          struct rect panel)
{
    static const struct point ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    static const char *const buttons[] = {"FIRE", "START", "COIN"};
    const struct controls *controls = teaching->controls;
    struct scene *scene = view->scene;
    colour accent = theme_player(seat);
    float centre = rect_centre(panel).x;
    theme_panel(scene, panel, accent);
    scene_text(scene, (struct label){centre, panel.y + 11, TEXT_BODY, accent}, "PLAYER %d",
               seat + 1);

    for (enum action way = ACTION_UP; way <= ACTION_RIGHT; way++) {
        struct point at = {centre - 28 + ways[way].x * 13, panel.y + 52 + ways[way].y * 13};
        ui_arrow(scene, at, way, controls_held(controls, seat, way) > 0 ? accent : UNLIT);
    }
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        enum action action = ACTION_FIRE + i;
        bool jammed = action == ACTION_COIN && coin_door_is_jammed(teaching->coin_door, seat);
        ui_button(scene, (struct rect){centre + 1, panel.y + 25 + i * 19, 48, 16},
                  jammed ? THEME_RED : accent, controls_held(controls, seat, action) > 0,
                  jammed ? "JAM" : buttons[i]);
    }
    describe_dial(scene, (struct point){centre - 27, panel.y + 106}, controls->seats[seat].stick,
                  accent, "ANALOGUE");
    describe_dial(scene, (struct point){centre + 27, panel.y + 106}, teaching->rollers[seat],
                  accent, "POINTER");
}

static void describe_input_test(const void *state, const struct view *view)
{
    static const char *const kinds[] = {[RAW_KEY] = "button",
                                        [RAW_AXIS_LOW] = "low end of axis",
                                        [RAW_AXIS_HIGH] = "high end of axis"};
    const struct teaching *teaching = state;
    struct scene *scene = view->scene;
    struct rect area = service_frame(view, "INPUT TEST", "HOLD FIRE OR START: BACK");
    float width = area.width / 2 - 2;
    for (int seat = 0; seat < 2; seat++) {
        describe_seat(teaching, view, seat,
                      (struct rect){area.x + seat * (width + 4), area.y, width, 142});
    }
    struct label label = {scene->width / 2, area.y + 154, TEXT_SMALL, THEME_WHITE};
    struct raw_control raw = teaching->raw_control;
    if (raw.kind != RAW_NONE) {
        scene_text(scene, label, "Latest: %s %d (0x%x)", kinds[raw.kind], raw.code, raw.code);
        label.y += LINE_HEIGHT;
        label.colour = THEME_MUTED;
        label.max_width = area.width;
        scene_paragraph(scene, label, "%s", teaching->raw_model);
    }
    theme_progress_bar(scene, (struct rect){label.x - 65, area.y + area.height - 3, 130, 3},
                       (float)longest_hold(teaching, view->age) / LEAVE_TICKS, THEME_CYAN, 1);
}

static const struct screen input_test_screen = {"input-test", tick_input_test, describe_input_test,
                                                GROUP_SERVICE};

struct answer input_test_open(struct teaching *teaching)
{
    return show(&input_test_screen, teaching);
}
