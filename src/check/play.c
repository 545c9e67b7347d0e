// The checks of a game's rules. They paint nothing, so they can play for long.
#include "base/memory.h"
#include "game/game_calls.h"
#include "sound/bank.h"
#include "trial.h"

#include <stdlib.h>

#define TICKS_TO_A_LOOK 20
#define TICKS_TO_A_COPY 7
#define LONGEST_IDLE_MINUTES 20
#define SCRIBBLE 0xa5
#define PLAN_COUNT 4

static struct trial_plan plan_of(const struct trial *trial, int number)
{
    return (struct trial_plan){number < 3 ? HANDS_RANDOM : HANDS_SKILLED, number % 2 == 1,
                               1 + 3 * number, trial->setup->seconds,
                               number == 2 ? TALL_CANVAS : WIDE_CANVAS};
}

bool check_start(struct trial *trial, struct error *error)
{
    return trial_start(trial, plan_of(trial, 0), error);
}

static uint64_t hash_item(uint64_t hash, const struct scene_item *item)
{
    const struct sprite *sprite = &item->sprite;
    switch (item->kind) {
    case ITEM_FILL:
        return hash_quickly(hash, &item->fill, sizeof item->fill);
    case ITEM_SPRITE:
        return hash_quickly(hash ^ (uintptr_t)sprite->art ^ sprite->frame ^ sprite->tint,
                            (float[]){sprite->x, sprite->y, sprite->angle, sprite->fade},
                            4 * sizeof(float));
    default:
        return hash_quickly(hash_bytes(hash, item->text, strlen(item->text)), &item->label,
                            sizeof item->label);
    }
}

// A state's bytes have padding, and it may have no hash. So it is also known by what it shows.
static uint64_t observe(struct trial *trial)
{
    uint64_t hash = session_hash(&trial->session);
    if (trial->session.ticks % TICKS_TO_A_LOOK == 0) {
        trial_draw(trial);
        const struct scene_layer *layer = &trial->scene->foreground;
        for (int i = 0; i < layer->count; i++) {
            hash = hash_item(hash, &layer->items[i]);
        }
    }
    return hash;
}

typedef void disturbance(struct trial *trial, struct session *spare);

// As on a fast display or a slow machine, ticks are run and drawn, and then taken back.
static void try_and_take_back(struct trial *trial, struct session *spare)
{
    struct session *session = &trial->session;
    if (session->ticks % TICKS_TO_A_COPY != 0) {
        return;
    }
    session_copy(spare, session);
    for (int i = 0; i < 2 && !session->status.over; i++) {
        session_step(session, &(struct game_input){{{HELD_FIRE | HELD_LEFT}}},
                     &(struct game_output){0});
    }
    trial_draw(trial);
    // The game goes on in the copy's memory, so a pointer into the old state is found out.
    memset(session->state, SCRIBBLE, trial->mode->code.state_size);
    struct session left = *session;
    *session = *spare;
    *spare = left;
}

struct recording {
    struct moment {
        struct game_input input;
        uint64_t seen;
    } * moments;
    int count;
};

// Plays the recording's input into a new game, which must go the same way.
static bool follow(struct trial *trial, const struct recording *recording, disturbance *disturb,
                   struct error *error)
{
    struct session spare;
    session_init(&spare);
    bool is_same = trial_start(trial, trial->plan, error);
    for (int i = 0; i < recording->count && is_same; i++) {
        trial_note_progress();
        if (disturb) {
            disturb(trial, &spare);
        }
        session_step(&trial->session, &recording->moments[i].input, &(struct game_output){0});
        is_same = observe(trial) == recording->moments[i].seen ||
                  fail(error, "the same input gave another game or picture");
    }
    session_finish(&spare);
    return is_same;
}

static bool play_twice(struct trial *trial, disturbance *disturb, struct error *error)
{
    struct recording recording = {
        allocate(sizeof *recording.moments * trial->setup->seconds * TICKS_PER_SECOND)};
    bool is_same = true;
    for (int number = 0; number < PLAN_COUNT && is_same; number++) {
        is_same = trial_start(trial, plan_of(trial, number), error);
        for (recording.count = 0; is_same && trial_step(trial); recording.count++) {
            recording.moments[recording.count] = (struct moment){trial->input, observe(trial)};
        }
        is_same = is_same && follow(trial, &recording, disturb, error);
    }
    free(recording.moments);
    return is_same || trial_blame(trial, error);
}

