// Draws the timing figures and a graph of the last frames over the picture.
#include "overlay.h"

#include "gfx/scene/theme.h"

#include <math.h>

#define LEFT 8.0F
#define WIDTH 98.0F
#define LINE 10.0F
#define GRAPH_BOTTOM 100.0F
#define GRAPH_HEIGHT 22.0F

void overlay_note(struct overlay *overlay, struct frame_sample sample)
{
    overlay->frames[overlay->next] = sample;
    overlay->next = (overlay->next + 1) % OVERLAY_FRAMES;
}

// One refresh period reaches halfway up.
static void describe_bar(struct scene *scene, int index, nanos duration, float hz, colour paint)
{
    const float width = WIDTH / OVERLAY_FRAMES;
    float height = fminf((float)duration / SECOND * hz / 2, 1) * GRAPH_HEIGHT;
    scene_fill(scene,
               (struct fill){{LEFT + index * width, GRAPH_BOTTOM - height, width, height}, paint});
}

// The graph is swept like a heart monitor's, not scrolled, so that it adds little to what it shows.
static void describe_graph(const struct overlay *overlay, float hz, struct scene *scene)
{
    for (int i = 0; i < OVERLAY_FRAMES; i++) {
        const struct frame_sample *frame = &overlay->frames[i];
        if (i != overlay->next) {
            describe_bar(scene, i, frame->interval, hz, frame->missed ? THEME_RED : THEME_BLUE);
            describe_bar(scene, i, frame->work, hz, THEME_GOLD);
        }
    }
}

void overlay_describe(const struct overlay *overlay, const struct machine_report *report,
                      float damaged_share, struct scene *scene)
{
    scene_canvas(scene);
    theme_panel(scene, (struct rect){LEFT - 5, 3, WIDTH + 10, GRAPH_BOTTOM + 2}, THEME_GREEN);

    struct label line = {LEFT, 12, 9, THEME_WHITE, ALIGN_LEFT, WIDTH};
    scene_text(scene, line, "%.1f FPS, %s", report->frames_per_second, report->timing);
    line.y += LINE;
    scene_text(scene, line, "MISSED %lld", (long long)report->missed_frames);
    line.y += LINE;
    scene_text(scene, line, "LATENCY %.1f ms", report->latency_mean_ms);
    line.y += LINE;
    scene_text(scene, line, "LEAD %.1f ms", report->lead_ms);
    line.y += LINE;
    scene_text(scene, line, "DAMAGE %.1f%%", 100 * damaged_share);
    line.y += LINE;
    line.colour = THEME_GOLD;
    scene_text(scene, line, "WORK %.2f ms", report->work_p50_us / 1000);
    line.y += LINE;
    scene_text(scene, line, "1 IN 100: %.2f ms", report->work_p99_us / 1000);
    describe_graph(overlay, report->refresh_hz, scene);
}
