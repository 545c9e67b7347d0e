// Reads the settings file. A line is empty, a comment, a [section], or key = value.
//
// A mistake does not stop the reading. It is described for the owner, and the settings that it may
// have been meant for are marked as in doubt, so that they keep their last good values.
#include "base/file.h"
#include "base/memory.h"
#include "base/written.h"
#include "private.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define FILE_LIMIT ((size_t)256 * 1024)
#define LONGEST_QUOTED 60

struct reading {
    struct settings *settings;
    struct span section;
    int line_number;
    struct file_doubts doubts;
};

// The last place in the list is given to a count of the mistakes that did not fit.
static void add_mistake(struct settings *settings, const char *name, const struct error *mistake)
{
    struct error described;
    int left_out = ++settings->mistake_count - MAX_SETTING_WARNINGS;
    if (left_out > 0) {
        fail(&described, "%s: and %d more problems", name, left_out + 1);
    } else {
        described = *mistake;
        settings->warning_count++;
    }
    text_copy_printable(settings->warnings[settings->warning_count - 1].text, sizeof described.text,
                        described.text);
}

// Splits at the first = or :. False if there is neither.
static bool split_pair(struct span line, struct span *key, struct span *value)
{
    for (int i = 0; i < line.length; i++) {
        if (line.start[i] == '=' || line.start[i] == ':') {
            *key = value_unquoted((struct span){line.start, i});
            *value = (struct span){line.start + i + 1, line.length - i - 1};
            return true;
        }
    }
    return false;
}

static void doubt_everything(struct file_doubts *doubts)
{
    doubts->any_setting = doubts->video_signal = true;
}

static bool read_pair(struct reading *reading, struct span key, struct span written,
                      struct error *error)
{
    struct settings *settings = reading->settings;
    enum setting_id id;
    enum name_match match = setting_match(reading->section, key, &id, error);
    if (match == NAME_EXACT) {
        layer_clear(settings, id, ORIGIN_FILE);
        struct span value;
        const struct setting *setting = setting_describe(id);
        if (!value_unwrap(written, setting->kind == SETTING_TEXT, &value)) {
            fail(error, "%s.%s: the closing quote is missing", setting->section, setting->key);
        } else if (layer_set(settings, id, ORIGIN_FILE, value, error)) {
            settings->layers[id][ORIGIN_FILE].line = reading->line_number;
            return true;
        }
    }
    // A line break may have been lost, and with it the next setting.
    if (memchr(written.start, '=', written.length) || memchr(written.start, '[', written.length)) {
        doubt_everything(&reading->doubts);
    }
    reading->doubts.named[id] |= match != NAME_UNKNOWN;
    reading->doubts.any_setting |= match != NAME_EXACT;
    reading->doubts.video_signal |= match == NAME_UNKNOWN || setting_shapes_video_signal(id);
    return false;
}

// Whatever follows the ] is taken for a comment, unless it is a setting, which would be lost.
static bool read_section(struct reading *reading, struct span line, struct error *error)
{
    span_take(&line, '[');
    reading->section = span_take(&line, ']');
    struct span key, value;
    enum setting_id id;
    if (split_pair(line, &key, &value) &&
        setting_match(reading->section, key, &id, error) == NAME_EXACT) {
        doubt_everything(&reading->doubts);
        return fail(error, "%s needs a line of its own, below the [section]",
                    setting_describe(id)->key);
    }
    return true;
}

static bool read_line(struct reading *reading, struct span line, struct error *error)
{
    if (line.length == 0 || line.start[0] == '#' || line.start[0] == ';') {
        return true;
    }
    reading->doubts.is_blank = false;
    struct span key, value;
    if (line.start[0] == '[' && memchr(line.start, ']', line.length)) {
        return read_section(reading, line, error);
    }
    if (line.start[0] != '[' && split_pair(line, &key, &value)) {
        return read_pair(reading, key, value, error);
    }
    doubt_everything(&reading->doubts);
    struct span rest = line;
    enum setting_id id;
    if (setting_match(reading->section, span_take(&rest, ' '), &id, error) == NAME_EXACT) {
        reading->doubts.named[id] = true;
    }
    return fail(error, "\"%.*s\" is neither [section] nor key = value",
                min_int(line.length, LONGEST_QUOTED), line.start);
}

static void forget_file(struct settings *settings)
{
    layer_clear_all(settings, ORIGIN_FILE);
    settings->warning_count = settings->mistake_count = 0;
}

static void refuse_file(struct settings *settings, const char *name, const struct error *cause)
{
    struct file_doubts doubts = {.is_refused = true};
    doubt_everything(&doubts);
    add_mistake(settings, name, cause);
    last_good_apply(settings, &doubts);
}

static void read_lines(struct settings *settings, const char *name, struct line_reader *lines)
{
    struct reading reading = {settings, span_of(""), .doubts.is_blank = true};
    for (struct span line; line_reader_next(lines, &line);) {
        struct error error;
        reading.line_number = lines->number;
        if (!read_line(&reading, span_trimmed(line), &error)) {
            fail(&error, "%s: line %d: %s", name, lines->number, error.text);
            add_mistake(settings, name, &error);
        }
    }
    last_good_apply(settings, &reading.doubts);
}

void settings_read_text(struct settings *settings, const char *name, const char *text, size_t size)
{
    forget_file(settings);
    struct bytes plain = with_plain_spaces(text, size);
    struct line_reader lines;
    struct error error;
    if (line_reader_init(&lines, plain.data, plain.size, &error)) {
        read_lines(settings, name, &lines);
    } else {
        fail(&error, "%s: %s", name, error.text);
        refuse_file(settings, name, &error);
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
        refuse_file(settings, path, &error);
    } else {
        last_good_apply(settings, &(struct file_doubts){.no_file = true, .is_blank = true});
    }
}
