// Works out the box of each text's capitals, and compares the boxes with each other and with the
// canvas. For contrast, the scene is drawn without its text, at one pixel to a unit.
#include "text_faults.h"

#include "base/memory.h"
#include "gfx/render/renderer.h"
#include "gfx/scene/scene_items.h"
#include "luminance.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CAPITAL_HEIGHT 0.65F
#define LARGE_TEXT 15
#define SHADOW_REACH 2.5F
#define SLACK 0.25F
// A star or a speck of dust behind a text does not make it hard to read.
#define FAINT_SHARE_ALLOWED 0.1F
#define MAX_ITEMS (SCENE_BACKDROPS * SCENE_BACKDROP_ITEMS + SCENE_FOREGROUND_ITEMS)

static struct {
    struct renderer *renderer;
    struct scene *without_text;
    struct surface background;
    uint64_t drawings;
    const struct scene_item *items[MAX_ITEMS]; // Of all the layers, in order.
    int count, first_in_foreground;
    struct text_faults faults;
} checker;

static void list_items(const struct scene *scene)
{
    checker.count = 0;
    for (int i = 0; i <= SCENE_BACKDROPS; i++) {
        const struct scene_layer *layer =
            i < SCENE_BACKDROPS ? &scene->backdrops[i] : &scene->foreground;
        checker.first_in_foreground = checker.count;
        for (int item = 0; item < layer->count; item++) {
            checker.items[checker.count++] = &layer->items[item];
        }
    }
}

static void draw_background(const struct scene *scene)
{
    int width = (int)lrintf(scene->width);
    int height = (int)lrintf(scene->height);
    free(checker.background.pixels);
    checker.background =
        (struct surface){allocate((size_t)4 * width * height), width, height, 4 * width};
    struct viewport viewport = viewport_make((struct viewport_options){width, height});
    renderer_set_viewport(checker.renderer, &viewport);

    struct scene *copy = checker.without_text;
    scene_begin(copy, scene->width, scene->height);
    for (int i = 0; i < checker.count; i++) {
        if (i % SCENE_BACKDROP_ITEMS == 0) {
            scene_begin_backdrop(copy, &checker, ++checker.drawings);
        }
        if (checker.items[i]->kind != ITEM_TEXT) {
            *scene_add(copy, checker.items[i]->kind) = *checker.items[i];
        }
    }
    scene_end(copy);
    renderer_draw(checker.renderer, copy, checker.background);
}

static struct rect box_of(const struct scene_item *item)
{
    const struct label *label = &item->label;
    float width = text_width(label->size * item->narrowing, item->text);
    float height = label->size * CAPITAL_HEIGHT;
    struct rect box = rect_turned(
        (struct rect){-width * align_share(label->align), -height / 2, width, height}, label->turn);
    return (struct rect){box.x + label->x, box.y + label->y, box.width, box.height};
}

static bool overlap(struct rect a, struct rect b)
{
    return fminf(a.x + a.width, b.x + b.width) - fmaxf(a.x, b.x) > SLACK &&
           fminf(a.y + a.height, b.y + b.height) - fmaxf(a.y, b.y) > SLACK;
}

