// Finds an interrupted game at the start, and decides whether to offer it. A file that cannot be
// offered is never deleted: it is renamed if it is of no use, and left alone if it may be.
#include "saved_game.h"

#include "base/warnings.h"
#include "replay/playback.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MARKER_SIZE 128
#define KEPT_CRASHED ".crashed"

// A file that is being restored.
struct save {
    struct archive *archive;
    struct store *store;
    int number;
    char name[STORE_NAME_SIZE];
    struct bytes file;
};

void saved_game_init(struct saved_game *saved, struct archive *archive,
                     const struct recorder *recorder)
{
    *saved = (struct saved_game){.archive = archive, .recorder = recorder};
}

// With no game to start, a playback reads the header and no more.
static struct playback peek_at(struct bytes file)
{
    struct playback playback;
    playback_start(&playback, file, &(struct catalogue){0}, NULL);
    return playback;
}

// Those who started the game get their credits back.
static void refuse(const struct save *save, const char *suffix, const char *reason)
{
    char name[STORE_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", save->name, suffix);
    bool is_renamed = store_rename(save->store, save->name, name) == 0;
    if (is_renamed && !save->archive->settings->coins_free_play) {
        save->archive->records.books.credits +=
            seat_count(peek_at(save->file).header.options.seats);
    }
    warnings_add(STORED_FILES, "the interrupted game is kept as %s, and not offered: %s",
                 is_renamed ? name : save->name, reason);
}

// False if there is no file of that number, or none that can be used now.
static bool read_save(struct save *save)
{
    save_file_name(save->name, save->number);
    int cause = store_read(save->store, save->name, REPLAY_MAX_SIZE, &save->file);
    if (cause != 0 && cause != ENOENT) {
        warnings_add(STORED_FILES,
                     "the interrupted game cannot be read (%s); it is left as it is, and will be "
                     "offered at a later start",
                     strerror(cause));
    }
    if (cause == 0 && peek_at(save->file).state == PLAYBACK_NEWER_FORMAT) {
        warnings_add(STORED_FILES, "%s is from a newer flipcade; it is left as it is", save->name);
        return false;
    }
    return cause == 0;
}

// False if the marker of this boot is there already.
static bool place_marker(struct archive *archive, const char *boot_id)
{
    struct store *store = archive->store;
    char text[MARKER_SIZE], stored[MARKER_SIZE];
    size_t size =
        snprintf(text, sizeof text, "flipcade restored 1\n%.64s\n", boot_id ? boot_id : "");
    struct bytes marker = {stored, sizeof stored};
    bool is_there = store_read_part(store, TRIAL_MARKER, 0, &marker) == 0 && marker.size == size &&
                    memcmp(stored, text, size) == 0;
    if (!is_there) {
        // The game is offered even if this fails: a player has paid for it.
        store_replace(store, TRIAL_MARKER, (struct bytes){text, size});
    }
    archive->marker = MARKER_PLACED;
    return !is_there;
}

void saved_game_trust(struct saved_game *saved)
{
    if (saved->archive->marker == MARKER_PLACED) {
        saved->archive->marker = MARKER_TO_GO;
    }
}

static void keep_damaged_copy(const struct save *save, const char *reason)
{
    char name[STORE_NAME_SIZE];
    snprintf(name, sizeof name, "%s" KEPT_DAMAGED, save->name);
    store_replace(save->store, name, save->file);
    warnings_add(STORED_FILES, "the interrupted game goes back to its last good part: %s", reason);
}

static enum restored play_save(const struct save *save, struct game_files *files,
                               const struct catalogue *catalogue, struct session *session,
                               struct recorder *recorder)
{
    struct playback playback;
    bool started = playback_start(&playback, save->file, catalogue, session);
    if (started) {
        playback_run(&playback, session);
    }
    if (playback.state == PLAYBACK_OTHER_RULES) {
        char suffix[24];
        snprintf(suffix, sizeof suffix, ".rules-%u", playback.header.options.rules_version);
        refuse(save, suffix, playback.error.text);
        return RESTORED_NOTHING;
    }
    if (!started || playback.state == PLAYBACK_IMPOSSIBLE) {
        refuse(save, KEPT_DAMAGED, playback.error.text);
        return RESTORED_NOTHING;
    }
    if (playback.state == PLAYBACK_DAMAGED) {
        keep_damaged_copy(save, playback.error.text);
    }

    bool ended = playback.state == PLAYBACK_ENDED;
    recorder_adopt(recorder, (struct bytes){save->file.data, playback.offset}, ended);
    game_files_resume(files, recorder, save->number, playback.offset < save->file.size);
    return ended || session->status.over ? RESTORED_FINISHED : RESTORED_UNFINISHED;
}

enum restored saved_game_restore(struct saved_game *saved, const char *boot_id,
                                 const struct catalogue *catalogue, struct session *session,
                                 struct recorder *recorder)
{
    struct archive *archive = saved->archive;
    enum restored restored = RESTORED_NOTHING;
    // A later name is taken only while the earlier ones are in use, so it holds a later game.
    for (int number = SAVE_NAMES - 1; archive->store && number >= 0 && !restored; number--) {
        struct save save = {archive, archive->store, number};
        if (read_save(&save)) {
            if (archive->marker == MARKER_PLACED || place_marker(archive, boot_id)) {
                restored = play_save(&save, &archive->round->games, catalogue, session, recorder);
            } else {
                refuse(&save, KEPT_CRASHED, "the program stopped when it was offered before");
            }
        }
        free(save.file.data);
    }
    if (restored == RESTORED_NOTHING) {
        session->type = NULL;
        saved_game_trust(saved);
    }
    return restored;
}

void saved_game_set_aside(struct saved_game *saved)
{
    struct store *store = saved->archive->store;
    bool is_found = false;
    for (int number = SAVE_NAMES - 1; store && number >= 0 && !is_found; number--) {
        char name[STORE_NAME_SIZE], kept[STORE_NAME_SIZE + sizeof KEPT_CRASHED];
        save_file_name(name, number);
        snprintf(kept, sizeof kept, "%s" KEPT_CRASHED, name);
        is_found = store_rename(store, name, kept) == 0;
    }
}

void saved_game_begin(struct saved_game *saved)
{
    if (saved->archive->store) {
        game_files_begin(&saved->archive->round->games, saved->recorder);
    }
}

bool saved_game_end(struct saved_game *saved, struct replay_key replay)
{
    return !saved->archive->store || game_files_end(&saved->archive->round->games, replay);
}

void saved_game_discard(struct saved_game *saved)
{
    saved_game_end(saved, (struct replay_key){0});
}
