// A game with only what is compulsory: it scores for ten seconds. Each macro gives it one fault.
#include <flipcade/game.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct plain {
    int ticks, score;
    int *own_score;
};

#ifdef TELLS
// Says so when any of its code is run.
__attribute__((constructor)) static void tell(void)
{
    fputs("game code ran\n", stderr);
}
#endif

static bool start(void *state, const struct game_options *options __attribute__((unused)),
                  const struct game_content *content __attribute__((unused)),
                  struct error *error __attribute__((unused)))
{
    *(struct plain *)state = (struct plain){.score = 5};
#ifdef POINTS_INTO_ITSELF
    ((struct plain *)state)->own_score = &((struct plain *)state)->score;
#endif
    return true;
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct plain *game = state;
    game->ticks++;
    *(game->own_score ? game->own_score : &game->score) +=
        input->players[0].held & HELD_FIRE ? 2 : 1;
    output->rumble[0] = (struct rumble){0};
#if defined(REMEMBERS)
    static int calls;
    game->score += ++calls / 1000;
#elif defined(ALLOCATES)
    void *volatile memory = malloc(1);
    free(memory);
#elif defined(ROLLS_DICE)
    game->score += rand() % 2;
#elif defined(MISSPELLS_A_SOUND)
    cues_play(&output->cues, "bang");
#elif defined(BEEPS)
    cues_play(&output->cues, "eat-a");
#elif defined(CRASHES)
    if (game->ticks == 100) {
        abort();
    }
#elif defined(EXITS)
    exit(0);
#elif defined(SLEEPS)
    for (;;) {
        pause();
    }
#elif defined(HANGS)
    alarm(1); // So that the test need not wait for as long as a user would.
    for (;;) {
    }
#elif defined(NEEDS_MORE)
    void function_of_a_later_release(void);
    function_of_a_later_release();
#endif
}

static struct game_status status(const void *state)
{
    const struct plain *game = state;
    struct game_status status = {.scores = {game->score}, .over = game->ticks >= 600};
#if defined(NEVER_ENDS)
    status.over = false;
#elif defined(RAVES)
    status = (struct game_status){{INT32_MAX, -1}, {-1}, ~0U, ~0U, -1, ~0U, 99, 99, 99, ~0U,
                                  status.over};
#endif
    return status;
}

static void draw(const void *state, const struct game_view *view __attribute__((unused)),
                 struct scene *scene)
{
    const struct plain *game = state;
    struct label label = {100, 100, 12, THEME_WHITE, .max_width = 120};
#if defined(FLASHES)
    scene_fill(scene,
               (struct fill){{0, 0, 200, 80}, game->ticks % 8 < 4 ? THEME_WHITE : THEME_NIGHT});
#elif defined(CUTS_TEXT)
    label.max_width = 20;
#elif defined(DAWDLES)
    for (int layer = 0; layer < 16; layer++) {
        scene_fade(scene, 0.1F + 0.01F * (float)(game->ticks % 2));
    }
#elif defined(SHOWS_A_LOGO)
    static const struct art logo = {"logo", 1};
    scene_sprite(scene, (struct sprite){&logo, 0, 100, 50, 80, 40});
#endif
    scene_text(scene, label, "LEVEL %d", game->score);
}

#ifdef IS_OLDER
// As if `hash` had been added since: what lies there is not the game's.
static const struct mode_code classic = {
    "classic", sizeof(struct plain), start, tick, status, draw, (uint64_t(*)(const void *))1};
const struct game_code flipcade_game = {1,
                                        offsetof(struct game_code, draw_poster),
                                        offsetof(struct mode_code, hash),
                                        {&classic},
                                        (page_drawer *)1};
#else
#ifdef IS_NEWER
#undef FLIPCADE_INTERFACE
#define FLIPCADE_INTERFACE 999
#endif
static const struct mode_code classic = {"classic", sizeof(struct plain), start, tick, status,
                                         draw};
FLIPCADE_GAME(.modes = {&classic});
#endif
