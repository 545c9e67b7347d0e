// Scales, mirrors, turns, tints and trims one frame of a picture, with pixman.
//
// Scenery is treated apart. A bitmap the size of the screen would be a fifth of all our memory, so
// it is kept smaller and is enlarged as it is painted. That is slower, but it is painted seldom.
#include "sprite_scaling.h"

#include "gfx/render/viewport.h"
#include "packed_sprite.h"

#include <math.h>

// A picture with more pixels than this is shrunk as it is decoded, for each size that it is shown
// at. A smaller one is decoded whole, once for all its sizes.
#define LARGE_SHEET 300000
// Scenery keeps at most this share of the screen's pixels, though a small screen has memory to
// spare. Any sprite well over that size counts as scenery.
#define SCENERY_SHARE 0.2
#define LEAST_SCENERY 400000
// It has at least this many times fewer pixels than it covers.
#define SCENERY_SAVING 3
// A larger sprite is not packed, as that needs a second copy of it for a moment.
#define LARGEST_PACKED 500000
// A picture that is enlarged more than this looks soft.
#define MOST_ENLARGEMENT 1.1

static pixman_image_t *frame_of(pixman_image_t *sheet, int frames, const struct sprite_key *key)
{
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

static bool fills(struct point fit)
{
    return fit.x == 1 && fit.y == 1;
}

// Sets the frame's transform, and returns the pixels that the turned sprite covers.
static struct box set_transform(pixman_image_t *frame, const struct sprite_key *key,
                                struct point fit, double stretch)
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
    double reduction_x = frame_width / key->width / fit.x;
    double reduction_y = frame_height / key->height / fit.y;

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
    pixman_image_set_repeat(frame,
                            square_on && fills(fit) ? PIXMAN_REPEAT_PAD : PIXMAN_REPEAT_NONE);
    return covered;
}

static double scenery_pixels(const struct sprite_screen *screen)
{
    return fmax(SCENERY_SHARE * screen->size.width * screen->size.height, LEAST_SCENERY);
}

// The size to keep of a sprite, given that of its frame in the picture.
static struct size kept_size(const struct sprite_key *key, const struct sprite_screen *screen,
                             struct size frame)
{
    double excess = (double)key->width * key->height / scenery_pixels(screen);
    if (excess <= 1.25 || key->angle != 0) {
        return (struct size){key->width, key->height};
    }
    excess = fmax(excess, SCENERY_SAVING);
    return (struct size){clamp_int((int)(key->width / sqrt(excess)), 1, frame.width),
                         clamp_int((int)(key->height / sqrt(excess)), 1, frame.height)};
}

int64_t sprite_bitmap_estimate(const struct sprite_key *key, const struct sprite_screen *screen)
{
    struct size kept = kept_size(key, screen, (struct size){key->width, key->height});
    return (int64_t)4 * kept.width * kept.height;
}

// Returns the frame at the shape's size, and the pixels that it covers.
static pixman_image_t *shaped(pixman_image_t *sheet, int frames, const struct sprite_key *shape,
                              struct point fit, double stretch, struct box *covered)
{
    if (frames == 1 && fills(fit) && shape->angle == 0 && !shape->mirror && shape->tint == 0 &&
        pixman_image_get_width(sheet) == shape->width &&
        pixman_image_get_height(sheet) == shape->height) {
        *covered = (struct box){0, 0, shape->width, shape->height};
        return pixman_image_ref(sheet);
    }
    pixman_image_t *frame =
        halved_to_fit(frame_of(sheet, frames, shape), (int)ceilf((float)shape->width * fit.x),
                      (int)ceilf((float)shape->height * fit.y));
    *covered = set_transform(frame, shape, fit, stretch);
    pixman_image_t *image = resampled(frame, box_width(*covered), box_height(*covered));
    pixman_image_unref(frame);
    if (shape->tint != 0) {
        apply_tint(image, shape->tint);
    }
    return image;
}

// Takes over the reference to `image`.
static pixman_image_t *cut_and_turned(pixman_image_t *image, struct box part, enum rotation turn)
{
    struct pixels whole = pixels_of(image);
    if (turn == ROTATION_0 && box_area(part) == (int64_t)whole.width * whole.height) {
        return image;
    }
    struct box turned = box_turned(part, 0, 0, turn);
    pixman_image_t *result = pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, box_width(turned),
                                                               box_height(turned), NULL, 0);
    pixels_copy_turned(pixels_of(result), pixels_within(whole, part), turn);
    pixman_image_unref(image);
    return result;
}

