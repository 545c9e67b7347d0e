// Steps a demo or a replay, and records it.
#include "script.h"

#include "base/log.h"

void script_begin(struct script *script, const struct game_content *content)
{
    recorder_begin(script->recorder, &script->stage->session, content);
}

static enum script_state tick_demo(struct script *script, struct game_output *output)
{
    struct session *session = &script->stage->session;
    struct game_input input = {0};
    session_autopilot(session, script->skill, &input);
    session_step(session, &input, output);
    recorder_add(script->recorder, session, &input);
    return session->status.over ? SCRIPT_FINISHED : SCRIPT_RUNNING;
}

static enum script_state tick_replay(struct script *script, struct game_output *output)
{
    struct stage *stage = script->stage;
    const struct game_input *input = playback_step(&stage->playback, &stage->session, output);
    if (input) {
        recorder_add(script->recorder, &stage->session, input);
    }
    switch (stage->playback.state) {
    case PLAYBACK_PLAYING:
        return SCRIPT_RUNNING;
    case PLAYBACK_ENDED:
        return SCRIPT_FINISHED;
    default:
        log_error("replay: %s", stage->playback.error.text);
        return SCRIPT_FAILED;
    }
}

enum script_state script_tick(struct script *script, struct game_output *output)
{
    enum script_state state =
        script->skill == SKILL_NONE ? tick_replay(script, output) : tick_demo(script, output);
    if (state != SCRIPT_RUNNING) {
        recorder_end(script->recorder, &script->stage->session);
    }
    return state;
}
