// Draws ten scores.
#include "score_table.h"

#include "ui.h"

static colour rank_colour(int rank)
{
    static const colour podium[] = {THEME_GOLD, THEME_WHITE, THEME_ORANGE};
    float share = (rank - COUNT_OF(podium)) / (TABLE_ROWS - COUNT_OF(podium) - 1.0F);
    return rank < COUNT_OF(podium) ? podium[rank] : colour_blended(THEME_CYAN, 0xffb39dffU, share);
}

// `score` is NULL for an empty row.
static void describe_row(const struct view *view, struct rect row, int rank,
                         const struct score *score, bool highlighted)
{
    struct scene *scene = view->scene;
    float arrival = ui_ease(view->seconds - rank * 0.05F, 0.35F);
    float y = rect_centre(row).y;
    if (highlighted) {
        float glow = 0.35F + 0.25F * ui_pulse(view->seconds, 1);
        scene_fill(scene, (struct fill){row, colour_faded(THEME_PINK, glow), .radius = 4});
    } else if (rank % 2 == 0) {
        scene_fill(scene, (struct fill){row, colour_faded(THEME_VIOLET, 0.1F), .radius = 4});
    }
    colour tint = !score ? THEME_MUTED : highlighted ? THEME_WHITE : rank_colour(rank);
    float x = row.x + 12 * (1 - arrival);
    struct label label = {x + 16, y, TEXT_BODY, colour_faded(tint, arrival)};
    if (rank == 0 && score) {
        scene_sprite(scene,
                     (struct sprite){&crown_art, 0, label.x, y, 15, 15, .fade = 1 - arrival});
    } else {
        scene_text(scene, label, "%d", rank + 1);
    }
    label.x = x + row.width * 0.28F;
    scene_text(scene, label, "%s", score ? score->initials : "· · ·");
    if (score) {
        label.align = ALIGN_RIGHT;
        label.x = x + row.width * 0.74F;
        scene_text(scene, label, "%d", score->points);
        label.x = x + row.width - 12;
        scene_text(scene, label, "%d", score->level);
    }
}

struct table_name table_choice_name(struct table_choice choice)
{
    return table_name_for(choice.offer->game->id, choice.offer->mode->id, choice.team_size,
                          choice.tall, choice.assisted);
}

const struct score_table *chosen_table(const struct archive *archive, struct table_choice choice)
{
    return scores_of(choice.this_week ? &archive->records.week.scores : &archive->records.scores,
                     table_choice_name(choice).text);
}

static void describe_heading(struct scene *scene, struct page page, struct table_choice choice)
{
    char team[48] = "";
    char heading[160];
    if (choice.team_size > 1) {
        snprintf(team, sizeof team, translate_plural("%d PLAYER", "%d PLAYERS", choice.team_size),
                 choice.team_size);
    }
    snprintf(heading, sizeof heading, "%s%s%s%s%s", offer_title(choice.offer), *team ? " · " : "",
             team, choice.assisted ? " · " : "", choice.assisted ? translate("ASSISTED") : "");
    ui_heading(scene, (struct point){page.centre, page.heading}, choice.offer->game->accent,
               heading);
}

void describe_score_table(const struct view *view, struct table_choice choice,
                          const struct score_table *table, unsigned highlights)
{
    struct scene *scene = view->scene;
    struct page page = ui_page(scene);
    describe_heading(scene, page, choice);

    struct rect panel = ui_centred(page.body, fminf(page.body.width, 250), page.body.height);
    theme_panel(scene, panel, THEME_VIOLET);
    struct rect row = rect_inset(panel, 5);
    row.height /= TABLE_ROWS + 1;

    struct label label = {row.x + row.width * 0.28F, rect_centre(row).y - 1, TEXT_SMALL,
                          THEME_MUTED, .max_width = row.width * 0.2F};
    scene_text(scene, label, "NAME");
    label.align = ALIGN_RIGHT;
    label.x = row.x + row.width - 6;
    scene_text(scene, label, "LEVEL");
    label.x = row.x + row.width * 0.74F;
    label.max_width = row.width * 0.34F;
    label.colour = choice.this_week ? THEME_GREEN : label.colour;
    scene_text(scene, label, "%s",
               choice.this_week ? translate("THIS WEEK") : translate("HIGH SCORE"));

    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        row.y += row.height;
        describe_row(view, row, rank, rank < table->count ? &table->rows[rank] : NULL,
                     highlights & 1U << rank);
    }
}
