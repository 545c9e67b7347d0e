// Draws a panel with lines of figures.
#include "figures.h"

#include <stdarg.h>
#include <stdio.h>

#define MOST_LINE_HEIGHT 18.0F
#define GAP 5.0F

struct figures figures_begin(struct scene *scene, struct rect area, int lines, int columns,
                             float share)
{
    struct rect line = rect_inset(area, 4);
    line.height = fminf(line.height / lines, MOST_LINE_HEIGHT);
    area.height = lines * line.height + 8;
    theme_panel(scene, area, THEME_CYAN);
    for (int i = 1; i < lines; i += 2) {
        scene_fill(scene, (struct fill){{line.x, line.y + i * line.height, line.width, line.height},
                                        colour_faded(THEME_VIOLET, 0.1F),
                                        .radius = 3});
    }
    line.x += 4;
    line.width -= 8;
    return (struct figures){scene, line, columns, line.width * share / columns};
}

static void add_line(struct figures *figures, const char *label, const char *const *values,
                     colour tint)
{
    struct rect line = figures->line;
    float y = rect_centre(line).y;
    float label_width = line.width;
    for (int column = figures->columns - 1; column >= 0; column--) {
        float right = line.x + line.width - (figures->columns - 1 - column) * figures->column_width;
        float room = figures->column_width - GAP;
        if (values[column]) {
            scene_text(figures->scene,
                       (struct label){right, y, TEXT_SMALL, tint, ALIGN_RIGHT, room}, "%s",
                       values[column]);
            label_width =
                right - fminf(text_width(TEXT_SMALL, values[column]), room) - GAP - line.x;
        }
    }
    scene_text(figures->scene,
               (struct label){line.x, y, TEXT_SMALL, THEME_WHITE, ALIGN_LEFT, label_width}, "%s",
               label);
    figures->line.y += line.height;
}

void figures_headings(struct figures *figures, const char *const *headings)
{
    add_line(figures, "", headings, THEME_MUTED);
}

void figures_line(struct figures *figures, const char *label, const char *const *values)
{
    add_line(figures, label, values, THEME_GOLD);
}

void figures_value(struct figures *figures, const char *label, const char *format, ...)
{
    char value[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    const char *values[MAX_COLUMNS] = {NULL};
    values[figures->columns - 1] = value;
    figures_line(figures, label, values);
}
