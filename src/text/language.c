// The installed languages, those on offer, and the one in use. English needs no file.
#include "language.h"

#include "base/file.h"
#include "base/memory.h"
#include "po_file.h"
#include "text_files.h"

#include <flipcade/maths.h>
#include <flipcade/text.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_LANGUAGES 32
#define MAX_FILE_SIZE (1 << 20)
#define CODE_SIZE 16

struct linked_po_file {
    struct po_file po_file;
    char code[CODE_SIZE];
    bool is_owners;
    struct linked_po_file *next;
};

struct language {
    char code[CODE_SIZE];
    const char *name;
    struct linked_po_file *po_files; // The latest first.
};

// A game's, in all its languages.
struct translations {
    struct linked_po_file *po_files;
};

struct offer {
    int languages[MAX_LANGUAGES];
    int count;
};

static struct language languages[MAX_LANGUAGES] = {{"en", "English"}};
static int installed = 1;
static struct offer offer = {.count = 1};
static int chosen; // A place in the offer.
static const struct translations *in_use;

static int find_language(struct span code)
{
    int language = installed - 1;
    while (language >= 0 && !span_is(code, languages[language].code)) {
        language--;
    }
    return language;
}

// Takes a locale such as pt-BR or fr_FR.UTF-8: the language of that country, or else the language.
static int find_locale(struct span locale)
{
    char code[CODE_SIZE];
    snprintf(code, sizeof code, "%.*s", locale.length, locale.start);
    code[strcspn(code, ".@")] = '\0';
    size_t length = strcspn(code, "_-");
    if (code[length] != '\0') {
        code[length] = '_';
    }
    int language = find_language(locale);
    language = language < 0 ? find_language(span_of(code)) : language;
    return language < 0 ? find_language((struct span){code, (int)length}) : language;
}

static struct linked_po_file *parse(const char *code, const char *po, size_t size,
                                    struct error *error)
{
    if (strlen(code) >= CODE_SIZE || strpbrk(code, ", ")) {
        fail(error, "name the file after its language, as in it.po or pt_BR.po");
        return NULL;
    }
    struct linked_po_file *parsed = allocate(sizeof *parsed);
    if (!po_file_parse(&parsed->po_file, po, size, error)) {
        free(parsed);
        return NULL;
    }
    snprintf(parsed->code, sizeof parsed->code, "%s", code);
    return parsed;
}

static struct linked_po_file *parse_file(const char *path, struct error *error)
{
    char code[NAME_MAX + 1];
    const char *name = basename(path);
    snprintf(code, sizeof code, "%.*s", (int)(strlen(name) - strlen(".po")), name);
    struct bytes text;
    if (!file_read(path, MAX_FILE_SIZE, &text, error)) {
        return NULL;
    }
    struct linked_po_file *parsed = parse(code, text.data, text.size, error);
    free(text.data);
    if (!parsed) {
        fail(error, "%s: %s", path, error->text);
    }
    return parsed;
}

static void free_po_files(struct linked_po_file *first)
{
    for (struct linked_po_file *next; first; first = next) {
        next = first->next;
        po_file_finish(&first->po_file);
        free(first);
    }
}

static bool install(struct linked_po_file *added, struct error *error)
{
    int index = find_language(span_of(added->code));
    if (index < 0 && installed == MAX_LANGUAGES) {
        free_po_files(added);
        return fail(error, "left out, as there can be at most %d languages", MAX_LANGUAGES);
    }
    struct language *language = &languages[index < 0 ? installed++ : index];
    if (index < 0) {
        memcpy(language->code, added->code, CODE_SIZE);
        language->name = added->po_file.name[0] ? added->po_file.name : language->code;
    }
    added->next = language->po_files;
    language->po_files = added;
    return true;
}

bool language_add(const char *code, const char *po, size_t size, struct error *error)
{
    struct linked_po_file *added = parse(code, po, size, error);
    return added && install(added, error);
}

