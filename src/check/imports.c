// Finds the calls that a game must not make, by the names that its library asks for. So it also
// finds those on paths that no trial takes.
#include "check.h"
#include "shelf/library_file.h"
#include "shelf/shelf.h"
#include "verdict.h"

#include <flipcade/text.h>
#include <limits.h>

static const struct ban {
    const char *promise, *names, *cure;
} bans[] = {
    {"allocates nothing",
     "malloc calloc realloc reallocarray aligned_alloc posix_memalign memalign valloc strdup "
     "strndup asprintf vasprintf __asprintf_chk open_memstream mmap mmap64 _Znwm _Znam",
     "keep everything in the state, in arrays of a fixed size."},
    {"asks for no clock, file or outside randomness",
     "rand srand rand_r random srandom drand48 lrand48 arc4random arc4random_uniform getrandom "
     "time clock clock_gettime gettimeofday getpid getenv fopen fopen64 open open64 sleep usleep "
     "nanosleep",
     "count ticks for time, take a struct random from options->seed, and read files as content."},
};

struct search {
    const struct ban *ban;
    struct error found;
};

static void note_import(void *context, const char *name)
{
    struct search *search = context;
    for (struct span names = span_of(search->ban->names); names.length > 0;) {
        if (span_is(span_take(&names, ' '), name)) {
            fail(&search->found, "%s %s()", search->found.text[0] ? search->found.text : "it calls",
                 name);
        }
    }
}

int check_library(const struct game_type *game)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", game_folder(game), library_name);
    printf("%s, %s\n", game->id, library_name);
    int faults = 0;
    for (const struct ban *ban = bans; ban < bans + COUNT_OF(bans); ban++) {
        struct search search = {ban};
        library_inspect(path, note_import, &search, &search.found);
        faults +=
            print_verdict(ban->promise, search.found.text[0] ? search.found.text : NULL, ban->cure);
    }
    return faults;
}
