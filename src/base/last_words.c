// Catches the signals that end the program, and then lets them do so.
#include "last_words.h"

#include <assert.h>
#include <flipcade/maths.h>
#include <signal.h>
#include <stddef.h>

// Signals that end the process unless the loop has blocked them.
static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP, SIGSYS,
                                    SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ, SIGHUP,  SIGINT,  SIGTERM};

static void (*speakers[2])(int signal_number);
static int speaker_count;
static struct sigaction found_actions[NSIG];

static void speak_and_die(int signal_number)
{
    while (speaker_count > 0) {
        speakers[--speaker_count](signal_number);
    }
    sigaction(signal_number, &found_actions[signal_number], NULL);
    raise(signal_number);
}

void last_words_add(void (*speak)(int signal_number))
{
    for (int i = 0; i < speaker_count; i++) {
        if (speakers[i] == speak) {
            return;
        }
    }
    assert(speaker_count < COUNT_OF(speakers));
    speakers[speaker_count++] = speak;

    // A stack overflow leaves no room for the handler on the ordinary stack.
    static char spare_stack[64 * 1024];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }

    struct sigaction action = {.sa_handler = speak_and_die, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction found;
        sigaction(fatal_signals[i], NULL, &found);
        if (found.sa_handler != SIG_IGN && found.sa_handler != speak_and_die) {
            sigaction(fatal_signals[i], &action, &found_actions[fatal_signals[i]]);
        }
    }
}
