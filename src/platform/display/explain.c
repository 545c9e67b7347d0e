// The text of `flipcade displays`: what there is, what would be chosen, and why.
#include "modes/mode.h"
#include "output.h"

#include <string.h>

static void print_mode(const drmModeModeInfo *mode, FILE *out)
{
    fprintf(out, "%dx%d@%.2f%s", mode->hdisplay, mode->vdisplay, mode_hertz(mode),
            mode->flags & DRM_MODE_FLAG_INTERLACE ? " interlaced" : "");
}

static void print_connector(const struct connector *connector, const struct choice *choice,
                            FILE *out)
{
    bool chosen = connector == choice->connector && choice->mode_count > 0;
    fprintf(out, "%c %s: %s", chosen ? '*' : ' ', connector->name,
            connector->connection == DRM_MODE_CONNECTED      ? "connected"
            : connector->connection == DRM_MODE_DISCONNECTED ? "no monitor"
                                                             : "cannot sense a monitor");
    if (connector->is_headset) {
        fputs(", a headset", out);
    }
    if (connector->orientation != ROTATION_0) {
        fprintf(out, ", panel needs a rotation of %d", 90 * (int)connector->orientation);
    }
    fputc('\n', out);
    for (int i = 0; i < connector->mode_count; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        fprintf(out, "  %c ", chosen && mode_equals(mode, &choice->modes[0]) ? '*' : ' ');
        print_mode(mode, out);
        fputs(mode->type & DRM_MODE_TYPE_PREFERRED ? " (native)\n" : "\n", out);
    }
}

static void print_survey(const struct survey *survey, const struct choice *choice, FILE *out)
{
    for (int c = 0; c < survey->card_count; c++) {
        const struct card *card = &survey->cards[c];
        if (card->state == CARD_UNOPENED) {
            fprintf(out, "%s: %s\n", card->path, strerror(card->open_error));
            continue;
        }
        fprintf(out, "%s: %s%s\n", card->path, card->driver,
                card->state == CARD_RENDER_ONLY ? ", skipped: it cannot drive a monitor"
                : card->state == CARD_OWNED     ? ", in use by another program"
                                                : "");
        for (int i = 0; i < card->connector_count; i++) {
            print_connector(&card->connectors[i], choice, out);
        }
    }
    for (int i = 0; i < survey->framebuffer_count; i++) {
        const struct framebuffer *framebuffer = &survey->framebuffers[i];
        fprintf(out, "%s: %s, %s\n", framebuffer->path, framebuffer->driver,
                framebuffer_belongs_to_card(survey, framebuffer) ? "a card's console"
                                                                 : "a plain framebuffer");
    }
    if (survey->card_count + survey->framebuffer_count == 0) {
        fputs("No cards and no framebuffers.\n", out);
    }
    fputc('\n', out);
}

static void print_kms_choice(const struct choice *choice, FILE *out)
{
    fprintf(out, "Connector: %s on %s, because %s.\nMode: ", choice->connector->name,
            choice->card->path, choice->why_here);
    print_mode(&choice->modes[0], out);
    fprintf(out, ", because %s%s.\n", choice->wish_denied ? "display.mode is not listed, and " : "",
            choice->why_this_mode);
}

static void print_marquee(const struct survey *survey, const struct request *request,
                          const struct choice *game, FILE *out)
{
    struct choice marquee;
    struct error error;
    if (choose_marquee(survey, request, game, &marquee, &error)) {
        fprintf(out, "Marquee: %s on %s, at ", marquee.connector->name, marquee.card->path);
        print_mode(&marquee.modes[0], out);
        fputs(".\n", out);
    } else if (error.text[0]) {
        fprintf(out, "Marquee: none, because %s.\n", error.text);
    }
}

static bool print_framebuffer_choice(const struct choice *choice, FILE *out, struct error *error)
{
    struct output *output = fbdev_create(choice->place.path, error);
    if (!output) {
        return false;
    }
    fprintf(out, "Framebuffer: %s, because %s.\nMode: %dx%d in %d bits, paced by a timer.\n",
            choice->place.path, choice->why_here, output->mode.width, output->mode.height,
            8 * pixel_size(output->buffer(output).format));
    output->destroy(output);
    return true;
}

static bool explain_request(const struct request *request, FILE *out, struct error *error)
{
    if (request->target.kind == TARGET_HEADLESS) {
        fputs("A headless display uses no device.\n", out);
        return true;
    }
    struct survey *survey = survey_create(&(struct survey_scope){0});
    struct choice choice;
    bool usable = choose_display(survey, request, NULL, &choice, error);
    print_survey(survey, &choice, out);
    if (request->complaint.text[0]) {
        fprintf(out, "Warning: %s.\n", request->complaint.text);
    }
    if (choice.mode_count > 0) {
        print_kms_choice(&choice, out);
        print_marquee(survey, request, &choice, out);
        // The cabinet itself is the likeliest owner, and its operator has done nothing wrong.
        if (!usable) {
            fprintf(out, "Note: %s.\n", error->text);
        }
        usable = true;
    } else if (usable) {
        usable = print_framebuffer_choice(&choice, out, error);
    }
    survey_destroy(survey);
    return usable;
}

bool display_explain(const struct display_options *options, FILE *out)
{
    struct request request;
    struct error error;
    if (request_parse(&request, options, &error) && explain_request(&request, out, &error)) {
        return true;
    }
    fprintf(out, "Nothing can be used: %s.\n", error.text);
    return false;
}
