// Ranks the connectors of a survey, picks the modes to try, and words each reason for failure.
#include "choice.h"

#include "modes/ranking.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <math.h>
#include <string.h>

// Modes of so few lines are for 15 kHz tubes, which a faster signal can damage.
#define MOST_15_KILOHERTZ_LINES 288
// Below this pixel clock, in kHz, many cards make no signal.
#define SLOW_CLOCK 25000

enum merit {
    MERIT_NONE,
    MERIT_UNSURE,
    MERIT_FIRMWARE,
    MERIT_TELEVISION_OUT,
    MERIT_BUILT_IN,
    MERIT_MONITOR,
};

static const char *const merit_reasons[] = {
    [MERIT_NONE] = "it shows a picture already",
    [MERIT_UNSURE] = "no connector reports a monitor, and this one cannot tell",
    [MERIT_FIRMWARE] = "the firmware's picture is all there is until a driver loads",
    [MERIT_TELEVISION_OUT] = "only the television output is connected",
    [MERIT_BUILT_IN] = "it is the built-in panel, and no other monitor is connected",
    [MERIT_MONITOR] = "it is the first connector with a monitor",
};

bool connector_is_built_in(const struct connector *connector)
{
    return connector->type == DRM_MODE_CONNECTOR_LVDS ||
           connector->type == DRM_MODE_CONNECTOR_eDP || connector->type == DRM_MODE_CONNECTOR_DSI ||
           connector->type == DRM_MODE_CONNECTOR_SPI;
}

static bool is_television_out(uint32_t type)
{
    return type == DRM_MODE_CONNECTOR_Composite || type == DRM_MODE_CONNECTOR_SVIDEO ||
           type == DRM_MODE_CONNECTOR_Component || type == DRM_MODE_CONNECTOR_9PinDIN ||
           type == DRM_MODE_CONNECTOR_TV;
}

// A tube can list 120 Hz too, so an analogue signal is never made faster.
struct monitor connector_monitor(const struct connector *connector)
{
    // In kHz: single-link DVI, a High Speed HDMI cable, and DisplayPort 1.2.
    enum { DVI_CLOCK = 165000, HDMI_CLOCK = 340000, DISPLAYPORT_CLOCK = 720000 };
    struct monitor monitor = {connector->modes, connector->mode_count, connector->glass};
    switch (connector->glass.is_analogue ? DRM_MODE_CONNECTOR_VGA : connector->type) {
    case DRM_MODE_CONNECTOR_DisplayPort:
    case DRM_MODE_CONNECTOR_eDP:
        monitor.fastest_hertz = 4 * USUAL_HERTZ;
        monitor.fastest_clock = DISPLAYPORT_CLOCK;
        break;
    case DRM_MODE_CONNECTOR_HDMIA:
    case DRM_MODE_CONNECTOR_HDMIB:
    case DRM_MODE_CONNECTOR_VIRTUAL:
        monitor.fastest_hertz = 2 * USUAL_HERTZ;
        monitor.fastest_clock = HDMI_CLOCK;
        break;
    case DRM_MODE_CONNECTOR_DVID:
    case DRM_MODE_CONNECTOR_DVII:
        monitor.fastest_hertz = 2 * USUAL_HERTZ;
        monitor.fastest_clock = DVI_CLOCK;
        break;
    default:
        break;
    }
    return monitor;
}

