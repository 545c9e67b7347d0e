// The checks of text, with our art and translations.
#pragma once

#include "check/text_faults.h"

// The result lasts until the next call.
const struct text_faults *legibility_check(const struct scene *scene);

// Logs each fault after `where`, and returns their number.
int legibility_report(const struct scene *scene, const char *where);

// Installs our translations, for language_offer() to choose from. Exits if one is refused.
void legibility_load_languages(void);

// Frees what the checks keep between calls, and the translations.
void legibility_finish(void);
