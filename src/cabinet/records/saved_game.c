#include "saved_game.h"

#include "../replay/playback.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_NAME "game.save"
// Used while the first name holds a newer flipcade's game.
#define SPARE_NAME "game-1.save"
#define FRESH_NAME "game.fresh"
#define MARKER_NAME "game.restored"
#define MARKER_SIZE 128
#define RETRY_TICKS (10 * TICKS_PER_SECOND)
#define CHUNK_SIZE ((size_t)32 << 10)

void saved_game_init(struct saved_game *saved, struct archive *archive,
                     const struct recorder *recorder)
{
    *saved = (struct saved_game){.archive = archive, .recorder = recorder, .name = SAVE_NAME};
}

static void set_aside(struct saved_game *saved, const char *suffix)
{
    struct store *store = saved->archive->store;
    char name[STORE_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", saved->name, suffix);
    store->rename(store, saved->name, name);
}

static void refuse(struct saved_game *saved, const char *suffix, const char *reason)
{
    archive_notice(saved->archive, "the interrupted game is kept as %s%s, and not offered: %s",
                   saved->name, suffix, reason);
    set_aside(saved, suffix);
}

static bool marker_is(struct store *store, const char *text)
{
    struct bytes file = {0};
    struct error ignored;
    bool same = store->read(store, MARKER_NAME, MARKER_SIZE, &file, &ignored) == STORE_FOUND &&
                file.size == strlen(text) && memcmp(file.data, text, file.size) == 0;
    free(file.data);
    return same;
}

// False if the game is not to be touched.
static bool place_marker(struct saved_game *saved, const char *boot_id)
{
    struct store *store = saved->archive->store;
    char text[MARKER_SIZE];
    snprintf(text, sizeof text, "flipcade restored 1\n%.64s\n", boot_id ? boot_id : "");
    saved->marked = true;
    if (marker_is(store, text)) {
        refuse(saved, ".crashed", "the program stopped when it was offered before");
        return false;
    }
    store->remove(store, MARKER_NAME);
    store->append(store, MARKER_NAME, text, strlen(text));
    // Reading waits for the disk. Without a marker, a crash or a free game could repeat for ever.
    if (!marker_is(store, text)) {
        archive_notice(saved->archive, "the interrupted game is not offered: nothing can be saved");
        return false;
    }
    return true;
}

void saved_game_trust(struct saved_game *saved)
{
    if (saved->marked) {
        saved->marked = !saved->archive->store->remove(saved->archive->store, MARKER_NAME);
    }
}

static void start_afresh(struct saved_game *saved)
{
    saved->saving = SAVING_AFRESH;
    saved->stored = 0;
    saved->retry_in = 0;
}

static enum restored play_file(struct saved_game *saved, struct bytes file,
                               const struct catalogue *catalogue, struct session *session,
                               struct recorder *recorder)
{
    struct playback playback;
    bool started = playback_start(&playback, file, catalogue, session);
    if (started) {
        playback_run(&playback, session);
    }
    if (playback.state == PLAYBACK_OTHER_RULES) {
        char suffix[24];
        snprintf(suffix, sizeof suffix, ".rules-%u", playback.header.options.rules_version);
        refuse(saved, suffix, playback.error.text);
        return RESTORED_NOTHING;
    }
    if (!started || playback.state == PLAYBACK_IMPOSSIBLE) {
        refuse(saved, KEPT_DAMAGED, playback.error.text);
        return RESTORED_NOTHING;
    }

    bool ended = playback.state == PLAYBACK_ENDED;
    recorder_adopt(recorder, (struct bytes){file.data, playback.offset}, ended);
    saved->saving = SAVING_ONWARDS;
    saved->stored = playback.offset;
    if (playback.offset < file.size) {
        start_afresh(saved);
    }
    if (playback.state == PLAYBACK_DAMAGED) {
        saved->damaged = true;
        archive_notice(saved->archive, "the interrupted game goes back to its last good part: %s",
                       playback.error.text);
    }
    return ended || session->status.over ? RESTORED_FINISHED : RESTORED_UNFINISHED;
}

// Empty if there is no file, or none that can be read.
static struct bytes read_file(struct saved_game *saved)
{
    struct store *store = saved->archive->store;
    struct bytes file = {0};
    struct error error;
    if (store->read(store, saved->name, REPLAY_MAX_SIZE, &file, &error) == STORE_UNREADABLE) {
        refuse(saved, KEPT_DAMAGED, error.text);
    }
    return file;
}

static bool is_newer(struct bytes file)
{
    // With no game to start, this reads the header and no more.
    struct playback playback;
    playback_start(&playback, file, &(struct catalogue){0}, NULL);
    return playback.state == PLAYBACK_NEWER_FORMAT;
}

static struct bytes find_file(struct saved_game *saved)
{
    struct bytes file = read_file(saved);
    if (is_newer(file)) {
        archive_notice(saved->archive, "%s is from a newer flipcade; it is left as it is",
                       saved->name);
        free(file.data);
        saved->name = SPARE_NAME;
        file = read_file(saved);
    }
    return file;
}

enum restored saved_game_restore(struct saved_game *saved, const char *boot_id,
                                 const struct catalogue *catalogue, struct session *session,
                                 struct recorder *recorder)
{
    if (!saved->archive->store) {
        return RESTORED_NOTHING;
    }
    struct bytes file = find_file(saved);
    enum restored restored = RESTORED_NOTHING;
    if (file.data && place_marker(saved, boot_id)) {
        restored = play_file(saved, file, catalogue, session, recorder);
    }
    free(file.data);
    if (restored == RESTORED_NOTHING) {
        session->type = NULL;
        saved_game_trust(saved);
    }
    return restored;
}

void saved_game_begin(struct saved_game *saved)
{
    if (saved->archive->store) {
        saved->replay_name[0] = '\0';
        start_afresh(saved);
        saved_game_update(saved);
    }
}

// Returns whether the file has caught up with the recorder.
static bool append_chunk(struct saved_game *saved)
{
    struct store *store = saved->archive->store;
    bool afresh = saved->saving == SAVING_AFRESH;
    size_t size = saved->recorder->size - saved->stored;
    if (size == 0) {
        return true;
    }
    size = size < CHUNK_SIZE ? size : CHUNK_SIZE;
    if (afresh && saved->stored == 0 && !store->remove(store, FRESH_NAME)) {
        return false;
    }
    if (store->append(store, afresh ? FRESH_NAME : saved->name,
                      saved->recorder->data + saved->stored, size)) {
        saved->stored += size;
    }
    return saved->stored == saved->recorder->size;
}

void saved_game_update(struct saved_game *saved)
{
    if (saved->saving == SAVING_NOTHING) {
        return;
    }
    struct store *store = saved->archive->store;
    if (saved->retry_in == 0 && store->problem(store)) {
        saved->retry_in = RETRY_TICKS;
    } else if (saved->retry_in > 0 && --saved->retry_in == 0) {
        start_afresh(saved);
    }
    if (!append_chunk(saved)) {
        return;
    }
    if (saved->saving == SAVING_AFRESH) {
        if (saved->damaged) {
            set_aside(saved, KEPT_DAMAGED);
            saved->damaged = false;
        }
        if (!store->rename(store, FRESH_NAME, saved->name)) {
            return;
        }
        saved->saving = SAVING_ONWARDS;
    }
    if (saved->replay_name[0] != '\0' && saved->retry_in == 0 &&
        store->rename(store, saved->name, saved->replay_name)) {
        saved->saving = SAVING_NOTHING;
    }
}

void saved_game_flush(struct saved_game *saved)
{
    size_t before;
    do {
        before = saved->stored;
        saved_game_update(saved);
    } while (saved->stored != before);
}

void saved_game_keep_as(struct saved_game *saved, const char *replay_name)
{
    snprintf(saved->replay_name, sizeof saved->replay_name, "%s", replay_name);
    saved_game_update(saved);
}

void saved_game_discard(struct saved_game *saved)
{
    if (saved->saving != SAVING_NOTHING) {
        saved->archive->store->remove(saved->archive->store, saved->name);
        saved->saving = SAVING_NOTHING;
    }
}
