// One gettext PO file, read into memory.
#pragma once

#include "plural_rule.h"

#include <stddef.h>

struct message {
    const char *id, *plural_id;          // The second is NULL unless it has plural forms.
    const char *forms[MAX_PLURAL_FORMS]; // The translations.
};

struct catalogue {
    char name[48]; // The language's own name for itself; empty if the file has none.
    struct plural_rule plural_rule;
    struct message *messages; // Sorted. Only those that are wholly translated, and not fuzzy.
    int count;
    char *strings;
};

// The error names the line. Finish the catalogue only if this succeeds.
bool catalogue_parse(struct catalogue *catalogue, const char *text, size_t size,
                     struct error *error);
void catalogue_finish(struct catalogue *catalogue);

const struct message *catalogue_find(const struct catalogue *catalogue, const char *id);
