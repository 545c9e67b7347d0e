// The life of a game in the cabinet: offered, started, concluded, restored and shown off.
#include "state.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>

static bool is_listed(const struct cabinet *cabinet, int game)
{
    struct span list = span_of(cabinet->settings->game_offer);
    while (list.length > 0) {
        if (span_is(span_trimmed(span_take(&list, ',')), cabinet->catalogue.types[game]->id)) {
            return true;
        }
    }
    return false;
}

bool game_is_offered(const struct cabinet *cabinet, int game)
{
    // A list that names none of our games, as "all" does, offers every one.
    bool any_listed = false;
    for (int other = 0; other < cabinet->catalogue.count; other++) {
        any_listed |= is_listed(cabinet, other);
    }
    return !any_listed || is_listed(cabinet, game);
}

int game_after(const struct cabinet *cabinet, int game, int direction)
{
    do {
        game = wrap_int(game + direction, cabinet->catalogue.count);
    } while (!game_is_offered(cabinet, game));
    return game;
}

int game_number(const struct cabinet *cabinet, const struct game_type *type)
{
    int game = cabinet->catalogue.count - 1;
    while (game > 0 && cabinet->catalogue.types[game] != type) {
        game--;
    }
    return game;
}

static struct score best_of(const struct cabinet *cabinet, const struct game_type *type)
{
    return scores_of(&cabinet->archive.scores, type->id)->rows[0];
}

static void present_session(struct cabinet *cabinet)
{
    cabinet->best_score = best_of(cabinet, cabinet->session.type).points;
    cabinet->requests |= CABINET_REHEARSE;
}

const struct game_content *game_content(const struct cabinet *cabinet, int game,
                                        const struct game_mode *mode)
{
    const struct installed_game *installed = &cabinet->setup.games[game];
    int place = 0;
    while (installed->type->modes[place] != mode) {
        place++;
    }
    return &installed->contents[place];
}

bool game_load(struct cabinet *cabinet, int game, const struct game_mode *mode,
               struct game_options options, struct error *error)
{
    options.rules_version = mode->rules_version;
    options.lives = cabinet->settings->game_lives;
    options.extra_life_score = cabinet->settings->game_extra_life;
    options.difficulty = cabinet->settings->game_difficulty;
    const struct installed_game *installed = &cabinet->setup.games[game];
    if (!session_start(&cabinet->session, installed->type, mode, &options,
                       game_content(cabinet, game, mode), error)) {
        return false;
    }
    present_session(cabinet);
    return true;
}

bool game_load_replay(struct cabinet *cabinet, struct bytes file)
{
    if (!playback_start(&cabinet->playback, file, &cabinet->catalogue, &cabinet->session)) {
        return false;
    }
    present_session(cabinet);
    return true;
}

void game_go_live(struct cabinet *cabinet)
{
    int game = game_number(cabinet, cabinet->session.type);
    recorder_begin(&cabinet->recorder, &cabinet->session,
                   game_content(cabinet, game, cabinet->session.mode));
    // The game reaches the disk before its price does: a power cut in between favours the player.
    saved_game_begin(&cabinet->saved_game);
    books_count(&cabinet->archive.books, COUNTER_PLAYS);
    archive_changed(&cabinet->archive, DOCUMENT_BOOKS);
    cabinet->game_is_live = true;
    controls_mask_fire(&cabinet->controls);
    cabinet_show(cabinet, &playing_screen);
}

static void keep_showcase(struct cabinet *cabinet, int game, struct bytes replay)
{
    struct bytes *showcase = &cabinet->showcases[game];
    showcase->size = replay.size < SHOWCASE_SIZE ? replay.size : SHOWCASE_SIZE;
    memcpy(showcase->data, replay.data, showcase->size);
}

void showcases_load(struct cabinet *cabinet)
{
    struct store *store = cabinet->archive.store;
    for (int game = 0; game < cabinet->catalogue.count; game++) {
        const struct game_type *type = cabinet->catalogue.types[game];
        cabinet->showcases[game].data = allocate(SHOWCASE_SIZE);

        uint32_t replay = best_of(cabinet, type).replay;
        char name[STORE_NAME_SIZE];
        replay_file_name(name, type->id, replay);
        struct bytes file;
        struct error ignored;
        if (store && replay != 0 &&
            store->read(store, name, REPLAY_MAX_SIZE, &file, &ignored) == STORE_FOUND) {
            keep_showcase(cabinet, game, file);
            free(file.data);
        }
    }
}

struct bytes showcase_of(const struct cabinet *cabinet, int game)
{
    bool has_replay = best_of(cabinet, cabinet->catalogue.types[game]).replay != 0;
    return has_replay ? cabinet->showcases[game] : (struct bytes){0};
}

static void conclude(struct cabinet *cabinet, bool may_be_entered)
{
    struct recorder *recorder = &cabinet->recorder;
    cabinet->game_is_live = false;
    cabinet->results = (struct results){file_game(&cabinet->archive, &cabinet->saved_game, recorder,
                                                  &cabinet->session, may_be_entered)};
    if (cabinet->results.placing.is_best) {
        keep_showcase(cabinet, game_number(cabinet, cabinet->session.type),
                      (struct bytes){recorder->data, recorder->size});
    }
}

void game_conclude(struct cabinet *cabinet)
{
    conclude(cabinet, false);
}

void game_restore(struct cabinet *cabinet)
{
    enum restored restored =
        saved_game_restore(&cabinet->saved_game, cabinet->setup.boot_id, &cabinet->catalogue,
                           &cabinet->session, &cabinet->recorder);
    if (restored == RESTORED_UNFINISHED) {
        cabinet->game_is_live = true;
        cabinet->restored_ticks = cabinet->session.ticks;
        present_session(cabinet);
        pause_game(cabinet, PAUSE_RESTORED);
    } else if (restored == RESTORED_FINISHED) {
        conclude(cabinet, true);
        results_open(cabinet);
    } else {
        attract_begin(cabinet);
    }
}
