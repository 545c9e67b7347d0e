// The quickest Wayland client that we can write: it has two pictures ready, and commits the other
// the moment that a key goes down. It draws nothing and waits for no frame callback.
//
//   weston_peer WIDTH HEIGHT
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xdg-shell.h>

// The pictures differ only in a square of this side, so that Weston has little to compose.
#define CHANGED_SIDE 8

static struct wl_compositor *compositor;
static struct wl_shm *shm;
static struct wl_seat *seat;
static struct xdg_wm_base *shell;
static struct wl_surface *surface;
static struct wl_buffer *pictures[2];
static int shown;

static void show(int side)
{
    wl_surface_attach(surface, pictures[shown], 0, 0);
    wl_surface_damage(surface, 0, 0, side, side);
    wl_surface_commit(surface);
}

// One dispatcher for every object, in place of a listener for each with a stub for each event.
static int dispatch(const void *unused, void *object, uint32_t opcode,
                    const struct wl_message *event, union wl_argument *arguments)
{
    (void)unused, (void)opcode;
    const char *class = wl_proxy_get_class(object);
    if (strcmp(event->name, "key") == 0 && arguments[3].u == WL_KEYBOARD_KEY_STATE_PRESSED) {
        shown = !shown;
        show(CHANGED_SIDE);
    } else if (strcmp(event->name, "enter") == 0) {
        puts("focused");
        fflush(stdout);
    } else if (strcmp(event->name, "ping") == 0) {
        xdg_wm_base_pong(shell, arguments[0].u);
    } else if (strcmp(event->name, "configure") == 0 && strcmp(class, "xdg_surface") == 0) {
        xdg_surface_ack_configure(object, arguments[0].u);
        show(INT32_MAX);
    } else if (strcmp(event->name, "global") == 0) {
        const struct {
            const struct wl_interface *interface;
            void *bound;
        } wanted[] = {{&wl_compositor_interface, &compositor},
                      {&wl_shm_interface, &shm},
                      {&wl_seat_interface, &seat},
                      {&xdg_wm_base_interface, &shell}};
        for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
            if (strcmp(arguments[1].s, wanted[i].interface->name) == 0) {
                *(void **)wanted[i].bound =
                    wl_registry_bind(object, arguments[0].u, wanted[i].interface, 1);
            }
        }
    }
    return 0;
}

static void *listen_to(void *object)
{
    wl_proxy_add_dispatcher(object, dispatch, NULL, NULL);
    return object;
}

static void make_pictures(int width, int height)
{
    int size = 4 * width * height, fd = memfd_create("pictures", 0);
    uint32_t *pixels = ftruncate(fd, 2 * size) == 0
                           ? mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                           : MAP_FAILED;
    if (pixels == MAP_FAILED) {
        perror("pictures");
        exit(EXIT_FAILURE);
    }
    for (int y = 0; y < CHANGED_SIDE; y++) {
        memset(pixels + y * width, 0xff, CHANGED_SIDE * sizeof *pixels);
    }
    struct wl_shm_pool *pool = wl_shm_create_pool(shm, fd, 2 * size);
    for (int i = 0; i < 2; i++) {
        pictures[i] = wl_shm_pool_create_buffer(pool, i * size, width, height, 4 * width,
                                                WL_SHM_FORMAT_XRGB8888);
    }
}

int main(int count, char **arguments)
{
    struct wl_display *display = count == 3 ? wl_display_connect(NULL) : NULL;
    if (!display) {
        fputs("usage, under Weston: weston_peer WIDTH HEIGHT\n", stderr);
        return EXIT_FAILURE;
    }
    listen_to(wl_display_get_registry(display));
    wl_display_roundtrip(display);
    make_pictures((int)strtol(arguments[1], NULL, 10), (int)strtol(arguments[2], NULL, 10));
    listen_to(shell);
    listen_to(wl_seat_get_keyboard(seat));
    surface = wl_compositor_create_surface(compositor);
    xdg_toplevel_set_fullscreen(
        xdg_surface_get_toplevel(listen_to(xdg_wm_base_get_xdg_surface(shell, surface))), NULL);
    wl_surface_commit(surface);
    while (wl_display_dispatch(display) >= 0) {
    }
    return EXIT_SUCCESS;
}
