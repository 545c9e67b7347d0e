// The page of high scores, which the attract cycle and the results share.
#pragma once

#include "records/archive.h"
#include "screen.h"

// Which of a mode's tables.
struct table_choice {
    const struct offer *offer;
    int team_size;
    bool tall, assisted;
    bool this_week;
};

struct table_name table_choice_name(struct table_choice choice);
const struct score_table *chosen_table(const struct archive *archive, struct table_choice choice);

// Draws the heading and the rows, over the sky. `highlights` has a bit for each row to stress.
void describe_score_table(const struct view *view, struct table_choice choice,
                          const struct score_table *table, unsigned highlights);
