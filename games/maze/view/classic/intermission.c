// Each act is a script for each player in it: where to be at which second, and with what face.
#include "intermission.h"

#include "../cast.h"
#include "moment.h"

#include <flipcade/theme.h>
#include <math.h>

#define ACT_SECONDS ((float)INTERMISSION_TICKS / TICKS_PER_SECOND)
#define SCALE 1.8F
#define STAGE_TOP 44.0F
#define STAGE_DROP 42.0F // Acts are written this much higher than the sand on which they are shown.
#define SPARKS 6
#define WINGS 14.0F // Players fade in and out over this distance.

// A face for the hero that is none of cast.h's.
#define CHEWING (-1)

// The player moves evenly to the next mark, and keeps this one's looks until then.
// A script ends with a mark at ACT_SECONDS.
struct mark {
    float second;
    float x, y;
    int face; // A hero_face or a mood.
    enum direction facing;
};

static struct mark mark_at(const struct mark *script, float seconds)
{
    while (script[1].second < fminf(seconds, ACT_SECONDS)) {
        script++;
    }
    struct mark mark = script[0];
    float share = (seconds - mark.second) / (script[1].second - mark.second);
    mark.x = blend_float(mark.x, script[1].x, share);
    mark.y = blend_float(mark.y, script[1].y, share);
    return mark;
}

static struct place on_stage(float x, float y, float scale)
{
    float inside = fminf(fminf(x, FIELD_WIDTH - x) - 12, y - STAGE_TOP - 12);
    return (struct place){x, y, scale, 1 - clamp_float(inside / WINGS, 0, 1)};
}

static struct mark play_hero(struct scene *scene, const struct mark *script, float seconds)
{
    struct mark mark = mark_at(script, seconds);
    int face = mark.face == CHEWING ? maze_cast_chewing(seconds * 3) : mark.face;
    maze_cast_hero(scene, on_stage(mark.x, mark.y + sinf(seconds * 5), SCALE),
                   (struct hero_look){face, mark.facing == LEFT});
    return mark;
}

static void play_chaser(struct scene *scene, enum chaser_id id, struct mark mark, float seconds)
{
    struct place place = on_stage(mark.x, mark.y + sinf(seconds * 6 + id), SCALE);
    maze_cast_chaser(
        scene, place, id,
        (struct chaser_look){mark.face, mark.facing, maze_cast_pose(seconds * 2.5F + id * 0.3F)});
    if (mark.face == MOOD_DIZZY) {
        maze_cast_stars(scene, place, seconds);
    }
}

static void describe_line(struct scene *scene, struct point from, struct point to, float sag)
{
    const int beads = 26;
    for (int i = 1; i < beads; i++) {
        float share = (float)i / beads;
        struct place bead =
            on_stage(blend_float(from.x, to.x, share),
                     blend_float(from.y, to.y, share) + sag * share * (1 - share), 1);
        scene_fill(scene, (struct fill){{bead.x - 0.6F, bead.y - 0.6F, 1.2F, 1.2F},
                                        colour_faded(THEME_WHITE, 1 - bead.fade),
                                        .radius = 0.6F});
    }
}

// Snip baits a line. The catch is stronger than the angler.
static void act_fishing(struct scene *scene, float seconds)
{
    static const struct mark gulp[] = {
        {0, -20, 120, CHEWING, RIGHT},     {0.8F, -20, 120, CHEWING, RIGHT},
        {2.2F, 72, 120, FACE_AJAR, RIGHT}, {2.9F, 72, 120, FACE_GAPING, RIGHT},
        {3.2F, 104, 120, FACE_FED, RIGHT}, {3.9F, 104, 120, FACE_FED, LEFT},
        {4.1F, 104, 120, FACE_FED, LEFT},  {5.3F, -110, 120, FACE_FED, RIGHT},
        {5.5F, -10, 110, FACE_FED, RIGHT}, {ACT_SECONDS, 300, 110},
    };
    static const struct mark snip[] = {
        {0, 170, 172, MOOD_HUNTING, LEFT}, {3.2F, 170, 172, MOOD_HUNTING, UP},
        {4.1F, 170, 172, MOOD_STARTLED},   {4.3F, 166, 170, MOOD_STARTLED},
        {4.55F, 120, 135, MOOD_STARTLED},  {4.8F, 70, 174, MOOD_STARTLED},
        {5.3F, -30, 135, MOOD_DIZZY},      {5.5F, -75, 135, MOOD_DIZZY},
        {6.4F, 40, 174, MOOD_DIZZY},       {6.75F, 82, 140, MOOD_DIZZY},
        {7.1F, 126, 174, MOOD_DIZZY},      {7.45F, 170, 140, MOOD_DIZZY},
        {ACT_SECONDS, 236, 174},
    };
    struct mark angler = mark_at(snip, seconds);
    struct mark fish = mark_at(gulp, seconds);
    bool hooked = seconds > 3.15F;
    struct point bait = hooked ? (struct point){fish.x, fish.y + 3}
                               : (struct point){112, 122 + 4 * sinf(seconds * 4)};
    describe_line(scene, (struct point){angler.x + (bait.x < angler.x ? -9 : 9), angler.y - 10},
                  bait, seconds < 4.1F ? -70 : 0);
    if (!hooked) {
        maze_cast_dot(scene, on_stage(bait.x, bait.y, 2 * SCALE));
    }
    play_chaser(scene, RED, angler, seconds);
    play_hero(scene, gulp, seconds);
}

