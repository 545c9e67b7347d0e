// Any bytes as a document of an earlier release, with and without a good CRC after them. Whatever
// is imported must give a ledger that passes its own checks.
#include "base/crc.h"
#include "base/memory.h"
#include "ledger/released/import.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int read_document(void *context, const char *name, struct bytes *contents)
{
    static const char books[] = "flipcade books 2\ncoins 5 5\ncrc c1085bc2\n";
    struct bytes file = *(struct bytes *)context;
    if (!memmem(file.data, file.size < 20 ? file.size : 20, name, strlen(name))) {
        file = (struct bytes){(char *)books, strcmp(name, "books") == 0 ? sizeof books - 1 : 0};
    }
    if (file.size > 0) {
        *contents = (struct bytes){memcpy(allocate(file.size), file.data, file.size), file.size};
    }
    return file.size > 0 ? 0 : ENOENT;
}

static void import(struct bytes file)
{
    struct ledger *ledger = ledger_create(NULL), *other = ledger_create(NULL);
    import_released(ledger, &(struct import){read_document, &file, ALL_DOCUMENTS});
    struct bytes saved = ledger_bytes(ledger);
    if (ledger->failure != 0 || ledger_take_bytes(other, saved) != 0) {
        abort();
    }
    static struct records records;
    ledger_read(other, &records);
    free(saved.data);
    ledger_destroy(ledger);
    ledger_destroy(other);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    import((struct bytes){(char *)data, size});
    char *sealed = memcpy(allocate(size + 16), data, size);
    size_t length = snprintf(sealed + size, 16, "crc %08x\n", crc32_bytes(0, data, size));
    import((struct bytes){sealed, size + length});
    free(sealed);
    return 0;
}
