// Which language is on screen. Logs and command output are never translated.
#pragma once

#include <flipcade/error.h>
#include <flipcade/language.h>

struct translations;

// Until the next call, messages are looked up in these as well as in the cabinet's own. They are a
// game's, or NULL.
void translations_use(const struct translations *translations);

// The languages that are installed. English is number 0, and is always there.
int language_count(void);
const char *language_code(int language); // "de"
const char *language_name(int language); // "Deutsch"
int language_current(void);

// Takes the list of `cabinet.language`, such as "de, en". The first is the cabinet's own language,
// and is selected unless the list is the one already on offer. An unknown code is an error, and the
// rest of the list still applies.
bool language_offer(const char *codes, struct error *error);
int language_offered_count(void);

// A visitor's choice: on or back through those on offer, and back to the cabinet's own.
void language_step(int by);
void language_reset(void);
int language_next(void); // The one that a step on would select.
