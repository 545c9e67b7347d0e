// Picks the sounds and the rumble for what happened in a tick.
#include "sounds.h"

#include "intermission.h"
#include "motion.h"

#define SIREN_RANGE 9 // Semitones.
#define CHAIN_INTERVAL 3

static void play_at(struct cues *cues, const char *name, float pitch, struct spot pixel)
{
    float pan = ((float)pixel.x / FIELD_WIDTH - 0.5F) * 0.8F;
    cue_list_add(&cues->played, (struct cue){name, pitch, pan});
}

static void add_events(const struct match *match, const struct maze *maze,
                       struct game_output *output)
{
    struct cues *cues = &output->cues;
    const struct round *round = &match->round;
    struct spot hero = round->hero.mover.at;
    if (round->events & EVENT_DOT) {
        play_at(cues, round->board.dots_left % 2 ? "maze/eat-a" : "maze/eat-b", 0, hero);
    }
    if (round->events & EVENT_ENERGIZER) {
        play_at(cues, "maze/energizer", 0, hero);
    }
    if (round->events & EVENT_CHASER_EATEN) {
        play_at(cues, "maze/eat-chaser", (round->chain - 1) * CHAIN_INTERVAL, hero);
        output->rumble[match->turn] = (struct rumble){30, 90};
    }
    if (round->events & EVENT_BONUS_APPEARED) {
        play_at(cues, "maze/bonus-appears", 0, seam_of(maze->bonus));
    }
    if (round->events & EVENT_BONUS_EATEN) {
        play_at(cues, "maze/bonus", 0, hero);
    }
    if (round->events & EVENT_EXTRA_LIFE) {
        cues_play(cues, "maze/extra-life");
    }
    if (round->events & EVENT_CAUGHT) {
        play_at(cues, "maze/bump", 0, hero);
        output->rumble[match->turn] = (struct rumble){100, 500};
    }
}

static void hold_background(const struct round *round, const struct maze *maze, struct cues *cues)
{
    bool eyes = false;
    for (int id = 0; id < CHASERS; id++) {
        eyes |= chaser_is_eyes(&round->chasers[id]);
    }
    if (eyes) {
        cues_hold(cues, "maze/eyes", 0);
    } else if (round->fright > 0) {
        cues_hold(cues, "maze/fright", 0);
    } else {
        float eaten = 1 - (float)round->board.dots_left / maze->dots;
        cues_hold(cues, "maze/siren", SIREN_RANGE * eaten);
    }
}

void maze_add_cues(const struct match *match, struct game_output *output)
{
    const struct maze *maze = &match->maze;
    struct cues *cues = &output->cues;
    static const char *const openers[PHASE_FINISHED + 1] = {
        [PHASE_DYING] = "maze/death",
        [PHASE_CLEARED] = "maze/clear",
        [PHASE_GAME_OVER] = "maze/game-over",
    };
    add_events(match, maze, output);
    if (match->phase == PHASE_READY && match->rounds_begun == 1 && match->phase_ticks == 1) {
        cues_play(cues, "maze/start");
    } else if (match->phase_ticks == 0 && openers[match->phase]) {
        cues_play(cues, openers[match->phase]);
    } else if (match->phase == PHASE_PLAY && match->round.meal_ticks == 0) {
        hold_background(&match->round, maze, cues);
    } else if (match->phase == PHASE_INTERMISSION) {
        maze_intermission_add_cues(maze_match_intermission_after(match_player(match)->level),
                                   match->phase_ticks, cues);
    }
}
