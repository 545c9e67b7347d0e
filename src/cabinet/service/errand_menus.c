// The menus whose work is done outside the sandbox: backup, restore and setting the clock. One
// screen waits for each of them, and shows how it went.
#include "menu.h"

#include <stdlib.h>

#define CLOCK_TOLERANCE 120 // Seconds.
#define EARLIEST_YEAR 2026
#define YEARS 60

void errand_tick(struct service *service)
{
    struct errand *errand = &service->errand;
    struct errands *errands = service->machine->errands;
    if (errand->title && errand->state == ERRAND_WORKING) {
        errand->state = errands->poll(errands, &errand->message);
    }
    // The books distrust a clock that goes back, unless they hear that the operator set it so.
    if (errand->state == ERRAND_DONE && errand->awaited_time != 0 &&
        llabs(service->machine->local_time - errand->awaited_time) < CLOCK_TOLERANCE) {
        archive_set_time(service->archive, service->machine->local_time);
        archive_confirm_time(service->archive);
        errand->awaited_time = 0;
    }
}

static struct answer tick_errand(void *state, const struct screen_tick *tick)
{
    const struct service *service = state;
    return service->errand.state == ERRAND_WORKING ? service_mind_idle(tick)
                                                   : menu_tick_report(state, tick);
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
    struct rect area =
        service_frame(view, translate(errand->title), working ? "" : translate("FIRE: BACK"));
    struct rect panel = ui_centred(area, area.width, 110);
    struct label label = {rect_centre(panel).x, panel.y + 22, TEXT_LARGE,
                          looks[errand->state].colour, .max_width = panel.width - 20};
    theme_panel(view->scene, panel, label.colour);
    scene_text(view->scene, label, "%s", translate(looks[errand->state].heading));
    label.y += 26;
    label.size = TEXT_SMALL;
    label.colour = THEME_WHITE;
    scene_paragraph(view->scene, label, "%s",
                    working ? translate("Do not switch off, and do not pull anything out.")
                            : errand->message);
}

static struct answer run_errand(struct service *service, const char *title, const char *request)
{
    static const struct screen errand_screen = {"errand", tick_errand, describe_errand,
                                                GROUP_SERVICE};
    service->errand = (struct errand){title, ERRAND_WORKING};
    service->machine->errands->start(service->machine->errands, request);
    return show(&errand_screen, service);
}

#define RESTORE_QUESTION                                                                           \
    TRANSLATABLE("Replace the scores, the books and this menu's settings with the backup? The "    \
                 "cabinet keeps a copy of them, and starts again.")

static const struct {
    const char *request, *label, *help, *question;
} copies[] = {
    {"backup stick", TRANSLATABLE("Back up to a USB stick"),
     TRANSLATABLE("Plug the stick in first. It gets a folder named flipcade-backup.")},
    {"backup card", TRANSLATABLE("Back up to the card"),
     TRANSLATABLE("Writes the folder flipcade-backup where any computer can read it.")},
    {"restore stick", TRANSLATABLE("Restore from a USB stick"),
     TRANSLATABLE("Plug in the stick that has the folder flipcade-backup."), RESTORE_QUESTION},
    {"restore card", TRANSLATABLE("Restore from the card"),
     TRANSLATABLE("Takes the folder flipcade-backup from the cabinet's own card."),
     RESTORE_QUESTION},
};

static struct answer copy(struct service *service, int which)
{
    return run_errand(service, backup_menu.title, copies[which].request);
}

static void list_backup(const struct service *service, struct rows *rows)
{
    (void)service;
    for (int i = 0; i < COUNT_OF(copies); i++) {
        struct row row = {
            .help = copies[i].help, .argument = i, .act = copy, .question = copies[i].question};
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
    struct answer waiting = run_errand(service, TRANSLATABLE("CLOCK"), request);
    service->errand.awaited_time = timegm(&service->new_time);
    return waiting;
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
    gmtime_r(&(time_t){service->machine->local_time}, &now);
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
    rows_add(rows, row, TRANSLATABLE("Clock"));
}
