// Writes the note of a game's crash, ends a game that hangs, and reads the notes at the next start.
#include "crashes.h"

#include "base/last_words.h"
#include "base/running_game.h"
#include "base/warnings.h"
#include "games.h"
#include "shelf/library_file.h"
#include "shelf/manifest.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define NOTE_NAME "crash"
#define NOTE_HEADING "flipcade crash 1"
#define NOTE_SIZE 256
#define HANG_SECONDS 4
#define MOST_CREDITS_OWED 9999 // More is a figure that the game has overwritten.

struct note {
    char game[LONGEST_ID + 1];
    long long stamp;
    struct crash crash;
};

static struct path note_path; // Empty if nothing may be written.
static struct cabinet *const *watched_cabinet;
static timer_t timer;
static bool has_timer;

// It changes when the game's library does.
static long long stamp_of(const struct game_type *game)
{
    struct stat file = {0};
    stat(path_join(game_folder(game), library_name).text, &file);
    return (long long)file.st_mtime + file.st_mtim.tv_nsec + file.st_size;
}

static void write_note(void)
{
    const struct game_type *game = running_game.game;
    if (!game || !watched_cabinet) {
        return;
    }
    game_leave();
    char text[NOTE_SIZE];
    int size = snprintf(text, sizeof text, "flipcade: the game %s has crashed or hung\n", game->id);
    (void)!write(STDERR_FILENO, text, size);

    struct crash crash = *watched_cabinet ? cabinet_debts(*watched_cabinet) : (struct crash){0};
    size = snprintf(text, sizeof text, NOTE_HEADING "\n%s %lld %d %d\n", game->id, stamp_of(game),
                    crash.credits, crash.was_in_play);
    int fd = open(note_path.text, O_WRONLY | O_CREAT | O_TRUNC | O_SYNC | O_CLOEXEC, 0644);
    if (fd >= 0) {
        (void)!write(fd, text, size);
        close(fd);
    }
}

static void blame_game(int signal_number)
{
    // These come from outside, whatever is running.
    if (signal_number != SIGQUIT && signal_number != SIGHUP && signal_number != SIGINT &&
        signal_number != SIGTERM) {
        write_note();
    }
}

// It counts looks and not time, so a machine that was asleep or stopped is no hang.
static void look_for_hang(int signal_number)
{
    (void)signal_number;
    static unsigned calls_seen;
    static int looks;
    looks = running_game.game && running_game.calls == calls_seen ? looks + 1 : 0;
    calls_seen = running_game.calls;
    if (looks == HANG_SECONDS) {
        abort();
    }
}

void crashes_watch(const struct store *store, struct cabinet *const *cabinet)
{
    note_path = store->is_read_only ? (struct path){""} : store_path(store, NOTE_NAME);
    watched_cabinet = cabinet;
    last_words_add(blame_game);
    atexit(write_note); // A game may call exit().

    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = look_for_hang, .sa_flags = SA_RESTART},
              NULL);
    struct sigevent to_this_thread = {
        .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM, ._sigev_un._tid = gettid()};
    // Whoever is making a game may well stop it in a debugger.
    has_timer = !game_being_made && timer_create(CLOCK_MONOTONIC, &to_this_thread, &timer) == 0;
    if (has_timer) {
        timer_settime(timer, 0, &(struct itimerspec){{.tv_sec = 1}, {.tv_sec = 1}}, NULL);
    }
}

void crashes_stop_watching(void)
{
    if (has_timer) {
        timer_delete(timer);
    }
    has_timer = false;
    watched_cabinet = NULL;
}

static bool read_note(struct store *store, const char *name, struct note *note)
{
    char text[NOTE_SIZE];
    struct bytes file = {text, sizeof text};
    if (store_read_part(store, name, 0, &file) != 0) {
        return false;
    }
    struct span rest = {text, (int)file.size};
    bool is_note = span_is(span_take(&rest, '\n'), NOTE_HEADING);
    struct span game = span_take(&rest, ' ');
    long long credits = 0, was_in_play = 0;
    is_note = is_note && span_to_number(span_take(&rest, ' '), 0, INT64_MAX, &note->stamp) &&
              span_to_number(span_take(&rest, ' '), 0, MOST_CREDITS_OWED, &credits) &&
              span_to_number(span_trimmed(span_take(&rest, '\n')), 0, 1, &was_in_play);
    snprintf(note->game, sizeof note->game, "%.*s", game.length, game.start);
    note->crash = (struct crash){(int)credits, was_in_play};
    return is_note;
}

static struct path strike_name(const struct game_type *game, int strike)
{
    struct path name;
    snprintf(name.text, sizeof name.text, NOTE_NAME ".%s.%d", game->id, strike);
    return name;
}

static bool is_about(const struct note *note, const struct game_type *game)
{
    return strcmp(note->game, game->id) == 0 && note->stamp == stamp_of(game);
}

static bool has_strike(struct store *store, const struct game_type *game, int strike)
{
    struct note note;
    return read_note(store, strike_name(game, strike).text, &note) && is_about(&note, game);
}

struct crash crashes_recall(struct store *store)
{
    struct note note;
    bool has_note = read_note(store, NOTE_NAME, &note);
    for (int i = 0; i < installed_games->count; i++) {
        const struct game_type *game = installed_games->games[i];
        int strikes = (has_note && is_about(&note, game)) + has_strike(store, game, 1) +
                      2 * has_strike(store, game, 2);
        struct error cause;
        if (strikes == 1) {
            warnings_add(GAMES_TOPIC, "the game %s has crashed or hung once", game->id);
        } else if (strikes > 1 && game != game_being_made) {
            fail(&cause,
                 "the game %s has crashed or hung twice; it is off offer until a new copy is "
                 "installed",
                 game->id);
            game_withdraw(game, cause.text);
        }
    }
    return has_note && !store->is_read_only ? note.crash : (struct crash){0};
}

void crashes_file_note(struct store *store)
{
    struct note note;
    if (!read_note(store, NOTE_NAME, &note)) {
        return;
    }
    const struct game_type *game = shelf_find(installed_games, note.game);
    if (game && is_about(&note, game)) {
        int strike = 1 + has_strike(store, game, 1);
        store_rename(store, NOTE_NAME, strike_name(game, strike).text);
    } else {
        store_remove(store, NOTE_NAME);
    }
}
