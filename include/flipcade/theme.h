// The look that the cabinet and its games share: neon on a night sky.
#pragma once

#include <flipcade/scene.h>

#define THEME_NIGHT 0xff07061aU
#define THEME_DUSK 0xff171040U
#define THEME_PANEL 0xff100e2eU
#define THEME_WHITE 0xfff4f1ffU
#define THEME_MUTED 0xff9a96ccU
#define THEME_GOLD 0xffffcf3fU
#define THEME_ORANGE 0xffff9138U
#define THEME_RED 0xffff4558U
#define THEME_PINK 0xffff5fc1U
#define THEME_VIOLET 0xff8b6bffU
#define THEME_BLUE 0xff3f7dffU
#define THEME_CYAN 0xff3fe4ffU
#define THEME_GREEN 0xff52f28cU

// Every chaser's colour where several players share the field.
#define THEME_CHASER 0xff009e73U

#define THEME_SEATS 4

// Seats have Okabe and Ito's colours, which colour-blind people can tell apart, and each has a
// shape as well: a yellow circle, a sky-blue square, a vermilion triangle and a white diamond.
colour theme_player(int seat);
struct sprite theme_player_shape(int seat, struct point centre, float size);

// A dark rounded card with a thin edge of `accent`.
void theme_panel(struct scene *scene, struct rect area, colour accent);

// A value under a small caption, such as BEST or LEVEL. Both are shown as they are given.
struct figure {
    const char *caption, *value;
    colour accent;
    bool dimmed;
};

// Draws the figure on a card, at least 22 high. `spare` is how much of the card's bottom to leave
// for the caller; that part is returned.
struct rect theme_figure(struct scene *scene, struct rect card, struct figure figure, float spare);

struct seat_score {
    int seat;
    int score;
    bool dimmed;         // Out of the game, or waiting for a turn.
    const char *instead; // Unless NULL, shown in place of the score: how to join, for example.
    const char *name;    // Unless NULL, shown in place of PLAYER 1 and so on.
};

// The score panel: a card for each of one to four seats, with the seat's shape, name and score.
// They share `area` as a column, a row or two by two, whichever suits its shape. To face a seat of
// a table, or to put cards in the corners, call this for one seat at a time, after scene_turn().
struct score_panel {
    struct rect area;
    int count;
    struct seat_score seats[THEME_SEATS];
    float spare; // As for theme_figure(): room on each card for lives and the like.
};

// Returns each card's spare room in `spares`, unless that is NULL.
void theme_scores(struct scene *scene, const struct score_panel *panel,
                  struct rect spares[THEME_SEATS]);

// A thin bar, filled from the left up to `share`. With `pieces` above 1 it is that many separate
// lamps, which cost less to repaint when the bar is in a backdrop.
void theme_progress_bar(struct scene *scene, struct rect area, float share, colour accent,
                        int pieces);

// Stars that grow fainter towards the bottom, and are the same for the same seed. None is put
// inside `clear`, which may be empty.
void theme_stars(struct scene *scene, struct rect area, uint32_t seed, struct rect clear);

// Tells a beginner what to do: `text`, as it is given, on a dark pill that any picture may be
// under. The label must be centred.
void theme_hint(struct scene *scene, struct label label, const char *text);

// Large words on a card over the field, such as a level's name or a winner's.
struct headline {
    char title[96], line[96]; // Shown as they are given. The line may be empty.
    colour accent;
};

#define HEADLINE_HEIGHT 42.0F

// With `both_ways`, as at a cocktail table, a second copy above it faces the far side.
void theme_headline(struct scene *scene, struct point centre, float width,
                    const struct headline *headline, bool both_ways);

// Sparks that fly out to `reach` and die away, as `share` goes from 0 to 1. They need no art, and
// are too thin to count as a flash.
void theme_fireworks(struct scene *scene, struct point centre, float reach, float share,
                     colour spark);
