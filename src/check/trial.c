// Starts a trial's game, and makes up its input.
#include "trial.h"

#include "game/challenge.h"
#include "game/game_calls.h"

#include <unistd.h>

// A call that takes this long has hung.
#define PATIENCE_SECONDS 10
#define TICKS_TO_A_CHANGE 12
#define TICKS_TO_A_JOIN (5 * TICKS_PER_SECOND)
#define LONGEST_ROLL 60

void trial_init(struct trial *trial, const struct check_setup *setup, const struct game_mode *mode)
{
    *trial = (struct trial){setup, mode, .scene = scene_create()};
    session_init(&trial->session);
}

void trial_finish(struct trial *trial)
{
    session_finish(&trial->session);
    scene_destroy(trial->scene);
}

void trial_note_progress(void)
{
    alarm(PATIENCE_SECONDS);
}

bool trial_start(struct trial *trial, struct trial_plan plan, struct error *error)
{
    const struct game_mode *mode = trial->mode;
    trial_note_progress();
    trial->plan = plan;
    trial->plan.hands =
        plan.hands == HANDS_SKILLED && !mode->code.autopilot ? HANDS_RANDOM : plan.hands;
    trial->random = random_seeded(trial->setup->seed + plan.level);
    trial->input = (struct game_input){0};
    const struct twist plain = {.first_level = plan.level, .terms = STANDARD_TERMS};
    struct challenge challenge = {0, trial->setup->game, mode, plan.twist ? plan.twist : &plain,
                                  trial->setup->seed};
    struct game_options options = challenge_options(&challenge);
    options.seats = FIRST_SEATS(plan.crowded ? mode->max_players : mode->min_players);
    options.tall = mode->has_tall_field && plan.canvas.y > plan.canvas.x;
    static char text[MAX_CONTENT_FILE_SIZE];
    struct game_content content = challenge_content(&challenge, text);
    // Backdrops are kept by their keys, which a new game may use again.
    scene_begin(trial->scene, 0, 0);
    return session_start(&trial->session, trial->setup->game, mode, &options, &content, error);
}

// A stick, now and then an analogue one, and in a mode that takes one a trackball or a finger.
static struct player_input random_input(struct random *random, const struct game_mode *mode)
{
    int x = random_between(random, -1, 1);
    int y = random_between(random, -1, 1);
    struct player_input input = {(x < 0 ? HELD_LEFT : 0) | (x > 0 ? HELD_RIGHT : 0) |
                                 (y < 0 ? HELD_UP : 0) | (y > 0 ? HELD_DOWN : 0)};
    input.held |= random_one_in(random, 2) ? HELD_FIRE : 0;
    input.held |= mode->has_second_button && random_one_in(random, 3) ? HELD_SECOND_BUTTON : 0;
    if (random_one_in(random, 4)) {
        input.stick_x = (int8_t)(x * random_between(random, 1, STICK_FULL));
        input.stick_y = (int8_t)(y * random_between(random, 1, STICK_FULL));
    } else if (mode->steering != STEER_BY_DIRECTION && random_one_in(random, 3)) {
        input.pointing = random_one_in(random, 2);
        int low = input.pointing ? 0 : -LONGEST_ROLL;
        int high = input.pointing ? POINTER_SPAN - 1 : LONGEST_ROLL;
        input.pointer_x = (int16_t)random_between(random, low, high);
        input.pointer_y = (int16_t)random_between(random, low, high);
    }
    return input;
}

// The seed picks the corner. A third of the time they stray, and so they keep moving about in it.
static struct player_input crowding_input(struct trial *trial, struct player_input last)
{
    bool left = trial->setup->seed & 1, top = trial->setup->seed & 2;
    struct player_input input = {(left ? HELD_LEFT : HELD_RIGHT) | (top ? HELD_UP : HELD_DOWN)};
    if (random_one_in(&trial->random, 3)) {
        input = (struct player_input){random_input(&trial->random, trial->mode).held & ~HELD_FIRE};
    }
    input.held |= ~last.held & HELD_FIRE;
    return input;
}

static void move_hands(struct trial *trial)
{
    const struct game_status *status = &trial->session.status;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player_input *input = &trial->input.players[seat];
        if (trial->plan.hands == HANDS_CROWDING && (status->players & SEAT(seat))) {
            *input = random_one_in(&trial->random, TICKS_TO_A_CHANGE / 2)
                         ? crowding_input(trial, *input)
                         : *input;
        } else if (trial->plan.hands != HANDS_RANDOM || !(status->players & SEAT(seat))) {
            *input = (struct player_input){0};
        } else if (random_one_in(&trial->random, TICKS_TO_A_CHANGE) || (input->held & HELD_JOIN)) {
            *input = random_input(&trial->random, trial->mode);
        }
    }
    session_autopilot(&trial->session, trial->plan.hands == HANDS_SKILLED ? SKILL_DEMO : SKILL_NONE,
                      &trial->input);
    for (int seat = 0; seat < MAX_PLAYERS && trial->plan.hands == HANDS_RANDOM; seat++) {
        if ((status->open_seats & SEAT(seat)) && random_one_in(&trial->random, TICKS_TO_A_JOIN)) {
            trial->input.players[seat] = (struct player_input){HELD_JOIN};
        }
    }
}

bool trial_step(struct trial *trial)
{
    struct session *session = &trial->session;
    if (session->status.over || session->ticks >= (int64_t)trial->plan.seconds * TICKS_PER_SECOND) {
        return false;
    }
    trial_note_progress();
    move_hands(trial);
    trial->output = (struct game_output){0};
    session_step(session, &trial->input, &trial->output);
    return true;
}

void trial_draw(struct trial *trial)
{
    struct scene *scene = trial->scene;
    bool is_attended = trial->plan.hands != HANDS_SKILLED;
    struct game_view view = {1, .cocktail = trial->plan.cocktail, .unattended = !is_attended,
                             .invited = is_attended ? trial->session.status.open_seats : 0};
    scene_begin(scene, trial->plan.canvas.x, trial->plan.canvas.y);
    game_draw(&trial->session, &view, scene);
    scene_text(scene,
               (struct label){scene->width / 2, scene->height - GAME_FOOTER / 2, TEXT_READABLE,
                              THEME_MUTED},
               "FREE PLAY");
    scene_end(scene);
}

bool trial_blame(const struct trial *trial, struct error *error)
{
    static const char *const hands[] = {[HANDS_OFF] = "no input",
                                        [HANDS_RANDOM] = "random input",
                                        [HANDS_CROWDING] = "everybody in one corner",
                                        [HANDS_SKILLED] = "the autopilot"};
    const struct trial_plan *plan = &trial->plan;
    return fail(error, "%s (at %.1f s of a game for %d from level %d, with %s, on %.0fx%.0f%s)",
                error->text, (double)trial->session.ticks / TICKS_PER_SECOND,
                seat_count(trial->session.options.seats), plan->level, hands[plan->hands],
                plan->canvas.x, plan->canvas.y, plan->cocktail ? " as a table" : "");
}
