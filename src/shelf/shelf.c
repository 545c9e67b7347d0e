// Lists games' folders, and refuses those that could not be played.
#include "shelf.h"

#include "base/memory.h"
#include "shelved_game.h"

#include <ctype.h>
#include <errno.h>
#include <flipcade/text.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static struct shelved_game *shelved(const struct game_type *game)
{
    return (struct shelved_game *)game;
}

struct shelf *shelf_create(const char *settings_file)
{
    struct shelf *shelf = allocate(sizeof *shelf);
    if (settings_file) {
        shelf->owners_home = strndup(settings_file, basename(settings_file) - settings_file);
    }
    return shelf;
}

static void destroy_game(struct shelved_game *game)
{
    shelved_game_unload(game);
    manifest_finish(&game->manifest);
    free((char *)game->manifest.type.art.path);
    free(game->folder);
    free(game);
}

void shelf_destroy(struct shelf *shelf)
{
    if (!shelf) {
        return;
    }
    for (int i = 0; i < shelf->count; i++) {
        destroy_game(shelved(shelf->games[i]));
    }
    for (int i = 0; i < shelf->refusal_count; i++) {
        free(shelf->refusals[i].name);
        free(shelf->refusals[i].cause);
    }
    free(shelf->owners_home);
    free(shelf);
}

// A FAT partition may give a name in capitals.
static bool take_id(struct shelved_game *game, struct error *error)
{
    char id[NAME_MAX + 1] = "";
    const char *name = basename(game->folder);
    for (int i = 0; name[i] && i < NAME_MAX; i++) {
        id[i] = (char)tolower((unsigned char)name[i]);
    }
    snprintf(game->id, sizeof game->id, "%s", id);
    return check_game_id(id, error) || fail(error, "%s: %s", game->folder, error->text);
}

static bool read_manifest(struct shelved_game *game, struct error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" MANIFEST_NAME, game->folder);
    struct stat status;
    if (stat(path, &status) != 0 ? errno == ENOENT || errno == ENOTDIR : !S_ISREG(status.st_mode)) {
        return fail(error, "%s: not a game, which is a folder with a " MANIFEST_NAME " in it",
                    game->folder);
    }
    struct bytes text = {0};
    bool is_good = take_id(game, error) && file_read(path, MAX_MANIFEST_SIZE, &text, error) &&
                   (manifest_parse(&game->manifest, game->id, text.data, text.size, error) ||
                    fail(error, "%s: %s", path, error->text));
    free(text.data);
    return is_good;
}

static bool begins_with_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && (text[length] == '\0' || text[length] == '-');
}

// A score table is named like "maze-rush-2p", so a game "maze-rush" would share it.
static bool names_a_table_of(const char *id, const struct game_type *game)
{
    static const char *const endings[] = {"2p", "3p", "4p", "tall", "assisted"};
    if (!begins_with_word(id, game->id) || strcmp(id, game->id) == 0) {
        return false;
    }
    const char *rest = id + strlen(game->id) + 1;
    bool is_table = false;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        is_table |= begins_with_word(rest, endings[i]);
    }
    for (int i = 0; i < game_mode_count(game); i++) {
        is_table |= begins_with_word(rest, game->modes[i]->id) ||
                    begins_with_word(game->modes[i]->id, rest);
    }
    return is_table;
}

static bool check_place(const struct shelf *shelf, const struct shelved_game *game,
                        struct error *error)
{
    const struct game_type *type = &game->manifest.type;
    int modes = game_mode_count(type);
    for (int i = 0; i < shelf->count; i++) {
        const struct game_type *other = shelf->games[i];
        modes += game_mode_count(other);
        if (strcmp(type->id, other->id) == 0) {
            return fail(error, "%s: a duplicate of the game in %s; give the folder another name",
                        game->folder, game_folder(other));
        }
        if (names_a_table_of(type->id, other) || names_a_table_of(other->id, type)) {
            return fail(error,
                        "%s: would share a score table with %s; give the folder another name",
                        game->folder, other->id);
        }
    }
    return (shelf->count < MAX_INSTALLED_GAMES && modes <= MAX_INSTALLED_MODES) ||
           fail(error, "%s: left out, as a cabinet holds at most %d games, with %d modes in all",
                game->folder, MAX_INSTALLED_GAMES, MAX_INSTALLED_MODES);
}

static void put_in_order(struct shelf *shelf, const struct shelved_game *game)
{
    int place = shelf->count++;
    for (; place > 0 && shelved(shelf->games[place - 1])->manifest.order > game->manifest.order;
         place--) {
        shelf->games[place] = shelf->games[place - 1];
    }
    shelf->games[place] = &game->manifest.type;
}

const struct game_type *shelf_add(struct shelf *shelf, const char *folder, bool is_owners,
                                  struct error *error)
{
    struct shelved_game *game = allocate(sizeof *game);
    game->folder = strdup(folder);
    game->shelf = shelf;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, library_name);
    if (!read_manifest(game, error) || !check_place(shelf, game, error) ||
        !library_inspect(path, NULL, NULL, error)) {
        destroy_game(game);
        return NULL;
    }
    snprintf(path, sizeof path, "%s/art", folder);
    game->manifest.type.art = (struct art_folder){game->id, strdup(path)};
    game->manifest.type.is_owners = is_owners;
    game->manifest.type.load = shelved_game_load;
    put_in_order(shelf, game);
    return &game->manifest.type;
}

static void refuse(struct shelf *shelf, const char *folder, const struct error *cause)
{
    if (shelf->refusal_count < MAX_REFUSALS) {
        shelf->refusals[shelf->refusal_count++] =
            (struct refusal){strdup(basename(folder)), strdup(cause->text)};
    }
}

struct listing {
    struct shelf *shelf;
    const struct game_type *preferred;
    bool is_owners;
};

static void add_listed(void *context, const char *folder)
{
    const struct listing *listing = context;
    struct error error;
    if (!(listing->preferred && strcasecmp(basename(folder), listing->preferred->id) == 0) &&
        !shelf_add(listing->shelf, folder, listing->is_owners, &error)) {
        refuse(listing->shelf, folder, &error);
    }
}

void shelf_add_all(struct shelf *shelf, const char *folder, bool is_owners,
                   const struct game_type *preferred)
{
    struct error error;
    if (access(folder, F_OK) == 0 && access(folder, R_OK | X_OK) != 0) {
        fail(&error, "%s: cannot be read as a folder: %s", folder, strerror(errno));
        refuse(shelf, folder, &error);
    }
    folder_visit(folder, "", add_listed, &(struct listing){shelf, preferred, is_owners});
}

const struct game_type *shelf_find(const struct shelf *shelf, const char *id)
{
    for (int i = 0; i < shelf->count; i++) {
        if (strcasecmp(shelf->games[i]->id, id) == 0) {
            return shelf->games[i];
        }
    }
    return NULL;
}

const struct game_mode *game_find_mode(const struct game_type *game, const char *id)
{
    for (int i = 0; i < game_mode_count(game); i++) {
        if (strcasecmp(game->modes[i]->id, id) == 0) {
            return game->modes[i];
        }
    }
    return NULL;
}

const char *game_folder(const struct game_type *game)
{
    return shelved(game)->folder;
}
