// What check-config prints: the settings in effect, or a sample file.
#include "private.h"

#include <flipcade/maths.h>
#include <string.h>

#define ORIGIN_COLUMN 36

static const char *quote_for(const char *text)
{
    bool is_plain = text[0] != '\0' && !strpbrk(text, "#;\"'");
    return is_plain ? "" : strchr(text, '"') ? "'" : "\"";
}

static void print_origin(const struct settings *settings, enum setting_id id,
                         enum setting_origin origin, FILE *out)
{
    static const char *const names[ORIGIN_COUNT] = {
        "default", "until the file is mended", "last good file", "file", "service menu", "--set"};
    fputs(names[origin], out);
    if (origin == ORIGIN_FILE) {
        fprintf(out, ", line %d", settings->layers[id][origin].line);
    }
}

void settings_print(const struct settings *settings, FILE *out)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        char value[SETTING_TEXT_SIZE];
        settings_format(settings, id, value);
        const char *quote = quote_for(value);
        int width =
            fprintf(out, "%s.%s = %s%s%s", setting->section, setting->key, quote, value, quote);
        fprintf(out, "%*s# ", max_int(ORIGIN_COLUMN - width, 2), "");

        enum setting_origin origin = settings_origin(settings, id);
        print_origin(settings, id, origin, out);
        if (origin > ORIGIN_FILE && settings->layers[id][ORIGIN_FILE].given) {
            fputs(", over the ", out);
            print_origin(settings, id, ORIGIN_FILE, out);
        }
        fputc('\n', out);
    }
}

void settings_print_sample(FILE *out)
{
    fputs(
        "# flipcade's settings, each shown at its default. To change one, remove the # before it.\n"
        "# What is changed in the service menu overrides this file.\n"
        "# `flipcade check-config` checks it, and shows what is in effect.\n",
        out);
    const char *section = "";
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        if (strcmp(section, setting->section) != 0) {
            section = setting->section;
            fprintf(out, "\n[%s]\n", section);
        }
        fprintf(out, "\n# %s\n", setting->help);
        if (setting->kind != SETTING_TEXT) {
            char range[SETTING_TEXT_SIZE];
            value_describe_range(setting, range);
            fprintf(out, "# Takes %s.\n", range);
        }
        const char *quote = quote_for(setting->default_value);
        fprintf(out, "#%s = %s%s%s\n", setting->key, quote, setting->default_value, quote);
    }
}

struct bytes settings_with_name(struct span text, const char *name)
{
    struct bytes changed;
    FILE *out = open_memstream(&changed.data, &changed.size);
    struct line_reader reader = {text.start, text.start + text.length};
    bool is_named = name[0] == '\0';
    for (struct span line; line_reader_next(&reader, &line);) {
        struct span rest = line;
        rest = span_take(&rest, '=');
        struct span key = span_trimmed(span_take(&rest, ':'));
        if (span_is(key, "name") || span_is(key, "cabinet.name")) {
            fprintf(out, "%.*s = \"%s\"\n", key.length, key.start, name);
            is_named = true;
        } else {
            fprintf(out, "%.*s\n", line.length, line.start);
        }
    }
    if (!is_named) {
        fprintf(out, "\n[cabinet]\nname = \"%s\"\n", name);
    }
    fclose(out);
    return changed;
}