static struct bitmap trimmed_bitmap(pixman_image_t *image, struct box covered, enum rotation turn)
{
    struct box visible = pixels_visible_part(pixels_of(image));
    if (box_is_empty(visible)) {
        pixman_image_unref(image);
        return (struct bitmap){0};
    }
    if (box_area(visible) > LARGEST_PACKED) {
        image = cut_and_turned(image, box_moved(covered, -covered.left, -covered.top), turn);
        return (struct bitmap){
            .image = image, .extent = covered, .opaque = pixels_are_opaque(pixels_of(image))};
    }
    struct pixels pixels = pixels_within(pixels_of(image), visible);
    if (turn != ROTATION_0) {
        image = cut_and_turned(image, visible, turn);
        pixels = pixels_of(image);
    }
    struct bitmap bitmap = {packed_sprite_create(pixels),
                            .extent = box_moved(visible, covered.left, covered.top),
                            .opaque = pixels_are_opaque(pixels)};
    pixman_image_unref(image);
    return bitmap;
}

static struct bitmap enlarging_bitmap(pixman_image_t *image, struct box extent, enum rotation turn)
{
    struct pixels kept = pixels_of(image);
    image = cut_and_turned(image, (struct box){0, 0, kept.width, kept.height}, turn);
    struct box shown = box_turned(extent, 0, 0, turn);
    struct pixman_transform back;
    pixman_transform_init_scale(
        &back, pixman_int_to_fixed(pixman_image_get_width(image)) / box_width(shown),
        pixman_int_to_fixed(pixman_image_get_height(image)) / box_height(shown));
    pixman_image_set_transform(image, &back);
    pixman_image_set_filter(image, PIXMAN_FILTER_BILINEAR, NULL, 0);
    pixman_image_set_repeat(image, PIXMAN_REPEAT_PAD);
    return (struct bitmap){
        .image = image, .extent = extent, .opaque = pixels_are_opaque(pixels_of(image))};
}

struct bitmap sprite_bitmap(struct sheet *sheet, const struct sprite_key *key,
                            const struct sprite_screen *screen)
{
    int frames = sheet_frames(sheet, key->art->frames);
    struct point fit = sheet_fit(sheet, key->art->frames);
    if (!key->tile && key->height > sheet_size(sheet).height * MOST_ENLARGEMENT) {
        sheet = sheet_larger(sheet);
    }
    struct size size = sheet_size(sheet);
    struct size frame = {max_int(size.width / frames, 1), size.height};
    struct size kept = sheet_is_page(sheet) ? (struct size){key->width, key->height}
                                            : kept_size(key, screen, frame);

    // A tile's key has the size that it has after its turn, which is by quarters.
    bool sideways = key->tile && key->angle % (SPRITE_ANGLES / 2) != 0;
    struct sprite_key shape = *key;
    shape.width = (int16_t)(sideways ? kept.height : kept.width);
    shape.height = (int16_t)(sideways ? kept.width : kept.height);
    bool is_large = size.width * size.height > LARGE_SHEET;
    if (is_large) {
        size = (struct size){min_int(size.width, frames * shape.width),
                             min_int(size.height, shape.height)};
    }
    pixman_image_t *decoded = sheet_decode(sheet, size);
    if (!decoded) {
        return (struct bitmap){0};
    }
    struct box covered;
    pixman_image_t *image =
        shaped(decoded, frames, &shape, fit, key->tile ? 1 : screen->stretch, &covered);
    if (frames == 1 && (image == decoded || shape.width * shape.height > LARGE_SHEET / 4)) {
        // It is now the bitmap's own, or is unlikely to be wanted again.
        sheet_forget_decoded(sheet);
    }

    if (kept.width != key->width || kept.height != key->height) {
        return enlarging_bitmap(image, (struct box){0, 0, key->width, key->height},
                                screen->rotation);
    }
    covered = key->tile ? box_moved(covered, -covered.left, -covered.top) : covered;
    return trimmed_bitmap(image, covered, screen->rotation);
}
