// Reads a game's translations, library, sounds and content, when they are first needed.
#include "base/memory.h"
#include "base/running_game.h"
#include "base/warnings.h"
#include "file_kind.h"
#include "shelf.h"
#include "shelved_game.h"
#include "sound/bank.h"
#include "text/text_files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static void load_inside(struct shelved_game *game, const char *name, const struct file_kind *kind,
                        void *context)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", game->folder, name);
    load_files(path, kind, context);
}

static bool load_language(void *translations, const char *path, struct error *error)
{
    return translations_load(translations, path, error);
}

static void load_words(struct shelved_game *game)
{
    static const struct file_kind kind = {
        {".po"}, "a gettext file whose name ends in .po", load_language};
    game->manifest.type.translations = game->translations = translations_create();
    load_inside(game, "languages", &kind, game->translations);
}

static bool load_sound_file(void *bank, const char *path, struct error *error)
{
    struct bytes text;
    bool loaded =
        file_read(path, MAX_SOUND_FILE_SIZE, &text, error) &&
        (bank_load(bank, text.data, text.size, error) || fail(error, "%s: %s", path, error->text));
    free(text.data);
    return loaded;
}

static void load_sounds(struct shelved_game *game)
{
    static const struct file_kind kind = {
        {".txt"}, "a text file whose name ends in .txt", load_sound_file};
    game->manifest.type.sounds = game->sounds = allocate(sizeof *game->sounds);
    load_inside(game, "sounds", &kind, game->sounds);
}

struct content_loading {
    const struct shelved_game *game;
    const struct game_mode *mode;
    struct game_content *content;
};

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
                warnings_add(FILES_TOPIC, "%s: in its name, %s", path, error.text);
            }
        }
    }
}

static bool load_content_file(void *context, const char *path, struct error *error)
{
    const struct content_loading *loading = context;
    const struct mode_code *code = &loading->mode->code;
    struct game_content *content = loading->content;
    struct bytes text;
    if (content->count == MAX_CONTENT_FILES) {
        return fail(error, "%s: left out, as a game takes at most %d files", path,
                    MAX_CONTENT_FILES);
    }
    if (!file_read(path, MAX_CONTENT_FILE_SIZE, &text, error)) {
        return false;
    }
    struct content_file file = {text.data, text.size};
    game_enter(&loading->game->manifest.type);
    bool is_accepted = !code->check_content || code->check_content(file, error);
    game_leave();
    if (!is_accepted) {
        free(text.data);
        return fail(error, "%s: %s", path, error->text);
    }
    content->files[content->count++] = file;
    check_content_name(path, text);
    return true;
}

// Whether `path` is `folder` in `home`, or leads to it.
static bool leads_to(const char *path, const char *home, const char *joint, const char *folder)
{
    char whole[PATH_MAX];
    snprintf(whole, sizeof whole, "%s%s%s/", home ? home : "", joint, folder ? folder : "");
    size_t length = strlen(path);
    return folder && strncmp(path, whole, length) == 0 && whole[length] == '/';
}

// One mode's folder may lie inside another's, as "mazes/wings" does.
static bool is_content_folder(void *context, const char *path)
{
    const struct shelved_game *game = ((const struct content_loading *)context)->game;
    bool found = false;
    for (int i = 0; i < game_mode_count(&game->manifest.type); i++) {
        const struct game_mode *mode = &game->manifest.modes[i];
        found |= leads_to(path, game->folder, "/", mode->content_folder) ||
                 leads_to(path, game->shelf->owners_home, "", mode->owners_folder);
    }
    return found;
}

static void load_content(struct shelved_game *game, int place)
{
    static const struct file_kind kind = {
        {".txt"}, "a text file whose name ends in .txt", load_content_file, is_content_folder};
    struct game_mode *mode = &game->manifest.modes[place];
    mode->content = game->contents[place] = allocate(sizeof *mode->content);
    struct content_loading loading = {game, mode, game->contents[place]};
    if (mode->content_folder) {
        load_inside(game, mode->content_folder, &kind, &loading);
    }
    int own_files = mode->content->count;
    if (mode->owners_folder && game->shelf->owners_home) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", game->shelf->owners_home, mode->owners_folder);
        load_files(path, &kind, &loading);
    }
    mode->owners_files = mode->content->count - own_files;
}

