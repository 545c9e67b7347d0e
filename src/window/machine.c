// The machine belongs to the desktop: there is no console to take and no television to wake, and
// it is not ours to switch off.
#include "platform/console/console.h"
#include "platform/television/television.h"

#include <stdlib.h>

// The linker puts this in place of unit_power_off(), so that "Power off" only ends the program.
int close_instead(void) __asm__("__wrap_unit_power_off");

int close_instead(void)
{
    return EXIT_SUCCESS;
}

void console_take(void)
{
}

void console_restore(void)
{
}

void console_allow_leaving(void)
{
}

void console_confirm_return(void)
{
}

void console_switch_to(int terminal)
{
    (void)terminal;
}

bool console_reset(void)
{
    return false;
}

struct television *television_create(void)
{
    return NULL;
}

void television_destroy(struct television *television __attribute__((unused)))
{
}

void television_follow(struct television *television, bool uses_cec, bool screen_is_on)
{
    (void)television, (void)uses_cec, (void)screen_is_on;
}
