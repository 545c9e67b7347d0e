// A renderer with a folder of test art, drawing into memory.
#pragma once

#include "gfx/render/renderer.h"

// What the buffers hold where nothing has been drawn.
#define PADDING 0xa5

// Two frames: solid grey with a white top left quarter, and translucent noise.
extern const struct art test_art;

// Fixtures for a group of tests, which make and remove the folder.
int make_art(void **fixture);
int remove_art(void **fixture);

// The path lasts until the next call.
const char *in_folder(const char *name);
void write_png(const char *name, int width, int height, const uint32_t *pixels);

struct screen {
    struct viewport viewport;
    struct renderer *renderer;
    struct scene *scene;
    struct surface buffers[2];
};

// The scene has been begun, and is begun again after each drawing.
struct screen screen_open(struct viewport_options options, enum pixel_format format);
void screen_close(struct screen *screen);
void screen_draft(struct screen *screen, int buffer, int age);
int64_t screen_draw(struct screen *screen, int buffer, int age);

// Of the first buffer.
uint32_t pixel_at(const struct screen *screen, int x, int y);
