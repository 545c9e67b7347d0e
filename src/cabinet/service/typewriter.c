// A keyboard on the screen, for the line that names a prize.
#include "menu.h"

#include "cabinet/screens/service_page.h"
#include "cabinet/screens/ui.h"

#include <stdio.h>
#include <string.h>

#define COLUMNS 12
#define MOST_LETTERS 32

static const char letters[] = "ABCDEFGHIJKL"
                              "MNOPQRSTUVWX"
                              "YZ0123456789"
                              ".,!?'-+&%€£$"
                              "ÄÖÜÀÁÇÉÈÊÍÑÓ";

// The last row has three wide keys.
enum { SPACE_KEY = 5 * COLUMNS, DELETE_KEY, DONE_KEY, ALL_KEYS };
#define WIDE_KEY (COLUMNS / 3)

// Of UTF-8: whether the byte is not the first of its letter.
static bool continues(char byte)
{
    return (byte & 0xc0) == 0x80;
}

static struct span letter_of(int key)
{
    struct span letter = {letters, 0};
    for (int i = 0; i <= key; i++) {
        letter = (struct span){letter.start + letter.length, 1};
        while (continues(letter.start[letter.length])) {
            letter.length++;
        }
    }
    return letter;
}

static int count_letters(const char *text)
{
    int count = 0;
    for (; *text; text++) {
        count += !continues(*text);
    }
    return count;
}

static struct answer press_key(struct service *service)
{
    char *text = service->typewriter.text;
    int key = service->typewriter.key;
    size_t length = strlen(text);
    if (key == DELETE_KEY) {
        while (length > 0 && continues(text[--length])) {
        }
        text[length] = '\0';
    } else if (key != DONE_KEY && count_letters(text) < MOST_LETTERS && length + 4 < PRIZE_SIZE) {
        struct span letter = key == SPACE_KEY ? span_of(" ") : letter_of(key);
        snprintf(text + length, PRIZE_SIZE - length, "%.*s", letter.length, letter.start);
    }
    return key == DONE_KEY ? menu_show(service) : answer(STAY);
}

static int key_below(int key, int rows)
{
    int cell = key < SPACE_KEY ? key : SPACE_KEY + (key - SPACE_KEY) * WIDE_KEY;
    cell = wrap_int(cell + rows * COLUMNS, SPACE_KEY + COLUMNS);
    return cell < SPACE_KEY ? cell : SPACE_KEY + (cell - SPACE_KEY) / WIDE_KEY;
}

static struct answer tick_typewriter(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    struct presses presses = tick->presses;
    int *key = &service->typewriter.key, before = *key;
    if (pressed(presses, ACTION_START)) {
        return menu_show(service);
    }
    if (presses.tapped || pressed_to_choose(presses)) {
        *key = presses.tapped ? presses.item % ALL_KEYS : *key;
        cues_play(tick->cues, "cabinet/letter");
        return press_key(service);
    }
    int across = presses.spin + pressed(presses, ACTION_SERVICE_CREDIT) +
                 (presses.rolled ? 0 : pressed_rightwards(presses));
    *key = key_below(wrap_int(*key + across, ALL_KEYS),
                     presses.rolled ? 0 : pressed_downwards(presses));
    if (*key != before) {
        cues_play(tick->cues, "cabinet/move");
    }
    return service_mind_idle(tick);
}

static void describe_typewriter(const void *state, const struct view *view)
{
    static const char *const wide_keys[] = {TRANSLATABLE("SPACE"), TRANSLATABLE("DELETE"),
                                            TRANSLATABLE("DONE")};
    const struct typewriter *typewriter = &((const struct service *)state)->typewriter;
    struct rect area =
        service_frame(view, translate("THE PRIZE"), translate("FIRE: CHOOSE     START: BACK"));
    area = ui_centred(area, area.width, 180);
    theme_panel(view->scene, (struct rect){area.x, area.y, area.width, 26}, THEME_GOLD);
    scene_text(view->scene,
               (struct label){rect_centre(area).x, area.y + 13, TEXT_BODY, THEME_GOLD,
                              .max_width = area.width - 8},
               "%s_", typewriter->text);
    for (int key = 0; key < ALL_KEYS; key++) {
        int span = key < SPACE_KEY ? 1 : WIDE_KEY, row = key / COLUMNS;
        float width = span * area.width / COLUMNS;
        struct rect cell = {area.x + key % COLUMNS * width, area.y + 36 + row * 24, width, 24};
        struct span legend =
            key < SPACE_KEY ? letter_of(key) : span_of(translate(wide_keys[key - SPACE_KEY]));
        bool is_lit = key == typewriter->key;
        scene_fill(view->scene, (struct fill){rect_inset(cell, 1),
                                              is_lit ? THEME_CYAN : THEME_PANEL, .radius = 4});
        scene_text(view->scene,
                   (struct label){rect_centre(cell).x, rect_centre(cell).y, TEXT_BODY,
                                  is_lit ? THEME_NIGHT : THEME_WHITE, .max_width = width - 2},
                   "%.*s", legend.length, legend.start);
        ui_touch_item(view, cell, key);
    }
}

struct answer typewriter_open(struct service *service, char *text)
{
    static const struct screen typewriter_screen = {
        "typewriter", tick_typewriter, describe_typewriter, GROUP_SERVICE, .is_steady = true};
    service->typewriter = (struct typewriter){text};
    return show(&typewriter_screen, service);
}
