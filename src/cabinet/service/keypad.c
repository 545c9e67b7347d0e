// The keypad on which a PIN is entered, and the menu that sets or removes the PIN.
#include "menu.h"

#include <string.h>

#define COLUMNS 3
#define KEY_COUNT 12
#define KEY_DELETE 9
#define KEY_CANCEL 11
#define CHECK_TICKS (SECONDS(1) * 3 / 4)
// Short, since anybody can bring the keypad up, and a game may be waiting behind it.
#define PATIENCE_TICKS SECONDS(20)

static const char digits[KEY_COUNT + 1] = "123456789 0 ";
static const struct screen keypad_screen;

struct answer keypad_open(struct service *service, enum keypad_task task)
{
    service->keypad = (struct keypad){task};
    return show(&keypad_screen, service);
}

static struct answer cancel(struct service *service)
{
    return service->keypad.task == KEYPAD_UNLOCK ? answer(LEAVE_SERVICE) : menu_show(service);
}

static bool must_wait(const struct service *service)
{
    const struct keypad *keypad = &service->keypad;
    return keypad->task == KEYPAD_UNLOCK && keypad->checking == 0 &&
           (service->lock.wait > 0 || lock_pin_is_lost(&service->lock));
}

static struct answer judge(struct service *service, struct cues *cues)
{
    struct keypad *keypad = &service->keypad;
    bool accepted =
        keypad->task == KEYPAD_UNLOCK
            ? lock_judge_try(&service->lock, keypad->typed)
            : keypad->task == KEYPAD_NEW_PIN || strcmp(keypad->typed, keypad->first_typed) == 0;
    cues_play(cues, accepted ? "cabinet/select" : "cabinet/back");
    if (!accepted) {
        *keypad = (struct keypad){keypad->task == KEYPAD_UNLOCK ? KEYPAD_UNLOCK : KEYPAD_NEW_PIN,
                                  .refused = true};
        return answer(STAY);
    }
    switch (keypad->task) {
    case KEYPAD_UNLOCK:
        return menu_show_main(service);
    case KEYPAD_NEW_PIN:
        keypad->task = KEYPAD_REPEAT_PIN;
        memcpy(keypad->first_typed, keypad->typed, sizeof keypad->typed);
        memset(keypad->typed, 0, sizeof keypad->typed);
        return answer(STAY);
    default:
        lock_set_pin(&service->lock, keypad->typed);
        menu_go_back(service);
        return menu_show(service);
    }
}

static struct answer press_key(struct service *service, struct cues *cues)
{
    struct keypad *keypad = &service->keypad;
    int length = (int)strlen(keypad->typed);
    cues_play(cues, "cabinet/letter");
    keypad->refused = false;
    if (keypad->key == KEY_CANCEL) {
        return cancel(service);
    }
    if (keypad->key == KEY_DELETE) {
        keypad->typed[max_int(length - 1, 0)] = '\0';
        return answer(STAY);
    }
    keypad->typed[length++] = digits[keypad->key];
    if (length == PIN_LENGTH) {
        keypad->checking = CHECK_TICKS;
        if (keypad->task == KEYPAD_UNLOCK) {
            lock_count_try(&service->lock);
        }
    }
    return answer(STAY);
}

static struct answer tick_keypad(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    struct keypad *keypad = &service->keypad;
    struct presses presses = tick->presses;
    if (keypad->checking > 0) {
        return --keypad->checking == 0 ? judge(service, tick->cues) : answer(STAY);
    }
    if (pressed(presses, ACTION_START) || tick->idle >= PATIENCE_TICKS ||
        (must_wait(service) && pressed_to_choose(presses))) {
        return cancel(service);
    }
    if (must_wait(service)) {
        return answer(STAY);
    }
    if (presses.tapped || pressed_to_choose(presses)) {
        keypad->key = presses.tapped ? presses.item % KEY_COUNT : keypad->key;
        return press_key(service, tick->cues);
    }
    int by_stick = COLUMNS * pressed_downwards(presses) + pressed_rightwards(presses);
    int move = clamp_int(presses.spin, -1, 1) + pressed(presses, ACTION_SERVICE_CREDIT) +
               (presses.rolled ? 0 : by_stick);
    if (move != 0 && tick->touched) {
        keypad->key = wrap_int(keypad->key + move, KEY_COUNT);
        cues_play(tick->cues, "cabinet/move");
    }
    return answer(STAY);
}

