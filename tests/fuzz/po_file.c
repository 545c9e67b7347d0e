// Whatever a PO file holds, its translations are safe to use as formats, and to compose.
#include "gfx/scene/scene.h"
#include "text/text_files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct scene *scene;
    scene = scene ? scene : scene_create();
    struct error error;
    if (language_add("xx", (const char *)data, size, &error) && language_offer("xx", &error)) {
        struct label label = {.size = 9, .max_width = 60};
        scene_begin(scene, 320, 240);
        scene_text(scene, label, "%s HAS %d", "ANN", 5);
        scene_paragraph(scene, label, "LEVEL");
        scene_text(scene, label, translate_plural("%d COIN", "%d COINS", (int)size), (int)size);
    }
    languages_forget();
    return 0;
}
