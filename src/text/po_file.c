// Reads PO files. The C library's gettext is of no use here: it translates only in a locale that
// the system has installed, and a cabinet has none.
//
// A file is a list of entries. Each is some keywords (msgid, msgstr), and each keyword is followed
// by quoted strings, which are joined. The entry with an empty msgid is the header.
#include "po_file.h"

#include "base/memory.h"
#include "format_check.h"

#include <flipcade/text.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ENGLISH_PLURALS "nplurals=2; plural=(n != 1);"

struct entry {
    struct message message;
    int line;
    bool is_fuzzy, has_context;
};

struct parse {
    struct po_file *po_file;
    struct error *error;
    struct line_reader lines;
    struct entry entry;
    char *end;      // Of the file's strings: the NUL of the last one.
    bool in_string; // A keyword has come, so quoted text may follow.
};

static bool starts_with(struct span span, const char *start)
{
    return span.length >= (int)strlen(start) && strncmp(span.start, start, strlen(start)) == 0;
}

static bool refuse(struct parse *parse, int line, const char *cause)
{
    return fail(parse->error, "line %d: %s", line, cause);
}

static bool append_quoted(struct parse *parse, struct span quoted)
{
    static const char escapes[] = "\"\\nt";
    static const char meanings[] = "\"\\\n\t";
    if (!parse->in_string || !starts_with(quoted, "\"")) {
        return refuse(parse, parse->lines.number,
                      "expected msgid or msgstr, and then text in straight double quotes");
    }
    for (int i = 1; i < quoted.length; i++) {
        char next = quoted.start[i];
        if (next == '"') {
            return i == quoted.length - 1 ||
                   refuse(parse, parse->lines.number, "write a quote inside the text as \\\"");
        }
        if (next == '\\') {
            const char *escape = ++i < quoted.length ? strchr(escapes, quoted.start[i]) : NULL;
            if (!escape) {
                return refuse(parse, parse->lines.number, "write a backslash as \\\\");
            }
            next = meanings[escape - escapes];
        }
        *parse->end++ = next;
    }
    return refuse(parse, parse->lines.number, "the closing quote is missing");
}

// NULL if the header has no such field. The value ends at a newline.
static const char *header_field(const char *header, const char *name)
{
    const char *field = strcasestr(header, name);
    return field ? field + strlen(name) + strspn(field + strlen(name), " ") : NULL;
}

static bool take_header(struct parse *parse, const char *header)
{
    struct po_file *po_file = parse->po_file;
    const char *name = header_field(header, "X-Language-Name:");
    const char *charset = header_field(header, "charset=");
    const char *plurals = header_field(header, "Plural-Forms:");
    if (name) {
        snprintf(po_file->name, sizeof po_file->name, "%.*s", (int)strcspn(name, "\n"), name);
    }
    if (charset && strncasecmp(charset, "UTF-8", strlen("UTF-8")) != 0) {
        return refuse(parse, parse->entry.line, "save the file as UTF-8, with charset=UTF-8");
    }
    return !plurals || plural_rule_parse(&po_file->plural_rule, plurals, parse->error) ||
           refuse(parse, parse->entry.line, parse->error->text);
}

static bool take_message(struct parse *parse, const struct message *message)
{
    struct po_file *po_file = parse->po_file;
    const char *original = message->plural_id ? message->plural_id : message->id;
    for (int i = 0; i < (message->plural_id ? po_file->plural_rule.forms : 1); i++) {
        if (!message->forms[i] || message->forms[i][0] == '\0') {
            return true; // Not translated yet.
        }
        if (!formats_agree(original, message->forms[i])) {
            return refuse(parse, parse->entry.line,
                          "the translation must have the same %d and %s as the msgid, and "
                          "a percent sign must be written %%");
        }
    }
    po_file->messages[po_file->count++] = *message;
    return true;
}

