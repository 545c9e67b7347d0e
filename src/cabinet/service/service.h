// The service menu, as the rest of the cabinet sees it. menu.h says how its pages are made.
#pragma once

#include "service_parts.h"

// The archive must be open.
void service_init(struct service *service, struct settings *settings, struct archive *archive,
                  const struct machine_report *machine, const struct lineup *lineup,
                  const struct coin_door *coin_door, struct teaching *teaching);
// Call every tick, on any screen.
void service_tick(struct service *service);

// Call every tick too. Returns whether a video mode's trial has just run out, or been walked out
// of.
bool mode_trial_tick(struct service *service, bool is_in_menu);

// Whether the controls ask for the menu. Takes out the presses that are part of asking. Only the
// `heeded` seats may ask with their own controls; `running` are those of a game in motion.
bool service_is_summoned(const struct service *service, const struct controls *controls,
                         struct presses *presses, seat_set heeded, seat_set running);
// Shows the main menu, or first asks for the PIN.
struct answer service_open(struct service *service);
// Goes back to the menu that was up last.
struct answer service_return(struct service *service);

// Whether a PIN guards the menu. If so, nothing else may lead to the wizard.
bool service_is_locked(const struct service *service);
// Whether the cursor is on the row with that label.
bool service_is_on_row(const struct service *service, const char *label);
