// The maze takes all the room that a strip of cards leaves it. On a cocktail table each seat has a
// card on its own edge of the screen.
#include "scores.h"

#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/rush.h"
#include "../../rules/arena/shoal.h"
#include "show.h"

#include <flipcade/theme.h>
#include <stdarg.h>
#include <stdio.h>

#define GAP 2.0F
#define CARD_HEIGHT 22.0F
#define ROOMY_CARD_HEIGHT 32.0F
#define BELLY_ROOM 6.0F // Under a score in Food Chain.
#define WIDEST_CARD 110.0F
#define SEAT_CARD_WIDTH 76.0F // On a table.
#define HEART_SCALE 0.9F
#define CROWN_SCALE 0.7F

#define ROOM_FOR_FOUR 300.0F // Cards in a strip.
#define BOMB_SCALE 0.8F

static struct rect fitted(struct rect room, struct point size)
{
    float scale = fminf(room.width / size.x, room.height / size.y);
    struct point centre = rect_centre(room);
    return (struct rect){centre.x - size.x * scale / 2, centre.y - size.y * scale / 2,
                         size.x * scale, size.y * scale};
}

static void share_strip(struct rect strip, struct rect *const cards[], int count)
{
    float pitch = fminf((strip.width + GAP) / count, WIDEST_CARD + GAP);
    float left = rect_centre(strip).x - (count * pitch - GAP) / 2;
    for (int i = 0; i < count; i++) {
        *cards[i] = (struct rect){left + i * pitch, strip.y, pitch - GAP, strip.height};
    }
}

static void lay_out_table(struct arena_layout *layout, struct rect room, struct point size,
                          float height, bool in_pond)
{
    struct rect field = layout->field = fitted(rect_inset(room, height), size);
    struct point centre = rect_centre(field);
    float across = centre.y - SEAT_CARD_WIDTH / 2;
    struct rect bottom = {room.x, field.y + field.height, room.width, height};
    struct rect *const row[] = {in_pond ? &layout->clock : &layout->record, &layout->seats[0],
                                in_pond ? &layout->team : &layout->bombs};
    share_strip(bottom, row, COUNT_OF(row));
    layout->team.width = 0;
    layout->seats[1] =
        (struct rect){layout->seats[0].x, field.y - height, layout->seats[0].width, height};
    layout->seats[2] = (struct rect){field.x - height, across, height, SEAT_CARD_WIDTH};
    layout->seats[3] = (struct rect){field.x + field.width, across, height, SEAT_CARD_WIDTH};
}

struct arena_layout maze_arena_lay_out(struct rect canvas, const struct arena *arena, bool cocktail)
{
    struct point size = stage_size(&(struct stage){&arena->maze, arena->tall});
    bool in_pond = arena->mode == MODE_FOOD_CHAIN;
    float extra = in_pond ? BELLY_ROOM : 0;
    struct rect room = {1, 1, canvas.width - 2, canvas.height - GAME_FOOTER};
    struct arena_layout layout = {0};
    if (cocktail && is_crowd(arena)) {
        lay_out_table(&layout, room, size, CARD_HEIGHT + extra, in_pond);
        return layout;
    }

    // The cards grow into any height that the maze cannot use, and the rest goes to the sea.
    float spare = room.height - room.width * size.y / size.x - extra;
    float height = clamp_float(spare - 8, CARD_HEIGHT, ROOMY_CARD_HEIGHT) + extra;
    float margin = clamp_float((spare + extra - height) / 4, 0, 6);
    struct rect strip = {room.x + 1, room.y + margin, room.width - 2, height};
    float top = strip.y + height + margin - 1; // The outer half of the outer wall is only shadow.
    layout.field =
        fitted((struct rect){room.x, top, room.width, room.y + room.height + 1 - top}, size);
    layout.field.y = fminf(layout.field.y, top + (layout.field.y - top) / 2);
    float below = layout.field.y + layout.field.height;
    layout.water = (struct rect){room.x, below, room.width, room.height - below};
    if (in_pond) {
        share_strip(strip,
                    (struct rect *[]){&layout.seats[0], &layout.seats[1], &layout.clock,
                                      &layout.seats[2], &layout.seats[3]},
                    5);
    } else {
        share_strip(strip,
                    (struct rect *[]){&layout.record, &layout.team, &layout.bombs, &layout.speed},
                    strip.width >= ROOM_FOR_FOUR ? 4 : 3);
    }
    return layout;
}

