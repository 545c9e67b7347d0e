// Each card says something that changes in play: how far it is to the best score, to the end of the
// level, to the next treasure and to the extra life. Each is a backdrop of its own, so
// that a bite has little described again.
#include "panels.h"

#include <flipcade/theme.h>
#include <stdio.h>
#include <string.h>

#define GAP 3.0F
#define NARROWEST_SIDE 54.0F
#define WIDEST_COLUMN 88.0F
#define SCORE_ROW 32.0F // The cards above a maze on a tall screen.
#define STATUS_ROW 29.0F
#define BAR_ROOM 7.0F
#define LIFE_SCALE 0.55F
#define LIFE_SPACING 10.5F
#define MOST_LIVES_SHOWN 4
#define TREASURE_SCALE 1.1F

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

static void lay_out_sides(struct layout *layout, float floor, int players)
{
    struct rect field = layout->field;
    float width = fminf(field.x - 2 * GAP, WIDEST_COLUMN);
    float gap = fminf((field.x - width) / 2, 3 * GAP) - 1;
    float card = width >= 80 ? 42 : 36;
    struct rect left = {field.x - gap - width, 2 * GAP, width, floor - 2 * GAP};
    struct rect right = {field.x + field.width + gap, 2 * GAP, width, floor - 2 * GAP};
    layout->logo = cut_top(&left, width / 2 + GAP);
    layout->scores = cut_top(&left, players * (card + 4 + GAP) - GAP);
    layout->best = cut_top(&left, 32);
    layout->level = cut_top(&right, card);
    layout->treasure = cut_top(&right, 36);
    layout->extra_life = cut_top(&right, 32);
    layout->waters[0] = left;
    layout->waters[1] = right;
    layout->waters[0].height -= 14;
    layout->waters[1].height -= 14;
}

static void lay_out_ends(struct layout *layout, struct rect canvas, int players)
{
    struct rect field = layout->field;
    float top = field.y - SCORE_ROW;
    struct rect above = {GAP, top, canvas.width - 2 * GAP, SCORE_ROW};
    struct rect below = {GAP, field.y + field.height, above.width, STATUS_ROW};
    float third = (above.width - 2 * GAP) / 3;
    float logo = fminf(top - GAP, 64);
    if (logo > 24) {
        layout->logo = (struct rect){canvas.width / 2 - logo, (top - logo) / 2, 2 * logo, logo};
    }
    layout->scores = cut_left(&above, players * (third + GAP) - GAP);
    layout->best = cut_left(&above, third);
    layout->level = players == 1 ? above : (struct rect){0};
    if (canvas.height - GAME_FOOTER - below.y < STATUS_ROW) {
        return;
    }
    float share = players == 1 ? (below.width - GAP) / 2 : third;
    layout->level = players == 1 ? layout->level : cut_left(&below, share);
    layout->treasure = cut_left(&below, share);
    layout->extra_life = below;
}

struct layout maze_panels_lay_out(struct rect canvas, int players)
{
    float floor = canvas.height - GAME_FOOTER;
    // The outer wall's shadow may reach a little into the footer.
    float beside =
        fminf((floor + 2) / FIELD_HEIGHT, (canvas.width - 2 * NARROWEST_SIDE) / FIELD_WIDTH);
    float between = fminf((floor - SCORE_ROW - GAP) / FIELD_HEIGHT, canvas.width / FIELD_WIDTH);
    float width = FIELD_WIDTH * fmaxf(beside, between);
    float height = FIELD_HEIGHT * fmaxf(beside, between);
    struct layout layout = {{(canvas.width - width) / 2, (floor + 2 - height) / 2, width, height},
                            beside > between};
    if (layout.wide) {
        lay_out_sides(&layout, floor, players);
    } else {
        float spare = floor - height - SCORE_ROW - GAP;
        layout.field.y =
            GAP + SCORE_ROW + (spare >= STATUS_ROW ? (spare - STATUS_ROW) * 0.7F : spare / 2);
        lay_out_ends(&layout, canvas, players);
    }
    return layout;
}

// A number under a caption, over a bar of lamps.
struct gauge {
    const char *caption;
    int number;
    colour accent;
    int lit, lamps;
};

static void describe_gauge(struct scene *scene, struct rect card, struct gauge gauge)
{
    char value[16];
    snprintf(value, sizeof value, "%d", gauge.number);
    struct rect room =
        theme_figure(scene, card, (struct figure){gauge.caption, value, gauge.accent}, BAR_ROOM);
    theme_progress_bar(scene, (struct rect){room.x + 6, room.y, room.width - 12, 3},
                       (float)gauge.lit / gauge.lamps, gauge.accent, gauge.lamps);
}

// Begins the backdrop of a card, unless it is as it was or has no room.
static bool begin_card(struct scene *scene, const struct classic_state *state, struct rect card,
                       struct gauge gauge)
{
    const int facts[] = {gauge.number, gauge.accent, gauge.lit, state->match.player_count};
    uint64_t key = hash_quickly(state->match.set.fingerprint, facts, sizeof facts);
    return card.height > 0 &&
           scene_begin_backdrop(scene, state,
                                hash_quickly(key, gauge.caption, strlen(gauge.caption)));
}

