// The settings that the operator has changed in the service menu.
#pragma once

#include "bindings.h"

// Its value is a struct settings.
extern const struct document_type menu_document;
