// Scores and other readings: in panels beside the field, above and below it, or along its top.
#include "view.h"

#include <flipcade/gfx/theme.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define GAP 3.0F
#define WIDEST_SIDE_PANEL 76.0F
#define STRIP_HEIGHT 32.0F
#define DIGIT_WIDTH 0.6F

struct reading {
    const char *caption;
    colour colour;
    char value[16];
};

struct readings {
    int count;
    struct reading items[4];
};

// The scores go in the first panel, and the state of the level in the second.
struct panels {
    struct rect scores, level;
    struct rect logo;
    struct rect road; // To the next boss; empty where there is no room.
};

static struct panels wide_panels(const struct layout *layout)
{
    float width = fminf(layout->field.x - GAP, WIDEST_SIDE_PANEL);
    float height = GROUND_LEVEL - 2 * GAP;
    float left = layout->field.x - 1 - width;
    float logo_height = width / LOGO_ASPECT + 2 * GAP;
    return (struct panels){
        .logo = {left, GAP, width, logo_height},
        .scores = {left, GAP + logo_height, width, height - logo_height},
        .level = {layout->field.x + layout->field.width + 1, GAP, width, height},
    };
}

static struct panels tall_panels(const struct layout *layout)
{
    float width = layout->canvas.width - 2 * GAP;
    float field_end = layout->field.y + layout->field.height;
    float room_above = layout->field.y - GAP;
    float room_below = layout->canvas.height - GAME_FOOTER - GAP - field_end;
    float top_height = clamp_float(room_above * 0.3F, STRIP_HEIGHT, 44);
    float road_height = room_below >= 2 * STRIP_HEIGHT + 12 ? STRIP_HEIGHT : 0;
    return (struct panels){
        .logo = {GAP, 2 * GAP, width, room_above - top_height - 3 * GAP},
        .scores = {GAP, layout->field.y - top_height, width, top_height},
        .level = {GAP, field_end, width, room_below - road_height},
        .road = {GAP, field_end + room_below - road_height + GAP, width, road_height - GAP},
    };
}

static struct panels panels_of(const struct layout *layout)
{
    return layout->shape == LAYOUT_WIDE ? wide_panels(layout) : tall_panels(layout);
}

static void add_road(struct scene *scene, struct rect area, int level)
{
    int reached = (level - 1) % BOSS_EVERY;
    float stride = area.width / BOSS_EVERY;
    struct point at = {area.x + stride / 2, rect_centre(area).y};
    theme_panel(scene, area, THEME_VIOLET);
    for (int i = 0; i < BOSS_EVERY - 1; i++) {
        colour ink = i == reached ? THEME_GOLD : i < reached ? THEME_GREEN : THEME_MUTED;
        scene_fill(scene, (struct fill){{at.x + 12, at.y - 1, stride - 24, 2},
                                        i < reached ? ink : colour_faded(THEME_MUTED, 0.3F),
                                        .radius = 1});
        scene_text(scene, (struct label){at.x, at.y, TEXT_MEDIUM, ink}, "%d", level - reached + i);
        at.x += stride;
    }
    scene_sprite(scene, look_boss_badge(level_boss(level), at));
}

void view_panels(struct scene *scene, const struct layout *layout, int level)
{
    if (layout->shape == LAYOUT_COMPACT) {
        return;
    }
    struct panels panels = panels_of(layout);
    theme_panel(scene, panels.scores, THEME_VIOLET);
    theme_panel(scene, panels.level, THEME_VIOLET);
    if (panels.road.height > 0) {
        add_road(scene, panels.road, level);
    }
    scene_sprite(scene,
                 look_logo(rect_centre(panels.logo),
                           fminf(panels.logo.width + GAP, panels.logo.height * LOGO_ASPECT)));
}

static void add_reading(struct readings *readings, const char *caption, colour ink,
                        const char *prefix, long long value)
{
    struct reading *reading = &readings->items[readings->count++];
    *reading = (struct reading){caption, ink};
    snprintf(reading->value, sizeof reading->value, "%s%lld", prefix, value);
}

static int best_score(const struct shot *shot)
{
    const struct player *players = shot->battle->players;
    return max_int(shot->view->best_score, max_int(players[0].score, players[1].score));
}