static void describe_card(struct scene *scene, const struct classic_state *state, struct rect card,
                          struct gauge gauge)
{
    if (begin_card(scene, state, card, gauge)) {
        describe_gauge(scene, card, gauge);
        scene_end_backdrop(scene);
    }
}

static void describe_lives(struct scene *scene, struct rect area, int lives)
{
    struct point centre = {rect_centre(area).x, area.y + area.height / 2 - 1.5F};
    bool counted = lives > MOST_LIVES_SHOWN;
    int icons = counted ? 1 : lives;
    float x = centre.x - (counted ? 8 : (icons - 1) * LIFE_SPACING / 2);
    for (int i = 0; i < icons; i++) {
        maze_cast_hero(scene, (struct place){x + i * LIFE_SPACING, centre.y, LIFE_SCALE},
                       (struct hero_look){FACE_AJAR});
    }
    if (counted) {
        scene_text(scene, (struct label){x + 8, centre.y, TEXT_READABLE, THEME_WHITE, ALIGN_LEFT},
                   "×%d", lives);
    }
}

static void describe_logo(struct scene *scene, const struct layout *layout)
{
    if (layout->logo.height > 0) {
        maze_cast_logo(scene, rect_centre(layout->logo), layout->logo.width + 2 * GAP);
    }
}

static void describe_scores(struct scene *scene, const struct layout *layout,
                            const struct match *match)
{
    struct score_panel panel = {layout->scores, match->player_count,
                                .spare = layout->wide ? 12 : 10};
    int facts[2 * CLASSIC_PLAYERS + 2] = {match->turn, match->player_count};
    for (int i = 0; i < match->player_count; i++) {
        panel.seats[i] = (struct seat_score){i, match->players[i].score, i != match->turn};
        facts[2 + 2 * i] = match->players[i].score;
        facts[3 + 2 * i] = match->players[i].lives;
    }
    if (scene_begin_backdrop(scene, match, hash_quickly(HASH_START, facts, sizeof facts))) {
        struct rect spares[THEME_SEATS];
        describe_logo(scene, layout);
        theme_scores(scene, &panel, spares);
        for (int i = 0; i < match->player_count; i++) {
            describe_lives(scene, spares[i], match->players[i].lives);
        }
        scene_end_backdrop(scene);
    }
}

// The bar fills as the next treasure comes nearer, and is empty once both have been.
static void describe_treasure(struct scene *scene, const struct classic_state *state,
                              struct rect card)
{
    const struct round *round = &state->match.round;
    const int32_t *due = round->level.bonus_dots;
    int eaten = state->match.maze.dots - round->board.dots_left;
    struct gauge gauge = {translate("BONUS"), maze_bonus_points(round->level.bonus_kind),
                          THEME_GOLD, .lamps = 8};
    gauge.lit = round->bonus_ticks > 0 ? gauge.lamps
                : eaten < due[0]       ? gauge.lamps * eaten / due[0]
                : eaten < due[1]       ? gauge.lamps * (eaten - due[0]) / (due[1] - due[0])
                                       : 0;
    if (begin_card(scene, state, card, gauge)) {
        describe_gauge(scene, card, gauge);
        if (card.width >= 70) {
            maze_cast_treasure(
                scene, (struct place){card.x + 12, card.y + card.height / 2 - 1, TREASURE_SCALE},
                round->level.bonus_kind);
        }
        scene_end_backdrop(scene);
    }
}

static int lamps_towards(int score, int goal, int lamps)
{
    return (int)((int64_t)lamps * min_int(score, goal) / goal);
}

void maze_panels_describe(struct scene *scene, const struct layout *layout,
                          const struct classic_state *state, int best_score)
{
    const struct match *match = &state->match;
    const struct plan *plan = match_plan(match);
    const int lamps = 10;
    int score = match_player(match)->score;
    int cleared = lamps * (match->maze.dots - match->round.board.dots_left) / match->maze.dots;
    describe_scores(scene, layout, match);
    if (best_score > 0) {
        describe_card(scene, state, layout->best,
                      (struct gauge){score > best_score ? translate("BEATEN!") : translate("BEST"),
                                     best_score, score > best_score ? THEME_GREEN : THEME_PINK,
                                     lamps_towards(score, best_score, lamps), lamps});
    }
    // A maze's own colour may be too dark for text.
    describe_card(scene, state, layout->level,
                  (struct gauge){plan->name[0] ? plan->name : translate("LEVEL"),
                                 match_player(match)->level,
                                 colour_blended(plan->colour, THEME_WHITE, 0.45F), cleared, lamps});
    describe_treasure(scene, state, layout->treasure);
    if (match->extra_life_score > 0 && !match_player(match)->had_extra_life) {
        describe_card(scene, state, layout->extra_life,
                      (struct gauge){translate("EXTRA LIFE"), match->extra_life_score, THEME_CYAN,
                                     lamps_towards(score, match->extra_life_score, lamps), lamps});
    }
}

void maze_panels_rehearse(struct scene *scene, const struct layout *layout, int players)
{
    struct score_panel panel = {layout->scores, players, {{0}, {1}}};
    describe_logo(scene, layout);
    theme_scores(scene, &panel, NULL);
    describe_lives(scene, layout->scores, 1);
    for (int kind = 0; kind < BONUS_KINDS; kind++) {
        maze_cast_treasure(scene, (struct place){.scale = TREASURE_SCALE}, kind);
    }
}
