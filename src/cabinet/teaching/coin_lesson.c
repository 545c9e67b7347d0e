// "Drop a coin in slot 1": learns which switches pay. It is a list with a row for each switch of
// the door, and Save. Nothing changes before Save, and to walk away is to cancel.
#include "cabinet/cabinet.h"
#include "teaching.h"

#include <string.h>

// One coin may be many pulses. They come closer together than this.
#define SAME_COIN_TICKS SECONDS(1)
#define NOT_LISTED (-1)

static const struct screen lesson_screen;

struct answer coin_lesson_open(struct teaching *teaching, bool ends_free_play)
{
    teaching->coin_lesson = (struct coin_lesson){.switches.state = COINS_TAUGHT,
                                                 .ends_free_play = ends_free_play,
                                                 .own_fire = teaching->menu_fire};
    coin_door_expect_test_coins(teaching->coin_door);
    return show(&lesson_screen, teaching);
}

static bool is_same_switch(const struct door_switch *a, const struct door_switch *b)
{
    return is_same_control(a->control, b->control) && strcmp(a->model, b->model) == 0 &&
           strcmp(a->port, b->port) == 0;
}

static int row_of(const struct coin_lesson *lesson, const struct door_switch *pressed)
{
    for (int row = 0; row < DOOR_SWITCHES; row++) {
        if (is_same_switch(&lesson->switches.of[row], pressed)) {
            return row;
        }
    }
    return NOT_LISTED;
}

// A coin switch may be wired to any spare button, which fires until now. So only those controls are
// left out that work this screen or the machine.
static bool can_be_taught(const struct coin_lesson *lesson, const struct control_event *event,
                          const struct door_switch *pressed)
{
    enum { FIRST_MOUSE_BUTTON = 0x110, LAST_MOUSE_BUTTON = 0x117 };
    if (lesson->cursor == ROW_SAVE || event->refusal == REFUSED_AS_TYPING) {
        return false;
    }
    if (!event->is_dead && event->action != ACTION_FIRE) {
        return event->action == ACTION_COIN ||
               (event->action == ACTION_SERVICE_CREDIT && lesson->cursor == DOOR_SERVICE_CREDIT);
    }
    bool points = is_same_control(event->raw, RAW_TOUCH) ||
                  (event->raw.code >= FIRST_MOUSE_BUTTON && event->raw.code <= LAST_MOUSE_BUTTON);
    return !points && !is_same_switch(pressed, &lesson->own_fire);
}

static struct answer learn(void *state, const struct control_event *event, struct cues *cues)
{
    struct teaching *teaching = state;
    struct coin_lesson *lesson = &teaching->coin_lesson;
    if (event->kind != CONTROL_RAW || !event->pressed || lesson->phase != LESSON_ASKING) {
        return answer(STAY);
    }
    const struct door_switch *pressed = &teaching->latest_press;
    int row = row_of(lesson, pressed);
    if (row == NOT_LISTED && lesson->settle == 0 && can_be_taught(lesson, event, pressed)) {
        lesson->switches.of[lesson->cursor++] = *pressed;
        lesson->duplicate = false;
        cues_play(cues, "cabinet/coin");
    } else if (row == NOT_LISTED || row == DOOR_SERVICE_CREDIT) {
        return answer(STAY); // The credit button goes on moving the cursor.
    } else if (row == lesson->cursor) {
        lesson->cursor++;
    } else if (lesson->same_coin == 0) {
        lesson->duplicate = true;
        cues_play(cues, "cabinet/deny");
    }
    lesson->settle = SETTLE_TICKS;
    lesson->same_coin = SAME_COIN_TICKS;
    return answer(STAY);
}

static struct answer cancel(struct teaching *teaching, struct cues *cues)
{
    teaching->coin_lesson.phase = LESSON_CANCELLED;
    cues_play(cues, "cabinet/back");
    return show(&lesson_screen, teaching);
}

static struct answer save(struct teaching *teaching, struct cues *cues)
{
    struct coin_lesson *lesson = &teaching->coin_lesson;
    if (coin_slot_count(&lesson->switches) == 0) {
        return cancel(teaching, cues); // Nobody could pay.
    }
    teaching->archive->records.bindings.coin_switches = lesson->switches;
    archive_changed(teaching->archive, PART_CONTROLS);
    if (lesson->ends_free_play) {
        settings_menu_choose(teaching->settings, SETTING_coins_free_play, "off",
                             &(struct error){0});
        archive_changed(teaching->archive, PART_MENU);
    }
    lesson->phase = LESSON_SAVED;
    cues_play(cues, "cabinet/select");
    struct answer saved = show(&lesson_screen, teaching);
    saved.requests = CABINET_BINDINGS_CHANGED | CABINET_SETTINGS_CHANGED;
    return saved;
}

// As in the menu, except that to choose a switch's row says that there is no such switch.
static struct answer take_presses(struct teaching *teaching, const struct screen_tick *tick)
{
    struct coin_lesson *lesson = &teaching->coin_lesson;
    struct presses presses = tick->presses;
    bool chosen = pressed(presses, ACTION_FIRE) || pressed(presses, ACTION_SERVICE);
    if (pressed(presses, ACTION_START)) {
        return cancel(teaching, tick->cues);
    }
    if (presses.tapped ? presses.item == ROW_SAVE : chosen && lesson->cursor == ROW_SAVE) {
        return save(teaching, tick->cues);
    }
    if (chosen) {
        lesson->switches.of[lesson->cursor] = (struct door_switch){0};
    }
    int move = chosen + pressed(presses, ACTION_SERVICE_CREDIT) + clamp_int(presses.spin, -1, 1) +
               (presses.rolled ? 0 : pressed_downwards(presses));
    if (presses.tapped || move != 0) {
        lesson->cursor =
            presses.tapped ? presses.item : wrap_int(lesson->cursor + move, ROW_SAVE + 1);
        lesson->duplicate = false;
        cues_play(tick->cues, "cabinet/move");
    }
    return answer(STAY);
}

static struct answer tick_lesson(void *state, const struct screen_tick *tick)
{
    struct teaching *teaching = state;
    struct coin_lesson *lesson = &teaching->coin_lesson;
    if (lesson->phase != LESSON_ASKING) {
        return answer(tick->age < FAREWELL_TICKS ? STAY : GO_SERVICE);
    }
    coin_door_expect_test_coins(teaching->coin_door);
    lesson->same_coin -= lesson->same_coin > 0;
    if (lesson->settle > 0) {
        lesson->settle--; // The press that was learnt may fire as well.
        return answer(STAY);
    }
    return tick->idle >= LESSON_PATIENCE_TICKS ? cancel(teaching, tick->cues)
                                               : take_presses(teaching, tick);
}

static const struct screen lesson_screen = {"coin-switches", tick_lesson, coin_lesson_describe,
                                            GROUP_SERVICE, .control = learn};
