#include "sprite_stamp.h"

#include <math.h>
#include <stddef.h>

static pixman_image_t *frame_of(pixman_image_t *sheet, const struct stamp_key *key)
{
    int frames = max_int(key->art->frames, 1);
    int sheet_width = pixman_image_get_width(sheet);
    int left = sheet_width * (int)(key->frame % frames) / frames;
    return pixman_image_create_bits(
        PIXMAN_a8r8g8b8, max_int(sheet_width / frames, 1), pixman_image_get_height(sheet),
        pixman_image_get_data(sheet) + left, pixman_image_get_stride(sheet));
}

static pixman_image_t *resampled(pixman_image_t *source, int width, int height)
{
    pixman_image_t *target =
        pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, width, height, NULL, 0);
    pixman_image_composite32(PIXMAN_OP_SRC, source, NULL, target, 0, 0, 0, 0, 0, 0, width, height);
    return target;
}

// Bilinear sampling skips pixels beyond a reduction of two, and pixman's wider filters are ten
// times slower. So a frame is halved until bilinear will do. Takes over the reference to `frame`.
static pixman_image_t *halved_to_fit(pixman_image_t *frame, int width, int height)
{
    for (;;) {
        pixman_image_set_filter(frame, PIXMAN_FILTER_BILINEAR, NULL, 0);
        int from_width = pixman_image_get_width(frame);
        int from_height = pixman_image_get_height(frame);
        int to_width = from_width > 2 * width ? (from_width + 1) / 2 : from_width;
        int to_height = from_height > 2 * height ? (from_height + 1) / 2 : from_height;
        if (to_width == from_width && to_height == from_height) {
            return frame;
        }
        struct pixman_transform back;
        pixman_transform_init_scale(&back, pixman_int_to_fixed(from_width) / to_width,
                                    pixman_int_to_fixed(from_height) / to_height);
        pixman_image_set_transform(frame, &back);
        pixman_image_t *smaller = resampled(frame, to_width, to_height);
        pixman_image_unref(frame);
        frame = smaller;
    }
}

// "Hard light": the lower half of the range runs from black to the tint, the upper on to white.
static void apply_tint(pixman_image_t *image, colour tint)
{
    uint8_t *pixel = (uint8_t *)pixman_image_get_data(image);
    uint8_t *end = pixel + pixman_image_get_stride(image) * pixman_image_get_height(image);
    for (; pixel < end; pixel += 4) {
        int alpha = pixel[3];
        for (int channel = 0; channel < 3 && alpha != 0; channel++) {
            int level = min_int(pixel[channel], alpha);
            int hue = (int)(tint >> (8 * channel)) & 0xff;
            pixel[channel] = 2 * level <= alpha ? 2 * level * hue / 255
                                                : alpha - 2 * (alpha - level) * (255 - hue) / 255;
        }
    }
}

// Sets the frame's transform, and returns the pixels that the turned sprite covers.
static struct box aim(pixman_image_t *frame, const struct stamp_key *key, double stretch)
{
    double radians = 2 * M_PI * key->angle / SPRITE_ANGLES;
    bool square_on = key->angle % (SPRITE_ANGLES / 4) == 0;
    double cosine = square_on ? round(cos(radians)) : cos(radians);
    double sine = square_on ? round(sin(radians)) : sin(radians);

    // The turn is a true one on the glass, where pixels may be `stretch` times closer across.
    double half_width = (fabs(cosine) * key->width + fabs(sine) * key->height * stretch) / 2;
    double half_height = (fabs(sine) * key->width / stretch + fabs(cosine) * key->height) / 2;
    double centre_x = key->width / 2.0;
    double centre_y = key->height / 2.0;
    int left = (int)floor(centre_x - half_width);
    int top = (int)floor(centre_y - half_height);
    if (square_on) { // Keep the edges on whole pixels.
        centre_x = left + half_width;
        centre_y = top + half_height;
    }
    struct box covered = {left, top, (int)ceil(centre_x + half_width),
                          (int)ceil(centre_y + half_height)};

    double frame_width = pixman_image_get_width(frame);
    double frame_height = pixman_image_get_height(frame);
    double reduction_x = frame_width / key->width;
    double reduction_y = frame_height / key->height;

    // pixman wants the way back, from the target to the frame.
    struct pixman_f_transform back;
    pixman_f_transform_init_translate(&back, left - centre_x, top - centre_y);
    pixman_f_transform_scale(&back, NULL, 1 / stretch, 1);
    pixman_f_transform_rotate(&back, NULL, cosine, -sine);
    pixman_f_transform_scale(&back, NULL, (key->mirror ? -stretch : stretch) * reduction_x,
                             reduction_y);
    pixman_f_transform_translate(&back, NULL, frame_width / 2, frame_height / 2);
    struct pixman_transform fixed;
    pixman_transform_from_pixman_f_transform(&fixed, &back);
    pixman_image_set_transform(frame, &fixed);

    // An edge that lies on the pixel grid must not fade into the nothing beyond it.
    pixman_image_set_repeat(frame, square_on ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);
    return covered;
}

struct stamp sprite_stamp(pixman_image_t *sheet, const struct stamp_key *key,
                          const struct viewport *viewport)
{
    // A tile's key has the size that it has after its turn, which is by quarters.
    struct stamp_key shape = *key;
    double stretch = viewport->scale.x / viewport->scale.y;
    if (key->tile && key->angle % (SPRITE_ANGLES / 2) != 0) {
        shape.width = key->height;
        shape.height = key->width;
    }
    pixman_image_t *frame = halved_to_fit(frame_of(sheet, key), shape.width, shape.height);
    struct box covered = aim(frame, &shape, key->tile ? 1 : stretch);
    int width = box_width(covered);
    int height = box_height(covered);
    if (key->tile) {
        covered = (struct box){0, 0, width, height};
    }

    pixman_image_t *scaled = resampled(frame, width, height);
    if (key->tint != 0) {
        apply_tint(scaled, key->tint);
    }
    struct stamp stamp = stamp_cut(pixman_image_get_data(scaled), PIXMAN_a8r8g8b8,
                                   pixman_image_get_stride(scaled), covered, viewport->rotation);
    pixman_image_unref(scaled);
    pixman_image_unref(frame);
    return stamp;
}
