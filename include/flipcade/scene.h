// A scene is one picture, as a list of things. It knows nothing of pixels: the renderer compares
// it with the scene before and repaints the difference, so a game draws everything every frame.
#pragma once

#include <flipcade/error.h>
#include <flipcade/geometry.h>
#include <flipcade/language.h>
#include <stdint.h>

// The canvas is the visible screen, upright, scaled so that its shorter side has this length.
// One unit is thus one pixel at 320x240.
#define CANVAS_SHORT_SIDE 240.0F

// The least size of text, in canvas units. It can be read at 320x240, and its capitals are 26
// pixels high at 1080p.
#define TEXT_READABLE 9.0F
// From one line of a paragraph to the next, as a share of the text's size.
#define LINE_SPACING (11.0F / 9.0F)

#define SPRITE_ANGLES 32

// 0xAARRGGBB, not premultiplied.
typedef uint32_t colour;

// "hero" is art/hero.png in the game's folder, with `frames` equal cells side by side.
// Define each once, as a constant: it is recognised by its address.
struct art {
    const char *name;
    int frames;
};

// Each combination of art, frame, size, angle, mirror and tint is scaled once and kept, so take
// them from a small set. Position and fade cost nothing.
struct sprite {
    const struct art *art;
    int frame;
    float x, y; // The centre.
    float width, height;
    float angle; // Clockwise, in turns; rounded to one of SPRITE_ANGLES.
    bool mirror; // Left for right, before turning.
    bool tile;   // Each edge snaps to a pixel, so that neighbours meet without a seam.
    colour tint; // Unless 0, mid-grey becomes this colour; black and white stay.
    float fade;  // From 0, solid, to 1, gone.
};

enum align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT };

// How a line of UTF-8 is shown. A capital is about 0.65 of `size` high. Each size of each letter
// is drawn once and kept, so do not animate sizes.
struct label {
    float x, y; // y is the middle of the capitals.
    float size;
    colour colour;
    enum align align;
    // Unless 0, longer text is made to fit: it shrinks as far as TEXT_READABLE, then its letters
    // get narrower, and at last its end is cut off.
    float max_width;
    enum rotation turn; // Clockwise, about (x, y).
};

struct fill {
    struct rect area;
    colour colour;
    colour bottom; // Unless 0, the colour shades to this one.
    float radius;  // Of the corners.
};

// How the units that a view draws in lie on the canvas.
struct scene_units {
    float scale;
    struct point origin;
    enum rotation turn;
};

struct scene;

// The whole canvas, in canvas units, whatever units are in use.
struct rect scene_bounds(const struct scene *scene);

// The units in use, to be put back later.
struct scene_units scene_units(const struct scene *scene);
void scene_set_units(struct scene *scene, struct scene_units units);

// Changes units so that (0, 0) to (width, height) is centred in `area`, as large as fits.
void scene_fit_into(struct scene *scene, struct rect area, float width, float height);

// Turns the units clockwise, so that what is drawn next faces another side of a table. Returns
// `area` in the new units. Fills still shade from the top of the canvas to its bottom.
struct rect scene_turn(struct scene *scene, struct rect area, enum rotation turn);

// Goes back to canvas units, and returns the canvas.
struct rect scene_canvas(struct scene *scene);

// A backdrop is what seldom changes. It is kept as pixels, and lies under the foreground and over
// any earlier backdrop of this frame; beneath them all is black. If `owner` (any address of the
// caller's) and `key` are what they were at this place in the last frame, this returns false and
// the backdrop stays. Otherwise describe it afresh, and end it.
bool scene_begin_backdrop(struct scene *scene, const void *owner, uint64_t key);
void scene_end_backdrop(struct scene *scene);

void scene_fill(struct scene *scene, struct fill fill);
void scene_sprite(struct scene *scene, struct sprite sprite);

// Darkens all that has been drawn so far: not at all with 0, and wholly with 1.
void scene_fade(struct scene *scene, float darkness);

// One line. The format is a message, and is translated (see language.h); the arguments are not.
void scene_text(struct scene *scene, struct label label, const char *format, ...) PRINTF_LIKE(3);

// The same, broken at newlines and into lines no longer than the label's max_width. The label
// places the first line. Returns the height.
float scene_paragraph(struct scene *scene, struct label label, const char *format, ...)
    PRINTF_LIKE(3);

// These measure text as it is given, with the font that will draw it.
float text_width(float size, const char *text);
float paragraph_height(float size, float width, const char *text);

// Says where the playing field is, so that a touch can be traced back to it.
void scene_mark_field(struct scene *scene, struct rect field);

// Multiplies the alpha.
colour colour_faded(colour base, float opacity);
colour colour_blended(colour from, colour to, float share);