static bool holds(struct rect outer, struct rect inner)
{
    outer = rect_inset(outer, -SLACK);
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static bool is_shadow_of(const struct scene_item *shadow, const struct scene_item *text)
{
    return shadow->kind == ITEM_TEXT && text->kind == ITEM_TEXT &&
           strcmp(shadow->text, text->text) == 0 &&
           hypotf(shadow->label.x - text->label.x, shadow->label.y - text->label.y) < SHADOW_REACH;
}

static bool is_to_be_read(int index)
{
    const struct scene_item *item = checker.items[index];
    if (item->kind != ITEM_TEXT || item->label.colour >> 24 == 0 ||
        item->text[strspn(item->text, " ")] == '\0') {
        return false;
    }
    struct rect box = box_of(item);
    for (int i = index + 1; i < checker.count; i++) {
        const struct scene_item *later = checker.items[i];
        bool is_panel = later->kind == ITEM_FILL && later->fill.colour >> 24 >= 0x60 &&
                        fminf(later->fill.area.width, later->fill.area.height) > TEXT_READABLE;
        if (is_shadow_of(item, later) || (is_panel && overlap(later->fill.area, box))) {
            return false;
        }
    }
    return true;
}

static PRINTF_LIKE(3) void add_fault(enum text_fault_kind kind, const struct scene_item *item,
                                     const char *format, ...)
{
    struct text_faults *faults = &checker.faults;
    if (faults->count == MAX_TEXT_FAULTS) {
        return;
    }
    struct text_fault *fault = &faults->list[faults->count++];
    *fault = (struct text_fault){kind, {item->label.x, item->label.y}};
    int length = snprintf(fault->description, sizeof fault->description, "\"%.80s\" ", item->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->description + length, sizeof fault->description - length, format, arguments);
    va_end(arguments);
}

static void check_contrast(int index, struct rect box)
{
    const struct scene_item *item = checker.items[index];
    colour ink = item->label.colour;
    float needed = item->label.size >= LARGE_TEXT ? 3 : 4.5F;
    const struct scene_item *before = checker.items[max_int(index - 1, 0)];
    if ((ink >> 24 != 0xff && index >= checker.first_in_foreground) ||
        (is_shadow_of(before, item) && contrast(ink, before->label.colour) >= needed)) {
        return;
    }
    struct surface background = checker.background;
    struct box area =
        box_intersection((struct box){(int)ceilf(box.x), (int)ceilf(box.y),
                                      (int)(box.x + box.width), (int)(box.y + box.height)},
                         (struct box){0, 0, background.width, background.height});
    int faint = 0;
    float sum = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            uint32_t behind;
            memcpy(&behind, background.pixels + y * background.pitch + 4 * x, sizeof behind);
            float ratio = contrast(colour_blended(behind, ink, (ink >> 24) / 255.0F), behind);
            faint += ratio < needed;
            sum += ratio < needed ? ratio : 0;
        }
    }
    if (faint > FAINT_SHARE_ALLOWED * box_area(area)) {
        add_fault(TEXT_TOO_FAINT, item, "in #%06x has a contrast of %.1f, and needs %.1f",
                  ink & 0xffffff, sum / faint, needed);
    }
}

static void check_text(const struct scene *scene, int index)
{
    const struct scene_item *item = checker.items[index];
    struct rect box = box_of(item);
    struct error error;
    if (item->cut) {
        add_fault(TEXT_CUT, item, "is cut to fit %.0f units", item->label.max_width);
    }
    if (item->label.size < TEXT_READABLE - 0.05F) {
        add_fault(TEXT_TOO_SMALL, item, "has a size of only %.1f", item->label.size);
    }
    if (!text_can_be_drawn(item->text, &error)) {
        add_fault(TEXT_NOT_IN_FONT, item, "has a character that no font has");
    }
    if (!holds((struct rect){0, 0, scene->width, scene->height}, box)) {
        add_fault(TEXT_OFF_SCREEN, item, "runs off the screen");
    }
    for (int i = index + 1; i < checker.count; i++) {
        const struct scene_item *other = checker.items[i];
        if (other->kind == ITEM_TEXT && overlap(box, box_of(other)) && is_to_be_read(i)) {
            add_fault(TEXT_OVERLAPS, item, "overlaps \"%s\"", other->text);
        }
    }
    check_contrast(index, box);
}

const struct text_faults *text_faults_find(const struct scene *scene)
{
    checker.faults.count = 0;
    list_items(scene);
    draw_background(scene);
    for (int i = 0; i < checker.count; i++) {
        if (is_to_be_read(i)) {
            check_text(scene, i);
        }
    }
    return &checker.faults;
}

bool text_fault_is_lasting(const struct text_fault *fault, const struct text_faults *before)
{
    for (const struct text_fault *old = before->list; old < before->list + before->count; old++) {
        if (old->kind == fault->kind && old->at.x == fault->at.x && old->at.y == fault->at.y) {
            return true;
        }
    }
    return fault->kind < TEXT_OFF_SCREEN;
}

bool text_faults_start(const char *art_folder, const char *font_path, struct error *error)
{
    checker.renderer = renderer_create(art_folder, font_path, error);
    checker.without_text = scene_create();
    return checker.renderer != NULL;
}

void text_faults_finish(void)
{
    renderer_destroy(checker.renderer);
    scene_destroy(checker.without_text);
    free(checker.background.pixels);
    checker.renderer = NULL;
    checker.without_text = NULL;
    checker.background.pixels = NULL;
}
