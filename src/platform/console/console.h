// The virtual terminal behind the picture: graphics mode, keyboard off, and switching.
#pragma once

#include <signal.h>
#include <stdbool.h>

// The kernel raises these to switch terminals; the loop blocks and reads them.
#define CONSOLE_LEAVE_SIGNAL SIGUSR1
#define CONSOLE_RETURN_SIGNAL SIGUSR2

// Takes over the terminal, if there is one to take (over SSH only root has one), and arranges for
// a crash to restore it. A process has one console, and its signal handlers must find it.
void console_take(void);
void console_restore(void);

// Answer the two signals, once the display and the controls have been let go or before they are
// taken again.
void console_allow_leaving(void);
void console_confirm_return(void);

void console_switch_to(int terminal);

// Puts text mode and the keyboard back after a process that could not. False if there is no
// terminal.
bool console_reset(void);
