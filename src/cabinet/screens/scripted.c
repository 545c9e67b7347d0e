// Shows a demo or a replay to its end, and then asks the loop to stop.
#include "scripted.h"

static struct answer tick_finished(void *state, const struct screen_tick *tick)
{
    (void)state, (void)tick;
    return answer(STAY);
}

static void describe_finished(const void *state, const struct view *view)
{
    stage_describe(((const struct script *)state)->stage, 1, view->scene);
}

static const struct screen finished_screen = {"finished", tick_finished, describe_finished,
                                              GROUP_SCRIPT};

static struct answer tick_script(void *state, const struct screen_tick *tick)
{
    enum script_state outcome = script_tick(state, tick->game);
    if (outcome == SCRIPT_RUNNING) {
        return answer(STAY);
    }
    return (struct answer){SHOW, &finished_screen, state,
                           .requests =
                               CABINET_FINISHED | (outcome == SCRIPT_FAILED ? CABINET_FAILED : 0)};
}

static void describe_script(const void *state, const struct view *view)
{
    stage_describe(((const struct script *)state)->stage, view->age > 0 ? view->blend : 1,
                   view->scene);
}

static const struct screen demo_screen = {"demo", tick_script, describe_script, GROUP_SCRIPT,
                                          .has_game_sound = true};
static const struct screen replay_screen = {"replay", tick_script, describe_script, GROUP_SCRIPT,
                                            .has_game_sound = true};

struct answer scripted_open(struct script *script)
{
    return show(script->skill == SKILL_NONE ? &replay_screen : &demo_screen, script);
}