// Frill and Dart charge from both sides, just as Gulp spots a snack overhead.
static void act_pincer(struct scene *scene, float seconds)
{
    static const struct mark gulp[] = {
        {0, 112, 150, FACE_FED, RIGHT},       {2.6F, 112, 150, FACE_AJAR, RIGHT},
        {3.3F, 112, 150, FACE_GAPING, RIGHT}, {3.6F, 112, 92, FACE_FED, RIGHT},
        {4.8F, 112, 92, FACE_AJAR, LEFT},     {5.4F, 112, 92, FACE_AJAR, RIGHT},
        {6, 112, 92, CHEWING, RIGHT},         {ACT_SECONDS, 240, 110},
    };
    static const struct mark frill[] = {
        {0, -10, 150, MOOD_HUNTING, RIGHT},
        {0.6F, -10, 150, MOOD_HUNTING, RIGHT},
        {1.6F, 48, 150, MOOD_HUNTING, RIGHT},
        {2.5F, 48, 150, MOOD_HUNTING, RIGHT},
        {3.3F, 30, 150, MOOD_HUNTING, RIGHT},
        {3.7F, 101, 150, MOOD_DIZZY},
        {4, 82, 142, MOOD_DIZZY},
        {5.8F, 76, 174, MOOD_DIZZY},
        {ACT_SECONDS, 76, 174},
    };
    if (seconds < 3.55F) {
        maze_cast_dot(scene, on_stage(120, 50 + 12.5F * seconds, 2 * SCALE));
    }
    struct mark left = mark_at(frill, seconds);
    play_chaser(scene, PINK, left, seconds);
    play_chaser(scene, CYAN, (struct mark){0, FIELD_WIDTH - left.x, left.y, left.face, LEFT},
                seconds);
    play_hero(scene, gulp, seconds);
    maze_cast_burst(scene, (struct place){112, 150, SCALE}, (seconds - 3.7F) * 2, THEME_GOLD,
                    SPARKS);
}

