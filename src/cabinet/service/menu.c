// Moving through the service menu. Any one kind of control is enough:
//
//                       moves the cursor     changes a value            chooses
//   stick               up, down             left, right                fire
//   trackball, spinner  rolling              fire, rolling, fire        fire
//   touch               a tap on a row       a tap on an arrow          a tap on a row
//   coin door           service credit       test switch                test switch
#include "menu.h"

static const struct screen menu_screen;

struct answer menu_show(struct service *service)
{
    service->asking = service->adjusting = false;
    return show(&menu_screen, service);
}

struct answer menu_show_main(struct service *service)
{
    lock_note_visit(&service->lock);
    service->depth = 0;
    service->path[0].cursor = 0;
    service->by_roll = false;
    return menu_show(service);
}

bool pressed_to_choose(struct presses presses)
{
    return pressed(presses, ACTION_FIRE) || pressed(presses, ACTION_SERVICE);
}

int pressed_onwards(struct presses presses)
{
    return clamp_int(pressed_downwards(presses) + pressed_rightwards(presses) +
                         pressed(presses, ACTION_SERVICE_CREDIT),
                     -1, 1);
}

struct answer menu_tick_report(void *state, const struct screen_tick *tick)
{
    if (pressed_to_choose(tick->presses) || pressed(tick->presses, ACTION_START)) {
        cues_play(tick->cues, "cabinet/back");
        return menu_show(state);
    }
    return service_mind_idle(tick);
}

static struct answer carry_out(struct service *service, const struct row *row, int direction)
{
    if (row->step) {
        return row->step(service, row->argument, direction);
    }
    if (row->screen) {
        service->page = 0;
        return show(row->screen, service);
    }
    if (row->menu) {
        return menu_enter(service, row->menu);
    }
    return row->act ? row->act(service, row->argument) : answer(STAY);
}

static struct answer use_row(struct service *service, const struct row *row, int direction,
                             struct cues *cues)
{
    cues_play(cues, row->step ? "cabinet/letter" : "cabinet/select");
    service->asking = row->question != NULL;
    service->yes = false;
    return service->asking ? answer(STAY) : carry_out(service, row, direction);
}

static struct answer tick_question(struct service *service, const struct row *row,
                                   const struct screen_tick *tick)
{
    struct presses presses = tick->presses;
    bool tapped = presses.tapped && presses.item >= ITEM_NO;
    if (tapped || pressed_to_choose(presses) || pressed(presses, ACTION_START)) {
        bool yes = tapped ? presses.item == ITEM_YES : service->yes && pressed_to_choose(presses);
        service->asking = service->adjusting = false;
        cues_play(tick->cues, yes ? "cabinet/select" : "cabinet/back");
        return yes ? carry_out(service, row, 1) : answer(STAY);
    }
    // A direction that is still held from before the question must not answer it.
    bool held_on = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        held_on |= controls_held(tick->controls, seat, ACTION_RIGHT) > 1;
    }
    if ((pressed_rightwards(presses) == (service->yes ? -1 : 1) && !held_on) ||
        pressed(presses, ACTION_SERVICE_CREDIT)) {
        service->yes = !service->yes;
        cues_play(tick->cues, "cabinet/move");
    }
    return service_mind_idle(tick);
}

static struct answer tick_rows(struct service *service, const struct rows *rows, int *cursor,
                               const struct screen_tick *tick)
{
    struct presses presses = tick->presses;
    const struct row *row = &rows->items[*cursor];
    if (presses.tapped && presses.item < rows->count) {
        *cursor = presses.item;
        service->by_roll = service->adjusting = false;
        row = &rows->items[*cursor];
        return row->step ? answer(STAY) : use_row(service, row, 1, tick->cues);
    }
    if (pressed(presses, ACTION_FIRE) && service->by_roll && row->step && !row->question) {
        service->adjusting = !service->adjusting;
        cues_play(tick->cues, "cabinet/select");
        return answer(STAY);
    }
    if (pressed_to_choose(presses)) {
        return use_row(service, row, 1, tick->cues);
    }
    if (pressed(presses, ACTION_START)) {
        cues_play(tick->cues, "cabinet/back");
        return menu_go_back(service);
    }

    int roll = clamp_int(presses.spin, -1, 1);
    if (roll != 0 && service->adjusting) {
        return use_row(service, row, roll, tick->cues);
    }
    int down = presses.rolled ? 0 : pressed_downwards(presses);
    int right = presses.rolled ? 0 : pressed_rightwards(presses);
    down = pressed(presses, ACTION_SERVICE_CREDIT) ? 1 : down;
    if ((down != 0 || roll != 0) && tick->touched) {
        *cursor = wrap_int(*cursor + (down != 0 ? down : roll), rows->count);
        service->by_roll = down == 0;
        service->adjusting = false;
        cues_play(tick->cues, "cabinet/move");
    } else if (right != 0 && row->step) {
        return use_row(service, row, right, tick->cues);
    }
    return service_mind_idle(tick);
}

static struct answer tick_menu(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    struct rows rows;
    int *cursor = &service->path[service->depth].cursor;
    *cursor = menu_list(service, &rows);
    return service->asking ? tick_question(service, &rows.items[*cursor], tick)
                           : tick_rows(service, &rows, cursor, tick);
}

static const struct screen menu_screen = {"service", tick_menu, menu_describe, GROUP_SERVICE};
