// If everybody is asked, it is a panel. Otherwise others are playing on, whose view must stay
// clear, and it is a band in the footer's place.
#include "still_there.h"

#include "ui.h"

#define PANEL_WIDTH 176.0F
#define PANEL_HEIGHT 33.0F
#define NUMBER_WIDTH 30.0F

static void describe_panel(struct scene *scene, int seconds)
{
    struct rect panel = {(scene->width - PANEL_WIDTH) / 2,
                         scene->height - GAME_FOOTER - PANEL_HEIGHT - 4, PANEL_WIDTH, PANEL_HEIGHT};
    float left = panel.x + 8, right = panel.x + PANEL_WIDTH - NUMBER_WIDTH;
    theme_panel(scene, panel, THEME_GOLD);
    struct label label = {(left + right) / 2, panel.y + 11, TEXT_BODY, THEME_GOLD,
                          .max_width = right - left};
    scene_text(scene, label, "STILL THERE?");
    label = (struct label){label.x, panel.y + 24, TEXT_SMALL, THEME_WHITE,
                           .max_width = label.max_width};
    scene_text(scene, label, "TOUCH ANY CONTROL");
    label = (struct label){right + NUMBER_WIDTH / 2, rect_centre(panel).y, TEXT_LARGE, THEME_WHITE};
    scene_text(scene, label, "%d", seconds);
}

static void describe_band(struct scene *scene, int player, int seconds)
{
    struct rect band = {0, scene->height - GAME_FOOTER, scene->width, GAME_FOOTER};
    scene_fill(scene, (struct fill){band, THEME_GOLD});

    char question[96];
    snprintf(question, sizeof question, translate("STILL THERE, PLAYER %d?"), player + 1);
    const char *hint = translate("TOUCH ANY CONTROL");
    struct label label = {scene->width / 2, rect_centre(band).y, TEXT_SMALL, THEME_NIGHT,
                          .max_width = band.width - 2 * NUMBER_WIDTH};
    if (text_width(TEXT_SMALL, question) + text_width(TEXT_SMALL, hint) + 8 <= label.max_width) {
        scene_text(scene, label, "%s  %s", question, hint);
    } else {
        scene_text(scene, label, "%s", question);
    }
    label.x = band.width - NUMBER_WIDTH / 2;
    scene_text(scene, label, "%d", seconds);
}

void describe_still_there(struct scene *scene, seat_set asked, seat_set players, int seconds)
{
    if (asked == players) {
        describe_panel(scene, seconds);
        return;
    }
    // Several are named by turns.
    for (int skipped = seconds / 2 % seat_count(asked); skipped > 0; skipped--) {
        asked &= asked - 1;
    }
    describe_band(scene, __builtin_ctz(asked), seconds);
}
