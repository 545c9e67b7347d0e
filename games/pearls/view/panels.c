// The cards: each seat's points in this match, the tide and the best score.
#include "parts.h"

#include <stdio.h>

// A computer's card has its octopus's name in place of a player's number.
static void add_score(const struct pool_frame *frame, int seat)
{
    struct scene *scene = frame->scene;
    struct scene_units upright = scene_units(scene);
    struct rect card = scene_turn(scene, frame->layout.scores[seat], frame->layout.turns[seat]);
    struct seat_score score = {seat, frame->pool->octopuses[seat].points};
    score.name = frame->pool->people & SEAT(seat) ? NULL : translate(octopus_name(seat));
    theme_scores(scene, &(struct score_panel){card, 1, {score}}, NULL);
    scene_set_units(scene, upright);
}

void describe_pool_panels(const struct pool_frame *frame)
{
    const struct pool_layout *layout = &frame->layout;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        add_score(frame, seat);
    }
    char value[24];
    if (layout->tide.width > 0) {
        snprintf(value, sizeof value, "%d/%d", frame->pool->tide + 1, TIDE_COUNT);
        theme_figure(frame->scene, layout->tide,
                     (struct figure){translate("TIDE"), value, THEME_GREEN}, 0);
    }
    if (layout->best.width > 0) {
        snprintf(value, sizeof value, "%d", frame->view->best_score);
        theme_figure(frame->scene, layout->best,
                     (struct figure){translate("BEST"), value, THEME_PINK}, 0);
    }
}
