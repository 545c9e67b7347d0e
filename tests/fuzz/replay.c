// Any bytes as a replay: it plays or is refused with a reason, and the rules come to no harm.
#include "replay_repair.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void verify(struct bytes file)
{
    struct catalogue catalogue = hashless_catalogue();
    struct replay_outcome outcome;
    struct error error = {0};
    if (!replay_verify(file, catalogue.types, catalogue.count, &outcome, &error) &&
        error.text[0] == '\0') {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    verify((struct bytes){(char *)data, size});
    struct bytes repaired = repaired_copy(data, size);
    verify(repaired);
    free(repaired.data);
    return 0;
}