bool language_load(const char *path, bool is_owners, struct error *error)
{
    struct linked_po_file *added = parse_file(path, error);
    if (!added) {
        return false;
    }
    added->is_owners = is_owners;
    return install(added, error) || fail(error, "%s: %s", path, error->text);
}

struct translations *translations_create(void)
{
    return allocate(sizeof(struct translations));
}

void translations_destroy(struct translations *translations)
{
    if (translations) {
        free_po_files(translations->po_files);
        free(translations);
    }
}

bool translations_load(struct translations *translations, const char *path, struct error *error)
{
    struct linked_po_file *added = parse_file(path, error);
    if (added) {
        added->next = translations->po_files;
        translations->po_files = added;
    }
    return added != NULL;
}

void translations_use(const struct translations *translations)
{
    in_use = translations;
}

void languages_forget(void)
{
    for (int i = 0; i < installed; i++) {
        free_po_files(languages[i].po_files);
        languages[i].po_files = NULL;
    }
    installed = 1;
    offer = (struct offer){.count = 1};
    chosen = 0;
}

int language_count(void)
{
    return installed;
}

const char *language_code(int language)
{
    return languages[language].code;
}

const char *language_name(int language)
{
    return languages[language].name;
}

int language_current(void)
{
    return offer.languages[chosen];
}

static bool refuse_code(struct span code, struct error *error)
{
    fail(error, "there is no language \"%.*s\"; there are en", code.length, code.start);
    for (int i = 1; i < installed; i++) {
        fail(error, "%s, %s", error->text, languages[i].code);
    }
    return false;
}

static void add_to_offer(struct offer *wanted, int language)
{
    for (int i = 0; i < wanted->count; i++) {
        if (wanted->languages[i] == language) {
            return;
        }
    }
    wanted->languages[wanted->count++] = language;
}

bool language_offer(const char *codes, struct error *error)
{
    struct offer wanted = {0};
    bool all_known = true;
    for (struct span rest = span_of(codes); rest.length > 0;) {
        struct span code = span_trimmed(span_take(&rest, ','));
        int language = find_locale(code);
        if (language >= 0) {
            add_to_offer(&wanted, language);
        } else if (code.length > 0) {
            all_known = refuse_code(code, error);
        }
    }
    wanted.count = max_int(wanted.count, 1);
    if (memcmp(&wanted, &offer, sizeof offer) != 0) {
        offer = wanted;
        chosen = 0;
    }
    return all_known;
}

int language_offered_count(void)
{
    return offer.count;
}

void language_step(int by)
{
    chosen = wrap_int(chosen + by, offer.count);
}

int language_next(void)
{
    return offer.languages[(chosen + 1) % offer.count];
}

void language_reset(void)
{
    chosen = 0;
}

// A translation was checked against the file's English, so that must be the caller's English too.
static const char *find_in(const struct linked_po_file *link, bool is_owners, const char *id,
                           const char *plural_id, long long count)
{
    for (; link; link = link->next) {
        if (link->is_owners != is_owners ||
            strcasecmp(link->code, language_code(language_current())) != 0) {
            continue;
        }
        const struct message *message = po_file_find(&link->po_file, id);
        if (message && !plural_id && !message->plural_id) {
            return message->forms[0];
        }
        if (message && plural_id && message->plural_id &&
            strcmp(plural_id, message->plural_id) == 0) {
            return message->forms[plural_rule_form(&link->po_file.plural_rule, count)];
        }
    }
    return NULL;
}

// The owner's words come first, then the game's, and then the cabinet's.
static const char *look_up(const char *id, const char *plural_id, long long count)
{
    const struct linked_po_file *shared = languages[language_current()].po_files;
    const char *found = find_in(shared, true, id, plural_id, count);
    if (!found && in_use) {
        found = find_in(in_use->po_files, false, id, plural_id, count);
    }
    if (!found) {
        found = find_in(shared, false, id, plural_id, count);
    }
    return found ? found : !plural_id || count == 1 ? id : plural_id;
}

const char *translate(const char *message)
{
    return look_up(message, NULL, 1);
}

const char *translate_plural(const char *one, const char *many, long long count)
{
    return look_up(one, many, count);
}
