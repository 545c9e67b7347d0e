// The test bench of the maze game.
#include "table.h"

#include "base/file.h"
#include "demo_input.h"
#include "unit.h"

#include <stdio.h>

struct game_options usual_options(void)
{
    return (struct game_options){1, 1, 1, 3, 10000, DIFFICULTY_NORMAL, 1};
}

const struct game_content *shipped_content(const struct mode_code *mode)
{
    return real_mode("maze", mode->id)->content;
}

const struct game_content *shipped_mazes(void)
{
    return shipped_content(&maze_classic);
}

bool names(const struct cue_list *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->cues[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

struct table *table_start(struct game_options options, const struct game_content *content)
{
    static struct table table;
    memset(&table, 0, sizeof table);
    struct error error;
    if (!maze_classic.start(&table.state, &options, content, &error)) {
        fail_test("%s", error.text);
    }
    return &table;
}

static void tick_with(struct table *table, struct game_input input)
{
    table->output = (struct game_output){0};
    maze_classic.tick(&table->state, &input, &table->output);
}

void table_tick(struct table *table, int held)
{
    tick_with(table, (struct game_input){.players[0].held = held});
}

void table_autoplay(struct table *table)
{
    tick_with(table, demo_input(&maze_classic, &table->state, &table->pilot));
}

void table_run_to(struct table *table, enum phase phase)
{
    for (int ticks = 0; table->state.match.phase != (int)phase; ticks++) {
        assert_true(ticks < 20000);
        table_tick(table, 0);
    }
}

const struct maze *table_maze(const struct table *table)
{
    return &table->state.match.maze;
}

void draw_lagoon(char drawing[DRAWING_SIZE])
{
    memcpy(drawing, strstr(shipped_mazes()->files[0].text, "####"), DRAWING_SIZE);
}

void draw_over(char drawing[DRAWING_SIZE], int x, int y, const char *letters)
{
    for (int i = 0; letters[i]; i++) {
        drawing[y * ROW_BYTES + x + i] = letters[i];
    }
}

struct game_content content_of(const char *text)
{
    return (struct game_content){1, {{text, strlen(text)}}};
}

struct plan plan_of(const char *text)
{
    struct plan plan;
    struct error error;
    if (!maze_read(&plan, content_of(text).files[0], &error)) {
        fail_test("%s", error.text);
    }
    return plan;
}

struct maze maze_of(const char *text)
{
    struct plan plan = plan_of(text);
    struct maze maze;
    maze_build(&maze, &plan);
    return maze;
}

static bool is_playable(const char *drawing)
{
    struct error error;
    return maze_classic.check_content(content_of(drawing).files[0], &error);
}

void draw_at_random(char drawing[DRAWING_SIZE], struct random *random)
{
    static const char *const house[] = {"###--###", "#HHHHHH#", "#HHHHHH#", "#HHHHHH#", "########"};
    do {
        draw_lagoon(drawing);
        for (int y = 1; y < CLASSIC_ROWS - 1; y++) {
            draw_over(drawing, 0, y,
                      random_one_in(random, 9) ? "~..........................o"
                                               : "#..........................#");
        }
        int left = random_between(random, 0, CLASSIC_COLUMNS - 8);
        int top = random_between(random, 2, CLASSIC_ROWS - 5);
        for (int y = 0; y < COUNT_OF(house); y++) {
            draw_over(drawing, left, top + y, house[y]);
        }
        draw_over(drawing, random_between(random, 1, 25), random_between(random, 1, 29), "SS");
    } while (!is_playable(drawing));

    // Keep each change that the checks allow.
    static const char *const strokes[] = {"#", "#", "##", "###", "#####", "o", "^", ":", " ", "~"};
    for (int tries = 0; tries < 900; tries++) {
        char before[DRAWING_SIZE];
        memcpy(before, drawing, DRAWING_SIZE);
        const char *stroke = strokes[random_between(random, 0, COUNT_OF(strokes) - 1)];
        draw_over(drawing, random_between(random, 0, CLASSIC_COLUMNS - (int)strlen(stroke)),
                  random_between(random, 1, CLASSIC_ROWS - 2), stroke);
        if (!is_playable(drawing)) {
            memcpy(drawing, before, DRAWING_SIZE);
        }
    }
}

const struct maze *lagoon(void)
{
    static struct maze maze;
    if (maze.dots == 0) {
        maze = maze_of(shipped_mazes()->files[0].text);
    }
    return &maze;
}

struct round round_at_level(int level, bool life_lost)
{
    struct level rules = maze_level(level, DIFFICULTY_NORMAL, lagoon()->dots);
    struct board board = maze_board_filled(lagoon());
    board.life_lost = life_lost;
    struct round round;
    maze_round_begin(&round, lagoon(), &rules, &board, 1);
    return round;
}

void put(struct mover *mover, int x, int y, enum direction heading)
{
    *mover = (struct mover){centre_of((struct spot){x, y}), heading};
}

void lock_house(struct round *round, bool with_red)
{
    round->level.idle_limit = INT32_MAX;
    for (int id = PINK; id < CHASERS; id++) {
        round->level.own_limits[id] = INT32_MAX;
    }
    if (with_red) {
        round->chasers[RED] = round->chasers[PINK];
    }
}
