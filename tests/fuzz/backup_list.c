// Any bytes as a backup's list, with and without a good CRC after them. What is accepted names no
// file outside its folder, and comes back unchanged from being written and read.
#include "backup/backup_list.h"
#include "base/crc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(struct bytes text)
{
    static struct backup_list list, again;
    list.count = again.count = 0;
    list.total_size = again.total_size = 0;
    if (!backup_list_parse(&list, text, &(struct error){0})) {
        return;
    }
    struct bytes printed = backup_list_print(&list);
    if (!backup_list_parse(&again, printed, &(struct error){0}) || again.count != list.count) {
        abort();
    }
    free(printed.data);
    for (int i = 0; i < list.count; i++) {
        const struct backup_file *file = &list.files[i];
        if (strstr(file->name, "/..") || strstr(file->safe_name, "/..") ||
            file->safe_name[0] == '.' || strcmp(file->name, again.files[i].name) != 0) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check((struct bytes){(char *)data, size});
    char *sealed = malloc(size + 16);
    memcpy(sealed, data, size);
    size_t length = snprintf(sealed + size, 16, "crc %08x\n", crc32_bytes(0, data, size));
    check((struct bytes){sealed, size + length});
    free(sealed);
    return 0;
}
