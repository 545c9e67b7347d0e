// The screen that waits for work that is done outside the sandbox, and shows how it went.
#include "menu.h"

void errand_tick(struct service *service)
{
    struct errand *errand = &service->errand;
    struct errands *errands = service->machine->errands;
    if (errand->title && errand->state == ERRAND_WORKING) {
        errand->state = errands->poll(errands, &errand->message);
    }
}

static struct answer tick_errand(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    struct errand *errand = &service->errand;
    if (errand->state == ERRAND_WORKING) {
        return service_mind_idle(tick);
    }
    if (errand->state == ERRAND_DONE && errand->is_listing) {
        menu_enter(service, errand->next);
        return menu_show(service);
    }
    if (errand->state == ERRAND_DONE && errand->next && pressed_to_choose(tick->presses)) {
        menu_enter(service, errand->next);
    }
    return menu_tick_report(state, tick);
}

static void describe_errand(const void *state, const struct view *view)
{
    static const struct {
        const char *heading;
        colour colour;
    } looks[] = {
        [ERRAND_WORKING] = {TRANSLATABLE("PLEASE WAIT"), THEME_GOLD},
        [ERRAND_DONE] = {TRANSLATABLE("DONE"), THEME_GREEN},
        [ERRAND_FAILED] = {TRANSLATABLE("IT DID NOT WORK"), THEME_RED},
    };
    const struct errand *errand = &((const struct service *)state)->errand;
    bool working =
        errand->state == ERRAND_WORKING || (errand->state == ERRAND_DONE && errand->is_listing);
    bool goes_on = !working && errand->state == ERRAND_DONE && errand->next;
    enum errand_state shown = working ? ERRAND_WORKING : errand->state;
    struct rect area = service_frame(view, translate(errand->title),
                                     working   ? ""
                                     : goes_on ? translate("FIRE: GO ON     START: BACK")
                                               : translate("FIRE: BACK"));
    const char *message =
        working ? translate("Do not switch off, and do not pull anything out.") : errand->message;
    float height = paragraph_height(TEXT_SMALL, area.width - 20, message) + 56;
    struct rect panel = ui_centred(area, area.width, fmaxf(height, 110));
    struct label label = {rect_centre(panel).x, panel.y + 22, TEXT_LARGE,
                          looks[goes_on ? ERRAND_WORKING : shown].colour,
                          .max_width = panel.width - 20};
    theme_panel(view->scene, panel, label.colour);
    scene_text(view->scene, label, "%s",
               goes_on ? translate("WHAT WOULD CHANGE") : translate(looks[shown].heading));
    ui_touch_action(view, panel, ACTION_FIRE);
    label.y += 26;
    label.size = TEXT_SMALL;
    label.colour = THEME_WHITE;
    scene_paragraph(view->scene, label, "%s", message);
}

struct answer errand_run(struct service *service, const char *title, const char *request,
                         const struct menu *next)
{
    static const struct screen errand_screen = {"errand", tick_errand, describe_errand,
                                                GROUP_SERVICE};
    service->errand = (struct errand){title, ERRAND_WORKING, .next = next};
    service->machine->errands->start(service->machine->errands, request);
    return show(&errand_screen, service);
}
