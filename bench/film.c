// film GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS MOMENT FIRST STRIDE COUNT PREFIX
//
// Writes a run of frames as PREFIX00.png and so on, to look at how a moment plays. MOMENT is a
// tick, or the name of a sound, for the first tick that plays it. The frames begin FIRST ticks
// after it.
#include "chosen_trial.h"
#include "gfx/render/renderer.h"

#include <limits.h>
#include <stdio.h>

static bool find_moment(struct trial *trial, struct trial_plan plan, const char *moment,
                        long long *tick, struct error *error)
{
    if (span_to_number(span_of(moment), 0, INT_MAX, tick)) {
        return true;
    }
    if (!trial_start(trial, plan, error)) {
        return false;
    }
    while (trial_step(trial)) {
        const struct cue_list *played = &trial->output.cues.played;
        for (int i = 0; i < played->count; i++) {
            if (strcmp(played->cues[i].name, moment) == 0) {
                *tick = trial->session.ticks;
                return true;
            }
        }
    }
    return fail(error, "this game never plays %s", moment);
}

int main(int count, char **arguments)
{
    if (count != 6 + TRIAL_ARGUMENTS) {
        log_error("usage: %s GAME MODE HANDS WIDTH HEIGHT SEED LEVEL SECONDS MOMENT FIRST STRIDE "
                  "COUNT PREFIX",
                  arguments[0]);
        return 2;
    }
    char **own = arguments + 1 + TRIAL_ARGUMENTS;
    struct trial trial;
    struct trial_plan plan = choose_trial(&trial, arguments);
    struct viewport viewport =
        viewport_make((struct viewport_options){(int)plan.canvas.x, (int)plan.canvas.y});
    plan.canvas = (struct point){viewport.canvas_width, viewport.canvas_height};
    struct error error;
    long long tick = 0;
    struct renderer *renderer =
        renderer_create(trial.setup->art_folder, trial.setup->font_path, &error);
    bool is_good = renderer && find_moment(&trial, plan, own[0], &tick, &error) &&
                   trial_start(&trial, plan, &error);
    for (int frame = 0; is_good && frame < atoi(own[3]); frame++) {
        while (trial.session.ticks < tick + atoi(own[1]) + (long long)frame * atoi(own[2]) &&
               trial_step(&trial)) {
        }
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%02d.png", own[4], frame);
        trial_draw(&trial);
        renderer_set_viewport(renderer, &viewport);
        is_good = renderer_save_png(renderer, trial.scene, path, &error);
    }
    if (!is_good) {
        log_error("%s", error.text);
    }
    renderer_destroy(renderer);
    trial_finish(&trial);
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}