static int seconds_left(const struct arena *arena)
{
    return (arena->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static bool is_hurried(const struct arena *arena)
{
    return arena->clock <= HURRY_TICKS;
}

// Begins the backdrop of a card that depends on these numbers, unless it is as it was.
static bool begin_card(struct scene *scene, const struct arena *arena, struct rect card,
                       const int facts[4])
{
    uint64_t key =
        hash_quickly(hash_quickly(HASH_START, &card, sizeof card), facts, 4 * sizeof *facts);
    return card.width > 0 && scene_begin_backdrop(scene, arena, key);
}

PRINTF_LIKE(5)
static void describe_figure(struct scene *scene, const struct arena *arena, struct rect card,
                            struct figure figure, const char *format, ...)
{
    char value[24];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    figure.value = value;
    if (begin_card(
            scene, arena, card,
            (int[4]){(int)hash_quickly(HASH_START, value, length), figure.accent, arena->round})) {
        theme_figure(scene, card, figure, 0);
        scene_end_backdrop(scene);
    }
}

// A bar that fills towards the largest size, and a crown for each round that has been won.
static void describe_belly(struct scene *scene, struct rect room, const struct arena *arena,
                           const struct fish *fish, int seat)
{
    const int lamps = arena->edition.large_belly / arena->edition.dash_cost;
    float crowns = fish->rounds_won * 7;
    theme_progress_bar(scene, (struct rect){room.x + 5, room.y, room.width - 10 - crowns, 2.5F},
                       (float)fish->belly / arena->edition.large_belly, theme_player(seat), lamps);
    for (int i = 0; i < fish->rounds_won; i++) {
        maze_cast_crown(scene,
                        (struct place){room.x + room.width - 7 - 7 * i, room.y + 1, CROWN_SCALE});
    }
}

static void describe_seat(struct scene *scene, struct rect card, const struct arena *arena,
                          int seat, bool cocktail)
{
    const struct fish *fish = &arena->fish[seat];
    bool in_pond = arena->mode == MODE_FOOD_CHAIN;
    bool person = arena->people & SEAT(seat);
    int score = in_pond ? fish->round_score : arena_team_score(arena);
    if (!(in_pond || person) || !begin_card(scene, arena, card,
                                            (int[4]){score, fish->belly / arena->edition.dash_cost,
                                                     fish->rounds_won, person})) {
        return;
    }
    struct score_panel panel = {scene_turn(scene, card, cocktail ? seat_quarter_turns(seat) : 0),
                                1,
                                {{seat, score, !person, .name = person ? NULL : translate("CPU")}},
                                in_pond ? BELLY_ROOM : 0};
    struct rect spares[THEME_SEATS];
    theme_scores(scene, &panel, spares);
    if (in_pond) {
        describe_belly(scene, spares[0], arena, fish, seat);
    }
    scene_canvas(scene);
    scene_end_backdrop(scene);
}

// A dark plate that fills one of the spine's blocks, with a label, and a place for a bar under it.
struct plate {
    struct label label;
    struct rect bar;
};

static struct plate describe_plate(struct scene *scene, const struct arena_layout *layout,
                                   const struct arena *arena, int row, colour ink)
{
    const struct stage stage = {&arena->maze, arena->tall};
    float scale = layout->field.width / stage_size(&stage).x;
    struct point at = spine_plate_centre(&stage, row);
    struct point size =
        stage_point(&stage, (struct point){SPINE_PLATE.x * scale, SPINE_PLATE.y * scale});
    at = (struct point){layout->field.x + at.x * scale, layout->field.y + at.y * scale};
    size = (struct point){fmaxf(size.x, 21), fmaxf(size.y, 18)};
    scene_fill(scene, (struct fill){{at.x - size.x / 2, at.y - size.y / 2, size.x, size.y},
                                    THEME_NIGHT,
                                    .radius = 3});
    float text = fmaxf((arena->tall ? 13 : 17) * scale, TEXT_READABLE);
    return (struct plate){{at.x, at.y - 3.5F, text, ink, .max_width = size.x - 1},
                          {at.x - size.x / 2 + 3, at.y + text / 3, size.x - 6, 3}};
}

static void describe_spine(struct scene *scene, const struct arena_layout *layout,
                           const struct arena *arena)
{
    int seconds = seconds_left(arena);
    if (begin_card(scene, arena, layout->field, (int[4]){seconds, arena->lives, arena->mode})) {
        struct plate plate = describe_plate(scene, layout, arena, CLOCK_ROW,
                                            is_hurried(arena) ? THEME_RED : THEME_WHITE);
        scene_text(scene, plate.label, "%d:%02d", seconds / 60, seconds % 60);
        if (arena->mode == MODE_RUSH) {
            theme_progress_bar(scene, plate.bar,
                               (float)SECONDS(seconds) / arena->edition.game_ticks, THEME_CYAN, 1);
        }
        for (int i = 0; i < arena->lives && arena->mode == MODE_SHOAL; i++) {
            maze_cast_heart(scene,
                            (struct place){plate.label.x + (i - (TEAM_LIVES - 1) / 2.0F) * 7.5F,
                                           plate.bar.y + 1.5F, HEART_SCALE});
        }
        scene_end_backdrop(scene);
    }

    const struct streak *streak = &arena->streak;
    const int lamps = 6;
    bool at_top = streak_multiplier(streak) == TOP_MULTIPLIER;
    int lit = at_top ? lamps : streak->glimmers * lamps / STREAK_GLIMMERS;
    if (begin_card(scene, arena, layout->field, (int[4]){streak->steps, lit})) {
        struct plate plate = describe_plate(scene, layout, arena, STREAK_ROW,
                                            streak->steps > 0 ? THEME_GOLD : THEME_MUTED);
        theme_progress_bar(scene, plate.bar, (float)lit / lamps, THEME_GOLD, lamps);
        scene_text(scene, plate.label, "×%d", streak_multiplier(streak));
        scene_end_backdrop(scene);
    }
}

static void describe_bombs(struct scene *scene, struct rect card, const struct arena *arena)
{
    if (arena->edition.most_bombs > 0 && begin_card(scene, arena, card, (int[4]){arena->bombs})) {
        theme_figure(scene, card, (struct figure){translate("BOMBS"), "", THEME_PINK}, 0);
        for (int i = 0; i < arena->edition.most_bombs; i++) {
            maze_cast_bomb(scene, (struct place){rect_centre(card).x + 12.0F * (float)(i - 1),
                                                 card.y + 0.7F * card.height, BOMB_SCALE,
                                                 i < arena->bombs ? 0 : 0.82F});
        }
        scene_end_backdrop(scene);
    }
}

void maze_scores_describe(struct scene *scene, const struct arena_layout *layout,
                          const struct arena *arena, const struct game_view *view,
                          int points_withheld)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        describe_seat(scene, layout->seats[seat], arena, seat, view->cocktail);
    }
    if (arena->mode == MODE_FOOD_CHAIN) {
        char round[48];
        snprintf(round, sizeof round, translate("ROUND %d"), arena->round);
        describe_figure(
            scene, arena, layout->clock,
            (struct figure){round, .accent = is_hurried(arena) ? THEME_RED : THEME_CYAN}, "%d",
            seconds_left(arena));
        return;
    }
    int score = arena_team_score(arena) - points_withheld;
    int lead = arena_team_score(arena) - view->record_pace;
    describe_figure(scene, arena, layout->team,
                    (struct figure){is_crowd(arena) ? translate("TEAM") : translate("SCORE"),
                                    .accent = THEME_GOLD},
                    "%d", score);
    if (view->has_pace) {
        describe_figure(
            scene, arena, layout->record,
            (struct figure){lead >= 0 ? translate("AHEAD OF BEST") : translate("BEHIND BEST"),
                            .accent = lead >= 0 ? THEME_GREEN : THEME_ORANGE},
            "%+d", lead);
    } else {
        describe_figure(scene, arena, layout->record,
                        (struct figure){translate("BEST"), .accent = THEME_PINK},
                        view->best_score > 0 ? "%d" : "-", max_int(view->best_score, score));
    }
    describe_bombs(scene, layout->bombs, arena);
    describe_figure(scene, arena, layout->speed,
                    (struct figure){translate("SPEED"), .accent = THEME_CYAN}, "%d%%",
                    arena->speed);
    describe_spine(scene, layout, arena);
}

void maze_scores_rehearse(struct scene *scene, const struct arena *arena, bool cocktail)
{
    maze_cast_heart(scene, (struct place){.scale = HEART_SCALE});
    maze_cast_bomb(scene, (struct place){.scale = BOMB_SCALE});
    for (int seat = 0; seat < MAX_PLAYERS && is_crowd(arena); seat++) {
        struct rect card =
            scene_turn(scene, scene_canvas(scene), cocktail ? seat_quarter_turns(seat) : 0);
        theme_scores(scene, &(struct score_panel){card, 1, {{seat}}}, NULL);
        maze_cast_crown(scene, (struct place){.scale = CROWN_SCALE});
    }
    scene_canvas(scene);
}
