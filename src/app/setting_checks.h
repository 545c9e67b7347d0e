// The checks of settings that need more than the settings know, such as which games there are.
#pragma once

#include "settings/settings.h"

// Vets the settings that are text.
bool check_text_setting(enum setting_id id, const char *value, struct error *error);
