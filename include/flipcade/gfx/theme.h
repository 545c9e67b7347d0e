// The theme, with the inside of a scene.
#pragma once

#include <flipcade/gfx/scene.h>
#include <flipcade/theme.h>
