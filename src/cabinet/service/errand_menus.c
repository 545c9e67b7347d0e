// The menus whose work is done outside the sandbox: backup, restore and setting the clock. One
// screen waits for each of them, and shows how it went.
#include "menu.h"

#define EARLIEST_YEAR 2026
#define YEARS 60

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
    bool working = errand->state == ERRAND_WORKING;
    bool goes_on = errand->state == ERRAND_DONE && errand->next;
    struct rect area = service_frame(view, translate(errand->title),
                                     working   ? ""
                                     : goes_on ? translate("FIRE: GO ON     START: BACK")
                                               : translate("FIRE: BACK"));
    const char *message =
        working ? translate("Do not switch off, and do not pull anything out.") : errand->message;
    float height = paragraph_height(TEXT_SMALL, area.width - 20, message) + 56;
    struct rect panel = ui_centred(area, area.width, fmaxf(height, 110));
    struct label label = {rect_centre(panel).x, panel.y + 22, TEXT_LARGE,
                          looks[goes_on ? ERRAND_WORKING : errand->state].colour,
                          .max_width = panel.width - 20};
    theme_panel(view->scene, panel, label.colour);
    scene_text(view->scene, label, "%s",
               goes_on ? translate("WHAT WOULD CHANGE") : translate(looks[errand->state].heading));
    ui_touch_action(view, panel, ACTION_FIRE);
    label.y += 26;
    label.size = TEXT_SMALL;
    label.colour = THEME_WHITE;
    scene_paragraph(view->scene, label, "%s", message);
}

static struct answer run_errand(struct service *service, const char *title, const char *request)
{
    static const struct screen errand_screen = {"errand", tick_errand, describe_errand,
                                                GROUP_SERVICE};
    service->errand = (struct errand){title, ERRAND_WORKING};
    service->machine->errands->start(service->machine->errands, request);
    return show(&errand_screen, service);
}

enum { PLACE_STICK, PLACE_CARD, PLACE_WAY_BACK };

static struct answer ask_about(struct service *service, const char *verb)
{
    static const char *const places[] = {"stick", "card", "way-back"};
    char request[32];
    snprintf(request, sizeof request, service->backup.number > 0 ? "%s %s %d" : "%s %s", verb,
             places[service->backup.place], service->backup.number);
    return run_errand(service, backup_menu.title, request);
}

static struct answer back_up(struct service *service, int place)
{
    service->backup = (struct chosen_backup){place};
    return ask_about(service, "backup");
}

static struct answer restore(struct service *service, int unused)
{
    (void)unused;
    menu_go_back(service);
    return ask_about(service, "restore");
}

static const struct menu restore_menu;

static struct answer check(struct service *service)
{
    struct answer waiting = ask_about(service, "check");
    service->errand.next = &restore_menu;
    return waiting;
}

static struct answer check_first(struct service *service, int place)
{
    service->backup = (struct chosen_backup){place};
    return check(service);
}

static struct answer check_next(struct service *service, int unused)
{
    (void)unused;
    menu_go_back(service);
    service->backup.number = service->backup.number % 99 + 1;
    return check(service);
}

static void list_restore(const struct service *service, struct rows *rows)
{
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("The cabinet keeps a way back, and starts again."),
                          .act = restore,
                          .question = TRANSLATABLE("Make those changes?")},
             TRANSLATABLE("Restore this backup"));
    if (service->backup.place != PLACE_WAY_BACK) {
        rows_add(
            rows,
            (struct row){.help = TRANSLATABLE("A stick can hold the backups of several cabinets."),
                         .act = check_next},
            TRANSLATABLE("Look at another backup"));
    }
}

static const struct menu restore_menu = {TRANSLATABLE("RESTORE"), list_restore};

