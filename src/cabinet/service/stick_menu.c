// The menus that spare an owner taking the card out: files, updates and a report, by USB stick.
#include "menu.h"

#include <flipcade/text.h>
#include <string.h>

// The helper's list has tabs between its parts: its checksum, and then the names.
static struct span listed_names(const struct service *service)
{
    struct span names = span_of(service->errand.message);
    span_take(&names, '\t');
    return names;
}

static struct answer toggle_file(struct service *service, int file, int direction)
{
    (void)direction;
    char *tick = &service->files.ticks[file];
    *tick = *tick == '1' ? '0' : '1';
    return answer(STAY);
}

static struct answer move_files(struct service *service, int unused)
{
    (void)unused;
    const struct chosen_files *files = &service->files;
    const char *checksum = service->errand.message, *title = service->errand.title;
    char request[MAX_LISTED_FILES + 64];
    snprintf(request, sizeof request, "%s %.*s %s", files->removes ? "remove" : "bring",
             (int)strcspn(checksum, "\t"), checksum, files->ticks);
    menu_go_back(service);
    return errand_run(service, title, request, NULL);
}

static void list_files(const struct service *service, struct rows *rows)
{
    const struct chosen_files *files = &service->files;
    struct row *go =
        rows_add(rows, (struct row){.help = TRANSLATABLE("Choose the files below first.")},
                 files->removes ? TRANSLATABLE("Remove the chosen files")
                                : TRANSLATABLE("Bring in the chosen files"));
    int chosen = 0;
    struct span names = listed_names(service);
    for (int file = 0; names.length > 0 && file < MAX_LISTED_FILES; file++) {
        struct span name = span_take(&names, '\t');
        struct row *row = rows_add(rows, (struct row){.argument = file, .step = toggle_file},
                                   "%.*s", name.length, name.start);
        bool is_chosen = files->ticks[file] == '1';
        row_set_value(row, "%s", is_chosen ? translate("YES") : translate("NO"));
        chosen += is_chosen;
    }
    row_set_value(go, "%d", chosen);
    if (chosen > 0) {
        go->help = TRANSLATABLE("The cabinet then starts again.");
        go->act = move_files;
        go->question = files->removes ? TRANSLATABLE("Remove those files for good?") : NULL;
    }
}

static struct answer open_files(struct service *service, int removes)
{
    static const struct menu menus[] = {{TRANSLATABLE("BRING IN FILES"), list_files},
                                        {TRANSLATABLE("REMOVE FILES"), list_files}};
    service->files = (struct chosen_files){.removes = removes};
    memset(service->files.ticks, removes ? '0' : '1', MAX_LISTED_FILES);
    struct answer waiting = errand_run(service, menus[removes].title,
                                       removes ? "list own" : "list stick", &menus[removes]);
    service->errand.is_listing = true;
    return waiting;
}

static struct answer update(struct service *service, int unused)
{
    (void)unused;
    menu_go_back(service);
    return errand_run(service, TRANSLATABLE("UPDATE"), "update", NULL);
}

static void list_update(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("This takes a few minutes. If the new version does "
                                               "not start, this one comes back."),
                          .act = update},
             TRANSLATABLE("Install the update"));
}

static struct answer check_update(struct service *service, int unused)
{
    (void)unused;
    static const struct menu update_menu = {TRANSLATABLE("UPDATE"), list_update};
    return errand_run(service, update_menu.title, "check-update", &update_menu);
}

static struct answer save_report(struct service *service, int unused)
{
    (void)unused;
    return errand_run(service, TRANSLATABLE("REPORT"), "report", NULL);
}

static void list_stick(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("Photos, a message, art, mazes, fonts and games."),
                          .act = open_files},
             TRANSLATABLE("Bring in files"));
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("Take your own files off the cabinet again."),
                          .argument = true,
                          .act = open_files},
             TRANSLATABLE("Remove files"));
    rows_add(
        rows,
        (struct row){.help = TRANSLATABLE("Plug in a stick that has a file ending in .update."),
                     .act = check_update},
        TRANSLATABLE("Update"));
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("Writes flipcade-report.txt, to send with a bug."),
                          .act = save_report},
             TRANSLATABLE("Save a report"));
}

const struct menu stick_menu = {TRANSLATABLE("USB STICK"), list_stick};
