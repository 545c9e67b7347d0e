// Shows each seat's controls as the cabinet sees them, and the latest press as the kernel sent it.
#include "cabinet/coins.h"
#include "cabinet/screens/service_page.h"
#include "teaching.h"

// Every button is under test, so leaving takes a long press.
#define LEAVE_TICKS SECONDS(2)
#define UNLIT 0xff35316bU
#define ROW_GAP 2.0F
#define NOTES_HEIGHT 42.0F

// The longest that fire or Start has been held. The press that opened this screen does not count.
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
        struct player_input input = controls_input(
            teaching->controls, SEAT(seat), &(struct game_mode){.steering = STEER_BY_POINTER});
        struct point *roller = &teaching->rollers[seat];
        struct point from = input.pointing ? (struct point){-1, -1} : *roller;
        roller->x = clamp_float(from.x + 2.0F * input.pointer_x / POINTER_SPAN, -1, 1);
        roller->y = clamp_float(from.y + 2.0F * input.pointer_y / POINTER_SPAN, -1, 1);
    }
    if (pressed(presses, ACTION_SERVICE) || tapped_way_back(tick) ||
        longest_hold(teaching, tick->age) >= LEAVE_TICKS) {
        cues_play(tick->cues, "cabinet/back");
        return answer(GO_SERVICE);
    }
    return service_mind_idle(tick);
}

// `value` is from -1 to 1.
static void describe_marker(struct scene *scene, struct rect dial, struct point value,
                            struct fill marker)
{
    dial.x += value.x * (dial.width / 2 - 4);
    dial.y += value.y * (dial.height / 2 - 4);
    marker.area = ui_centred(dial, marker.area.width, marker.area.width);
    scene_fill(scene, marker);
}

// From the left: the seat, its stick, its three buttons, and a dial for all that is analogue.
static void describe_seat(const struct teaching *teaching, struct scene *scene, int seat,
                          struct rect row)
{
    static const struct point ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    static const char *const buttons[] = {TRANSLATABLE("FIRE"), TRANSLATABLE("START"),
                                          TRANSLATABLE("COIN")};
    const struct controls *controls = teaching->controls;
    colour accent = theme_player(seat);
    float middle = rect_centre(row).y;
    theme_panel(scene, row, accent);
    scene_text(scene, (struct label){row.x + 10, middle, TEXT_LARGE, accent}, "%d", seat + 1);

    for (enum action way = ACTION_UP; way <= ACTION_RIGHT; way++) {
        struct point at = {row.x + 36 + ways[way].x * 10, middle + ways[way].y * 10};
        ui_arrow(scene, at, way, controls_held(controls, seat, way) > 0 ? accent : UNLIT);
    }
    struct rect dial = {row.x + row.width - 34, middle - 15, 30, 30};
    float left = row.x + 56, pitch = (dial.x - left) / COUNT_OF(buttons);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        enum action action = ACTION_FIRE + i;
        bool jammed = action == ACTION_COIN && coin_door_is_jammed(teaching->coin_door, seat);
        bool is_second = action == ACTION_FIRE && teaching->has_second_button &&
                         controls->seats[seat].buttons[SECOND_BUTTON].shown;
        ui_button(scene, (struct rect){left + i * pitch, middle - 9, pitch - 3, 18},
                  jammed ? THEME_RED : accent, jammed || controls_held(controls, seat, action) > 0,
                  translate(jammed      ? TRANSLATABLE("JAM")
                            : is_second ? TRANSLATABLE("FIRE 2")
                                        : buttons[i]));
    }
    scene_fill(scene, (struct fill){dial, UNLIT, .radius = 4});
    describe_marker(scene, dial, controls->seats[seat].stick,
                    (struct fill){{.width = 8}, accent, .radius = 4});
    describe_marker(scene, dial, teaching->rollers[seat], (struct fill){{.width = 3}, THEME_PINK});
}

static void describe_latest_press(const struct teaching *teaching, struct scene *scene,
                                  struct label label)
{
    int code = teaching->latest_press.control.code;
    if (teaching->latest_press.control.kind == RAW_KEY) {
        scene_text(scene, label, "Latest: button %d (0x%x)", code, code);
    } else if (teaching->latest_press.control.kind == RAW_AXIS_LOW) {
        scene_text(scene, label, "Latest: low end of axis %d", code);
    } else if (teaching->latest_press.control.kind == RAW_AXIS_HIGH) {
        scene_text(scene, label, "Latest: high end of axis %d", code);
    }
    label.y += LINE_HEIGHT;
    label.colour = THEME_MUTED;
    scene_text(scene, label, "%s", teaching->latest_press.model);
}

static void describe_input_test(const void *state, const struct view *view)
{
    const struct teaching *teaching = state;
    struct scene *scene = view->scene;
    struct rect area =
        service_frame(view, translate("INPUT TEST"), translate("HOLD FIRE OR START: BACK"));
    scene_mark_field(scene, scene_canvas(scene));
    float pitch = fminf((area.height - NOTES_HEIGHT) / MAX_PLAYERS, 50);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        describe_seat(teaching, scene, seat,
                      (struct rect){area.x, area.y + seat * pitch, area.width, pitch - ROW_GAP});
    }
    struct label label = {scene->width / 2, area.y + MAX_PLAYERS * pitch + 6, TEXT_SMALL,
                          THEME_MUTED, .max_width = area.width};
    if (teaching->latest_refusal == NOT_REFUSED) {
        scene_text(scene, label, "Large dot: analogue stick. Small dot: pointer.");
    } else {
        label.colour = THEME_ORANGE;
        scene_text(scene, label, "%s", translate(refusal_message(teaching->latest_refusal)));
    }
    label.y += LINE_HEIGHT + 1;
    label.colour = THEME_WHITE;
    describe_latest_press(teaching, scene, label);
    theme_progress_bar(scene, (struct rect){label.x - 65, area.y + area.height - 3, 130, 3},
                       (float)longest_hold(teaching, view->age) / LEAVE_TICKS, THEME_CYAN, 1);
}

static const struct screen input_test_screen = {"input-test", tick_input_test, describe_input_test,
                                                GROUP_SERVICE};

struct answer input_test_open(struct teaching *teaching)
{
    return show(&input_test_screen, teaching);
}
