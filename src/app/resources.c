// Loads our own files and then the owner's. A file that cannot be used gets a warning that says
// why.
#include "resources.h"

#include <errno.h>
#include <flipcade/base/memory.h>
#include <flipcade/base/text.h>
#include <flipcade/base/warnings.h>
#include <flipcade/gfx/text_files.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_SOUND_FILE_SIZE (256 << 10)

struct loading {
    struct resources *resources;
    const char *assets;
    const struct options *options;

    // The folder that is being read.
    const struct folder *folder;
    bool is_owners;
    const struct game_mode *mode;
    struct game_content *content;
};

struct folder {
    const char *name; // In the assets and beside the settings.
    bool in_assets, beside_settings;
    const char *suffixes[3];
    const char *wanted; // What a file there must be.
    bool (*load)(struct loading *loading, const char *path, struct error *error);
};

bool find_assets(char folder[PATH_MAX], struct error *error)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return fail(error, "cannot find the program's own file; is /proc mounted?");
    }
    const char *home = dirname(program);
    const char *const places[] = {ASSETS_FROM_BINDIR, "../../assets"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        snprintf(folder, PATH_MAX, "%s/%s", home, places[i]);
        if (access(folder, X_OK) == 0) {
            return true;
        }
    }
    return fail(error, "no assets in %s/%s; install flipcade again", home, places[0]);
}

static bool load_art(struct loading *loading, const char *path, struct error *error)
{
    return renderer_override_art(loading->resources->renderer, path, error);
}

static bool load_picture(struct loading *loading, const char *path, struct error *error)
{
    struct resources *resources = loading->resources;
    if (resources->picture_count == MAX_PICTURES) {
        return fail(error, "%s: left out, as at most %d pictures are shown", path, MAX_PICTURES);
    }
    struct picture *picture = &resources->pictures[resources->picture_count];
    bool added = renderer_add_picture(resources->renderer, path, picture, error);
    resources->picture_count += added;
    return added;
}

static bool load_font(struct loading *loading __attribute__((unused)), const char *path,
                      struct error *error)
{
    return font_add_fallback(path, error);
}

static bool load_language(struct loading *loading __attribute__((unused)), const char *path,
                          struct error *error)
{
    return language_load(path, error);
}

static bool load_sounds(struct loading *loading, const char *path, struct error *error)
{
    struct bytes text;
    bool loaded = file_read(path, MAX_SOUND_FILE_SIZE, &text, error) &&
                  (mixer_load(loading->resources->mixer, text.data, text.size, error) ||
                   fail(error, "%s: %s", path, error->text));
    free(text.data);
    return loaded;
}

bool read_content_file(const struct game_mode *mode, const char *path, struct bytes *contents,
                       struct error *error)
{
    if (!file_read(path, MAX_CONTENT_FILE_SIZE, contents, error)) {
        return false;
    }
    if (!mode->check_content((struct content_file){contents->data, contents->size}, error)) {
        free(contents->data);
        *contents = (struct bytes){0};
        return fail(error, "%s: %s", path, error->text);
    }
    return true;
}

// A content file's "name" is the only part of it that is shown. It is still played without that.
static void check_content_name(const char *path, struct bytes file)
{
    struct line_reader lines;
    struct error error;
    bool is_text = line_reader_init(&lines, file.data, file.size, &error);
    for (struct span line; is_text && line_reader_next(&lines, &line);) {
        if (span_is(span_trimmed(span_take(&line, '=')), "name")) {
            char name[256];
            snprintf(name, sizeof name, "%.*s", line.length, line.start);
            if (!text_can_be_drawn(name, &error)) {
                warnings_add("files", "%s: in its name, %s", path, error.text);
            }
        }
    }
}

static bool load_content(struct loading *loading, const char *path, struct error *error)
{
    struct game_content *content = loading->content;
    struct bytes text;
    if (content->count == MAX_CONTENT_FILES) {
        return fail(error, "%s: left out, as a game takes at most %d files", path,
                    MAX_CONTENT_FILES);
    }
    if (!read_content_file(loading->mode, path, &text, error)) {
        return false;
    }
    content->files[content->count++] =
        (struct content_file){text.data, text.size, .is_owners = loading->is_owners};
    check_content_name(path, text);
    return true;
}

