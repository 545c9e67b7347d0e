// Gives a fuzz target each file of some folders, whole and then with a few bytes changed.
#include "base/file.h"

#include <flipcade/random.h>
#include <stdlib.h>

#define CHANGES 8

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_file(void *tried, const char *path)
{
    struct bytes file;
    if (!file_read(path, 1 << 20, &file, &(struct error){0})) {
        return;
    }
    struct random random = random_seeded(1);
    LLVMFuzzerTestOneInput((uint8_t *)file.data, file.size);
    for (int i = 0; i < CHANGES && file.size > 0; i++) {
        file.data[random_next(&random) % file.size] = (char)random_next(&random);
        LLVMFuzzerTestOneInput((uint8_t *)file.data, file.size);
    }
    free(file.data);
    ++*(int *)tried;
}

int main(int count, char **folders)
{
    int tried = 0;
    for (int i = 1; i < count; i++) {
        folder_visit(folders[i], "", try_file, &tried);
    }
    return tried > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
