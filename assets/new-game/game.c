// Four hoppers have a minute to catch coins. The button hops, in the air too. Each coin that you
// catch without touching the ground is worth more, and landing on a rival takes some of theirs.
#include <flipcade/drawing.h>
#include <stdlib.h>

// The field. Places are in these units, in fixed point, so that every machine plays alike.
#define WIDTH 320
#define HEIGHT 190
#define REACH UNITS(16)
#define GROUND UNITS(HEIGHT - 18)

#define COINS 3
#define PLAY_TICKS (60 * TICKS_PER_SECOND)
#define END_TICKS (PLAY_TICKS + 2 * TICKS_PER_SECOND)

struct hopper {
    struct vector at, before, speed;
    int score, streak;
    int dazed; // For so many ticks.
    bool was_firing;
};

// All that the game remembers.
struct game {
    struct random random;
    int ticks;
    seat_set people; // The computer plays the other seats.
    struct hopper hoppers[MAX_PLAYERS];
    struct vector coins[COINS];
};

static void place_coin(struct game *game, struct vector *coin)
{
    coin->x = UNITS(random_between(&game->random, 20, WIDTH - 20));
    coin->y = UNITS(random_between(&game->random, 20, HEIGHT - 60));
}

static bool start(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error)
{
    struct game *game = state;
    game->random = random_seeded(options->seed);
    game->people = options->seats;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct vector at = {UNITS(40 + 80 * seat), GROUND};
        game->hoppers[seat] = (struct hopper){at, at};
    }
    for (int i = 0; i < COINS; i++) {
        place_coin(game, &game->coins[i]);
    }
    return true;
}

static bool touch(struct vector a, struct vector b)
{
    return abs(a.x - b.x) < REACH && abs(a.y - b.y) < REACH;
}

static void move(struct hopper *hopper, int held, struct game_output *output)
{
    held = hopper->dazed > 0 ? 0 : held;
    hopper->dazed = max_int(hopper->dazed - 1, 0);
    if ((held & HELD_FIRE) && !hopper->was_firing) {
        hopper->speed.y = -UNITS(3);
        cues_play(&output->cues, "hop");
    }
    hopper->was_firing = held & HELD_FIRE;
    int way = !!(held & HELD_RIGHT) - !!(held & HELD_LEFT);
    hopper->speed.x += (UNITS(2 * way) - hopper->speed.x) / 10;
    hopper->speed.y += UNITS(1) / 8;

    hopper->at = vector_sum(hopper->at, hopper->speed);
    hopper->at.x = clamp_int(hopper->at.x, UNITS(10), UNITS(WIDTH - 10));
    hopper->at.y = clamp_int(hopper->at.y, UNITS(10), GROUND);
    if (hopper->at.y == UNITS(10) || hopper->at.y == GROUND) {
        hopper->speed.y = 0;
        hopper->streak = hopper->at.y == GROUND ? 0 : hopper->streak;
    }
}

static void collide(struct game *game, struct hopper *hopper, struct game_output *output)
{
    for (int i = 0; i < COINS && hopper->dazed == 0; i++) {
        if (touch(hopper->at, game->coins[i])) {
            hopper->streak = min_int(hopper->streak + 1, 5);
            hopper->score += 10 * hopper->streak;
            cue_list_add(&output->cues.played, (struct cue){"coin", 2.0F * hopper->streak});
            place_coin(game, &game->coins[i]);
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS && hopper->dazed == 0; seat++) {
        struct hopper *rival = &game->hoppers[seat];
        if (hopper->speed.y > 0 && rival->dazed == 0 && touch(hopper->at, rival->at) &&
            rival->at.y - hopper->at.y > REACH / 2) {
            int loot = min_int(rival->score, 30);
            *rival = (struct hopper){rival->at, rival->before, .score = rival->score - loot,
                                     .dazed = 50};
            hopper->score += loot;
            hopper->speed.y = -UNITS(3);
            output->rumble[seat] = (struct rumble){70, 200};
            cues_play(&output->cues, "stomp");
        }
    }
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct game *game = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct hopper *hopper = &game->hoppers[seat];
        if (input->players[seat].held & HELD_JOIN) {
            game->people |= SEAT(seat);
            hopper->score = 0;
        }
        hopper->before = hopper->at;
        if (game->ticks < PLAY_TICKS) {
            move(hopper, input->players[seat].held, output);
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS && game->ticks < PLAY_TICKS; seat++) {
        collide(game, &game->hoppers[seat], output);
    }
    game->ticks++;
}

static struct game_status status(const void *state)
{
    const struct game *game = state;
    seat_set others = FIRST_SEATS(MAX_PLAYERS) & ~game->people;
    struct game_status status = {.players = game->people,
                                 .open_seats = others,
                                 .computers = others,
                                 .final_ticks = END_TICKS - game->ticks,
                                 .over = game->ticks >= END_TICKS};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        status.scores[seat] = game->hoppers[seat].score;
        status.levels[seat] = 1;
    }
    return status;
}

