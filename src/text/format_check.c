// Lists the arguments that a format reads, and compares two such lists.
#include "format_check.h"

#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ARGUMENTS 9
#define DIGITS "0123456789"

// An argument's type is the end of its conversion, such as "lld", "s" or ".*s".
struct arguments {
    char types[MAX_ARGUMENTS][8];
    int count;
};

// Takes the conversion after a percent sign, and returns what follows it; NULL if it is not one.
static const char *take_conversion(const char *text, char type[8])
{
    const int longest_number = 2;
    text += strspn(text, "-+#0");
    text += min_int((int)strspn(text, DIGITS), longest_number);
    if (text[0] == '.' && text[1] != '*') {
        text += 1 + min_int((int)strspn(text + 1, DIGITS), longest_number);
    }
    size_t length = text[0] == '*' ? 1 : strncmp(text, ".*", 2) == 0 ? 2 : 0;
    length += min_int((int)strspn(text + length, "lz"), 2);
    if (text[length] == '\0' || !strchr("cdfgisuxX", text[length])) {
        return NULL;
    }
    memcpy(type, text, length + 1);
    return text + length + 1;
}

static bool list_arguments(const char *format, struct arguments *arguments)
{
    *arguments = (struct arguments){0};
    int in_order = 0;
    bool has_numbered = false;
    while ((format = strchr(format, '%'))) {
        if (*++format == '%') {
            format++;
            continue;
        }
        bool is_numbered = format[0] >= '1' && format[0] <= '9' && format[1] == '$';
        int index = is_numbered ? format[0] - '1' : in_order++;
        char type[8] = "";
        format = take_conversion(is_numbered ? format + 2 : format, type);
        has_numbered |= is_numbered;
        if (!format || index == MAX_ARGUMENTS || (has_numbered && in_order > 0) ||
            (is_numbered && strchr(type, '*')) ||
            (arguments->types[index][0] && strcmp(arguments->types[index], type) != 0)) {
            return false;
        }
        memcpy(arguments->types[index], type, sizeof type);
        arguments->count = max_int(arguments->count, index + 1);
    }
    return true;
}

bool formats_agree(const char *original, const char *translation)
{
    struct arguments given, read;
    if (!list_arguments(original, &given)) {
        return true;
    }
    return list_arguments(translation, &read) &&
           memcmp(given.types, read.types, read.count * sizeof read.types[0]) == 0;
}
