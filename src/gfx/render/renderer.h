// Turns scenes into pixels, touching only those that changed. Pictures are decoded and scaled on a
// thread of the renderer's own.
#pragma once

#include "base/surface.h"
#include "gfx/scene/scene.h"
#include "viewport.h"

struct renderer;

// Lists the folder's PNG files, each of which is read when it is first shown. NULL on failure.
// With no font, it uses those that are open.
struct renderer *renderer_create(const char *art_folder, const char *font_path,
                                 struct error *error);
void renderer_destroy(struct renderer *renderer);

// An owner's PNG, in place of ours of the same name or as a picture of its own. Call these before
// drawing. They check the header; damage further in is found later, and gets a warning. `folder`
// is that of the game whose picture is replaced, or NULL for the cabinet's.
bool renderer_override_art(struct renderer *renderer, const struct art_folder *folder,
                           const char *path, struct error *error);
bool renderer_add_picture(struct renderer *renderer, const char *path, struct picture *picture,
                          struct error *error);

// Until this is called, every frame waits for its sprites. After it, the first that can be seen
// does. The others leave a new sprite out, but only for a few frames.
void renderer_go_live(struct renderer *renderer);
// Has the next frame that can be seen wait too.
void renderer_insist_on_art(struct renderer *renderer);
// Whether the latest frame did, so that its cost says nothing of the next.
bool renderer_has_waited(const struct renderer *renderer);

// Needed before drawing. A different viewport throws away all that was scaled.
void renderer_set_viewport(struct renderer *renderer, const struct viewport *viewport);

// Has the scene's sprites made in the background, and kept, so that they are ready when shown.
void renderer_rehearse(struct renderer *renderer, const struct scene *scene);

// Waits until the background work is done. For a headless run, whose clock does not wait for it.
void renderer_finish_work(struct renderer *renderer);

// Brings the surface, which has the viewport's size, up to date. Returns the pixels written.
// Allocates nothing. Always give it the same scene object.
int64_t renderer_draw(struct renderer *renderer, const struct scene *scene, struct surface surface);

// The same for a guess at the next frame. renderer_draw() must come next, on the same surface, and
// paints only where the guess was wrong.
int64_t renderer_draft(struct renderer *renderer, const struct scene *scene,
                       struct surface surface);

// Where the last frame may differ from the one before, for a display that uploads only that. The
// boxes may overlap, and last until the next frame is drawn.
struct box_list renderer_changes(const struct renderer *renderer);

// Always waits for its sprites.
bool renderer_save_png(struct renderer *renderer, const struct scene *scene, const char *path,
                       struct error *error);
