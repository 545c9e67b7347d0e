// Lists and loads them once.
#include "real_games.h"

#include "shelf/shelf.h"

#include <stdlib.h>

static const struct shelf *real_shelf(void)
{
    static struct shelf *shelf;
    if (!shelf) {
        shelf = shelf_create(NULL);
        shelf_add_all(shelf, ASSET_DIR "/games", false, NULL);
        for (int i = 0; i < shelf->count; i++) {
            if (!game_load(shelf->games[i], GAME_WHOLE)) {
                abort();
            }
        }
    }
    if (shelf->count == 0 || shelf->refusal_count > 0) {
        abort();
    }
    return shelf;
}

const struct game_type *const *real_games(void)
{
    return real_shelf()->games;
}

int real_game_count(void)
{
    return real_shelf()->count;
}

const struct game_mode *real_mode(const char *game, const char *mode)
{
    return game_find_mode(shelf_find(real_shelf(), game), mode);
}
