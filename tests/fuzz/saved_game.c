// Any bytes as the saved game. What is restored can be drawn, can go on, and gives a sound replay.
#include "records/saved_game.h"
#include "memory_store.h"
#include "replay_repair.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct catalogue catalogue;
static struct session session;
static struct recorder recorder;
static struct scene *scene;

static void play_on(struct archive *archive, struct memory_store *disk)
{
    scene_begin(scene, 320, 240);
    session.mode->code.draw(session.state, &(struct game_view){0.5F}, scene);
    scene_end(scene);

    struct game_input input = {{{HELD_LEFT | HELD_FIRE}}};
    session_step(&session, &input, &(struct game_output){0});
    recorder_add(&recorder, &session, &input);
    recorder_end(&recorder, &session);
    archive_tick(archive);

    struct replay_outcome outcome;
    if (!replay_verify(memory_store_get(disk, "game.save"), catalogue.types, catalogue.count,
                       &outcome, &(struct error){0}) ||
        outcome.ticks != session.ticks) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!scene) {
        catalogue = hashless_catalogue();
        session_init(&session);
        recorder_init(&recorder);
        scene = scene_create();
    }
    struct memory_store disk;
    memory_store_init(&disk);
    struct bytes file = repaired_copy(data, size);
    memory_store_put(&disk, "game.save", file.data, file.size);
    free(file.data);

    static struct archive archive;
    static struct settings settings;
    settings_init(&settings);
    archive_open(&archive, &disk.store, true, &settings);
    struct saved_game saved;
    saved_game_init(&saved, &archive, &recorder);
    if (saved_game_restore(&saved, "boot", &catalogue, &session, &recorder) ==
        RESTORED_UNFINISHED) {
        play_on(&archive, &disk);
    }
    archive_close(&archive);
    memory_store_finish(&disk);
    return 0;
}
