#include "panels.h"

#include "cast.h"

#include <flipcade/gfx/theme.h>
#include <math.h>

#define GAP 3.0F
#define NARROWEST_SIDE 54.0F
#define WIDEST_COLUMN 96.0F
#define ROOMY_COLUMN 84.0F
#define SCORE_ROW 25.0F
#define STATUS_ROW 15.0F
#define CAST_ROW 44.0F

#define SMALL_TEXT 9.0F
#define LIFE_SCALE 0.62F
#define LIFE_SPACING 11.5F
#define IDLE_ACCENT 0xff4a4390U

struct layout maze_panels_lay_out(struct rect canvas)
{
    float floor = canvas.height - GAME_FOOTER;
    // The outer wall's glow may reach a little into the footer.
    float beside =
        fminf((floor + 2) / FIELD_HEIGHT, (canvas.width - 2 * NARROWEST_SIDE) / FIELD_WIDTH);
    float between =
        fminf((floor - SCORE_ROW - STATUS_ROW - GAP) / FIELD_HEIGHT, canvas.width / FIELD_WIDTH);
    float width = FIELD_WIDTH * fmaxf(beside, between);
    float height = FIELD_HEIGHT * fmaxf(beside, between);
    float left = (canvas.width - width) / 2;
    struct layout layout = {.canvas = canvas, .wide = beside > between};
    if (layout.wide) {
        float column = fminf(left - 2 * GAP, WIDEST_COLUMN);
        float gap = fminf((left - column) / 2, 3 * GAP) - 1;
        layout.field = (struct rect){left, (floor + 2 - height) / 2, width, height};
        layout.before = (struct rect){left - gap - column, GAP, column, floor - GAP - 1};
        layout.after = (struct rect){left + width + gap, GAP, column, floor - GAP - 1};
    } else {
        float spare = floor - height - SCORE_ROW - STATUS_ROW - GAP;
        float top = GAP + SCORE_ROW + spare * 0.58F;
        layout.field = (struct rect){left, top, width, height};
        layout.before = (struct rect){GAP, GAP, canvas.width - 2 * GAP, top - GAP};
        layout.after =
            (struct rect){GAP, top + height, canvas.width - 2 * GAP, floor - top - height};
    }
    return layout;
}

struct scoreboard maze_scoreboard_of(const struct match *match, const struct maze *maze,
                                     int best_score)
{
    struct scoreboard board = {
        .players = match->player_count,
        .turn = match->turn,
        .best = best_score,
        .level = match_player(match)->level,
        .treasure = match->round.level.bonus_kind,
        .dots_eaten = maze->dots - match->round.board.dots_left,
    };
    for (int i = 0; i < board.players; i++) {
        board.scores[i] = match->players[i].score;
        board.lives[i] = match->players[i].lives;
        board.best = max_int(board.best, board.scores[i]);
    }
    return board;
}

// Each cuts a piece off `rest`, and a gap after it.
static struct rect cut_top(struct rect *rest, float height)
{
    struct rect piece = {rest->x, rest->y, rest->width, height};
    rest->y += height + GAP;
    rest->height -= height + GAP;
    return piece;
}

static struct rect cut_left(struct rect *rest, float width)
{
    struct rect piece = {rest->x, rest->y, width, rest->height};
    rest->x += width + GAP;
    rest->width -= width + GAP;
    return piece;
}

static struct label centred(struct rect card, float down, float size, colour ink)
{
    return (struct label){rect_centre(card).x, card.y + down, size, ink,
                          .max_width = card.width - 4};
}

// A card with a heading and a number. Returns the room left under them.
static struct rect describe_figure(struct scene *scene, struct rect card, colour accent,
                                   const char *heading, int number)
{
    bool low = card.height < SCORE_ROW + 5;
    float size = low || card.width < ROOMY_COLUMN ? 13 : 19;
    float heading_at = low ? 7 : 9;
    float number_at = heading_at + size / 2 + (low ? 4 : 5);
    bool idle = accent == IDLE_ACCENT;
    theme_panel(scene, card, accent);
    scene_text(scene, centred(card, heading_at, SMALL_TEXT, idle ? THEME_MUTED : accent), "%s",
               heading);
    scene_text(scene, centred(card, number_at, size, idle ? THEME_MUTED : THEME_WHITE), "%d",
               number);
    cut_top(&card, number_at + size / 2 - GAP);
    return card;
}

