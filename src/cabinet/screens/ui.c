// Layout, buttons, prompts and the night sky.
#include "ui.h"

#include <assert.h>
#include <flipcade/random.h>

#define COIN_FRAMES 8
#define ARROW_SIZE 12.0F

const struct art logo_art = {"cabinet-logo", 1};
const struct art sparkle_art = {"cabinet-sparkle", 1};
const struct art crown_art = {"cabinet-crown", 1};
static const struct art arrow_art = {"cabinet-arrow", 1};
static const struct art coin_art = {"cabinet-coin", COIN_FRAMES};
static const struct art medal_art = {"cabinet-medal", 1};
static const struct art horizon_art = {"cabinet-horizon", 1};

bool ui_is_tall(const struct scene *scene)
{
    return scene->height > scene->width;
}

struct page ui_page(const struct scene *scene)
{
    float height = fminf(scene->height, 380);
    float width = fminf(scene->width - 20, 380);
    float top = (scene->height - height) / 2;
    float air = (height - CANVAS_SHORT_SIDE) / 14;
    return (struct page){
        .centre = scene->width / 2,
        .heading = top + 17 + air,
        .body = {(scene->width - width) / 2, top + 33 + 2 * air, width, height - 69 - 4 * air},
        .prompt = top + height - 24 - air,
    };
}

