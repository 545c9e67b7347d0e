// The pieces that the cabinet's screens are made of. All of it is in canvas units.
#pragma once

#include "gfx/scene/theme.h"
#include "screen.h"

#include <flipcade/maths.h>
#include <math.h>

#define TEXT_SMALL 9.0F
#define TEXT_BODY 11.0F
#define TEXT_LARGE 15.0F
#define TEXT_HEADING 20.0F
#define TEXT_HUGE 36.0F

#define LINE_HEIGHT 11.0F

extern const struct art logo_art, sparkle_art, crown_art;

// The parts of a page, from the top. They keep together on a tall screen.
struct page {
    float centre, heading;
    struct rect body;
    float prompt;
};

struct page ui_page(const struct scene *scene);
bool ui_is_tall(const struct scene *scene);
struct rect ui_centred(struct rect area, float width, float height);

// From 0 to 1 and back, `rate` times a second.
float ui_pulse(float seconds, float rate);
// From 0 to 1 over `duration`, slowing down.
float ui_ease(float seconds, float duration);
// A different place from -1 to 1 for each turn, which spreads the wear on a screen.
struct point ui_wander(int turn);

// The night sky and its horizon. Each `variation` has other stars.
void ui_sky(const struct view *view, int variation);
void ui_confetti(const struct view *view);

void ui_heading(struct scene *scene, struct point at, colour accent, const char *text);
// PRESS START if the game is paid for, or else INSERT COIN.
void ui_prompt(const struct view *view, struct point at, bool paid);
void ui_arrow(struct scene *scene, struct point at, enum action direction, colour tint);
void ui_medal(struct scene *scene, struct point at, float size, enum medal medal);
// A thing to choose, lit while the cursor is on it.
void ui_button(struct scene *scene, struct rect area, colour accent, bool lit, const char *text);
void ui_outline(struct scene *scene, struct rect area, float width, colour tint);

// Say what a tap on `area` means: the item with that number, from 0, or a press of that action.
void ui_touch_item(const struct view *view, struct rect area, int item);
void ui_touch_action(const struct view *view, struct rect area, enum action action);
