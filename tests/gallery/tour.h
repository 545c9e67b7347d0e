// What the tours of the gallery share. Each takes the cabinet from the attract cycle through some
// screens by its ordinary controls, and back.
#pragma once

#include "cabinet/parts.h"
#include "driver.h"

extern struct driver *driver;

// Ends the program with `what` unless the condition holds.
void require(bool condition, const char *what);
// Waits for the screen, lets it run for a while, checks its text, and saves it as NAME.png.
void shoot(const char *name, const char *screen, float seconds);

void shoot_marquees(void);

void tour_players(void);
void tour_service_menu(void);
void tour_teaching(void);