// Each goes for a coin of its own. Poorer players stop to think more often.
static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    const struct game *game = state;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct vector way = vector_between(game->hoppers[seat].at, game->coins[seat % COINS]);
        int beat = game->ticks + 23 * seat;
        if (skills[seat] != SKILL_NONE && beat % 100 >= 2 * skill_reaction_ticks(skills[seat])) {
            input->players[seat].held = (way.x < 0 ? HELD_LEFT : HELD_RIGHT) |
                                        (way.y < 0 && beat % 14 == 0 ? HELD_FIRE : 0);
        }
    }
}

// art/hopper.png has three frames side by side: sitting, hopping and dazed.
static const struct art hopper_art = {"hopper", 3};

static void draw_hopper(const struct game *game, int seat, float blend, struct scene *scene)
{
    const struct hopper *hopper = &game->hoppers[seat];
    struct point at =
        point_between(vector_to_point(hopper->before), vector_to_point(hopper->at), blend);
    int frame = hopper->dazed > 0 ? 2 : hopper->speed.y < 0;
    scene_sprite(scene, (struct sprite){&hopper_art, frame, at.x, at.y, 24, 24,
                                        .mirror = hopper->speed.x < 0, .tint = theme_player(seat)});
    if (game->people & SEAT(seat)) {
        scene_sprite(scene, theme_player_shape(seat, (struct point){at.x, at.y - 17}, 7));
    }
}

static void draw(const void *state, const struct game_view *view, struct scene *scene)
{
    const struct game *game = state;
    struct rect canvas = scene_canvas(scene);
    if (scene_begin_backdrop(scene, &hopper_art, 0)) { // What never moves is drawn only once.
        scene_fill(scene, (struct fill){canvas, THEME_NIGHT, THEME_DUSK});
        theme_stars(scene, (struct rect){0, 40, canvas.width, canvas.height - 60}, 1,
                    (struct rect){0});
        scene_end_backdrop(scene);
    }
    struct score_panel panel = {{4, 3, canvas.width - 8, 26}, MAX_PLAYERS};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        panel.seats[seat] = (struct seat_score){seat, game->hoppers[seat].score,
                                                .name = game->people & SEAT(seat) ? NULL : "CPU"};
    }
    theme_scores(scene, &panel, NULL);
    theme_progress_bar(scene, (struct rect){4, 32, canvas.width - 8, 3},
                       1 - (float)game->ticks / PLAY_TICKS, THEME_GOLD, 1);

    scene_fit_into(scene, (struct rect){0, 38, canvas.width, canvas.height - 38 - GAME_FOOTER},
                   WIDTH, HEIGHT);
    scene_fill(scene,
               (struct fill){{0, 0, WIDTH, HEIGHT}, colour_faded(THEME_BLUE, 0.15F), .radius = 6});
    scene_fill(scene, (struct fill){{0, HEIGHT - 8, WIDTH, 8}, THEME_GREEN, THEME_CHASER, 4});
    for (int i = 0; i < COINS; i++) {
        struct point at = vector_to_point(game->coins[i]);
        scene_fill(scene, (struct fill){{at.x - 6, at.y - 6, 12, 12}, THEME_GOLD, THEME_ORANGE, 6});
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        draw_hopper(game, seat, view->blend, scene);
    }
    scene_canvas(scene);
    if (game->ticks >= PLAY_TICKS) {
        SCENE_SHADOWED_TEXT(
            scene, ((struct label){canvas.width / 2, canvas.height / 2, 26, THEME_WHITE}), "TIME!");
    }
}

static const struct mode_code classic = {
    .id = "classic",
    .state_size = sizeof(struct game),
    .start = start,
    .tick = tick,
    .status = status,
    .draw = draw,
    .autopilot = autopilot,
};

FLIPCADE_GAME(.modes = {&classic});
