// Turns scenes into pixels, touching only those that changed.
#pragma once

#include <flipcade/base/surface.h>
#include <flipcade/gfx/scene.h>
#include <flipcade/gfx/viewport.h>

struct renderer;

// Reads the font and every PNG in the folder, so that drawing never waits for the disk. Text needs
// a UTF-8 LC_CTYPE. NULL on failure.
struct renderer *renderer_create(const char *art_folder, const char *font_path,
                                 struct error *error);
void renderer_destroy(struct renderer *renderer);

// Uses an operator's PNG in place of ours of the same name. Call it before drawing.
bool renderer_override_art(struct renderer *renderer, const char *path, struct error *error);

// Needed before drawing. A different viewport throws away all that was scaled.
void renderer_set_viewport(struct renderer *renderer, const struct viewport *viewport);

// Scales what the scene holds, without drawing, so that the frames to come need not.
void renderer_rehearse(struct renderer *renderer, const struct scene *scene);

// Brings the surface, which has the viewport's size, up to date. Returns the pixels written.
// Allocates only for a sprite or a glyph that it has not met. Always give it the same scene object.
int64_t renderer_draw(struct renderer *renderer, const struct scene *scene, struct surface surface);

bool renderer_save_png(struct renderer *renderer, const struct scene *scene, const char *path,
                       struct error *error);
