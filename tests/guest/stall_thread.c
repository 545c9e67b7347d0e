// `stall_thread TID` stops one thread, as a call that hangs would, and leaves the rest of its
// process running. It prints "stalled", and the thread goes on when this program ends.
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    pid_t thread = count == 2 ? (pid_t)strtol(arguments[1], NULL, 10) : 0;
    if (ptrace(PTRACE_SEIZE, thread, NULL, NULL) != 0 ||
        ptrace(PTRACE_INTERRUPT, thread, NULL, NULL) != 0 || waitpid(thread, NULL, 0) != thread) {
        perror("stall_thread");
        return EXIT_FAILURE;
    }
    puts("stalled");
    fflush(stdout);
    return pause();
}
