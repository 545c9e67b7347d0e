// Every mode of every game, played by the autopilot through the cabinet: nothing flashes too fast,
// and all text can be read, in every language.
#include "driver.h"
#include "flashes.h"
#include "legibility.h"
#include "real_games.h"

#include <flipcade/base/memory.h>
#include <flipcade/gfx/renderer.h>
#include <stdlib.h>

#include "unit.h"

// The plain build judges the pictures. Under ASan, which is slow, a sample of the play is enough.
#ifdef __SANITIZE_ADDRESS__
#define PLAY_SECONDS 32
#else
#define PLAY_SECONDS 130
#endif
#define LEVEL_SECONDS 4
#define LEVELS 12

struct trial {
    const struct game_type *game;
    const struct game_mode *mode;
    int players, level, seconds;
    struct point canvas;
    bool cocktail;
};

static struct driver *start(const struct trial *trial)
{
    struct driver *driver = driver_create(real_games(), real_game_count());
    driver->setup.start_game = trial->game;
    driver->setup.start_mode = trial->mode;
    driver->setup.start_players = trial->players;
    driver->setup.start_level = trial->level;
    driver->setup.demo = trial->game ? SKILL_DEMO : SKILL_NONE;
    driver->machine.tall = trial->canvas.y > trial->canvas.x;
    driver_set(driver, trial->cocktail ? "cabinet.cocktail=on" : "cabinet.cocktail=off");
    assert_true(driver_start(driver, "boot"));
    return driver;
}

static bool is_running(const struct driver *driver, const struct trial *trial, int tick)
{
    return tick < trial->seconds * TICKS_PER_SECOND && !(driver->requests & CABINET_FINISHED);
}

static const char *name_of(const struct trial *trial, int tick)
{
    static char name[200];
    snprintf(name, sizeof name, "%s %s for %d from level %d, %.0fx%.0f%s, %.1f s",
             trial->game ? trial->game->id : "attract", trial->game ? trial->mode->id : "cycle",
             trial->players, trial->level, trial->canvas.x, trial->canvas.y,
             trial->cocktail ? " table" : "", (double)tick / TICKS_PER_SECOND);
    return name;
}

// Returns the number of faults, as do the other checks.
static int check_flashes(struct trial trial)
{
    const int width = (int)trial.canvas.x / 2;
    const int height = (int)trial.canvas.y / 2;
    struct viewport viewport = viewport_make((struct viewport_options){width, height});
    struct renderer *renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &(struct error){0});
    struct surface surface = {allocate((size_t)4 * width * height), width, height, 4 * width,
                              .age = 1};
    struct flash_watch *watch = flash_watch_create(width, height);
    struct driver *driver = start(&trial);
    renderer_set_viewport(renderer, &viewport);

    float share = 0;
    int tick = 0;
    for (; is_running(driver, &trial, tick) && share <= FLASHING_SHARE_ALLOWED; tick++) {
        driver_run(driver, 1);
        driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
        renderer_draw(renderer, driver->scene, surface);
        share = flash_watch_add(watch, surface);
    }
    if (share > FLASHING_SHARE_ALLOWED) {
        print_error("%s: %.0f%% of a field flashes\n", name_of(&trial, tick), 100 * share);
    }
    driver_destroy(driver);
    flash_watch_destroy(watch);
    free(surface.pixels);
    renderer_destroy(renderer);
    return share > FLASHING_SHARE_ALLOWED;
}

// A fault that may be passing counts only if it was in the same place at the last look.
static bool is_lasting(const struct text_fault *fault, const struct text_faults *before)
{
    for (const struct text_fault *old = before->list; old < before->list + before->count; old++) {
        if (old->kind == fault->kind && old->at.x == fault->at.x && old->at.y == fault->at.y) {
            return true;
        }
    }
    return fault->kind < TEXT_OFF_SCREEN;
}

