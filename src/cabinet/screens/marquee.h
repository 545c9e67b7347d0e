// The picture of a second screen above the game, of any shape.
#pragma once

#include "cabinet/boards.h"

#include <flipcade/scene.h>

// The game's poster, the leader of its board, and the contest or else today's challenge.
void describe_marquee(struct scene *scene, const struct lineup *lineup,
                      const struct archive *archive, const struct board *board);
