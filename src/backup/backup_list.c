// Names the files of a backup, and prints and parses their list.
#include "backup_list.h"

#include "base/crc.h"
#include "base/memory.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <flipcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "flipcade backup "
#define LIST_VERSION 2
#define SAFE_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/"

// What flipcade reads from beside the settings file. That folder may hold anything else too.
static const char *const settings_names[] = {"flipcade.ini", "gamecontrollerdb.txt",
                                             "message.txt",  "refused-initials.txt",
                                             "mazes",        "art",
                                             "pictures",     "fonts",
                                             "languages",    "games"};

void backup_list_drop_last(struct backup_list *list)
{
    struct backup_file *file = &list->files[--list->count];
    list->total_size -= file->size;
    free(file->data);
}

void backup_list_empty(struct backup_list *list)
{
    while (list->count > 0) {
        backup_list_drop_last(list);
    }
}

const char *name_inside(const char *name, const char *area)
{
    return strncmp(name, area, strlen(area)) == 0 ? name + strlen(area) : NULL;
}

// No part is empty or hidden, so it cannot lead out of its folder.
static bool is_plain_path(const char *path)
{
    for (const char *at = path; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            return false;
        }
    }
    return path[0] != '\0' && path[0] != '.' && path[0] != '/' && !strstr(path, "/.") &&
           !strstr(path, "//") && path[strlen(path) - 1] != '/';
}

static bool is_owners_own(const char *inside)
{
    struct span rest = span_of(inside);
    struct span top = span_take(&rest, '/');
    for (int i = 0; i < COUNT_OF(settings_names); i++) {
        if (span_is(top, settings_names[i])) {
            return true;
        }
    }
    return false;
}

bool backup_name_is_allowed(const char *name)
{
    const char *in_state = name_inside(name, IN_STATE);
    const char *in_settings = name_inside(name, IN_SETTINGS);
    return is_plain_path(name) &&
           (in_state ? !strchr(in_state, '/') && !name_inside(in_state, "restore.") &&
                           !name_inside(in_state, "before-restore-")
                     : in_settings && is_owners_own(in_settings));
}

bool is_saved_game(const char *name)
{
    return name_inside(name, IN_STATE "game") && strstr(name, ".save");
}

// Windows keeps these for devices, whatever follows the dot.
static bool is_device_name(const char *name)
{
    struct span stem = {name, (int)strcspn(name, ".")};
    bool is_port = stem.length == 4 && isdigit((unsigned char)name[3]) &&
                   (strncasecmp(name, "com", 3) == 0 || strncasecmp(name, "lpt", 3) == 0);
    return is_port || span_is(stem, "con") || span_is(stem, "prn") || span_is(stem, "aux") ||
           span_is(stem, "nul");
}

bool backup_list_has_safe_name(const struct backup_list *list, const char *safe_name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcasecmp(list->files[i].safe_name, safe_name) == 0) {
            return true;
        }
    }
    return false;
}

// Odd letters become underscores, and a name that is then taken gets a number before it.
static void choose_safe_name(const struct backup_list *list, struct backup_file *file)
{
    char plain[BACKUP_NAME_SIZE];
    snprintf(plain, sizeof plain, "%s", file->name);
    for (char *at = plain; *at; at++) {
        bool is_last_dot = at[0] == '.' && (at[1] == '\0' || at[1] == '/');
        *at = strchr(SAFE_LETTERS, *at) && !is_last_dot ? *at : '_';
    }
    const char *last = strrchr(plain, '/') + 1;
    snprintf(file->safe_name, sizeof file->safe_name, "%s", plain);
    for (int number = 2;
         backup_list_has_safe_name(list, file->safe_name) || (number == 2 && is_device_name(last));
         number++) {
        snprintf(file->safe_name, sizeof file->safe_name, "%.*s%d-%s", (int)(last - plain), plain,
                 number, last);
    }
}

bool backup_list_has_room(const struct backup_list *list, const char *name, size_t size,
                          struct error *why_not)
{
    if (strlen(name) >= BACKUP_NAME_SIZE - sizeof "9999-") {
        return fail(why_not, "its name is too long");
    }
    if (size > MAX_BACKUP_FILE_SIZE) {
        return fail(why_not, "it is larger than %zu MiB", MAX_BACKUP_FILE_SIZE >> 20);
    }
    return (list->count < MAX_BACKUP_FILES - 1 && list->total_size + size <= MAX_BACKUP_SIZE) ||
           fail(why_not, "a backup holds at most %d files and %zu MiB", MAX_BACKUP_FILES,
                MAX_BACKUP_SIZE >> 20);
}

