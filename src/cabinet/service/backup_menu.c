// The menus for backups, and for taking another cabinet's settings from one.
#include "menu.h"

enum { PLACE_STICK, PLACE_CARD, PLACE_WAY_BACK, PLACE_OTHER_CABINET };

static struct answer ask_about(struct service *service, const char *verb, const struct menu *next)
{
    static const char *const places[] = {"stick", "card", "way-back", "settings"};
    char request[32];
    snprintf(request, sizeof request, service->backup.number > 0 ? "%s %s %d" : "%s %s", verb,
             places[service->backup.place], service->backup.number);
    return errand_run(service, backup_menu.title, request, next);
}

static struct answer back_up(struct service *service, int place)
{
    service->backup = (struct chosen_backup){place};
    return ask_about(service, "backup", NULL);
}

static struct answer restore(struct service *service, int unused)
{
    (void)unused;
    menu_go_back(service);
    return ask_about(service, "restore", NULL);
}

static const struct menu restore_menu;

static struct answer check(struct service *service)
{
    return ask_about(service, "check", &restore_menu);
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
             service->backup.place == PLACE_OTHER_CABINET ? TRANSLATABLE("Take these settings")
                                                          : TRANSLATABLE("Restore this backup"));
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
        {check_first, PLACE_OTHER_CABINET, TRANSLATABLE("Copy another cabinet's settings"),
         TRANSLATABLE("From its backup on a stick. Scores, books and controls stay as they are.")},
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