// The whole gang creeps up, and looks away whenever Gulp turns. Then Gulp hiccups.
static void act_hiccup(struct scene *scene, float seconds)
{
    static const struct mark gulp[] = {
        {0, 176, 150, CHEWING, RIGHT},
        {1.5F, 176, 150, FACE_AJAR, LEFT},
        {2.3F, 176, 150, CHEWING, RIGHT},
        {3.3F, 176, 150, FACE_SHOCKED, LEFT},
        {4, 176, 150, FACE_GAPING, LEFT},
        {4.2F, 190, 146, FACE_GAPING, LEFT},
        {4.6F, 190, 146, FACE_SHOCKED, LEFT},
        {5.8F, 186, 150, FACE_FED, LEFT},
        {ACT_SECONDS, 150, 150},
    };
    static const struct mark gang[] = {
        {0, 16, 146, MOOD_HUNTING, RIGHT},
        {1.5F, 72, 146, MOOD_HUNTING, UP},
        {2.3F, 72, 146, MOOD_HUNTING, RIGHT},
        {3.3F, 112, 146, MOOD_HUNTING, RIGHT},
        {4, 120, 146, MOOD_STARTLED},
        {4.3F, 100, 140, MOOD_STARTLED},
        {5, 96, 132, MOOD_STARTLED},
        {6.2F, 80, 104, MOOD_STARTLED},
        {ACT_SECONDS, 92, 78},
    };
    static const struct point ranks[CHASERS] = {{17, 12}, {13, -17}, {-17, -13}, {-14, 16}};
    struct mark centre = mark_at(gang, seconds);
    float gone = clamp_float((seconds - 6.8F) / 1.1F, 0, 1);
    for (int id = 0; id < CHASERS; id++) {
        struct place place = on_stage(centre.x + ranks[id].x,
                                      centre.y + ranks[id].y + sinf(seconds * 6 + id), SCALE);
        place.fade = fmaxf(place.fade, gone);
        maze_cast_chaser(scene, place, id,
                         (struct chaser_look){centre.face, centre.facing,
                                              maze_cast_pose(seconds * 2.5F + id * 0.3F)});
    }
    if (seconds > 4) {
        float blown = fminf((seconds - 4) / 0.3F, 1);
        maze_cast_huge_bubble(scene, (struct place){blend_float(140, centre.x, blown),
                                                    fmaxf(centre.y, STAGE_TOP + 44), 1.05F,
                                                    fmaxf(1 - blown, gone)});
    }
    play_hero(scene, gulp, seconds);
}

static const struct act {
    const char *title;
    void (*describe)(struct scene *scene, float seconds);
    int gulp_tick, bump_ticks[3];
} acts[INTERMISSIONS] = {
    {TRANSLATABLE("GONE FISHING"), act_fishing, 190, {288, 384, 426}},
    {TRANSLATABLE("THE PINCER PLAN"), act_pincer, 213, {222}},
    {TRANSLATABLE("HICCUP!"), act_hiccup, 0, {240}},
};

void maze_intermission_describe(struct scene *scene, int act, float seconds, bool can_skip)
{
    const float width = FIELD_WIDTH - 24;
    const float middle = FIELD_WIDTH / 2.0F;
    theme_panel(scene, (struct rect){12, 26, width, can_skip ? 46 : 34}, THEME_GOLD);
    scene_text(scene, (struct label){middle, 43, 20, THEME_GOLD, .max_width = width - 12}, "%s",
               translate(acts[act].title));
    if (can_skip) {
        scene_text(scene,
                   (struct label){middle, 61, fmaxf(11, TEXT_READABLE / scene_units(scene).scale),
                                  THEME_MUTED, .max_width = width - 12},
                   "PRESS FIRE TO SKIP");
    }

    struct scene_units field = scene_units(scene);
    struct scene_units dropped = field;
    dropped.origin.y += STAGE_DROP * field.scale;
    scene_set_units(scene, dropped);
    acts[act].describe(scene, seconds);
    scene_set_units(scene, field);
}

void maze_intermission_add_cues(int act, int tick, struct cues *cues)
{
    cues_hold(cues, "intermission", 0);
    if (tick > 0 && tick == acts[act].gulp_tick) {
        cues_play(cues, "eat-a");
    }
    for (int i = 0; i < COUNT_OF(acts[act].bump_ticks); i++) {
        if (tick > 0 && tick == acts[act].bump_ticks[i]) {
            cues_play(cues, "bump");
        }
    }
}

void maze_intermission_rehearse(struct scene *scene)
{
    const struct place place = {.scale = SCALE};
    for (int face = FACE_SHUT; face <= FACE_GAPING; face++) {
        maze_cast_hero(scene, place, (struct hero_look){face, false});
    }
    static const int left_faces[] = {FACE_AJAR, FACE_GAPING, FACE_SHOCKED, FACE_FED};
    for (int i = 0; i < COUNT_OF(left_faces); i++) {
        maze_cast_hero(scene, place, (struct hero_look){left_faces[i], true});
    }
    maze_cast_hero(scene, place, (struct hero_look){FACE_FED, false});
    maze_cast_rehearse_chasers(scene, SCALE, CHASERS, (struct chaser_look){MOOD_HUNTING});
    maze_cast_dot(scene, (struct place){.scale = 2 * SCALE});
    maze_cast_huge_bubble(scene, (struct place){.scale = 1.05F});
    maze_cast_spark(scene, place, THEME_GOLD);
    maze_cast_stars(scene, place, 0);
}
