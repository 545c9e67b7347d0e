// The description of each setting, and its place in struct settings, made from settings.def.
#include "private.h"

#define NAMES(section_, key_, default_, label_, help_)                                             \
    .section = #section_, .key = #key_, .default_value = (default_), .label = (label_),            \
    .help = (help_)

static const struct setting table[SETTING_COUNT] = {
#define SWITCH(...) {.kind = SETTING_SWITCH, .choices = "off|on", NAMES(__VA_ARGS__)},
#define NUMBER(section, key, initial, low, high, stride, ...)                                      \
    {.kind = SETTING_NUMBER,                                                                       \
     .lowest = (low),                                                                              \
     .highest = (high),                                                                            \
     .step = (stride),                                                                             \
     NAMES(section, key, initial, __VA_ARGS__)},
#define CHOICE(section, key, initial, list, ...)                                                   \
    {.kind = SETTING_CHOICE, .choices = (list), NAMES(section, key, initial, __VA_ARGS__)},
#define TEXT(...) {.kind = SETTING_TEXT, NAMES(__VA_ARGS__)},
#include "settings.def"
#undef SWITCH
#undef NUMBER
#undef CHOICE
#undef TEXT
};

static const size_t offsets[SETTING_COUNT] = {
#define SWITCH(section, key, ...) offsetof(struct settings, section##_##key),
#define NUMBER SWITCH
#define CHOICE SWITCH
#define TEXT SWITCH
#include "settings.def"
};

const struct setting *setting_describe(enum setting_id id)
{
    return &table[id];
}

size_t setting_offset(enum setting_id id)
{
    return offsets[id];
}
