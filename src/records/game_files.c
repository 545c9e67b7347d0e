// The games that wait for the disk, and the worker's steps on their files.
#include "game_files.h"

#include "base/memory.h"
#include "ledger/score_rows.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// A game may begin while those before it take no more than this.
#define WAITING_SIZE ((size_t)8 << 20)
#define BUFFER_SIZE (WAITING_SIZE + RECORDER_CAPACITY)

void save_file_name(char name[STORE_NAME_SIZE], int number)
{
    if (number == 0) {
        snprintf(name, STORE_NAME_SIZE, "game.save");
    } else {
        snprintf(name, STORE_NAME_SIZE, "game-%d.save", number);
    }
}

void game_files_init(struct game_files *files)
{
    *files = (struct game_files){.buffer = allocate(BUFFER_SIZE)};
}

void game_files_finish(struct game_files *files)
{
    free(files->buffer);
    *files = (struct game_files){0};
}

void game_files_begin(struct game_files *files, const struct recorder *recorder)
{
    if (files->recorder) {
        // The recorder has left its game for another, so there is nothing more to copy.
        files->games[files->count - 1].now.has_ended = true;
        files->recorder = NULL;
    }
    const struct waiting_game *last = files->count > 0 ? &files->games[files->count - 1] : NULL;
    char *data = last ? last->data + last->now.size : files->buffer;
    if (files->count == MAX_WAITING_GAMES || (size_t)(data - files->buffer) > WAITING_SIZE) {
        return;
    }
    files->games[files->count++] = (struct waiting_game){.data = data, .save_name = NO_SAVE_NAME};
    files->recorder = recorder;
    game_files_follow(files);
}

void game_files_resume(struct game_files *files, const struct recorder *recorder, int save_name,
                       bool has_bad_tail)
{
    assert(files->count == 0);
    game_files_begin(files, recorder);
    files->games[0].save_name = save_name;
    files->games[0].stored = recorder->size;
    files->games[0].needs_rewrite = has_bad_tail;
}

void game_files_follow(struct game_files *files)
{
    const struct recorder *recorder = files->recorder;
    struct waiting_game *game = recorder ? &files->games[files->count - 1] : NULL;
    if (game && recorder->size > game->now.size) {
        size_t size = game->now.size;
        memcpy(game->data + size, recorder->data + size, recorder->size - size);
        game->now.size = recorder->size;
        files->has_news = true;
    }
}

bool game_files_end(struct game_files *files, struct replay_key replay)
{
    if (!files->recorder) {
        return false;
    }
    game_files_follow(files);
    struct waiting_game *game = &files->games[files->count - 1];
    game->now.has_ended = true;
    game->now.replay = replay;
    files->recorder = NULL;
    files->has_news = true;
    return true;
}

bool game_files_hand_over(struct game_files *files)
{
    char *free_space = files->buffer;
    bool any_has_ended = false;
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        struct waiting_game game = files->games[i];
        if (!game.is_filed) {
            game.data = memmove(free_space, game.data, game.data == free_space ? 0 : game.now.size);
            free_space += game.now.size;
            game.handed = game.now;
            any_has_ended |= game.now.has_ended;
            files->games[kept++] = game;
        }
    }
    files->count = files->handed_count = kept;
    files->has_news = false;
    return any_has_ended;
}

// Gives up the save file's name if the file is gone, or if another has been copied over it. A
// block's CRC depends on all that comes before it, so the last one stored tells whose file it is.
static int check_save_file(struct waiting_game *game, struct store *store,
                           char name[STORE_NAME_SIZE])
{
    if (game->save_name == NO_SAVE_NAME) {
        return 0;
    }
    save_file_name(name, game->save_name);
    char crc[BLOCK_CRC_SIZE];
    struct bytes read = {crc, sizeof crc};
    size_t offset = game->stored - sizeof crc;
    int cause = store_read_part(store, name, offset, &read);
    if (cause != 0 && cause != ENOENT) {
        return cause;
    }
    if (read.size < sizeof crc || memcmp(crc, game->data + offset, sizeof crc) != 0) {
        game->save_name = NO_SAVE_NAME;
    }
    return 0;
}