// These drivers show the picture that the firmware set up, and cannot change its mode.
static bool is_firmware_driver(const char *driver)
{
    static const char *const names[] = {"simpledrm", "efidrm", "vesadrm", "ofdrm"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(driver, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static enum merit merit_of(const struct card *card, const struct connector *connector,
                           const struct request *request)
{
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->is_headset ||
        (connector->mode_count == 0 && !request->has_modeline)) {
        return MERIT_NONE;
    }
    if (connector->connection != DRM_MODE_CONNECTED) {
        return MERIT_UNSURE;
    }
    if (is_firmware_driver(card->driver)) {
        return MERIT_FIRMWARE;
    }
    if (is_television_out(connector->type)) {
        return MERIT_TELEVISION_OUT;
    }
    return connector_is_built_in(connector) ? MERIT_BUILT_IN : MERIT_MONITOR;
}

static bool is_in_use(const struct card *card, const struct connector *connector,
                      const struct place *in_use)
{
    return in_use && in_use->connector_id == connector->id && strcmp(in_use->path, card->path) == 0;
}

// The mode that we last set on the connector, or else the one that it shows. NULL if it is dark.
static const drmModeModeInfo *
mode_to_keep(const struct card *card, const struct connector *connector, const struct place *in_use)
{
    if (is_in_use(card, connector, in_use)) {
        return &in_use->mode;
    }
    return connector->current_mode.clock > 0 ? &connector->current_mode : NULL;
}

static void choose_connector(const struct survey *survey, const struct request *request,
                             const struct place *in_use, struct choice *choice)
{
    const char *named = request->target.device;
    int best = -1;
    for (int c = 0; c < survey->card_count; c++) {
        const struct card *card = &survey->cards[c];
        for (int i = 0; i < card->connector_count; i++) {
            const struct connector *connector = &card->connectors[i];
            enum merit merit = merit_of(card, connector, request);
            bool eligible = named[0] ? strcasecmp(named, connector->name) == 0 : merit > MERIT_NONE;
            // A second monitor that is no better does not take the game from the first.
            int score = 2 * (int)merit + is_in_use(card, connector, in_use);
            // The marquee gets the game only for as long as no other screen has been found.
            if (!named[0] && request->marquee[0] &&
                strcasecmp(request->marquee, connector->name) == 0) {
                eligible &= !in_use || !in_use->path[0] || is_in_use(card, connector, in_use);
                score = 0;
            }
            if (request->keep_mode) {
                // The connector's name may be the setting that is wrong, so it is only preferred.
                score += named[0] && eligible ? 2 * MERIT_MONITOR + 2 : 0;
                eligible = mode_to_keep(card, connector, in_use) != NULL;
            }
            if (eligible && score > best) {
                best = score;
                choice->card = card;
                choice->connector = connector;
                choice->why_here = named[0] ? "it was asked for by name" : merit_reasons[merit];
            }
        }
    }
}

bool place_step_down(struct place *place, const struct request *request)
{
    int hertz = (int)lround(mode_hertz(&place->mode) / USUAL_HERTZ) * USUAL_HERTZ;
    bool is_ours = request->mode.hertz == 0 && !request->has_modeline && !request->keep_mode;
    bool steps = is_ours && hertz > USUAL_HERTZ && fabs(mode_hertz(&place->mode) - hertz) < 1 &&
                 place->hertz_limit != hertz / 2;
    place->hertz_limit = steps ? hertz / 2 : place->hertz_limit;
    return steps;
}

// What has been learnt of this monitor so far, and from its link just now.
static int hertz_limit(const struct choice *choice, const struct request *request,
                       const struct place *in_use)
{
    if (!is_in_use(choice->card, choice->connector, in_use) ||
        in_use->monitor != choice->connector->monitor) {
        return 0;
    }
    struct place place = *in_use;
    if (choice->connector->link_is_bad) {
        place_step_down(&place, request);
    }
    return place.hertz_limit;
}

static bool choose_modes(const struct request *request, const struct place *in_use,
                         struct choice *choice, struct error *error)
{
    const struct connector *connector = choice->connector;
    struct mode_wish wish = request->mode;
    choice->mode_count = 1;
    if (request->keep_mode) {
        choice->modes[0] = *mode_to_keep(choice->card, connector, in_use);
        choice->why_this_mode = "it is on the screen, and the display settings are in doubt";
        return true;
    }
    if (request->has_modeline) {
        choice->modes[0] = request->modeline;
        choice->why_this_mode = "display.modeline gives it";
        return true;
    }
    if (connector->mode_count == 0) {
        choice->why_this_mode = "display.mode asks for it, and its timings are standard";
        return standard_mode(wish, &choice->modes[0]) ||
               fail(error,
                    "no monitor is connected to %s; plug one in and switch it on, or drive it "
                    "anyway by setting display.mode to a standard size such as 1280x720",
                    connector->name);
    }

    struct monitor monitor = connector_monitor(connector);
    choice->place.hertz_limit = hertz_limit(choice, request, in_use);
    if (choice->place.hertz_limit > 0) {
        monitor.fastest_hertz = min_int(monitor.fastest_hertz, choice->place.hertz_limit);
    }
    int count = rank_modes(&monitor, wish, choice->modes, MAX_MODE_TRIES);
    choice->was_ranked = true;
    bool granted = mode_grants(&choice->modes[0], wish);
    choice->wish_denied = wish.width > 0 && !granted;
    if (choice->wish_denied && wish.height <= MOST_15_KILOHERTZ_LINES * (wish.interlaced ? 2 : 1)) {
        return fail(error,
                    "%s does not list %dx%d%s, and a faster mode could harm a 15 kHz monitor; give "
                    "its timings in display.modeline, or set display.mode to auto",
                    connector->name, wish.width, wish.height, wish.interlaced ? "i" : "");
    }
    while (granted && !mode_grants(&choice->modes[count - 1], wish)) {
        count--;
    }
    choice->mode_count = count;
    choice->why_this_mode =
        granted ? "display.mode asks for it"
                : "it ranks first by progressive scan, the screen's own size or shape, and rate";
    return true;
}

bool framebuffer_belongs_to_card(const struct survey *survey, const struct framebuffer *framebuffer)
{
    // A KMS driver names it after itself, with "drmfb" added, and the kernel cuts that short.
    enum { LONGEST_NAME = 15 };
    bool belongs = strstr(framebuffer->driver, "drmfb") != NULL;
    for (int i = 0; i < survey->card_count; i++) {
        char name[SHORT_NAME_SIZE + sizeof "drmfb"];
        snprintf(name, sizeof name, "%sdrmfb", survey->cards[i].driver);
        belongs |= strncmp(name, framebuffer->driver, LONGEST_NAME) == 0;
    }
    return belongs;
}

static bool choose_framebuffer(const struct survey *survey, const struct target *target,
                               struct choice *choice)
{
    bool asked = target->kind == TARGET_FBDEV;
    const char *path = asked && target->device[0] ? target->device : NULL;
    for (int i = 0; i < survey->framebuffer_count && !path; i++) {
        if (asked || !framebuffer_belongs_to_card(survey, &survey->framebuffers[i])) {
            path = survey->framebuffers[i].path;
        }
    }
    snprintf(choice->place.path, sizeof choice->place.path, "%s", path ? path : "");
    choice->why_here = asked ? "a framebuffer was asked for" : "no KMS driver has a monitor";
    return path != NULL;
}

bool fail_to_open(struct error *error, const char *path, int cause)
{
    bool forbidden = cause == EACCES || cause == EPERM;
    return fail(error, "cannot open %s: %s%s", path, strerror(cause),
                forbidden ? "; add this user to the group video and log in again" : "");
}

static bool fail_for_want_of_connector(const struct survey *survey, const char *named,
                                       struct error *error)
{
    bool has_connectors = false;
    for (int i = 0; i < survey->card_count; i++) {
        const struct card *card = &survey->cards[i];
        if (card->state == CARD_UNOPENED) {
            return fail_to_open(error, card->path, card->open_error);
        }
        has_connectors |= card->connector_count > 0;
    }
    if (!has_connectors) {
        return fail(error, "no display: no graphics card has a KMS driver; load the card's driver "
                           "and boot without nomodeset, or use --display headless:1280x720@60");
    }
    if (named[0]) {
        return fail(error, "no connector is called %s; `flipcade displays` lists them", named);
    }
    return fail(error, "no monitor is connected; plug one in and switch it on, or force one with "
                       "display.connector and display.mode");
}

static void note_place(struct choice *choice)
{
    choice->place.connector_id = choice->connector->id;
    choice->place.monitor = choice->connector->monitor;
    choice->place.mode = choice->modes[0];
    memcpy(choice->place.path, choice->card->path, sizeof choice->place.path);
}

bool choose_marquee(const struct survey *survey, const struct request *request,
                    const struct choice *game, struct choice *marquee, struct error *error)
{
    *marquee = (struct choice){.is_marquee = true};
    *error = (struct error){0};
    if (!request->marquee[0] || request->keep_mode) {
        return false;
    }
    fail(error, "no connector is called %s; `flipcade displays` lists them", request->marquee);
    for (const struct card *card = survey->cards; card < survey->cards + survey->card_count;
         card++) {
        for (int i = 0; i < card->connector_count; i++) {
            const struct connector *connector = &card->connectors[i];
            if (strcasecmp(request->marquee, connector->name) != 0) {
                continue;
            }
            if (connector == game->connector || connector->mode_count == 0 ||
                connector->connection == DRM_MODE_DISCONNECTED) {
                fail(error,
                     connector == game->connector ? "%s shows the game" : "%s has no monitor",
                     connector->name);
                continue;
            }
            marquee->card = card;
            marquee->connector = connector;
            struct monitor monitor = connector_monitor(connector);
            marquee->mode_count = rank_modes(&monitor, (struct mode_wish){.hertz = USUAL_HERTZ},
                                             marquee->modes, MAX_MODE_TRIES);
            note_place(marquee);
            return true;
        }
    }
    return false;
}

bool choose_display(const struct survey *survey, const struct request *request,
                    const struct place *in_use, struct choice *choice, struct error *error)
{
    const struct target *target = &request->target;
    *choice = (struct choice){0};
    if (target->kind == TARGET_FBDEV) {
        return choose_framebuffer(survey, target, choice) ||
               fail(error, "no display: there is no /dev/fb0; try --display auto");
    }

    choose_connector(survey, request, in_use, choice);
    if (!choice->connector && request->keep_mode) {
        return (target->kind == TARGET_AUTO && choose_framebuffer(survey, target, choice)) ||
               fail(error, "the display settings are in doubt and no screen shows a picture, so "
                           "no mode is tried; `flipcade check-config` says what to correct");
    }
    if (!choice->connector) {
        bool any_will_do =
            target->kind == TARGET_AUTO && !target->device[0] && !request->has_modeline;
        return (any_will_do && choose_framebuffer(survey, target, choice)) ||
               fail_for_want_of_connector(survey, target->device, error);
    }
    if (!choose_modes(request, in_use, choice, error)) {
        choice->mode_count = 0;
        return false;
    }
    note_place(choice);
    return choice->card->state == CARD_READY ||
           fail(error,
                "another program owns the display on %s (a desktop, a boot splash or another "
                "flipcade); stop it, or run from a free console (Ctrl+Alt+F3)",
                choice->card->path);
}

bool place_equals(const struct place *a, const struct place *b)
{
    return strcmp(a->path, b->path) == 0 && a->connector_id == b->connector_id &&
           a->monitor == b->monitor && mode_equals(&a->mode, &b->mode);
}

const char *advice_for_refused_mode(const struct card *card, const struct connector *connector,
                                    const drmModeModeInfo *mode)
{
    bool is_pi = strcmp(card->driver, "vc4") == 0;
    bool is_intel = strcmp(card->driver, "i915") == 0 || strcmp(card->driver, "xe") == 0;
    bool has_odd_timing = (mode->hdisplay | mode->hsync_start | mode->hsync_end | mode->htotal) & 1;
    if (is_firmware_driver(card->driver)) {
        return "this driver can show only the firmware's mode; load the card's own driver";
    }
    if (card->max_width > 0 && mode->hdisplay > card->max_width) {
        return "the mode is wider than this card can show; use a narrower one";
    }
    if (is_pi && connector->type == DRM_MODE_CONNECTOR_HDMIA && has_odd_timing) {
        return "HDMI on a Raspberry Pi 4 needs four even horizontal numbers; for 1366x768, use "
               "1360x768";
    }
    if (is_intel &&
        mode->flags & (DRM_MODE_FLAG_CSYNC | DRM_MODE_FLAG_PCSYNC | DRM_MODE_FLAG_NCSYNC)) {
        return "Intel cards make no composite sync; remove csync, and join the syncs in the cable";
    }
    if (is_intel && mode->flags & DRM_MODE_FLAG_DBLSCAN) {
        return "Intel cards cannot do doublescan; remove it, and double the four vertical numbers";
    }
    if (mode->clock < SLOW_CLOCK) {
        return "the pixel clock may be too slow for this card; multiply it and the four horizontal "
               "numbers by 4 or 6";
    }
    return "change display.mode or display.modeline";
}
