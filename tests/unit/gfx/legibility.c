// Starts the checks when they are first needed.
#include "legibility.h"

#include "base/file.h"
#include "base/log.h"
#include "text/text_files.h"

#include <stdlib.h>

static bool is_started;

const struct text_faults *legibility_check(const struct scene *scene)
{
    struct error error;
    if (!is_started && !text_faults_start(ASSET_DIR "/art", FONT_PATH, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    is_started = true;
    return text_faults_find(scene);
}

int legibility_report(const struct scene *scene, const char *where)
{
    const struct text_faults *faults = legibility_check(scene);
    for (int i = 0; i < faults->count; i++) {
        log_error("%s: %s", where, faults->list[i].description);
    }
    return faults->count;
}

static void load_language(void *context __attribute__((unused)), const char *path)
{
    struct error error;
    if (!language_load(path, false, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
}

void legibility_load_languages(void)
{
    folder_visit(ASSET_DIR "/languages", ".po", load_language, NULL);
}

void legibility_finish(void)
{
    languages_forget();
    text_faults_finish();
    is_started = false;
}
