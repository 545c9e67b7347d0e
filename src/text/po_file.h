// One gettext PO file, read into memory.
#pragma once

#include "plural_rule.h"

#include <stddef.h>

struct message {
    const char *id, *plural_id;          // The second is NULL unless it has plural forms.
    const char *forms[MAX_PLURAL_FORMS]; // The translations.
};

struct po_file {
    char name[48]; // The language's own name for itself; empty if the file has none.
    struct plural_rule plural_rule;
    struct message *messages; // Sorted. Only those that are wholly translated, and not fuzzy.
    int count;
    char *strings;
};

// The error names the line. Finish the file only if this succeeds.
bool po_file_parse(struct po_file *po_file, const char *text, size_t size, struct error *error);
void po_file_finish(struct po_file *po_file);

const struct message *po_file_find(const struct po_file *po_file, const char *id);
