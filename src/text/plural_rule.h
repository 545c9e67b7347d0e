// Which of a message's forms a language uses for each number.
#pragma once

#include <flipcade/error.h>
#include <stdint.h>

#define MAX_PLURAL_FORMS 6

// No language tells larger numbers apart by more than their last two digits.
struct plural_rule {
    int forms;
    uint8_t form_of[200];
};

// Reads a PO header's value, such as "nplurals=2; plural=(n != 1);".
bool plural_rule_parse(struct plural_rule *rule, const char *text, struct error *error);

int plural_rule_form(const struct plural_rule *rule, long long count);
