// What making a backup has in common with restoring one.
#pragma once

#include "transfer.h"

// Whether a file in the state folder is the cabinet's own, by its contents or because it is
// `listed` in a backup. A link never is: root may be doing this. Returns 0 or an errno value.
int is_state_file(const struct site *site, const char *name, bool listed, bool *answer);

// Reads the cabinet's files into the list, with any others that `also` names, which may be NULL.
bool backup_collect(const struct site *cabinet, const struct backup_list *also,
                    struct backup_list **list);
bool backup_write(const struct site *backup, const struct backup_list *list);
