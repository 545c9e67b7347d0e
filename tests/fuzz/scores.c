// Any bytes as the scores, and as the other documents, with and without a good CRC after them.
// What is accepted must come back unchanged from being written and read, and must merge.
#include "cabinet/records/archive.h"

#include <flipcade/base/hash.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const struct document_type *type, void *value, struct bytes file)
{
    static struct draft first, second;
    if (document_parse(type, value, file) != COPY_GOOD) {
        return;
    }
    document_print(type, value, &first);
    if (document_parse(type, value, (struct bytes){first.text, first.size}) != COPY_GOOD) {
        abort();
    }
    document_print(type, value, &second);
    if (strcmp(first.text, second.text) != 0) {
        abort();
    }
    if (!document_merge(type, value, span_of(""), &first)) {
        abort();
    }
    document_print(type, value, &second);
    if (document_parse(type, value, (struct bytes){second.text, second.size}) != COPY_GOOD) {
        abort();
    }
}

static void read_as_each(struct bytes file)
{
    static struct scores scores;
    static struct books books;
    static struct bindings bindings;
    static struct settings settings;
    if (settings.game_lives == 0) {
        settings_init(&settings);
    }
    check_round_trip(&scores_document, &scores, file);
    check_round_trip(&books_document, &books, file);
    check_round_trip(&bindings_document, &bindings, file);
    check_round_trip(&last_good_document, &settings, file);
    static struct takings takings;
    static struct week week;
    takings.games = (struct game_meters){0};
    check_round_trip(&meters_document, &takings.games, file);
    check_round_trip(&days_document, &takings, file);
    check_round_trip(&week_document, &week, file);
    check_round_trip(&menu_document, &settings, file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_each((struct bytes){(char *)data, size});

    char trailer[16];
    size_t length = snprintf(trailer, sizeof trailer, "crc %08x\n", crc32_bytes(0, data, size));
    char *sealed = malloc(size + length);
    memcpy(sealed, data, size);
    memcpy(sealed + size, trailer, length);
    read_as_each((struct bytes){sealed, size + length});
    free(sealed);
    return 0;
}