static void describe_wait(const struct service *service, const struct view *view, struct rect area)
{
    bool is_lost = lock_pin_is_lost(&service->lock);
    const char *doubt = is_lost ? translate(lock_doubt(&service->lock)) : "";
    struct rect panel =
        ui_centred(area, area.width,
                   is_lost ? 34 + paragraph_height(TEXT_SMALL, area.width - 20, doubt) : 100);
    struct label label = {rect_centre(panel).x, panel.y + 22, TEXT_BODY, THEME_WHITE,
                          .max_width = panel.width - 20};
    theme_panel(view->scene, panel, THEME_RED);
    if (is_lost) {
        label.size = TEXT_SMALL;
        scene_paragraph(view->scene, label, "%s", doubt);
        return;
    }
    scene_paragraph(view->scene, label, "Too many wrong tries. You can try again in:");
    int seconds = (service->lock.wait + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    scene_text(view->scene, (struct label){label.x, panel.y + 70, TEXT_HEADING, THEME_GOLD},
               "%d:%02d", seconds / 60, seconds % 60);
}

static const char *prompt(const struct keypad *keypad)
{
    if (keypad->task == KEYPAD_UNLOCK) {
        return keypad->refused ? translate("Wrong PIN. Try again.") : translate("Enter the PIN.");
    }
    return keypad->task == KEYPAD_REPEAT_PIN ? translate("Enter the new PIN once more.")
           : keypad->refused                 ? translate("The two were not the same. Start again.")
                                             : translate("Enter a new PIN.");
}

static void describe_keys(const struct keypad *keypad, const struct view *view, struct rect area)
{
    const int lines = KEY_COUNT / COLUMNS;
    struct rect cell = {0, 0, area.width / COLUMNS, area.height / lines};
    for (int key = 0; key < KEY_COUNT; key++) {
        int line = key / COLUMNS;
        cell.x = area.x + key % COLUMNS * cell.width;
        cell.y = area.y + line * cell.height;
        const char digit[] = {digits[key], '\0'};
        const char *text = key == KEY_DELETE   ? translate("DELETE")
                           : key == KEY_CANCEL ? translate("CANCEL")
                                               : digit;
        ui_button(view->scene, rect_inset(cell, 3), THEME_CYAN, key == keypad->key, text);
        ui_touch_item(view, cell, key);
    }
}

static void describe_keypad(const void *state, const struct view *view)
{
    const struct service *service = state;
    const struct keypad *keypad = &service->keypad;
    struct scene *scene = view->scene;
    if (must_wait(service)) {
        describe_wait(service, view,
                      service_frame(view, translate("PIN"), translate("FIRE: BACK")));
        return;
    }
    struct rect area = ui_centred(
        service_frame(view, translate("PIN"), translate("FIRE: CHOOSE     START: BACK")), 222, 184);
    float centre = rect_centre(area).x;
    scene_text(scene,
               (struct label){centre, area.y + 8, TEXT_BODY,
                              keypad->refused ? THEME_ORANGE : THEME_WHITE,
                              .max_width = area.width},
               "%s", prompt(keypad));
    for (int i = 0; i < PIN_LENGTH; i++) {
        struct rect dot = {centre + (i - PIN_LENGTH / 2.0F) * 22 + 5, area.y + 28, 12, 12};
        colour unlit = colour_blended(THEME_PANEL, THEME_VIOLET, 0.4F);
        scene_fill(scene, (struct fill){dot, keypad->typed[i] ? THEME_GOLD : unlit, .radius = 6});
    }
    describe_keys(keypad, view, (struct rect){area.x, area.y + 56, area.width, 128});
}

static const struct screen keypad_screen = {"pin", tick_keypad, describe_keypad, GROUP_SERVICE};

static struct answer choose_pin(struct service *service, int unused)
{
    (void)unused;
    return keypad_open(service, KEYPAD_NEW_PIN);
}

static struct answer remove_pin(struct service *service, int unused)
{
    (void)unused;
    lock_set_pin(&service->lock, "");
    return menu_go_back(service);
}

static void list_pin(const struct service *service, struct rows *rows)
{
    const char *help =
        lock_is_overridden(&service->lock)
            ? TRANSLATABLE("The settings file has a line for the PIN, which wins over this menu.")
            : TRANSLATABLE("With a PIN, this menu and the mapping of controllers are locked.");
    rows_add(rows,
             (struct row){.help = help,
                          .act = choose_pin,
                          .question = TRANSLATABLE("Write the PIN down. If you lose it, you must "
                                                   "edit the settings file to get in. Go on?")},
             TRANSLATABLE("Set a new PIN"));
    if (service->archive->records.lock.pin[0] != '\0') {
        rows_add(rows,
                 (struct row){.help = help,
                              .act = remove_pin,
                              .question = TRANSLATABLE("Let anybody open this menu?")},
                 TRANSLATABLE("Remove the PIN"));
    }
}

const struct menu pin_menu = {TRANSLATABLE("PIN"), list_pin};
