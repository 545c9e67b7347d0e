// Files for a spreadsheet, as in RFC 4180. takings.h has that of the books.
#pragma once

#include "scores.h"

#include <stdio.h>

// Writes a comma, and a field that a spreadsheet will take as text.
void csv_write_text(const char *text, FILE *file);

void scores_write_csv(const struct scores *scores, const char *cabinet, FILE *file);
