// Looks messages up. English needs no catalogue.
#include <flipcade/gfx/language.h>

const char *translate(const char *message)
{
    return message;
}

const char *translate_plural(const char *one, const char *many, long long count)
{
    return count == 1 ? one : many;
}
