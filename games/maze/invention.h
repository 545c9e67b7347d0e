// Draws a new classic maze, as the text of a maze file.
#pragma once

#include <flipcade/rules.h>

size_t maze_invent(uint32_t seed, char text[MAX_CONTENT_FILE_SIZE]);