static struct rect describe_score(struct scene *scene, struct rect card,
                                  const struct scoreboard *board, int player)
{
    return describe_figure(scene, card, player == board->turn ? theme_player(player) : IDLE_ACCENT,
                           player == 0 ? "PLAYER 1" : "PLAYER 2", board->scores[player]);
}

static void describe_lives(struct scene *scene, struct rect area, int lives)
{
    struct point centre = rect_centre(area);
    bool counted = lives * LIFE_SPACING > area.width - 2;
    int icons = counted ? 1 : lives;
    float x = centre.x - (counted ? 8 : (icons - 1) * LIFE_SPACING / 2);
    for (int i = 0; i < icons; i++) {
        maze_cast_hero(scene, (struct place){x + i * LIFE_SPACING, centre.y, LIFE_SCALE},
                       (struct hero_look){FACE_AJAR});
    }
    if (counted) {
        scene_text(scene, (struct label){x + 8, centre.y, SMALL_TEXT, THEME_WHITE, ALIGN_LEFT},
                   "x%d", lives);
    }
}

// The maze's name over a bar that fills as its dots go.
static void describe_progress(struct scene *scene, struct rect area, const struct plan *maze,
                              float share)
{
    float middle = area.height / 2;
    scene_text(
        scene,
        centred(area, middle - 3, SMALL_TEXT, colour_blended(maze->colour, THEME_WHITE, 0.4F)),
        "%s", maze->name);
    theme_progress_bar(scene, (struct rect){area.x + 5, area.y + middle + 3, area.width - 10, 2.5F},
                       share, maze->colour, 12);
}

static void describe_treasure(struct scene *scene, struct rect card, int kind)
{
    bool roomy = card.width >= ROOMY_COLUMN;
    struct point centre = rect_centre(card);
    theme_panel(scene, card, THEME_VIOLET);
    scene_text(scene, centred(card, 9, SMALL_TEXT, THEME_MUTED), "BONUS");
    maze_cast_treasure(scene, (struct place){centre.x, centre.y, roomy ? 1.7F : 1.5F}, kind);
    scene_text(scene, centred(card, card.height - 10, roomy ? 13 : 11, THEME_GOLD), "%d",
               maze_bonus_points(kind));
}

static void describe_chaser(struct scene *scene, struct rect cell, enum chaser_id id)
{
    const struct character *character = &maze_cast_chasers[id];
    const struct chaser_look look = {MOOD_HUNTING, NO_DIRECTION, 1};
    struct point centre = rect_centre(cell);
    if (cell.width < ROOMY_COLUMN) {
        maze_cast_chaser(scene, (struct place){centre.x, centre.y - 5, 1.3F}, id, look);
        scene_text(scene, centred(cell, cell.height / 2 + 11, SMALL_TEXT, character->colour), "%s",
                   character->name);
        return;
    }
    maze_cast_chaser(scene, (struct place){centre.x - 20, centre.y - 5, 1.3F}, id, look);
    scene_text(scene, (struct label){centre.x - 4, centre.y - 4, 13, character->colour, ALIGN_LEFT},
               "%s", character->name);
    scene_text(scene, centred(cell, cell.height / 2 + 11, SMALL_TEXT, THEME_MUTED), "%s",
               character->habit);
}

static void describe_cast(struct scene *scene, struct rect card, bool upright)
{
    theme_panel(scene, card, THEME_VIOLET);
    struct rect rest = rect_inset(card, 2);
    float share = ((upright ? rest.height : rest.width) + GAP) / CHASERS - GAP;
    for (int id = 0; id < CHASERS; id++) {
        describe_chaser(scene, upright ? cut_top(&rest, share) : cut_left(&rest, share), id);
    }
}