void backup_list_put(struct backup_list *list, const char *name, struct bytes contents)
{
    struct backup_file *file = (struct backup_file *)backup_list_find(list, name);
    if (!file) {
        file = &list->files[list->count];
        *file = (struct backup_file){0};
        snprintf(file->name, sizeof file->name, "%s", name);
        choose_safe_name(list, file);
        list->count++;
    }
    free(file->data);
    list->total_size += contents.size - file->size;
    file->crc = crc32_bytes(0, contents.data, contents.size);
    file->size = contents.size;
    file->data = contents.data;
}

const struct backup_file *backup_list_find(const struct backup_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->files[i].name, name) == 0) {
            return &list->files[i];
        }
    }
    return NULL;
}

struct bytes backup_list_print(const struct backup_list *list)
{
    struct bytes text = {allocate(MAX_BACKUP_LIST_SIZE)};
    text.size = sprintf(text.data, HEADING "%d\ncabinet %s\n", LIST_VERSION, list->cabinet);
    for (const struct backup_file *file = list->files; file < list->files + list->count; file++) {
        text.size += sprintf(text.data + text.size, "%08x %zu %s %s\n", file->crc, file->size,
                             file->safe_name, file->name);
    }
    text.size += sprintf(text.data + text.size, "crc %08x\n", crc32_bytes(0, text.data, text.size));
    return text;
}

static bool copy_name(struct span name, char to[BACKUP_NAME_SIZE])
{
    return snprintf(to, BACKUP_NAME_SIZE, "%.*s", name.length, name.start) < BACKUP_NAME_SIZE;
}

static bool parse_file(struct backup_list *list, struct span line)
{
    struct span rest = line;
    if (span_is(span_take(&rest, ' '), "cabinet")) {
        snprintf(list->cabinet, sizeof list->cabinet, "%.*s", rest.length, rest.start);
        text_copy_printable(list->cabinet, sizeof list->cabinet, list->cabinet);
        return true;
    }
    struct backup_file file = {0};
    long long size;
    if (!span_to_hex(span_take(&line, ' '), &file.crc) ||
        !span_to_number(span_take(&line, ' '), 0, MAX_BACKUP_FILE_SIZE, &size) ||
        !copy_name(span_take(&line, ' '), file.safe_name) || !is_plain_path(file.safe_name) ||
        !copy_name(line, file.name) || !backup_name_is_allowed(file.name) ||
        backup_list_find(list, file.name) || list->count == MAX_BACKUP_FILES ||
        list->total_size + size > MAX_BACKUP_SIZE + MAX_BACKUP_FILE_SIZE) {
        return false;
    }
    file.size = size;
    list->files[list->count++] = file;
    list->total_size += size;
    return true;
}

bool backup_list_parse(struct backup_list *list, struct bytes text, struct error *error)
{
    struct line_reader reader;
    struct span line;
    long long version;
    int skip = (int)strlen(HEADING);
    if (!line_reader_init(&reader, text.data, text.size, error) ||
        !line_reader_next(&reader, &line) || line.length < skip ||
        memcmp(line.start, HEADING, skip) != 0 ||
        !span_to_number((struct span){line.start + skip, line.length - skip}, 1, INT32_MAX,
                        &version)) {
        return fail(error, BACKUP_LIST_NAME " is damaged");
    }
    if (version > LIST_VERSION) {
        return fail(error, "the backup is from a newer flipcade");
    }
    // The CRC is of the lines as they were written, with LF after each.
    uint32_t crc = 0, written_crc;
    do {
        crc = crc32_bytes(crc32_bytes(crc, line.start, line.length), "\n", 1);
        if (!line_reader_next(&reader, &line)) {
            break;
        }
        struct span rest = line;
        if (span_is(span_take(&rest, ' '), "crc") && span_to_hex(rest, &written_crc) &&
            written_crc == crc) {
            return true;
        }
    } while (parse_file(list, line));
    return fail(error, BACKUP_LIST_NAME " is damaged, at line %d", reader.number);
}