static bool has_suffix(const struct folder *folder, const char *path)
{
    const char *suffix = strrchr(path, '.');
    for (int i = 0; suffix && i < COUNT_OF(folder->suffixes) && folder->suffixes[i]; i++) {
        if (strcasecmp(suffix, folder->suffixes[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void load_file(void *context, const char *path)
{
    struct loading *loading = context;
    struct error error;
    if (!loading->folder->load(loading, path, &error)) {
        warnings_add("files", "%s", error.text);
    }
}

// A mode's folder may lie inside another's, as "mazes/rush" would.
static bool is_content_folder(const struct loading *loading, const char *path)
{
    for (int game = 0; game < game_type_count; game++) {
        for (int mode = 0; mode < game_mode_count(game_types[game]); mode++) {
            const char *name = game_types[game]->modes[mode]->content_folder;
            char folder[PATH_MAX];
            path_beside_settings(folder, loading->options, name ? name : "");
            if (strcmp(folder, path) == 0) {
                return true;
            }
        }
    }
    return false;
}

static void load_owners_file(void *context, const char *path)
{
    struct loading *loading = context;
    struct stat status;
    if (stat(path, &status) != 0) {
        warnings_add("files", "%s: %s", path, strerror(errno));
    } else if (S_ISREG(status.st_mode) && has_suffix(loading->folder, path)) {
        load_file(loading, path);
    } else if (!is_content_folder(loading, path)) {
        warnings_add("files", "%s: not used, as it is not %s", path, loading->folder->wanted);
    }
}

static void load_folder(struct loading *loading, struct folder folder)
{
    char path[PATH_MAX];
    loading->folder = &folder;
    if (folder.in_assets) {
        snprintf(path, sizeof path, "%s/%s", loading->assets, folder.name);
        loading->is_owners = false;
        folder_visit(path, folder.suffixes[0], load_file, loading);
    }
    if (folder.beside_settings) {
        path_beside_settings(path, loading->options, folder.name);
        if (access(path, F_OK) == 0 && access(path, R_OK | X_OK) != 0) {
            warnings_add("files", "%s: cannot be read as a folder: %s", path, strerror(errno));
        }
        loading->is_owners = true;
        folder_visit(path, "", load_owners_file, loading);
    }
    loading->folder = NULL;
}

static void load_games(struct loading *loading)
{
    struct installed_game *games = allocate(game_type_count * sizeof *games);
    loading->resources->games = games;
    for (int i = 0; i < game_type_count; i++) {
        games[i].type = game_types[i];
        for (int place = 0; place < game_mode_count(game_types[i]); place++) {
            loading->mode = game_types[i]->modes[place];
            loading->content = &games[i].contents[place];
            if (loading->mode->content_folder) {
                load_folder(loading, (struct folder){loading->mode->content_folder,
                                                     true,
                                                     true,
                                                     {".txt"},
                                                     "a text file whose name ends in .txt",
                                                     load_content});
            }
        }
    }
}

bool resources_open(struct resources *resources, const char *assets, const struct options *options,
                    struct error *error)
{
    static const char png[] = "a PNG picture whose name ends in .png";
    static const struct folder folders[] = {
        {"art", false, true, {".png"}, png, load_art},
        {"pictures", false, true, {".png"}, png, load_picture},
        {"fonts", false, true, {".ttf", ".otf", ".ttc"}, "a .ttf, .otf or .ttc font", load_font},
        {"languages", true, true, {".po"}, "a gettext file whose name ends in .po", load_language},
        {"sounds", true, false, {".txt"}, NULL, load_sounds},
    };
    char art[PATH_MAX];
    snprintf(art, sizeof art, "%s/art", assets);
    *resources = (struct resources){.renderer = renderer_create(art, FONT_PATH, error)};
    if (!resources->renderer) {
        return false;
    }
    renderer_go_live(resources->renderer);
    resources->mixer = mixer_create();

    struct loading loading = {resources, assets, options};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        load_folder(&loading, folders[i]);
    }
    load_games(&loading);
    return true;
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
    char assets[PATH_MAX];
    struct resources resources = {0};
    bool opened = find_assets(assets, error) && resources_open(&resources, assets, options, error);
    if (opened) {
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
    for (int i = 0; resources->games && i < game_type_count; i++) {
        for (int place = 0; place < MAX_MODES; place++) {
            const struct game_content *content = &resources->games[i].contents[place];
            for (int file = 0; file < content->count; file++) {
                free((char *)content->files[file].text);
            }
        }
    }
    free(resources->games);
    mixer_destroy(resources->mixer);
    renderer_destroy(resources->renderer);
    languages_forget();
    font_forget_fallbacks();
}