struct rect ui_centred(struct rect area, float width, float height)
{
    struct point centre = rect_centre(area);
    return (struct rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

float ui_pulse(float seconds, float rate)
{
    return 0.5F - 0.5F * cosf(seconds * rate * 2 * (float)M_PI);
}

float ui_ease(float seconds, float duration)
{
    float left = 1 - clamp_float(seconds / duration, 0, 1);
    return 1 - left * left * left;
}

struct point ui_wander(int turn)
{
    return (struct point){sinf(turn * 2.4F), sinf(turn * 1.7F)};
}

void ui_sky(const struct view *view, int variation)
{
    struct scene *scene = view->scene;
    if (!scene_begin_backdrop(scene, &horizon_art, variation)) {
        return;
    }
    float depth = scene->height * 0.2F + ui_wander(variation).y * 4;
    float horizon = scene->height - depth;
    colour glow = colour_blended(THEME_DUSK, THEME_PINK, 0.3F);
    scene_fill(scene, (struct fill){{0, 0, scene->width, scene->height}, THEME_NIGHT, THEME_DUSK});
    scene_fill(scene,
               (struct fill){{0, horizon - 60, scene->width, 60}, colour_faded(glow, 0), glow});
    theme_stars(scene, (struct rect){0, 0, scene->width, horizon - 10}, variation,
                (struct rect){0});
    scene_fill(scene, (struct fill){{0, horizon, scene->width, depth}, THEME_DUSK, THEME_NIGHT});
    float height = scene->height * 0.3F;
    scene_sprite(scene,
                 (struct sprite){&horizon_art, .x = scene->width / 2, .y = horizon + height * 0.2F,
                                 .width = fmaxf(scene->width, 430), .height = height});
    scene_end_backdrop(scene);
}

void ui_confetti(const struct view *view)
{
    static const colour tints[] = {THEME_GOLD, THEME_PINK, THEME_CYAN, THEME_GREEN};
    struct scene *scene = view->scene;
    struct random random = random_seeded(1);
    for (int i = 0; i < 28; i++) {
        float x = random_between(&random, 0, 999) / 1000.0F * scene->width;
        float start = random_between(&random, 0, 999);
        float speed = random_between(&random, 14, 34);
        float y = fmodf(start + view->seconds * speed, scene->height + 8) - 4;
        float height = 1 + 2.5F * ui_pulse(view->seconds + start / 100, speed / 30);
        scene_fill(scene, (struct fill){{x + 5 * sinf(view->seconds + start), y, 2.5F, height},
                                        colour_faded(tints[i % COUNT_OF(tints)], 0.7F)});
    }
}

void ui_heading(struct scene *scene, struct point at, colour accent, const char *text)
{
    struct label label = {at.x, at.y + 1.4F, TEXT_HEADING,
                          colour_blended(accent, THEME_NIGHT, 0.6F),
                          .max_width = scene->width - 16};
    scene_text(scene, label, "%s", text);
    label.y = at.y;
    label.colour = accent;
    scene_text(scene, label, "%s", text);
}

void ui_prompt(const struct view *view, struct point at, bool paid)
{
    float pulse = ui_pulse(view->seconds, 0.8F);
    colour tint = colour_blended(paid ? THEME_WHITE : THEME_GOLD, THEME_PINK, pulse * pulse);
    const char *text = paid ? translate("PRESS START") : translate("INSERT COIN");
    float width = fminf(text_width(TEXT_LARGE, text), 180);
    scene_text(view->scene, (struct label){at.x, at.y, TEXT_LARGE, tint, .max_width = 180}, "%s",
               text);
    for (int side = -1; side <= 1; side += 2) {
        float x = at.x + side * (width / 2 + 13);
        if (paid) {
            ui_arrow(view->scene, (struct point){x + side * 3 * pulse, at.y},
                     side < 0 ? ACTION_RIGHT : ACTION_LEFT, THEME_PINK);
        } else {
            scene_sprite(view->scene,
                         (struct sprite){&coin_art, (int)(view->seconds * 10) % COIN_FRAMES, x,
                                         at.y, 16, 16});
        }
    }
}

void ui_arrow(struct scene *scene, struct point at, enum action direction, colour tint)
{
    static const float turns[] = {
        [ACTION_RIGHT] = 0, [ACTION_DOWN] = 0.25F, [ACTION_LEFT] = 0.5F, [ACTION_UP] = 0.75F};
    scene_sprite(scene, (struct sprite){&arrow_art, 0, at.x, at.y, ARROW_SIZE, ARROW_SIZE,
                                        .angle = turns[direction], .tint = tint});
}

void ui_medal(struct scene *scene, struct point at, float size, enum medal medal)
{
    static const colour metals[MEDAL_COUNT] = {0xffd9833fU, 0xffc9d2e3U, THEME_GOLD};
    size = floorf(size); // Each size is kept.
    scene_sprite(scene,
                 (struct sprite){&medal_art, 0, at.x, at.y, size, size, .tint = metals[medal]});
}

void ui_button(struct scene *scene, struct rect area, colour accent, bool lit, const char *text)
{
    float radius = area.height / 2;
    if (lit) {
        scene_fill(scene, (struct fill){rect_inset(area, -1.5F), colour_faded(accent, 0.25F),
                                        .radius = radius + 1.5F});
        scene_fill(scene, (struct fill){area, colour_blended(accent, THEME_WHITE, 0.35F),
                                        colour_blended(accent, THEME_NIGHT, 0.1F), radius});
    } else {
        scene_fill(scene, (struct fill){area, colour_blended(THEME_PANEL, THEME_VIOLET, 0.55F),
                                        .radius = radius});
        scene_fill(scene, (struct fill){rect_inset(area, 0.8F),
                                        colour_blended(THEME_PANEL, THEME_VIOLET, 0.2F),
                                        .radius = radius - 0.8F});
    }
    struct point centre = rect_centre(area);
    scene_text(scene,
               (struct label){centre.x, centre.y, TEXT_BODY,
                              lit ? THEME_NIGHT : colour_blended(THEME_MUTED, THEME_WHITE, 0.5F),
                              .max_width = area.width - 8},
               "%s", text);
}

void ui_outline(struct scene *scene, struct rect area, float width, colour tint)
{
    float right = area.x + area.width - width;
    float bottom = area.y + area.height - width;
    scene_fill(scene, (struct fill){{area.x, area.y, area.width, width}, tint});
    scene_fill(scene, (struct fill){{area.x, bottom, area.width, width}, tint});
    scene_fill(scene, (struct fill){{area.x, area.y, width, area.height}, tint});
    scene_fill(scene, (struct fill){{right, area.y, width, area.height}, tint});
}

static void add_target(const struct view *view, struct touch_target target)
{
    struct touch_map *map = view->touch_map;
    assert(map->count < MAX_TOUCH_TARGETS);
    target.area = scene_rect_to_canvas(view->scene, target.area);
    map->targets[map->count++] = target;
}

void ui_touch_item(const struct view *view, struct rect area, int item)
{
    add_target(view, (struct touch_target){area, .item = item});
}

void ui_touch_action(const struct view *view, struct rect area, enum action action)
{
    add_target(view, (struct touch_target){area, ACTION_BIT(action)});
}
