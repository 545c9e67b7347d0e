// Finds, removes and renews the ways back.
#include "way_back.h"

#include "base/memory.h"
#include "ledger/released/documents.h"

#include <errno.h>
#include <stdlib.h>

struct walk {
    const struct site *site;
    const char *folder;
    int number;
};

static int walk_folder(struct walk *walk, name_visitor *visit)
{
    return walk->site->system->list(walk->site->system, walk->folder, visit, walk);
}

static int way_back_number(const char *name)
{
    long long number;
    name = name_inside(name, WAY_BACK);
    return name && span_to_number(span_of(name), 1, INT32_MAX - 1, &number) ? (int)number : 0;
}

static void note_latest(void *context, const char *name)
{
    struct walk *walk = context;
    if (way_back_number(name) > walk->number &&
        backup_is_in(walk->site, path_join(walk->folder, name).text)) {
        walk->number = way_back_number(name);
    }
}

bool way_back_find_latest(const struct site *cabinet, int *number)
{
    struct walk walk = {cabinet, cabinet->cabinet->state_folder};
    int cause = walk_folder(&walk, note_latest);
    *number = walk.number;
    return site_succeeds(cabinet, cause, walk.folder);
}

static void remove_tree(void *context, const char *name)
{
    const struct walk *walk = context;
    struct file_system *system = walk->site->system;
    struct path path = path_join(walk->folder, name);
    // A link goes at the first attempt, and so is never followed.
    if (system->remove(system, path.text) == ENOTEMPTY) {
        walk_folder(&(struct walk){walk->site, path.text}, remove_tree);
        system->remove(system, path.text);
    }
}

static void remove_other(void *context, const char *name)
{
    if (way_back_number(name) != 0 && way_back_number(name) != ((struct walk *)context)->number) {
        remove_tree(context, name);
    }
}

void way_back_keep_only(const struct site *cabinet, int number)
{
    walk_folder(&(struct walk){cabinet, cabinet->cabinet->state_folder, number}, remove_other);
}

static void renew(void *context, const char *name)
{
    const struct site *site = ((struct walk *)context)->site;
    struct path folder = path_join(site->cabinet->state_folder, name);
    struct backup *backup =
        way_back_number(name) != 0 &&
                site->system->status(site->system, path_join(folder.text, LEDGER_IN_BACKUP).text,
                                     &(struct file_status){0}) == ENOENT
            ? backup_read(site, folder.text, ledger_random_id())
            : NULL;
    if (backup) {
        struct backup_list *list = allocate(sizeof *list);
        for (struct backup_file *file = backup->list.files;
             file < backup->list.files + backup->list.count; file++) {
            if (!name_inside(file->name, IN_STATE) ||
                !document_of_file(name_inside(file->name, IN_STATE))) {
                backup_list_put(list, file->name, (struct bytes){file->data, file->size});
                file->data = NULL;
            }
        }
        backup_write(site, folder.text, list, backup->ledger);
        backup_list_empty(list);
        free(list);
    }
    backup_destroy(backup);
}

void backup_renew_ways_back(const struct backup_setup *setup)
{
    struct error ignored;
    struct site site = site_of(setup, NULL, &ignored);
    walk_folder(&(struct walk){&site, setup->state_folder}, renew);
}
