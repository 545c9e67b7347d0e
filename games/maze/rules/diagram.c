// What the letters of a maze file mean, and how a fault among them is reported.
#include "diagram.h"

// clang-format off
const char maze_spine[WING_ROWS][SPINE_COLUMNS + 1] = {
    "##########",
    "          ",
    " ######## ",
    " ######## ",
    " ######## ",
    " ######## ",
    " ######## ",
    "          ",
    " ######## ",
    " ######## ",
    "          ",
    " ###--### ",
    " #HHHHHH# ",
    " #HHHHHH# ",
    " #HHHHHH# ",
    " ######## ",
    "          ",
    " ######## ",
    " ######## ",
    "    SS    ",
    " ######## ",
    " ######## ",
    " ######## ",
    " ######## ",
    " ######## ",
    "          ",
    "##########",
};
// clang-format on

int maze_cell_of_letter(char letter)
{
    switch (letter) {
    case '#':
        return 0;
    case ' ':
    case 'S':
    case 'B':
        return CELL_PATH;
    case '.':
        return CELL_PATH | CELL_DOT;
    case 'O':
        return CELL_PATH | CELL_DOT | CELL_ENERGIZER;
    case '~':
        return CELL_PATH | CELL_SLOW;
    case '^':
        return CELL_PATH | CELL_NO_UP;
    case ':':
        return CELL_PATH | CELL_NO_UP | CELL_DOT;
    case '-':
    case 'H':
        return CELL_HOUSE;
    default:
        return -1;
    }
}

bool maze_fault(const struct diagram *diagram, struct spot tile, const char *cause,
                struct error *error)
{
    return fail(error, "row %d, column %d (line %d): %s", tile.y + 1, tile.x + 1,
                diagram->lines[tile.y], cause);
}