static void list_backup(const struct service *service, struct rows *rows)
{
    static const struct {
        struct answer (*act)(struct service *service, int place);
        int place;
        const char *label, *help;
    } copies[] = {
        {back_up, PLACE_STICK, TRANSLATABLE("Back up to a USB stick"),
         TRANSLATABLE("Plug the stick in first. It gets a folder named flipcade-backup.")},
        {back_up, PLACE_CARD, TRANSLATABLE("Back up to the card"),
         TRANSLATABLE("Writes the folder flipcade-backup where any computer can read it.")},
        {check_first, PLACE_STICK, TRANSLATABLE("Restore from a USB stick"),
         TRANSLATABLE("Plug in the stick that has the folder flipcade-backup.")},
        {check_first, PLACE_CARD, TRANSLATABLE("Restore from the card"),
         TRANSLATABLE("Takes the folder flipcade-backup from the cabinet's own card.")},
        {check_first, PLACE_WAY_BACK, TRANSLATABLE("Undo the last restore"),
         TRANSLATABLE("Brings back what the last restore replaced.")},
    };
    (void)service;
    for (int i = 0; i < COUNT_OF(copies); i++) {
        struct row row = {
            .help = copies[i].help, .argument = copies[i].place, .act = copies[i].act};
        rows_add(rows, row, "%s", translate(copies[i].label));
    }
}

const struct menu backup_menu = {TRANSLATABLE("BACKUP"), list_backup};

enum clock_part { CLOCK_YEAR, CLOCK_MONTH, CLOCK_DAY, CLOCK_HOUR, CLOCK_MINUTE, CLOCK_PARTS };

static int days_in_month(const struct tm *time)
{
    struct tm last = {.tm_year = time->tm_year, .tm_mon = time->tm_mon + 1, .tm_mday = 0};
    timegm(&last);
    return last.tm_mday;
}

static struct answer step_clock(struct service *service, int part, int direction)
{
    struct tm *time = &service->new_time;
    const struct {
        int *value;
        int lowest, count;
    } parts[CLOCK_PARTS] = {
        {&time->tm_year, EARLIEST_YEAR - 1900, YEARS},
        {&time->tm_mon, 0, 12},
        {&time->tm_mday, 1, days_in_month(time)},
        {&time->tm_hour, 0, 24},
        {&time->tm_min, 0, 60},
    };
    int lowest = parts[part].lowest;
    *parts[part].value =
        lowest + wrap_int(*parts[part].value - lowest + direction, parts[part].count);
    time->tm_mday = min_int(time->tm_mday, days_in_month(time));
    return answer(STAY);
}

static struct answer set_clock(struct service *service, int unused)
{
    (void)unused;
    char request[32];
    strftime(request, sizeof request, "clock %Y-%m-%d %H:%M", &service->new_time);
    menu_go_back(service);
    return run_errand(service, TRANSLATABLE("CLOCK"), request);
}

static void list_clock(const struct service *service, struct rows *rows)
{
    static const char *const labels[CLOCK_PARTS] = {TRANSLATABLE("Year"), TRANSLATABLE("Month"),
                                                    TRANSLATABLE("Day"), TRANSLATABLE("Hour"),
                                                    TRANSLATABLE("Minute")};
    const struct tm *time = &service->new_time;
    const int values[CLOCK_PARTS] = {time->tm_year + 1900, time->tm_mon + 1, time->tm_mday,
                                     time->tm_hour, time->tm_min};
    const char *help = TRANSLATABLE("The clock changes only when you choose Set the clock.");
    for (int part = 0; part < CLOCK_PARTS; part++) {
        struct row row = {.help = help, .argument = part, .step = step_clock};
        row_set_value(rows_add(rows, row, "%s", translate(labels[part])), "%02d", values[part]);
    }
    rows_add(rows, (struct row){.act = set_clock}, TRANSLATABLE("Set the clock"));
}

static struct tm local_now(const struct service *service)
{
    struct tm now;
    gmtime_r(&(time_t){service->machine->clock.local}, &now);
    return now;
}

static struct answer open_clock(struct service *service, int unused)
{
    (void)unused;
    static const struct menu clock_menu = {TRANSLATABLE("CLOCK"), list_clock};
    service->new_time = local_now(service);
    service->new_time.tm_year = max_int(service->new_time.tm_year, EARLIEST_YEAR - 1900);
    return menu_enter(service, &clock_menu);
}

void rows_add_clock(struct rows *rows, const struct service *service)
{
    struct row row = {.help = TRANSLATABLE("The books and the opening hours follow this clock."),
                      .act = open_clock};
    if (!service->machine->errands) {
        row =
            (struct row){.help = TRANSLATABLE(
                             "This menu can set the clock only when flipcade runs as a service.")};
    }
    struct tm now = local_now(service);
    strftime(row.value, sizeof row.value, "%Y-%m-%d %H:%M", &now);
    row.is_alarming = service->archive->calendar.today == NO_DAY;
    rows_add(rows, row, TRANSLATABLE("Clock"));
}