static int take_free_name(struct waiting_game *game, struct store *store,
                          char name[STORE_NAME_SIZE])
{
    for (int number = 0; number < SAVE_NAMES; number++) {
        save_file_name(name, number);
        int cause = store_read_part(store, name, 0, &(struct bytes){0});
        if (cause == EIO && !game->passes_over_errors) {
            game->passes_over_errors = true;
            return cause;
        }
        if (cause == ENOENT) {
            game->save_name = number;
            // A write that fails may still leave the file, which must then be recognised.
            game->stored = game->handed.size;
            game->needs_rewrite = true;
            return 0;
        }
    }
    return EEXIST;
}

static int save(struct waiting_game *game, struct store *store)
{
    char name[STORE_NAME_SIZE];
    int cause = check_save_file(game, store, name);
    if (cause == 0 && game->save_name == NO_SAVE_NAME) {
        cause = take_free_name(game, store, name);
    }
    if (cause != 0) {
        return cause;
    }
    struct bytes whole = {game->data, game->handed.size};
    struct bytes tail = {whole.data + game->stored, whole.size - game->stored};
    if (!game->needs_rewrite && tail.size > 0) {
        game->needs_rewrite = store_write_tail(store, name, game->stored, tail) != 0;
    }
    cause = game->needs_rewrite ? store_replace(store, name, whole) : 0;
    if (cause == 0) {
        game->stored = whole.size;
        game->needs_rewrite = false;
    }
    return cause;
}

static int write_replay(struct waiting_game *game, struct ledger *ledger, struct store *store)
{
    char name[STORE_NAME_SIZE];
    replay_file_name(name, game->handed.replay.table.text, game->handed.replay.id);
    ledger_drop_replay(ledger, game->handed.replay); // In case no table ever names it.
    return store_replace(store, name, (struct bytes){game->data, game->handed.size});
}

int game_files_store_ended(struct game_files *files, const struct records *records,
                           struct ledger *ledger, struct store *store)
{
    int cause = 0;
    for (int i = 0; cause == 0 && i < files->handed_count; i++) {
        struct waiting_game *game = &files->games[i];
        if (!game->handed.has_ended || !records_name_replay(records, game->handed.replay)) {
            continue;
        }
        // Only one game is restored at the start, so the others go straight to their last names.
        if (i == 0) {
            cause = save(game, store);
        } else {
            cause = write_replay(game, ledger, store);
            game->is_filed = cause == 0;
        }
    }
    return cause;
}

static int file_one(struct waiting_game *game, bool is_kept, struct ledger *ledger,
                    struct store *store)
{
    char name[STORE_NAME_SIZE], replay_name[STORE_NAME_SIZE];
    int cause = check_save_file(game, store, name);
    if (cause != 0) {
        return cause;
    }
    if (game->save_name == NO_SAVE_NAME) {
        return is_kept ? write_replay(game, ledger, store) : 0;
    }
    if (!is_kept) {
        return store_remove(store, name);
    }
    replay_file_name(replay_name, game->handed.replay.table.text, game->handed.replay.id);
    return store_rename(store, name, replay_name);
}

int game_files_file_ended(struct game_files *files, const struct records *records,
                          struct ledger *ledger, struct store *store)
{
    int cause = 0;
    for (int i = 0; cause == 0 && i < files->handed_count; i++) {
        struct waiting_game *game = &files->games[i];
        if (game->handed.has_ended && !game->is_filed) {
            cause =
                file_one(game, records_name_replay(records, game->handed.replay), ledger, store);
            game->is_filed = cause == 0;
        }
    }
    return cause;
}

int game_files_save_current(struct game_files *files, struct store *store)
{
    for (int i = 0; i < files->handed_count; i++) {
        struct waiting_game *game = &files->games[i];
        if (!game->is_filed) {
            return game->handed.has_ended ? 0 : save(game, store);
        }
    }
    return 0;
}