bool check_replays(struct trial *trial, struct error *error)
{
    return play_twice(trial, NULL, error);
}

bool check_copies(struct trial *trial, struct error *error)
{
    return play_twice(trial, try_and_take_back, error);
}

static bool check_cues(const struct trial *trial, const struct cue_list *list, struct error *error)
{
    for (int i = 0; i < list->count; i++) {
        const char *name = list->cues[i].name;
        if (!name || !bank_find(trial->setup->game->sounds, name)) {
            return fail(error, "no file in sounds/ has a sound called \"%s\"", name ? name : "");
        }
    }
    return true;
}

static bool check_status(const struct trial *trial, struct error *error)
{
    const struct session *session = &trial->session;
    struct game_status told = trial->mode->code.status(session->state);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (told.scores[seat] != session->status.scores[seat]) {
            return fail(error, "a score of %d is outside 0 to %d", told.scores[seat], MAX_SCORE);
        }
        if ((trial->input.players[seat].held & HELD_JOIN) &&
            !(session->status.players & SEAT(seat))) {
            return fail(error,
                        "a person paid for seat %d, and is not among `players` after HELD_JOIN",
                        seat + 1);
        }
    }
    if (told.players & ~FIRST_SEATS(trial->mode->max_players)) {
        return fail(error, "`players` has a seat beyond those that game.ini gives");
    }
    if (told.open_seats && !trial->mode->open) {
        return fail(error, "there are `open_seats`, but game.ini lacks join_late = yes");
    }
    return !told.computers || trial->mode->code.autopilot ||
           fail(error, "there are `computers`, but no autopilot");
}

static bool check_drawing_changes_nothing(struct trial *trial, struct error *error)
{
    size_t size = trial->mode->code.state_size;
    uint64_t before = hash_quickly(HASH_START, trial->session.state, size);
    trial_draw(trial);
    return hash_quickly(HASH_START, trial->session.state, size) == before ||
           fail(error, "`draw` changes the state");
}

bool check_reports(struct trial *trial, struct error *error)
{
    bool is_good = true;
    for (int number = 0; number < PLAN_COUNT && is_good; number++) {
        is_good = trial_start(trial, plan_of(trial, number), error);
        while (is_good && trial_step(trial)) {
            is_good = check_status(trial, error) &&
                      check_cues(trial, &trial->output.cues.played, error) &&
                      check_cues(trial, &trial->output.cues.held, error) &&
                      (trial->session.ticks % TICKS_TO_A_LOOK != 0 ||
                       check_drawing_changes_nothing(trial, error));
        }
    }
    return is_good || trial_blame(trial, error);
}

bool check_ending(struct trial *trial, struct error *error)
{
    for (int crowded = 0; crowded < 2; crowded++) {
        if (!trial_start(
                trial,
                (struct trial_plan){HANDS_OFF, crowded, 1, 60 * LONGEST_IDLE_MINUTES, WIDE_CANVAS},
                error)) {
            return trial_blame(trial, error);
        }
        while (trial_step(trial)) {
        }
        if (!trial->session.status.over) {
            return fail(error, "with nobody at the controls, it is not over after %d minutes",
                        LONGEST_IDLE_MINUTES);
        }
    }
    return true;
}

bool check_twists(struct trial *trial, struct error *error)
{
    const struct game_mode *mode = trial->mode;
    for (const struct twist *twist = mode->twists; twist < mode->twists + mode->twist_count;
         twist++) {
        struct trial_plan plan = {HANDS_RANDOM,          true,         1,
                                  trial->setup->seconds, SQUAT_CANVAS, .twist = twist};
        if (!trial_start(trial, plan, error)) {
            return fail(error, "%s: %s", twist->title, error->text);
        }
        while (trial_step(trial)) {
            if (trial->session.ticks % TICKS_PER_SECOND == 0) {
                trial_draw(trial);
            }
        }
        scene_begin(trial->scene, SQUAT_CANVAS.x, SQUAT_CANVAS.y);
        for (int seat = 0; seat < mode->max_players; seat++) {
            game_draw_figure(&trial->session, trial->scene, (struct rect){0, 0, 52, 52}, seat,
                             seat == 0);
        }
    }
    return true;
}
