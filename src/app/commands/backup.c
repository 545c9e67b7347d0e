// `flipcade backup` and `flipcade restore`.
#include "backup/backup.h"
#include "app/configuration.h"
#include "app/stored.h"
#include "base/log.h"
#include "commands.h"

#include <stdlib.h>

typedef bool backup_call(const struct backup_setup *setup, const char *folder, struct error *error);

static int run(backup_call *call, const struct options *given)
{
    static struct configuration configuration;
    struct options options = *given;
    struct error error;
    bool done = find_cabinet(&options, &error);
    if (done) {
        configuration_load(&configuration, &options);
        struct backup_setup setup = {&linux_file_system,
                                     options.state_dir,
                                     options.config,
                                     &configuration.settings,
                                     stdout,
                                     options.only_settings};
        done = options.file ? call(&setup, options.file, &error)
                            : backup_finish_restore(&setup, &error);
    }
    if (!done) {
        log_error("%s", error.text);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_backup(const struct options *options)
{
    return run(backup_make, options);
}

int command_restore(const struct options *options)
{
    if ((options->check || options->only_settings) && !options->file) {
        log_error("restore --%s needs the backup's folder", options->check ? "check" : "settings");
        return EXIT_WRONG_CALL;
    }
    return run(options->check ? backup_check : backup_restore, options);
}
