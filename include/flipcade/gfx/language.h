// The language of all that is on screen. A *message* is an English string literal of ours, and is
// its own key in the translations, as in gettext. Logs and command output are never translated.
//
//     scene_text(scene, label, "LEVEL %d", level);           a format is looked up for you
//     ui_heading(scene, at, accent, translate("PAUSED"));    any other message, by translate()
//     static const char *names[] = {TRANSLATABLE("EASY")};   in a table; translate() it when shown
//     scene_text(scene, label, translate_plural("%d COIN", "%d COINS", coins), coins);
//     scene_text(scene, label, "%s", maze->name);            an owner's or a device's text
//
// Text from an owner or a device is never looked up and is never a format. Write whole phrases:
// words that are joined by code cannot be put in another order.
#pragma once

#include <flipcade/base/error.h>

// Marks a literal for tools/languages to find, and changes nothing.
#define TRANSLATABLE(message) message

// The message in the present language, or in English if it has no translation. The result may be
// used as a format. Look it up when it is shown, as the language can change between frames.
const char *translate(const char *message) __attribute__((format_arg(1)));
const char *translate_plural(const char *one, const char *many, long long count)
    __attribute__((format_arg(1), format_arg(2)));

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
