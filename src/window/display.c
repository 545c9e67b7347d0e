// platform/display.h in a desktop's window. Frames are drawn as for a headless display, and copied
// to the window. Its size is the mode, and a timer keeps the pace of the desktop's screen.
#include "base/log.h"
#include "base/memory.h"
#include "platform/display/output.h"
#include "platform/display/request.h"

#include <SDL.h>
#include <flipcade/maths.h>

static const struct mode_wish usual_size = {1024, 768};

struct display {
    SDL_Window *window; // NULL with --display headless.
    struct output *memory;
    struct request request;
    bool is_dark;

    // Events that have not been collected, in the order in which they are given.
    bool has_flipped, was_lost, is_ready;
    struct flip flip;
};

static struct mode_wish window_size(SDL_Window *window)
{
    struct mode_wish size = {0};
    SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
    size.width = clamp_int(size.width, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
    size.height = clamp_int(size.height, MIN_SCREEN_SIDE, MAX_SCREEN_SIDE);
    return size;
}

static void set_mode(struct display *display)
{
    if (display->memory) {
        display->memory->destroy(display->memory);
    }
    struct mode_wish mode = display->request.target.headless_mode;
    if (display->window) {
        SDL_DisplayMode desktop = {0};
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &desktop);
        mode = window_size(display->window);
        mode.hertz = desktop.refresh_rate;
    }
    display->memory = headless_create(mode);

    struct display_mode *shown = &display->memory->mode;
    if (display->window) {
        snprintf(shown->name, sizeof shown->name, "window");
        shown->has_flips = false;
    }
    if (display->request.pixel_aspect > 0) {
        shown->pixel_aspect = display->request.pixel_aspect;
    }
    display->is_ready = !display->is_dark;
}

static bool open_window(struct display *display, bool full_screen, struct error *error)
{
    if (display->request.target.kind != TARGET_AUTO) {
        return fail(error, "flipcade-window plays in a window; for this display, run flipcade");
    }
    struct mode_wish size = display->request.mode.width > 0 ? display->request.mode : usual_size;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // With no desktop, SDL would go on to a driver that shows nothing.
    // Through Xwayland, a scaled desktop would blur the picture.
    SDL_SetHintWithPriority("SDL_VIDEODRIVER",
                            getenv("WAYLAND_DISPLAY") ? "wayland,x11" : "x11,wayland",
                            SDL_HINT_DEFAULT);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
            // X takes plain pixels. Going through OpenGL is far slower where there is no GPU.
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
        display->window = SDL_CreateWindow("flipcade", SDL_WINDOWPOS_UNDEFINED,
                                           SDL_WINDOWPOS_UNDEFINED, size.width, size.height,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                               (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    }
    if (!display->window) {
        return fail(error, "cannot open a window: %s. Without a desktop, run flipcade",
                    SDL_GetError());
    }
    SDL_StopTextInput(); // Keys are switches here, and must not go to an input method.
    return true;
}

struct display *display_create(const struct display_options *options, struct error *error)
{
    struct display *display = allocate(sizeof *display);
    // `wait` comes from --kiosk, which on a desktop means the whole screen.
    if (!request_parse(&display->request, options, error) ||
        (display->request.target.kind != TARGET_HEADLESS &&
         !open_window(display, options->wait, error))) {
        display_destroy(display);
        return NULL;
    }
    set_mode(display);
    return display;
}

void display_destroy(struct display *display)
{
    if (display->memory) {
        display->memory->destroy(display->memory);
    }
    if (display->window) {
        SDL_DestroyWindow(display->window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(display);
}

// Once the window is open, its size is the user's business.
void display_configure(struct display *display, const struct display_options *options)
{
    struct request request;
    if (request_parse(&request, options, &(struct error){0}) &&
        request.pixel_aspect != display->request.pixel_aspect) {
        display->request = request;
        set_mode(display);
    }
}

int display_fd(const struct display *display)
{
    (void)display;
    return -1;
}

static bool take(bool *flag)
{
    bool was_set = *flag;
    *flag = false;
    return was_set;
}

static bool was_resized(const struct display *display)
{
    struct mode_wish size = window_size(display->window);
    return size.width != display->memory->mode.width || size.height != display->memory->mode.height;
}

bool display_next_event(struct display *display, struct display_event *event)
{
    if (take(&display->has_flipped)) {
        *event = (struct display_event){DISPLAY_FLIPPED,
                                        display->window ? monotonic_now() : display->flip.time,
                                        display->flip.sequence};
        return true;
    }
    if (take(&display->was_lost)) {
        *event = (struct display_event){DISPLAY_LOST};
        return true;
    }
    if (display->window && was_resized(display)) {
        set_mode(display);
    }
    *event = (struct display_event){DISPLAY_READY,
                                    display->window ? monotonic_now() : HEADLESS_START_TIME};
    return take(&display->is_ready);
}

const struct display_mode *display_mode(const struct display *display)
{
    return &display->memory->mode;
}

struct surface display_buffer(struct display *display)
{
    return display->memory->buffer(display->memory);
}

// All of the frame is copied, since the desktop may have covered any part of the window.
static void show(SDL_Window *window, struct surface frame)
{
    SDL_Surface *target = SDL_GetWindowSurface(window);
    if (target) {
        SDL_ConvertPixels(min_int(frame.width, target->w), min_int(frame.height, target->h),
                          SDL_PIXELFORMAT_XRGB8888, frame.pixels, frame.pitch,
                          target->format->format, target->pixels, target->pitch);
        SDL_UpdateWindowSurface(window);
    }
}

void display_present(struct display *display, const struct box *changes, int count)
{
    if (display->window) {
        show(display->window, display_buffer(display));
    }
    display->memory->present(display->memory, (struct frame){0, changes, count}, &display->flip);
    display->has_flipped = true;
}

// A window has no marquee.
const struct display_mode *display_marquee_mode(const struct display *display)
{
    (void)display;
    return NULL;
}

struct surface display_marquee_buffer(struct display *display)
{
    (void)display;
    return (struct surface){0};
}

void display_marquee_present(struct display *display, const struct box *changes, int count)
{
    (void)display, (void)changes, (void)count;
}

void display_set_busy(struct display *display, bool is_busy)
{
    (void)display, (void)is_busy;
}

void display_step_down(struct display *display)
{
    (void)display;
}

void display_set_power(struct display *display, bool on)
{
    if (display->window && display->is_dark == on) {
        display->is_dark = display->was_lost = !on;
        set_mode(display);
        show(display->window, display_buffer(display)); // New buffers are black.
    }
}

// The desktop looks after other terminals and suspends.
void display_release(struct display *display)
{
    (void)display;
}

void display_acquire(struct display *display)
{
    (void)display;
}

bool display_explain(const struct display_options *options, FILE *out)
{
    (void)options;
    fputs("flipcade-window plays in a window. `flipcade displays` lists the real displays.\n", out);
    return true;
}
