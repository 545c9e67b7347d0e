// The theme, with the inside of a scene.
#pragma once

#include "scene.h"

#include <flipcade/theme.h>
