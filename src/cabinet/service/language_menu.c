// The menu for cabinet.language: the cabinet's own language, and others that visitors may choose.
#include "menu.h"

#include <string.h>

#define MAX_LISTED (MAX_ROWS - 2)

struct choice {
    int own;
    bool offered[MAX_LISTED];
};

static int listed_count(void)
{
    return min_int(language_count(), MAX_LISTED);
}

static struct choice present_choice(const struct service *service)
{
    struct choice choice = {0};
    bool is_first = true;
    for (struct span rest = span_of(service->settings->cabinet_language); rest.length > 0;) {
        struct span code = span_trimmed(span_take(&rest, ','));
        for (int language = 0; language < listed_count(); language++) {
            if (span_is(code, language_code(language))) {
                choice.own = is_first ? language : choice.own;
                choice.offered[language] = !is_first;
                is_first = false;
            }
        }
    }
    return choice;
}

static struct answer set_choice(struct service *service, const struct choice *choice)
{
    char list[2 * SETTING_TEXT_SIZE]; // What is too long for a setting is refused, and not cut.
    snprintf(list, sizeof list, "%s", language_code(choice->own));
    for (int language = 0; language < listed_count(); language++) {
        size_t used = strlen(list);
        if (choice->offered[language] && language != choice->own) {
            snprintf(list + used, sizeof list - used, ", %s", language_code(language));
        }
    }
    return menu_set(service, SETTING_cabinet_language, list);
}

// If visitors could choose the new language before, they can now choose the old one in its place.
static struct answer step_own(struct service *service, int unused, int direction)
{
    (void)unused;
    struct choice choice = present_choice(service);
    int next = wrap_int(choice.own + direction, listed_count());
    choice.offered[choice.own] = choice.offered[next];
    choice.own = next;
    return set_choice(service, &choice);
}

static struct answer toggle_offered(struct service *service, int language, int direction)
{
    (void)direction;
    struct choice choice = present_choice(service);
    choice.offered[language] = !choice.offered[language];
    return set_choice(service, &choice);
}

static void list_languages(const struct service *service, struct rows *rows)
{
    struct choice choice = present_choice(service);
    struct row own = {.help = TRANSLATABLE("The language of the games and of this menu."),
                      .step = step_own};
    row_set_value(rows_add(rows, own, TRANSLATABLE("Language")), "%s", language_name(choice.own));
    for (int language = 0; language < listed_count(); language++) {
        struct row other = {.help = TRANSLATABLE("Let visitors change to this language."),
                            .argument = language,
                            .step = toggle_offered};
        if (language != choice.own) {
            row_set_switch(rows_add(rows, other, "%s", language_name(language)),
                           choice.offered[language]);
        }
    }
}

const struct menu language_menu = {TRANSLATABLE("LANGUAGE"), list_languages};
