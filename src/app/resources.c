#include "resources.h"

#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_SOUND_FILE_SIZE (256 << 10)

struct loading {
    struct resources *resources;
    struct machine_report *report;
    const struct game_mode *mode;
    struct game_content *content;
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

static void refuse(struct loading *loading, const struct error *error)
{
    log_warning("%s", error->text);
    if (loading->report->warning_count < MAX_REPORTED) {
        loading->report->warnings[loading->report->warning_count++] = *error;
    }
}

static void override_art(void *context, const char *path)
{
    struct loading *loading = context;
    struct error error;
    if (!renderer_override_art(loading->resources->renderer, path, &error)) {
        refuse(loading, &error);
    }
}

static void load_sounds(void *context, const char *path)
{
    struct loading *loading = context;
    struct bytes text;
    struct error error;
    if (!file_read(path, MAX_SOUND_FILE_SIZE, &text, &error)) {
        refuse(loading, &error);
    } else if (!mixer_load(loading->resources->mixer, text.data, text.size, &error)) {
        fail(&error, "%s: %s", path, error.text);
        refuse(loading, &error);
    }
    free(text.data);
}

bool read_content_file(const struct game_mode *mode, const char *path, struct bytes *contents,
                       struct error *error)
{
    if (!file_read(path, MAX_CONTENT_FILE_SIZE, contents, error)) {
        return false;
    }
    if (!mode->check_content((struct content_file){contents->data, contents->size}, error)) {
        free(contents->data);
        return fail(error, "%s: %s", path, error->text);
    }
    return true;
}

static void add_content(void *context, const char *path)
{
    struct loading *loading = context;
    struct game_content *content = loading->content;
    struct bytes text;
    struct error error;
    if (content->count == MAX_CONTENT_FILES) {
        fail(&error, "%s: left out, as a game takes at most %d files", path, MAX_CONTENT_FILES);
        refuse(loading, &error);
    } else if (read_content_file(loading->mode, path, &text, &error)) {
        content->files[content->count++] = (struct content_file){text.data, text.size};
    } else {
        refuse(loading, &error);
    }
}

static void load_content(struct loading *loading, const char *assets, const struct options *options)
{
    const char *name = loading->mode->content_folder;
    if (name) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%s", assets, name);
        folder_visit(folder, ".txt", add_content, loading);
        path_beside_settings(folder, options, name);
        folder_visit(folder, ".txt", add_content, loading);
    }
}

bool resources_load(struct resources *resources, const char *assets, const struct options *options,
                    struct machine_report *report, struct error *error)
{
    struct loading loading = {resources, report};
    char folder[PATH_MAX];
    *resources = (struct resources){0};

    snprintf(folder, sizeof folder, "%s/art", assets);
    resources->renderer = renderer_create(folder, FONT_PATH, error);
    if (!resources->renderer) {
        return false;
    }
    path_beside_settings(folder, options, "art");
    folder_visit(folder, ".png", override_art, &loading);

    resources->mixer = mixer_create();
    snprintf(folder, sizeof folder, "%s/sounds", assets);
    folder_visit(folder, ".txt", load_sounds, &loading);

    resources->games = allocate(game_type_count * sizeof *resources->games);
    for (int i = 0; i < game_type_count; i++) {
        resources->games[i].type = game_types[i];
        for (int place = 0; place < game_mode_count(game_types[i]); place++) {
            loading.mode = game_types[i]->modes[place];
            loading.content = &resources->games[i].contents[place];
            load_content(&loading, assets, options);
        }
    }
    return true;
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
}
