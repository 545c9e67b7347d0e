#include "setup.h"

#include <flipcade/cabinet/cabinet.h>
#include <string.h>

static bool parse_menu(void *value, struct span body)
{
    settings_menu_import(value, body.start, body.length);
    return true;
}

static void print_menu(const void *value, struct draft *draft)
{
    char lines[DOCUMENT_MAX_SIZE / 2];
    size_t size = settings_menu_export(value, lines, sizeof lines);
    draft_add(draft, "%.*s", (int)size, lines);
}

const struct document_type menu_document = {"menu", parse_menu, print_menu};

int cabinet_read_saved_setup(struct store *store, struct settings *settings,
                             struct binding bindings[MAX_BINDINGS])
{
    struct bindings saved = {0};
    document_load(&menu_document, settings, store);
    document_load(&bindings_document, &saved, store);
    memcpy(bindings, saved.items, sizeof saved.items);
    return saved.count;
}
