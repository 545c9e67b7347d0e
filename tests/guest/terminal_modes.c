// Prints the modes of the virtual terminal on standard input, as in "text keyboard-on".
#include <linux/kd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(void)
{
    int screen = 0, keyboard = 0;
    if (ioctl(STDIN_FILENO, KDGETMODE, &screen) != 0 ||
        ioctl(STDIN_FILENO, KDGKBMODE, &keyboard) != 0) {
        perror("terminal_modes");
        return EXIT_FAILURE;
    }
    printf("%s keyboard-%s\n", screen == KD_TEXT ? "text" : "graphics",
           keyboard == K_OFF ? "off" : "on");
    return EXIT_SUCCESS;
}
