// Loads our own files and then the owner's. A file that cannot be used gets a warning that says
// why.
#include "resources.h"

#include "base/warnings.h"
#include "shelf/file_kind.h"
#include "sound/bank.h"
#include "storage/disk.h"
#include "text/text_files.h"

#include <stdlib.h>
#include <string.h>

// An owner's "maze-hero.png" replaces the picture "hero" of the game "maze".
static bool load_art(void *context, const char *path, struct error *error)
{
    struct renderer *renderer = ((struct resources *)context)->renderer;
    const struct art_folder *folder = NULL;
    for (int i = 0; i < installed_games->count; i++) {
        const struct art_folder *art = &installed_games->games[i]->art;
        size_t length = strlen(art->game);
        if (strncasecmp(basename(path), art->game, length) == 0 && basename(path)[length] == '-') {
            if (renderer_override_art(renderer, art, path, error)) {
                return true;
            }
            folder = art;
        }
    }
    return !folder && renderer_override_art(renderer, NULL, path, error);
}

static bool load_picture(void *context, const char *path, struct error *error)
{
    struct resources *resources = context;
    if (resources->picture_count == MAX_PICTURES) {
        return fail(error, "%s: left out, as at most %d pictures are shown", path, MAX_PICTURES);
    }
    struct picture *picture = &resources->pictures[resources->picture_count];
    bool added = renderer_add_picture(resources->renderer, path, picture, error);
    resources->picture_count += added;
    return added;
}

static bool load_font(void *context __attribute__((unused)), const char *path, struct error *error)
{
    return font_add_fallback(path, error);
}

static bool load_our_language(void *context __attribute__((unused)), const char *path,
                              struct error *error)
{
    return language_load(path, false, error);
}

static bool load_owners_language(void *context __attribute__((unused)), const char *path,
                                 struct error *error)
{
    return language_load(path, true, error);
}

static bool load_sounds(void *context, const char *path, struct error *error)
{
    struct resources *resources = context;
    struct bytes text;
    bool loaded = file_read(path, MAX_SOUND_FILE_SIZE, &text, error) &&
                  (mixer_load(resources->mixer, text.data, text.size, error) ||
                   fail(error, "%s: %s", path, error->text));
    free(text.data);
    return loaded;
}

// The build leaves files of its own among the assets.
static bool is_anything(void *context __attribute__((unused)),
                        const char *path __attribute__((unused)))
{
    return true;
}

bool resources_open(struct resources *resources, const struct options *options, struct error *error)
{
    static const char picture[] = "a picture whose name ends in .png, .jpg or .jpeg";
    static const struct {
        const char *name;
        bool is_owners; // Beside the settings, and not among the assets.
        struct file_kind kind;
    } folders[] = {
        {"languages", false, {{".po"}, NULL, load_our_language, is_anything}},
        {"sounds", false, {{".txt"}, NULL, load_sounds, is_anything}},
        {"art", true, {{".png", ".jpg", ".jpeg"}, picture, load_art}},
        {"pictures", true, {{".png", ".jpg", ".jpeg"}, picture, load_picture}},
        {"fonts", true, {{".ttf", ".otf", ".ttc"}, "a .ttf, .otf or .ttc font", load_font}},
        {"languages",
         true,
         {{".po"}, "a gettext file whose name ends in .po", load_owners_language}},
    };
    *resources = (struct resources){0};
    char assets[PATH_MAX], path[PATH_MAX];
    if (!find_assets(options, assets, error)) {
        return false;
    }
    snprintf(path, sizeof path, "%s/art", assets);
    resources->renderer = renderer_create(path, FONT_PATH, error);
    if (!resources->renderer) {
        return false;
    }
    renderer_go_live(resources->renderer);
    resources->mixer = mixer_create();

    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i].is_owners) {
            path_beside_settings(path, options, folders[i].name);
        } else {
            snprintf(path, sizeof path, "%s/%s", assets, folders[i].name);
        }
        load_files(path, &folders[i].kind, resources);
    }
    for (int i = 0; i < installed_games->refusal_count; i++) {
        warnings_add(GAMES_TOPIC, "%s", installed_games->refusals[i].cause);
    }
    return installed_games->count > 0 ||
           fail(error, "no games in %s/games; install flipcade again", assets);
}

// The first renderer has warned of any file that cannot be used.
static void load_art_again(void *resources, const char *path)
{
    load_art(resources, path, &(struct error){0});
}

struct renderer *resources_second_renderer(const struct options *options)
{
    char assets[PATH_MAX], folder[PATH_MAX];
    struct error error;
    if (!find_assets(options, assets, &error)) {
        return NULL;
    }
    struct resources second = {renderer_create(path_join(assets, "art").text, NULL, &error)};
    path_beside_settings(folder, options, "art");
    if (second.renderer) {
        folder_visit(folder, "", load_art_again, &second);
    }
    return second.renderer;
}

void resources_check_text(const struct settings *settings)
{
    struct error error;
    bool is_good = text_can_be_drawn(settings->cabinet_message, &error) ||
                   fail(&error, "cabinet.message: %s", error.text);
    warnings_set("message", is_good ? NULL : error.text);
}

bool resources_check(const struct options *options, const struct settings *settings,
                     struct error *error)
{
    struct resources resources;
    bool opened = resources_open(&resources, options, error);
    if (opened) {
        shelf_check_files(installed_games);
        // Given a screen, the renderer reads the owner's pictures to their ends.
        struct viewport viewport = viewport_make((struct viewport_options){640, 480});
        renderer_set_viewport(resources.renderer, &viewport);
        renderer_finish_work(resources.renderer);
        resources_check_text(settings);
        if (!language_offer(settings->cabinet_language, error)) {
            warnings_add("language", "cabinet.language: %s", error->text);
        }
    }
    resources_finish(&resources);
    return opened;
}

void resources_finish(struct resources *resources)
{
    mixer_destroy(resources->mixer);
    renderer_destroy(resources->renderer);
    languages_forget();
    font_forget_fallbacks();
}