static struct readings score_readings(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    bool together = battle->options.players > 1;
    struct readings readings = {0};
    add_reading(&readings, together ? "PLAYER 1" : "SCORE", theme_player(0), "",
                battle->players[0].score);
    if (together) {
        add_reading(&readings, "PLAYER 2", theme_player(1), "", battle->players[1].score);
    }
    add_reading(&readings, "BEST", THEME_WHITE, "", best_score(shot));
    int threshold = battle->options.extra_life_score;
    long long next_spare = (battle->thresholds_passed + 1LL) * threshold;
    if (threshold > 0 && next_spare <= MAX_SCORE) {
        add_reading(&readings, "SPARE AT", THEME_GREEN, "", next_spare);
    }
    return readings;
}

static struct readings level_readings(const struct battle *battle)
{
    struct readings readings = {0};
    int shots = bunkers_shots(battle);
    add_reading(&readings, "LEVEL", THEME_WHITE, "", battle->level);
    add_reading(&readings, "POINTS", THEME_PINK, "x", battle->plan.multiplier);
    if (battle->boss.body.live) {
        add_reading(&readings, "BOSS", THEME_ORANGE, "", battle->boss.health);
    } else {
        add_reading(&readings, "STONES", THEME_ORANGE, "",
                    battle->boulders_to_come + hazards_boulder_count(battle));
    }
    add_reading(&readings, "SHOTS", shots > LOW_SHOTS ? THEME_CYAN : THEME_RED, "", shots);
    return readings;
}

static float size_that_fits(const char *digits, struct rect cell)
{
    float needed = DIGIT_WIDTH * strlen(digits);
    if (cell.height >= 40 && needed * TEXT_LARGE <= cell.width - GAP) {
        return TEXT_LARGE;
    }
    return needed * TEXT_MEDIUM <= cell.width - GAP ? TEXT_MEDIUM : TEXT_SMALL;
}

static void fill_panel(struct scene *scene, struct rect panel, const struct readings *readings,
                       const char *widest_usual)
{
    bool column = panel.height > panel.width;
    struct rect cell = panel;
    *(column ? &cell.height : &cell.width) /= readings->count;
    for (int i = 0; i < readings->count; i++) {
        const struct reading *reading = &readings->items[i];
        struct point at = rect_centre(cell);
        float size =
            fminf(size_that_fits(widest_usual, cell), size_that_fits(reading->value, cell));
        scene_text(scene, (struct label){at.x, at.y - 2.5F - size / 3, TEXT_SMALL, THEME_MUTED},
                   "%s", reading->caption);
        scene_text(scene, (struct label){at.x, at.y + 5.5F, size, reading->colour}, "%s",
                   reading->value);
        if (i > 0) {
            struct rect rule = column ? (struct rect){cell.x + 8, cell.y, cell.width - 16, 0.6F}
                                      : (struct rect){cell.x, cell.y + 7, 0.6F, cell.height - 14};
            scene_fill(scene, (struct fill){rule, colour_faded(THEME_MUTED, 0.3F)});
        }
        *(column ? &cell.y : &cell.x) += column ? cell.height : cell.width;
    }
}

static void add_top_line(const struct shot *shot)
{
    const struct battle *battle = shot->battle;
    struct scene *scene = shot->scene;
    const float margin = 7;
    const float y = 9;
    // Boulders pass behind the words.
    scene_fill(scene, (struct fill){{0, 0, scene->width, 2 * y + 4},
                                    colour_faded(THEME_NIGHT, 0.9F),
                                    colour_faded(THEME_NIGHT, 0)});
    scene_text(scene, (struct label){margin, y, TEXT_MEDIUM, theme_player(0), ALIGN_LEFT}, "%d",
               battle->players[0].score);
    scene_text(scene, (struct label){scene->width / 2, y, TEXT_SMALL, THEME_WHITE},
               "LEVEL %d   x%d", battle->level, battle->plan.multiplier);
    struct label right = {scene->width - margin, y, TEXT_MEDIUM, theme_player(1), ALIGN_RIGHT};
    if (battle->options.players > 1) {
        scene_text(scene, right, "%d", battle->players[1].score);
    } else {
        right.size = TEXT_SMALL;
        right.colour = THEME_MUTED;
        scene_text(scene, right, "BEST %d", best_score(shot));
    }
}

void view_readings(const struct shot *shot)
{
    if (shot->layout.shape == LAYOUT_COMPACT) {
        add_top_line(shot);
        return;
    }
    struct panels panels = panels_of(&shot->layout);
    struct readings scores = score_readings(shot);
    struct readings level = level_readings(shot->battle);
    if (shot->layout.shape == LAYOUT_TALL) {
        // Again, in front: boulders come out from behind it.
        theme_panel(shot->scene, panels.scores, THEME_VIOLET);
    }
    fill_panel(shot->scene, panels.scores, &scores, "000000");
    fill_panel(shot->scene, panels.level, &level, "00");
}