static void load_data(struct shelved_game *game)
{
    load_sounds(game);
    for (int place = 0; place < game_mode_count(&game->manifest.type); place++) {
        load_content(game, place);
    }
}

// A game that was built against an earlier version has shorter structs. What they lack is zero.
static void copy_known(void *to, size_t our_size, const void *from, size_t their_size)
{
    memset(to, 0, our_size);
    memcpy(to, from, their_size < our_size ? their_size : our_size);
}

static bool take_mode_code(struct game_mode *mode, const struct game_code *code,
                           struct error *error)
{
    struct mode_code *taken = &mode->code;
    for (int i = 0; i < MAX_MODES && code->modes[i]; i++) {
        copy_known(taken, sizeof *taken, code->modes[i], code->mode_size);
        if (!taken->id || strcmp(taken->id, mode->id) != 0) {
            continue;
        }
        if (!taken->start || !taken->tick || !taken->status || !taken->draw) {
            return fail(error, "the mode %s needs all of start, tick, status and draw", mode->id);
        }
        for (int twist = 0; twist < mode->twist_count; twist++) {
            if (mode->twists[twist].has_new_content && !taken->make_content) {
                return fail(error, "the mode %s needs make_content for a twist", mode->id);
            }
        }
        return (taken->state_size > 0 && taken->state_size <= MAX_STATE_SIZE &&
                taken->pilot_size <= MAX_STATE_SIZE) ||
               fail(error,
                    "the mode %s needs a state_size, and neither that nor its pilot_size may pass "
                    "%d",
                    mode->id, MAX_STATE_SIZE);
    }
    return fail(error, "has no mode with the id \"%s\", which " MANIFEST_NAME " lists", mode->id);
}

static bool load_code(struct shelved_game *game, struct error *error)
{
    struct game_type *type = &game->manifest.type;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", game->folder, library_name);
    const struct game_code *code = library_open(&game->library, path, error);
    if (!code) {
        return false;
    }
    copy_known(&type->code, sizeof type->code, code, code->size);
    for (int i = 0; i < game_mode_count(type); i++) {
        if (!take_mode_code(&game->manifest.modes[i], &type->code, error)) {
            return fail(error, "%s: %s", path, error->text);
        }
    }
    return true;
}

void game_withdraw(const struct game_type *type, const char *cause)
{
    struct shelved_game *game = (struct shelved_game *)type;
    game->manifest.type.fault = game->fault = strdup(cause);
    warnings_add(GAMES_TOPIC, "%s", cause);
}

void shelved_game_load(const struct game_type *type, enum game_part part)
{
    struct shelved_game *game = (struct shelved_game *)type;
    if (!game->translations) {
        load_words(game);
    }
    struct error error;
    if (part >= GAME_CODE && !game->library.handle && !game->fault) {
        game_enter(type); // A library can run code as it is loaded.
        bool is_loaded = load_code(game, &error);
        game_leave();
        if (!is_loaded) {
            game_withdraw(type, error.text);
        }
    }
    if (part == GAME_WHOLE && !game->sounds && !game->fault) {
        load_data(game);
    }
}

void shelved_game_unload(struct shelved_game *game)
{
    for (int place = 0; place < MAX_MODES; place++) {
        struct game_content *content = game->contents[place];
        for (int i = 0; content && i < content->count; i++) {
            free((char *)content->files[i].text);
        }
        free(content);
    }
    free(game->sounds);
    translations_destroy(game->translations);
    library_close(&game->library);
    free(game->fault);
}

void shelf_check_files(const struct shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        const struct shelved_game *listed = (const struct shelved_game *)shelf->games[i];
        struct shelved_game trial = {listed->manifest, .folder = listed->folder, .shelf = shelf};
        load_words(&trial);
        load_data(&trial);
        shelved_game_unload(&trial);
    }
}
