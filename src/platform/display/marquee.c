// Lights the marquee. It never flips, so the card's events are all the game's.
#include "marquee.h"

#include "base/warnings.h"
#include "kms/card.h"

#include <string.h>

void marquee_close(struct display *display)
{
    struct marquee *marquee = &display->marquee;
    if (marquee->output) {
        marquee->output->destroy(marquee->output);
    }
    if (marquee->own_card) {
        kms_card_close(marquee->own_card);
    }
    *marquee = (struct marquee){0};
}

static bool light(struct display *display, const struct choice *choice, struct error *error)
{
    struct marquee *marquee = &display->marquee;
    struct kms_card *card = display->card;
    if (!card || strcmp(card->path, choice->place.path) != 0) {
        card = marquee->own_card = kms_card_open(choice->card, error);
    }
    marquee->output = card ? kms_output_create(card, choice, RGB_RANGE_AUTO, error) : NULL;
    marquee->place = choice->place;
    return marquee->output != NULL;
}

void marquee_follow(struct display *display, bool is_busy)
{
    struct marquee *marquee = &display->marquee;
    struct search *search = &display->search;
    bool is_right = search->has_marquee
                        ? marquee->output &&
                              place_equals(&marquee->place, &search->marquee.place) &&
                              !search->marquee.connector->link_is_bad
                        : !marquee->output;
    // One that was unplugged and is back looks unchanged, but has lost its link.
    is_right &= !marquee->is_waiting;
    marquee->is_waiting = !is_right;
    struct error *error = &search->marquee_error;
    if (!is_right && !is_busy) {
        marquee_close(display);
        if (search->has_marquee) {
            search->has_marquee = light(display, &search->marquee, error);
        }
    }
    bool has_fault = !search->has_marquee && error->text[0] != '\0';
    fail(error, "display.marquee: %s", error->text);
    warnings_set("marquee", has_fault ? error->text : NULL);
}

const struct display_mode *display_marquee_mode(const struct display *display)
{
    return display->marquee.output ? &display->marquee.output->mode : NULL;
}

struct surface display_marquee_buffer(struct display *display)
{
    return display->marquee.output->buffer(display->marquee.output);
}

// If its card has gone, udev says so.
void display_marquee_present(struct display *display, const struct box *changes, int count)
{
    struct output *output = display->marquee.output;
    output->present(output, (struct frame){0, changes, count}, &(struct flip){0});
}
