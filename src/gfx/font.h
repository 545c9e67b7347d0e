#pragma once

#include "stamp.h"

struct font;

struct font *font_create(const char *path, struct error *error);
void font_destroy(struct font *font);

// As a share of the em.
float font_capital_height(const struct font *font);

struct stamp font_stamp(struct font *font, const struct stamp_key *key, enum rotation rotation);
