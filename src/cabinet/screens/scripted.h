// The screens of --demo and --replay.
#pragma once

#include "cabinet/play/script.h"
#include "screen.h"

struct answer scripted_open(struct script *script);
