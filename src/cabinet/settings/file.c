// The settings file. inih finds the sections and keys. Values are taken from the line itself, since
// inih would cut them at 200 bytes and at a ; within quotes.
#include "private.h"
#include <errno.h>
#include <flipcade/base/file.h>
#include <flipcade/base/maths.h>
#include <flipcade/base/memory.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#define FILE_LIMIT ((size_t)256 * 1024)

struct parse {
    struct settings *settings;
    const char *name;
    struct line_reader lines;
    struct span line;
    bool understood; // inih reports only its first bad line, so we keep track ourselves.
    int problems;
};

static void warn(struct settings *settings, const struct error *error)
{
    struct error *warning = &settings->warnings[settings->warning_count++];
    text_copy_printable(warning->text, sizeof warning->text, error->text);
}

static void warn_of_line(struct parse *parse, struct error *error)
{
    if (++parse->problems > MAX_SETTING_WARNINGS) {
        parse->settings->warning_count--;
        fail(error, "%s: and %d more problems", parse->name,
             parse->problems - MAX_SETTING_WARNINGS + 1);
    } else {
        fail(error, "%s: line %d: %s", parse->name, parse->lines.number, error->text);
    }
    warn(parse->settings, error);
}

static bool holds_no_setting(struct span line)
{
    return line.length == 0 || line.start[0] == '#' || line.start[0] == ';' ||
           (line.start[0] == '[' && memchr(line.start, ']', line.length));
}

static char *give_line(char *buffer, int capacity, void *context)
{
    struct parse *parse = context;
    if (!parse->understood) {
        struct error error;
        fail(&error, "\"%.*s\" is neither [section] nor key = value",
             min_int(parse->line.length, 60), parse->line.start);
        warn_of_line(parse, &error);
    }
    if (!line_reader_next(&parse->lines, &parse->line)) {
        return NULL;
    }
    // inih would take an indented line for more of the value above.
    parse->line = span_trimmed(parse->line);
    parse->understood = holds_no_setting(parse->line);
    snprintf(buffer, capacity, "%.*s\n", min_int(parse->line.length, capacity - 2),
             parse->line.start);
    return buffer;
}

static struct span written_value(struct span line)
{
    struct span after_equals = line, after_colon = line;
    span_take(&after_equals, '=');
    span_take(&after_colon, ':');
    return after_equals.length > after_colon.length ? after_equals : after_colon;
}

static bool assign(struct parse *parse, const char *section, const char *key, struct error *error)
{
    enum setting_id id;
    if (!setting_find(span_of(section), value_unquoted(span_of(key)), &id, error)) {
        return false;
    }
    layer_clear(parse->settings, id, ORIGIN_FILE);
    struct span value;
    if (!value_unwrap(setting_describe(id), written_value(parse->line), &value, error) ||
        !layer_set(parse->settings, id, ORIGIN_FILE, value, error)) {
        return false;
    }
    parse->settings->layers[id][ORIGIN_FILE].line = parse->lines.number;
    return true;
}

static int take_pair(void *context, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    struct parse *parse = context;
    parse->understood = true;
    struct error error;
    if (!assign(parse, section, key, &error)) {
        warn_of_line(parse, &error);
    }
    return true;
}

static void forget_file(struct settings *settings)
{
    layer_clear_all(settings, ORIGIN_FILE);
    settings->warning_count = 0;
}

// Text copied from a web page has no-break spaces in place of plain ones. The caller frees it.
static struct bytes with_plain_spaces(const char *text, size_t size)
{
    struct bytes copy = {allocate(size + 1)};
    for (size_t i = 0; i < size; i++) {
        bool is_no_break = i + 1 < size && memcmp(text + i, "\u00a0", 2) == 0;
        copy.data[copy.size++] = is_no_break ? ' ' : text[i];
        i += is_no_break;
    }
    return copy;
}

void settings_read_text(struct settings *settings, const char *name, const char *text, size_t size)
{
    forget_file(settings);
    struct parse parse = {.settings = settings, .name = name, .understood = true};
    struct error error;
    struct bytes plain = with_plain_spaces(text, size);
    if (line_reader_init(&parse.lines, plain.data, plain.size, &error)) {
        ini_parse_stream(give_line, &parse, take_pair, &parse);
    } else {
        fail(&error, "%s: %s", name, error.text);
        warn(settings, &error);
    }
    free(plain.data);
}

void settings_read_file(struct settings *settings, const char *path, bool required)
{
    forget_file(settings);
    struct bytes contents;
    struct error error;
    if (file_read(path, FILE_LIMIT, &contents, &error)) {
        settings_read_text(settings, path, contents.data, contents.size);
        free(contents.data);
    } else if (required || errno != ENOENT) {
        warn(settings, &error);
    }
}
