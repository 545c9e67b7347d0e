// Reads the command line, and runs the command that it names.
#include "base/log.h"
#include "command_line.h"
#include "platform/system/unit.h"

#include <locale.h>
#include <malloc.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
    // Settings and device names are UTF-8 whatever the environment says.
    setlocale(LC_CTYPE, "C.UTF-8");
    // Keeps large pictures out of the heap, so that freeing one gives its memory back.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    if (unit_logs_to_journal()) {
        log_to_journal();
    }

    struct command_line line;
    struct error error;
    if (!command_line_parse(&line, count, arguments, &error)) {
        log_error("%s (see flipcade --help)", error.text);
        return EXIT_WRONG_CALL;
    }
    int status = line.command(&line.options);
    if (fflush(stdout) != 0) {
        log_error("cannot write the output");
        return EXIT_FAILURE;
    }
    return status;
}
