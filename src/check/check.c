// The list of a mode's checks. Each runs in a process of its own, which the game may bring down.
#include "check.h"

#include "base/warnings.h"
#include "text_faults.h"
#include "trial.h"
#include "verdict.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// A check's process exits with one of these, as a game is not likely to. After an accident, the
// checks that are left would only run into the same.
enum outcome { GOOD = 70, FAULT, ACCIDENT };

static const struct check {
    const char *promise;
    bool (*run)(struct trial *trial, struct error *error);
    const char *cure;
} checks[] = {
    {"loads and starts", check_start, "mend what is named. The other checks wait for that."},
    {"replays exactly", check_replays,
     "let only the options, the content and the input decide. Keep no static variables, and take "
     "random numbers from options->seed."},
    {"survives having its state copied", check_copies,
     "keep all that changes in the state, none of it in static variables. Use indexes, not "
     "pointers into the state."},
    {"keeps to the interface", check_reports,
     "the manual's game reference says what each call may do."},
    {"ends", check_ending, "let a clock or the last life set `over` in the status."},
    {"plays its twists", check_twists,
     "let `start` take every twist, and what make_content writes."},
    {"does not flash", check_flashes,
     "make what blinks smaller, fainter, or slower than three times a second."},
    {"has text that can be read", check_text,
     "give the label more room or a clearer colour, or shorten the text. Keep it off the bottom "
     "GAME_FOOTER units."},
    {"has pages that can be read", check_pages,
     "lay the page out from its `area`, and give each label room."},
    {"draws quickly enough", check_speed,
     "put what stands still in a backdrop, move less of the screen at once, and lay fewer large "
     "things over each other."},
};

static enum outcome run_check(const struct check *check, const struct check_setup *setup,
                              const struct game_mode *mode)
{
    struct error error;
    struct trial trial;
    trial_init(&trial, setup, mode);
    trial_note_progress();
    bool is_loaded = game_load(setup->game, GAME_WHOLE);
    bool is_good = is_loaded && text_faults_start(setup->art_folder, setup->font_path, &error) &&
                   check->run(&trial, &error);
    text_faults_finish();
    trial_finish(&trial);
    // A picture that is missing is found by whichever check first draws it.
    if (warnings_get(0, &error)) {
        print_verdict(check == checks ? check->promise : "has every picture that it draws",
                      error.text, "mend or add what is named.");
        return ACCIDENT;
    }
    return print_verdict(check->promise, is_good ? NULL : error.text, check->cure) ? FAULT : GOOD;
}

static void report_accident(const struct check *check, int status)
{
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        print_verdict(check->promise, "it hangs: a call did not come back",
                      "look for a loop that never ends.");
        return;
    }
    struct error fault;
    fail(&fault, "it crashes: %s",
         WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it ends the program");
    print_verdict(check->promise, fault.text,
                  check->run == check_copies
                      ? check->cure
                      : "look for an index out of range, a null pointer or a division by zero.");
}

static enum outcome run_apart(const struct check *check, const struct check_setup *setup,
                              const struct game_mode *mode)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        _exit(run_check(check, setup, mode));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        print_verdict(check->promise, strerror(errno), "try again.");
        return ACCIDENT;
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) >= GOOD && WEXITSTATUS(status) <= ACCIDENT) {
        return WEXITSTATUS(status);
    }
    report_accident(check, status);
    return ACCIDENT;
}

int check_mode(const struct check_setup *setup, const struct game_mode *mode)
{
    printf("%s, mode %s\n", setup->game->id, mode->id);
    int faults = 0;
    for (const struct check *check = checks; check < checks + COUNT_OF(checks); check++) {
        enum outcome outcome = run_apart(check, setup, mode);
        faults += outcome != GOOD;
        if (outcome == ACCIDENT || (outcome == FAULT && check == checks)) {
            break;
        }
    }
    return faults;
}
