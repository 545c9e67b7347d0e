// Puts the virtual terminal into graphics mode with its keyboard off, and puts it back on every way
// out, a crash included.
#include "console.h"
#include "base/last_words.h"

#include <fcntl.h>
#include <flipcade/maths.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t terminal_fd = -1;
static int found_keyboard_mode;

// -1 unless the path leads to a virtual terminal that we may control.
static int open_virtual_terminal(const char *path)
{
    int fd = path ? open(path, O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK)
                  : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    if (fd >= 0 && ioctl(fd, VT_GETMODE, &(struct vt_mode){0}) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

static int open_own_terminal(void)
{
    int fd = open_virtual_terminal(NULL);
    return fd >= 0 ? fd : open_virtual_terminal("/dev/tty");
}

// Under sudo or SSH our terminal is a pseudo-terminal, but root may have the one on the screen.
static int open_visible_terminal(void)
{
    return open_virtual_terminal("/dev/tty0");
}

// One that is in graphics mode belongs to a desktop or to another cabinet.
static int open_visible_text_terminal(void)
{
    int fd = open_visible_terminal();
    int mode = KD_GRAPHICS;
    if (fd >= 0 && (ioctl(fd, KDGETMODE, &mode) != 0 || mode != KD_TEXT)) {
        close(fd);
        return -1;
    }
    return fd;
}

// Safe in a signal handler.
static bool return_to_text(int fd, int keyboard_mode)
{
    tcflush(fd, TCIFLUSH);
    ioctl(fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    ioctl(fd, KDSKBMODE, keyboard_mode);
    bool restored = ioctl(fd, KDSETMODE, KD_TEXT) == 0;
    close(fd);
    return restored;
}

void console_restore(void)
{
    int fd = terminal_fd;
    terminal_fd = -1;
    if (fd >= 0) {
        return_to_text(fd, found_keyboard_mode);
    }
}

static void restore_at_death(int signal_number)
{
    (void)signal_number;
    console_restore();
}

void console_take(void)
{
    int fd = open_own_terminal();
    if (fd < 0) {
        fd = open_visible_text_terminal();
    }
    if (fd < 0) {
        return;
    }
    // A keyboard found off was left so by a process that was killed.
    if (ioctl(fd, KDGKBMODE, &found_keyboard_mode) != 0 || found_keyboard_mode == K_OFF) {
        found_keyboard_mode = K_UNICODE;
    }
    terminal_fd = fd;
    last_words_add(restore_at_death);

    // If another terminal stayed in front, its shell would get the keys from behind our picture.
    unsigned device;
    if (ioctl(fd, TIOCGDEV, &device) == 0) {
        console_switch_to((int)minor(device));
    }
    ioctl(fd, KDSKBMODE, K_OFF);
    ioctl(fd, KDSETMODE, KD_GRAPHICS);
    ioctl(fd, VT_SETMODE,
          &(struct vt_mode){
              .mode = VT_PROCESS, .relsig = CONSOLE_LEAVE_SIGNAL, .acqsig = CONSOLE_RETURN_SIGNAL});
}

static void tell_terminal(unsigned long request, int argument)
{
    if (terminal_fd >= 0) {
        ioctl(terminal_fd, request, argument);
    }
}

void console_allow_leaving(void)
{
    tell_terminal(VT_RELDISP, 1);
}

void console_confirm_return(void)
{
    tell_terminal(VT_RELDISP, VT_ACKACQ);
}

void console_switch_to(int terminal)
{
    tell_terminal(VT_ACTIVATE, terminal);
}

bool console_reset(void)
{
    int fd = open_own_terminal();
    if (fd < 0) {
        fd = open_visible_terminal();
    }
    return fd >= 0 && return_to_text(fd, K_UNICODE);
}
