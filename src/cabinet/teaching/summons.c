// The ways into the wizard for somebody whose controller does not work: holding two buttons, or
// pressing a dead button again and again and then accepting the offer that appears.
#include "base/crc.h"
#include "cabinet/screens/service_page.h"
#include "teaching.h"

#include <string.h>

#define SUMMON_TICKS SECONDS(5)
#define DEAD_PRESSES 5
#define LONGEST_GAP_TICKS SECONDS(3)
#define OFFER_TICKS SECONDS(10)
// A hold, so that one more hopeful press does not accept the offer.
#define ACCEPT_TICKS SECONDS(1)

static struct known_button button_of(const struct control_event *event)
{
    return (struct known_button){hash_bytes(HASH_START, event->model, strlen(event->model)),
                                 event->raw.code};
}

static bool is_same(struct known_button a, struct known_button b)
{
    return a.model == b.model && a.code == b.code;
}

static void track_holds(struct summons *summons, struct known_button button, bool pressed)
{
    struct held_button *vacant = NULL;
    for (int i = 0; i < MAX_HELD_BUTTONS; i++) {
        struct held_button *held = &summons->held[i];
        if (is_same(held->button, button)) {
            *held = (struct held_button){0};
        }
        vacant = held->ticks == 0 ? held : vacant;
    }
    if (pressed && vacant) {
        *vacant = (struct held_button){button, 1};
    }
}

static void count_dead_press(struct summons *summons, struct known_button button)
{
    summons->dead_presses = is_same(button, summons->dead_button) ? summons->dead_presses + 1 : 1;
    summons->dead_button = button;
    summons->lacks_stick = false;
    summons->ticks_since_dead_press = 0;
}

static void note_press_without_stick(struct summons *summons, struct known_button button)
{
    summons->dead_button = button;
    summons->lacks_stick = true;
    if (summons->offered_model != button.model) {
        summons->dead_presses = DEAD_PRESSES;
        summons->ticks_since_dead_press = 0;
    }
}

void teaching_control(struct teaching *teaching, const struct control_event *event)
{
    if (event->kind != CONTROL_RAW) {
        return;
    }
    if (event->pressed) {
        struct door_switch *press = &teaching->latest_press;
        *press = (struct door_switch){event->raw};
        text_copy_printable(press->model, sizeof press->model, event->model);
        text_copy_printable(press->port, sizeof press->port, event->port ? event->port : "");
        memcpy(press->twins, event->twins, sizeof press->twins);
        teaching->latest_refusal = event->refusal;
        if (event->action == ACTION_FIRE) {
            teaching->menu_fire = *press;
        } else if (event->action == ACTION_START || event->action == ACTION_SERVICE) {
            teaching->menu_fire = (struct door_switch){0}; // Either may be opening the menu.
        }
    }
    if (event->raw.kind == RAW_KEY) {
        track_holds(&teaching->summons, button_of(event), event->pressed);
        if (event->pressed && event->is_dead) {
            count_dead_press(&teaching->summons, button_of(event));
        } else if (event->pressed && event->cannot_steer) {
            note_press_without_stick(&teaching->summons, button_of(event));
        }
    }
}

static bool are_two_held(struct summons *summons, bool allowed)
{
    struct held_button *held = summons->held;
    for (int i = 0; i < MAX_HELD_BUTTONS; i++) {
        if (held[i].ticks > 0) {
            held[i].ticks = allowed ? min_int(held[i].ticks + 1, SUMMON_TICKS) : 1;
        }
        for (int other = 0; other < i && held[i].ticks == SUMMON_TICKS; other++) {
            if (held[other].ticks == SUMMON_TICKS &&
                held[other].button.model == held[i].button.model) {
                return true;
            }
        }
    }
    return false;
}

static bool is_dead_button_held(const struct summons *summons)
{
    for (int i = 0; i < MAX_HELD_BUTTONS; i++) {
        if (summons->held[i].ticks > 0 && is_same(summons->held[i].button, summons->dead_button)) {
            return true;
        }
    }
    return false;
}

static struct answer tick_offer(void *state, const struct screen_tick *tick)
{
    struct teaching *teaching = state;
    struct summons *summons = &teaching->summons;
    summons->offer_held = is_dead_button_held(summons) ? summons->offer_held + 1 : 0;
    if (summons->offer_held >= ACCEPT_TICKS) {
        cues_play(tick->cues, "cabinet/select");
        return wizard_open(teaching, -1, false);
    }
    // The buttons of a pad that cannot steer make presses too.
    bool is_by_that_pad = summons->lacks_stick && (tick->age <= 1 || summons->offer_held);
    bool is_declined = (tick->presses.any != 0 && !is_by_that_pad) ||
                       (tick->age >= OFFER_TICKS && !summons->offer_held);
    return answer(is_declined ? GO_ATTRACT : STAY);
}

static void describe_offer(const void *state, const struct view *view)
{
    const struct teaching *teaching = state;
    struct scene *scene = view->scene;
    struct rect area =
        service_frame(view, translate("MAP A CONTROLLER"), translate("TO CANCEL, JUST WAIT"));
    struct point centre = rect_centre(area);
    float width = area.width - 16;
    theme_panel(scene, area, THEME_CYAN);
    scene_paragraph(
        scene, (struct label){centre.x, centre.y - 54, TEXT_BODY, THEME_WHITE, .max_width = width},
        "%s",
        teaching->summons.lacks_stick ? translate("Nothing on that controller steers yet.")
                                      : translate("That button does nothing yet."));
    scene_text(
        scene, (struct label){centre.x, centre.y - 15, TEXT_HUGE, THEME_GOLD, .max_width = width},
        "%s", teaching->summons.lacks_stick ? translate("HOLD A BUTTON") : translate("HOLD IT"));
    scene_paragraph(
        scene, (struct label){centre.x, centre.y + 14, TEXT_BODY, THEME_WHITE, .max_width = width},
        "Then you can teach the cabinet your controls.");
    theme_progress_bar(scene, (struct rect){centre.x - 65, centre.y + 54, 130, 5},
                       (float)teaching->summons.offer_held / ACCEPT_TICKS, THEME_GOLD, 1);
}

static const struct screen offer_screen = {"wizard-offer", tick_offer, describe_offer,
                                           GROUP_SERVICE};

struct answer teaching_watch(struct teaching *teaching, bool may_open, struct cues *cues)
{
    coin_switches_warn(teaching);
    struct summons *summons = &teaching->summons;
    bool allowed = teaching->settings->cabinet_service_chord && may_open;
    if (are_two_held(summons, allowed)) {
        cues_play(cues, "cabinet/select");
        return wizard_open(teaching, -1, false);
    }
    if (summons->dead_presses > 0 &&
        (!allowed || ++summons->ticks_since_dead_press > LONGEST_GAP_TICKS)) {
        summons->dead_presses = 0;
    }
    if (summons->dead_presses >= DEAD_PRESSES) {
        summons->dead_presses = summons->offer_held = 0;
        summons->offered_model = summons->dead_button.model;
        return show(&offer_screen, teaching);
    }
    return answer(STAY);
}
