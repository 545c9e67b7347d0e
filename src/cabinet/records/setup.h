// The documents that hold settings. The value of each is a struct settings.
#pragma once

#include "bindings.h"

// The settings file as it last read without a mistake. Read it before the menu's document.
extern const struct document_type last_good_document;
// What the operator has changed in the service menu.
extern const struct document_type menu_document;
