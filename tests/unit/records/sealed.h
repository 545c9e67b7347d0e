// Puts documents of the earlier releases in the state folder.
#pragma once

#include "base/crc.h"
#include "cabinet_test.h"

static inline void put_sealed(const char *name, const char *text)
{
    char file[1024];
    int size =
        snprintf(file, sizeof file, "%scrc %08x\n", text, crc32_bytes(0, text, strlen(text)));
    memory_store_put(&driver->disk, name, file, size);
}

static inline void let_use(const char *name, bool may_use)
{
    simulated_disk_protect(&driver->disk.files, path_join(STATE_FOLDER, name).text, may_use,
                           may_use);
}