// Names each place once, so that a fault in a score does not fill the log.
static void report(const struct text_fault *fault, const char *where)
{
    static struct text_faults known;
    for (const struct text_fault *old = known.list; old < known.list + known.count; old++) {
        if (strcmp(old->description, fault->description) == 0 ||
            (old->kind == fault->kind && old->at.x == fault->at.x && old->at.y == fault->at.y)) {
            return;
        }
    }
    if (known.count < MAX_TEXT_FAULTS) {
        known.list[known.count++] = *fault;
        print_error("%s, %s: %s\n", where, language_code(language_current()), fault->description);
    }
}

// Looks at two moments a second apart, every so often, and in each language by turns.
static int check_text(struct trial trial)
{
    static struct text_faults before;
    struct driver *driver = start(&trial);
    int count = 0;
    for (int tick = 0, look = 0; is_running(driver, &trial, tick); look++) {
        int ticks = look % 2 == 0 ? 20 + look / 2 * 10 : TICKS_PER_SECOND;
        driver_run(driver, ticks);
        tick += ticks;
        if (look % 2 == 0) {
            static int turn;
            assert_true(
                language_offer(language_code(turn++ % language_count()), &(struct error){0}));
            before.count = 0;
        }
        driver_describe(driver, trial.canvas.x, trial.canvas.y);
        assert_int_equal(driver->scene->dropped, 0);
        const struct text_faults *faults = legibility_check(driver->scene);
        for (int i = 0; i < faults->count; i++) {
            if (is_lasting(&faults->list[i], &before)) {
                report(&faults->list[i], name_of(&trial, tick));
                count++;
            }
        }
        before = *faults;
    }
    driver_destroy(driver);
    return count;
}

static int check_every_mode(int (*check)(struct trial trial), struct trial trial, bool crowded)
{
    int faults = 0;
    for (int game = 0; game < real_game_count(); game++) {
        trial.game = real_games()[game];
        for (int i = 0; i < game_mode_count(trial.game); i++) {
            trial.mode = trial.game->modes[i];
            trial.players = crowded ? trial.mode->max_players : trial.mode->min_players;
            faults += check(trial);
        }
    }
    return faults;
}

static const struct point wide = {426, 240}, tall = {240, 426}, square = {320, 240};

TEST(nothing_flashes_too_fast)
{
    struct trial trial = {.level = 1, .seconds = PLAY_SECONDS, .canvas = wide};
    int faults = check_every_mode(check_flashes, trial, true) + check_flashes(trial);
    trial = (struct trial){.level = 10, .seconds = PLAY_SECONDS / 3, .canvas = tall};
    faults += check_every_mode(check_flashes, trial, false);
    // Stone Rain's serpent, whose coils all pass over the same place.
    trial = (struct trial){.level = 15, .seconds = PLAY_SECONDS / 4, .canvas = square};
    faults += check_every_mode(check_flashes, trial, false);
    // The busiest play, in enough pixels to show the stripes of small things that move.
    trial = (struct trial){.level = 19, .seconds = PLAY_SECONDS / 4, .canvas = {640, 480}};
    assert_int_equal(faults + check_every_mode(check_flashes, trial, true), 0);
}

TEST(text_can_be_read_on_every_screen_shape)
{
    const struct point canvases[] = {wide, tall, square, {240, 320}};
    int faults = 0;
    for (int i = 0; i < COUNT_OF(canvases); i++) {
        struct trial trial = {.level = 1, .seconds = PLAY_SECONDS, .canvas = canvases[i]};
        faults += check_every_mode(check_text, trial, true);
        trial.seconds /= 4;
        faults += check_every_mode(check_text, trial, false);
        trial.cocktail = true;
        faults += check_every_mode(check_text, trial, true);
    }
    assert_int_equal(faults, 0);
}

TEST(text_stands_out_from_every_sky)
{
    int faults = 0;
    for (int level = 2; level <= LEVELS; level++) {
        struct trial trial = {.level = level, .seconds = LEVEL_SECONDS, .canvas = square};
        faults += check_every_mode(check_text, trial, true);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_flashes_too_fast),
        cmocka_unit_test(text_can_be_read_on_every_screen_shape),
        cmocka_unit_test(text_stands_out_from_every_sky),
    };
    legibility_load_languages();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    legibility_finish();
    return failed;
}
