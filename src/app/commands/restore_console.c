// `flipcade restore-console`: gives back text mode and the keyboard after a flipcade was killed.
#include "base/log.h"
#include "commands.h"
#include "platform/console/console.h"

#include <stdlib.h>

int command_restore_console(const struct options *options __attribute__((unused)))
{
    if (!console_reset()) {
        log_error("no virtual terminal can be opened; from elsewhere, run this as root");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
