// The files that text is made from: translations and spare fonts. They serve the whole process, and
// are loaded before the first frame.
#pragma once

#include "language.h"

#include <stddef.h>

// Adds a language from the text of a gettext PO file, or adds to one with the same code, whose
// translations it then overrides. A file with a fault changes nothing.
bool language_add(const char *code, const char *po, size_t size, struct error *error);
// The same from a file, which is named after its code: "de.po". An owner's also overrides the
// games' translations.
bool language_load(const char *path, bool is_owners, struct error *error);

// A game's translations, in all its languages.
struct translations *translations_create(void);
void translations_destroy(struct translations *translations);
bool translations_load(struct translations *translations, const char *path, struct error *error);

// Adds a font for the characters that the fonts before it lack.
bool font_add_fallback(const char *path, struct error *error);
// Opens again each font whose file has been written to. Until then its letters may be left blank.
void fonts_follow_files(void);

// Leaves English and our own font.
void languages_forget(void);
void font_forget_fallbacks(void);