static bool end_entry(struct parse *parse)
{
    const struct entry *entry = &parse->entry;
    const struct message *message = &entry->message;
    bool taken = true;
    if (!message->id || !message->forms[0]) {
        taken = refuse(parse, entry->line, "each msgid needs a msgstr");
    } else if (message->id[0] == '\0' && !entry->has_context) {
        taken =
            parse->po_file->count == 0
                ? take_header(parse, message->forms[0])
                : refuse(parse, entry->line, "the entry with the empty msgid must be the first");
    } else if (!entry->is_fuzzy && !entry->has_context) {
        taken = take_message(parse, message);
    }
    parse->entry = (struct entry){0};
    parse->in_string = false;
    return taken;
}

// Where the strings after a keyword belong. NULL if it is not a keyword.
static const char **field_of(struct entry *entry, struct span keyword)
{
    long long form = 0;
    if (span_is(keyword, "msgid")) {
        return &entry->message.id;
    }
    if (span_is(keyword, "msgid_plural")) {
        return &entry->message.plural_id;
    }
    bool is_form = starts_with(keyword, "msgstr[") && keyword.length == (int)strlen("msgstr[0]") &&
                   span_to_number((struct span){keyword.start + strlen("msgstr["), 1}, 0,
                                  MAX_PLURAL_FORMS - 1, &form);
    return is_form || span_is(keyword, "msgstr") ? &entry->message.forms[form] : NULL;
}

static bool take_line(struct parse *parse, struct span line)
{
    const char *quote = memchr(line.start, '"', line.length);
    int before_quote = quote ? (int)(quote - line.start) : line.length;
    struct span keyword = span_trimmed((struct span){line.start, before_quote});
    struct span quoted = {line.start + before_quote, line.length - before_quote};

    bool is_comment = starts_with(line, "#");
    bool is_context = span_is(keyword, "msgctxt");
    bool starts_entry = is_comment || is_context || span_is(keyword, "msgid");
    if (starts_entry && parse->entry.message.id && !end_entry(parse)) {
        return false;
    }
    struct entry *entry = &parse->entry;
    if (is_comment) {
        // An obsolete entry, "#~", takes its flags with it.
        entry->is_fuzzy |= starts_with(line, "#,") && memmem(line.start, line.length, "fuzzy", 5);
        entry->is_fuzzy &= !starts_with(line, "#~");
        return true;
    }
    if (keyword.length > 0) {
        const char **field = field_of(entry, keyword);
        entry->has_context |= is_context;
        entry->line = entry->line > 0 ? entry->line : parse->lines.number;
        parse->in_string = is_context || (field && !*field);
        parse->end++;
        if (field) {
            *field = parse->end;
        }
    }
    return append_quoted(parse, quoted);
}

static int compare_messages(const void *a, const void *b)
{
    return strcmp(((const struct message *)a)->id, ((const struct message *)b)->id);
}

static bool take_lines(struct parse *parse)
{
    for (struct span line; line_reader_next(&parse->lines, &line);) {
        line = span_trimmed(line);
        if (line.length > 0 && !take_line(parse, line)) {
            return false;
        }
    }
    return parse->entry.line == 0 || end_entry(parse);
}

bool po_file_parse(struct po_file *po_file, const char *text, size_t size, struct error *error)
{
    // No string is longer than it is in the file, and no entry is shorter than its two keywords.
    *po_file = (struct po_file){
        .messages = allocate((size / strlen("msgid msgstr") + 1) * sizeof *po_file->messages),
        .strings = allocate(size + 2),
    };
    struct parse parse = {po_file, error, .end = po_file->strings};
    plural_rule_parse(&po_file->plural_rule, ENGLISH_PLURALS, error);
    if (!line_reader_init(&parse.lines, text, size, error) || !take_lines(&parse)) {
        po_file_finish(po_file);
        return false;
    }
    qsort(po_file->messages, po_file->count, sizeof *po_file->messages, compare_messages);
    return true;
}

void po_file_finish(struct po_file *po_file)
{
    free(po_file->messages);
    free(po_file->strings);
}

const struct message *po_file_find(const struct po_file *po_file, const char *id)
{
    return bsearch(&(struct message){id}, po_file->messages, po_file->count,
                   sizeof *po_file->messages, compare_messages);
}
