// Stores the last good settings and the service menu's changes, as lines of "section.key=value".
#include "setup.h"

#include <flipcade/cabinet/cabinet.h>
#include <string.h>

static bool parse_last_good(void *value, struct span body)
{
    settings_last_good_import(value, body.start, body.length);
    return true;
}

static void print_last_good(const void *value, struct draft *draft)
{
    char lines[SETTINGS_EXPORT_SIZE];
    size_t size = settings_last_good_export(value, lines, sizeof lines);
    draft_add(draft, "%.*s", (int)size, lines);
}

const struct document_type last_good_document = {"settings", parse_last_good, print_last_good};

static bool parse_menu(void *value, struct span body)
{
    settings_menu_import(value, body.start, body.length);
    return true;
}

static void print_menu(const void *value, struct draft *draft)
{
    char lines[SETTINGS_EXPORT_SIZE];
    size_t size = settings_menu_export(value, lines, sizeof lines);
    draft_add(draft, "%.*s", (int)size, lines);
}

static bool has_line(struct span text, struct span line)
{
    while (text.length > 0) {
        struct span other = span_take(&text, '\n');
        if (other.length == line.length && memcmp(other.start, line.start, line.length) == 0) {
            return true;
        }
    }
    return false;
}

// The lines that were found, and then those changed since `base`: a later line overrides.
static bool merge_menu(void *value, struct span base, struct span found)
{
    char own[SETTINGS_EXPORT_SIZE], all[2 * SETTINGS_EXPORT_SIZE + 1];
    if (found.length >= (int)SETTINGS_EXPORT_SIZE) {
        return parse_menu(value, found);
    }
    int size = snprintf(all, sizeof all, "%.*s", found.length, found.start);
    struct span rest = {own, (int)settings_menu_export(value, own, sizeof own)};
    while (rest.length > 0) {
        struct span line = span_take(&rest, '\n');
        if (!has_line(base, line)) {
            size += snprintf(all + size, sizeof all - size, "%.*s\n", line.length, line.start);
        }
    }
    return parse_menu(value, (struct span){all, size});
}

const struct document_type menu_document = {"menu", parse_menu, print_menu, .merge = merge_menu};

int cabinet_read_saved_setup(struct store *store, struct settings *settings,
                             struct binding bindings[MAX_BINDINGS])
{
    struct bindings saved = {0};
    struct error ignored;
    document_read(&last_good_document, settings, store, &ignored);
    document_read(&menu_document, settings, store, &ignored);
    document_read(&bindings_document, &saved, store, &ignored);
    memcpy(bindings, saved.items, sizeof saved.items);
    return saved.count;
}
