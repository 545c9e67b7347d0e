#include "running_game.h"

_Thread_local volatile struct running_game running_game;
