// The text layer: translates a format, measures the result, and fits or wraps it.
#include "scene_items.h"
#include "text/typesetting.h"

#include <flipcade/text.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MAX_TEXT_BYTES 2048
#define ELLIPSIS "…"
// Text is fitted in steps, so that a number that changes does not need new glyphs each time.
#define SHRINKING_STEP 0.92F
#define NARROWING_STEP 0.0625F
#define NARROWEST 0.6875F
// A width that was measured must fit after being scaled and rounded.
#define TOLERANCE 1.001F

float text_width(float size, const char *text)
{
    return typeset(text).width * size;
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

// The length in bytes of the longest start of the text that fits. It never parts a letter from its
// accents, and holds at least one letter.
static int length_that_fits(float size, float width, struct span span)
{
    char text[MAX_LINE_BYTES + 1];
    int length = min_int(span.length, MAX_LINE_BYTES);
    while (length > 0 && length < span.length && continues_character(span.start[length])) {
        length--;
    }
    snprintf(text, sizeof text, "%.*s", length, span.start);

    // Glyphs are in the order that they are seen, which need not be the order of the text.
    float advances[MAX_LINE_BYTES] = {0};
    struct line line = typeset(text);
    for (int i = 0; i < line.count; i++) {
        advances[line.glyphs[i].first_byte] += line.glyphs[i].advance * size;
    }
    float used = 0;
    for (int i = 0; i < length; i++) {
        used += advances[i];
        if (i > 0 && advances[i] > 0 && used > width * TOLERANCE) {
            return i;
        }
    }
    return max_int(length, min_int(span.length, 1));
}

// Shrinks, narrows and cuts. `text` is the item's, and has room for an ellipsis.
static void fit(struct scene_item *item, char *text)
{
    struct label *label = &item->label;
    float ems = text_width(1, text);
    float room = label->max_width * TOLERANCE;
    while (ems * label->size > room && label->size > TEXT_READABLE) {
        label->size = fmaxf(label->size * SHRINKING_STEP, TEXT_READABLE);
    }
    while (ems * label->size * item->narrowing > room && item->narrowing > NARROWEST) {
        item->narrowing -= NARROWING_STEP;
    }
    float em = label->size * item->narrowing;
    item->cut = ems * em > room;
    if (item->cut) {
        int kept = length_that_fits(em, label->max_width - text_width(em, ELLIPSIS), span_of(text));
        memcpy(text + kept, ELLIPSIS, sizeof ELLIPSIS);
    }
}

static void add_line(struct scene *scene, struct label label, struct span line)
{
    struct scene_layer *layer = scene->layer;
    if (line.length + (int)sizeof ELLIPSIS > SCENE_TEXT_BYTES - layer->text_used) {
        scene->dropped++;
        return;
    }
    struct scene_item *item = scene_add(scene, ITEM_TEXT);
    if (!item) {
        return;
    }
    char *text = layer->text + layer->text_used;
    memcpy(text, line.start, line.length);
    text[line.length] = '\0';

    struct point anchor = scene_to_canvas(scene, label.x, label.y);
    label.x = anchor.x;
    label.y = anchor.y;
    label.size *= scene->units.scale;
    label.max_width *= scene->units.scale;
    label.turn = rotation_sum(label.turn, scene->units.turn);
    *item = (struct scene_item){.kind = ITEM_TEXT, .label = label, .text = text, .narrowing = 1};
    if (label.max_width > 0) {
        fit(item, text);
    }
    layer->text_used += (int)strlen(text) + 1;
}

void scene_text(struct scene *scene, struct label label, const char *format, ...)
{
    char text[MAX_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, translate(format), arguments);
    va_end(arguments);
    add_line(scene, label, span_of(text));
}

// Takes the next line of a paragraph. It ends at a newline, else at the last space that fits. A
// word longer than a line is broken where the line is full.
static struct span take_line(const char **text, float size, float width)
{
    const char *start = *text + strspn(*text, " ");
    int whole = (int)strcspn(start, "\n");
    int length = width > 0 ? length_that_fits(size, width, (struct span){start, whole}) : whole;
    if (length < whole) {
        const char *space = memrchr(start, ' ', length + 1);
        length = space ? (int)(space - start) : length;
    }
    *text = start + length + strspn(start + length, " ");
    *text += **text == '\n';
    return (struct span){start, length};
}

float scene_paragraph(struct scene *scene, struct label label, const char *format, ...)
{
    char text[MAX_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, translate(format), arguments);
    va_end(arguments);

    struct point step = point_turned((struct point){0, label.size * LINE_SPACING}, label.turn);
    int lines = 0;
    for (const char *rest = text; *rest; lines++) {
        add_line(scene, label, take_line(&rest, label.size, label.max_width));
        label.x += step.x;
        label.y += step.y;
    }
    return lines * label.size * LINE_SPACING;
}

float paragraph_height(float size, float width, const char *text)
{
    int lines = 0;
    for (; *text; lines++) {
        take_line(&text, size, width);
    }
    return lines * size * LINE_SPACING;
}
