// What must still be done when a signal ends the program.
#pragma once

// `speak` must be safe in a signal handler. There is room for two, and the later one speaks first.
void last_words_add(void (*speak)(int signal_number));