static struct rect describe_sides(struct scene *scene, const struct layout *layout,
                                  const struct scoreboard *board)
{
    struct rect left = layout->before;
    bool roomy = left.width >= ROOMY_COLUMN;
    float card = roomy ? 52 : 46;
    float best = roomy ? 37 : 32;
    float treasure = roomy ? 66 : 60;
    float logo = left.height - card - best - (board->players > 1 ? card : treasure) - 3 * GAP;
    if (!roomy) { // A small logo leaves height for the cards to share.
        float spare = logo - left.width * 0.75F;
        logo -= spare;
        card += spare / 2;
    }
    maze_cast_logo(scene, rect_centre(cut_top(&left, logo)), left.width + 2 * GAP);
    for (int i = 0; i < board->players; i++) {
        describe_lives(scene, describe_score(scene, cut_top(&left, card), board, i),
                       board->lives[i]);
    }
    describe_figure(scene, cut_top(&left, best), THEME_PINK, "BEST", board->best);
    if (board->players == 1) {
        describe_treasure(scene, left, board->treasure);
    }

    struct rect right = layout->after;
    struct rect under_level = describe_figure(scene, cut_top(&right, roomy ? 57 : 52), THEME_GREEN,
                                              "LEVEL", board->level);
    describe_cast(scene, right, true);
    return under_level;
}

static struct rect describe_ends(struct scene *scene, const struct layout *layout,
                                 const struct scoreboard *board)
{
    struct rect above = layout->before;
    float spare = above.height - SCORE_ROW;
    if (spare > 30) {
        float height = fminf(spare - GAP, 70);
        maze_cast_logo(scene, rect_centre(cut_top(&above, spare - GAP)), 2 * height);
    } else {
        cut_top(&above, spare / 2 - GAP);
    }
    above.height = SCORE_ROW;
    float third = (above.width - 2 * GAP) / 3;
    describe_score(scene, cut_left(&above, third), board, 0);
    describe_figure(scene, cut_left(&above, third), THEME_PINK, "BEST", board->best);
    if (board->players > 1) {
        describe_score(scene, above, board, 1);
    } else {
        describe_figure(scene, above, THEME_GREEN, "LEVEL", board->level);
    }

    struct rect below = layout->after;
    struct rect status = cut_top(&below, STATUS_ROW);
    describe_lives(scene, cut_left(&status, third), board->lives[board->turn]);
    struct rect middle = cut_left(&status, third);
    struct point centre = rect_centre(status);
    bool two = board->players > 1;
    maze_cast_treasure(scene, (struct place){centre.x - (two ? 27 : 14), centre.y, 0.9F},
                       board->treasure);
    struct label label = {centre.x - (two ? 17 : 4), centre.y, SMALL_TEXT,
                          two ? THEME_GREEN : THEME_GOLD, ALIGN_LEFT};
    if (two) {
        scene_text(scene, label, "LEVEL %d", board->level);
    } else {
        scene_text(scene, label, "%d", maze_bonus_points(board->treasure));
    }
    if (below.height >= CAST_ROW - 6) {
        describe_cast(scene, cut_top(&below, fminf(below.height - 1, CAST_ROW)), false);
    }
    return middle;
}

// Returns the place for the maze's name.
static struct rect describe_cards(struct scene *scene, const struct layout *layout,
                                  const struct scoreboard *board)
{
    return layout->wide ? describe_sides(scene, layout, board)
                        : describe_ends(scene, layout, board);
}

void maze_panels_describe(struct scene *scene, const struct layout *layout,
                          const struct scoreboard *board, const struct plan *plan, int dots)
{
    scene_fill(scene, (struct fill){layout->canvas, THEME_NIGHT});
    describe_progress(scene, describe_cards(scene, layout, board), plan,
                      (float)board->dots_eaten / dots);
}

void maze_panels_rehearse(struct scene *scene, const struct layout *layout,
                          const struct match *match)
{
    const struct plan_set *set = &match->set;
    // A long number shrinks to fit its card, so each length is a size of its own.
    struct scoreboard board = {.players = match->player_count};
    struct rect name_place = {0};
    for (int digits = 1, number = 8; digits <= 9; digits++, number = number % 100000000 * 10 + 8) {
        board.scores[0] = board.scores[1] = board.best = board.level = number;
        board.lives[0] = board.lives[1] = digits;
        board.treasure = digits % BONUS_KINDS;
        name_place = describe_cards(scene, layout, &board);
    }
    for (int i = 0; i < set->count; i++) {
        describe_progress(scene, name_place, &set->plans[i], 0);
    }
}
