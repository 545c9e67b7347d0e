// The pages of how to play. Each is a list of topics: a moving picture, a name and one short line.
#include "../rules/arena/editions.h"
#include "cast.h"
#include "pages.h"

#include <flipcade/theme.h>
#include <math.h>

#define GAP 5.0F
#define FRIGHT_INK 0xff9fb0ffU

// `variant` picks among the things that one function can draw.
typedef void illustration(struct scene *scene, struct place place, float seconds, int variant);

struct topic {
    const char *title, *detail;
    colour ink;
    illustration *illustrate;
    int variant;
};

static void gulp(struct scene *scene, struct place place, float seconds, int variant)
{
    maze_cast_hero(scene, place, (struct hero_look){maze_cast_chewing(seconds * (2 + variant))});
}

static void big_glimmer(struct scene *scene, struct place place, float seconds, int variant)
{
    maze_cast_energizer(scene, place, seconds + variant);
}

static void treasure(struct scene *scene, struct place place, float seconds, int variant)
{
    maze_cast_treasure(scene, place, ((int)seconds + variant) % BONUS_KINDS);
}

static void bomb(struct scene *scene, struct place place, float seconds, int variant)
{
    (void)seconds;
    (void)variant;
    maze_cast_bomb(scene, place);
}

static void chaser(struct scene *scene, struct place place, float seconds, int id)
{
    static const enum direction glances[] = {NO_DIRECTION, RIGHT, NO_DIRECTION, LEFT, DOWN};
    enum direction gaze = glances[(int)(seconds + id * 1.3F) % COUNT_OF(glances)];
    maze_cast_chaser(
        scene, place, id,
        (struct chaser_look){MOOD_HUNTING, gaze, maze_cast_pose(seconds * 1.5F + id * 0.3F)});
}

// Green, unless it is frightened.
static void crab(struct scene *scene, struct place place, float seconds, int mood)
{
    maze_cast_chaser(scene, place, RED,
                     (struct chaser_look){mood, NO_DIRECTION, maze_cast_pose(seconds * 2), true});
}

static void shrimp(struct scene *scene, struct place place, float seconds, int mood)
{
    place.scale *= 1.3F;
    maze_cast_shrimp(scene, place,
                     (struct shrimp_look){mood, mood == MOOD_HUNTING && (int)(seconds / 2) % 2,
                                          .stroke = (int)(seconds * 5) % 2});
}

static void fish(struct scene *scene, struct place place, float seconds, int size)
{
    place.scale *= 0.7F + 0.15F * size;
    maze_cast_fish(scene, place, size, size == FISH_SIZES - 1,
                   (struct hero_look){maze_cast_chewing(seconds * 2)});
}

static void bubbled_fish(struct scene *scene, struct place place, float seconds, int seat)
{
    place.y += sinf(seconds * 4);
    place.scale *= 0.75F;
    maze_cast_fish(scene, place, seat, 1, (struct hero_look){FACE_SHOCKED});
    place.scale *= 2.9F;
    maze_cast_bubble(scene, place);
}

static void token(struct scene *scene, struct place place, float seconds, int is_crown)
{
    place.y += sinf(seconds * 4);
    place.scale *= 1.6F;
    (is_crown ? maze_cast_crown : maze_cast_heart)(scene, place);
}

static void describe_topic(struct scene *scene, struct rect row, const struct topic *topic,
                           float seconds)
{
    float scale = fminf(row.height / 19, fminf(row.width / 110, 1.8F));
    float indent = 20 * scale + 3;
    float left = row.x + fmaxf((row.width - indent - 140) / 2, 2);
    float y = rect_centre(row).y;
    float size = row.height < 26 ? 10 : 12;
    float room = row.x + row.width - left - indent - 2;
    scene_text(
        scene,
        (struct label){left + indent, y - size / 2 + 0.5F, size, topic->ink, ALIGN_LEFT, room},
        "%s", translate(topic->title));
    scene_text(
        scene,
        (struct label){left + indent, y + size / 2, TEXT_READABLE, THEME_WHITE, ALIGN_LEFT, room},
        "%s", translate(topic->detail));
    topic->illustrate(scene, (struct place){left + 10 * scale, y, scale}, seconds, topic->variant);
}

// In two columns, unless the area is tall. The count is even.
static void describe_topics(struct scene *scene, struct rect area, const struct topic *topics,
                            int count, float seconds)
{
    int columns = area.width > area.height * 1.15F ? 2 : 1;
    int rows = count / columns;
    float width = fminf((area.width + GAP) / columns, 210);
    float height = fminf((area.height - 6) / rows, 44);
    struct point centre = rect_centre(area);
    for (int i = 0; i < count; i++) {
        int column = i / rows;
        struct rect row = {centre.x + (column - columns / 2.0F) * width + GAP / 2,
                           centre.y + (i % rows - rows / 2.0F) * height, width - GAP, height};
        describe_topic(scene, row, &topics[i], seconds);
    }
}

void maze_help_classic(struct scene *scene, struct rect area, float seconds)
{
    struct topic topics[4 + CHASERS] = {
        {"GULP", TRANSLATABLE("EATS GLIMMERS: 10"), THEME_GOLD, gulp},
        {TRANSLATABLE("BIG GLIMMER"), TRANSLATABLE("SCARES THE GANG: 50"), THEME_CYAN, big_glimmer},
        {TRANSLATABLE("BLUE? BITE!"), TRANSLATABLE("200 TO 1600"), FRIGHT_INK, crab,
         MOOD_FRIGHTENED},
        {TRANSLATABLE("TREASURE"), TRANSLATABLE("100 TO 5000"), THEME_GREEN, treasure},
    };
    for (int id = 0; id < CHASERS; id++) {
        const struct character *character = &maze_cast_chasers[id];
        topics[4 + id] =
            (struct topic){character->name, character->habit, character->colour, chaser, id};
    }
    describe_topics(scene, area, topics, COUNT_OF(topics), seconds);
}

void maze_help_rush(struct scene *scene, struct rect area, float seconds)
{
    static const struct topic topics[] = {
        {TRANSLATABLE("KEEP EATING"), TRANSLATABLE("UP TO 5 TIMES THE POINTS"), THEME_GOLD, gulp,
         1},
        {TRANSLATABLE("TREASURE"), TRANSLATABLE("NEW WALLS, MORE SPEED"), THEME_GREEN, treasure},
        {TRANSLATABLE("FIRE FOR A BOMB"), TRANSLATABLE("SENDS THE CHASERS HOME"), THEME_PINK, bomb},
        {TRANSLATABLE("SHRIMPS STING"), TRANSLATABLE("THEY WAKE AND FOLLOW"), SHRIMP_TINT, shrimp},
        {TRANSLATABLE("BIG GLIMMER"), TRANSLATABLE("TURNS THEM ALL BLUE"), THEME_CYAN, big_glimmer},
        {TRANSLATABLE("EAT THE LINE"), TRANSLATABLE("EACH ONE PAYS MORE"), FRIGHT_INK, shrimp,
         MOOD_FRIGHTENED},
    };
    describe_topics(scene, area, topics, COUNT_OF(topics), seconds);
}

void maze_help_food_chain(struct scene *scene, struct rect area, float seconds)
{
    static const struct topic topics[] = {
        {TRANSLATABLE("EAT AND GROW"), TRANSLATABLE("AT 8 AND 20 GLIMMERS"), THEME_GOLD, fish, 0},
        {TRANSLATABLE("FIRE TO DASH"), TRANSLATABLE("COSTS 2 GLIMMERS"), THEME_CYAN, fish, 1},
        {TRANSLATABLE("BIG EATS SMALL"), TRANSLATABLE("40, OR 60 FOR THE LEADER"), THEME_ORANGE,
         fish, 2},
        {TRANSLATABLE("BIG GLIMMER"), TRANSLATABLE("EAT ANYONE FOR 5 SECONDS"), THEME_CYAN,
         big_glimmer},
        {TRANSLATABLE("CHASERS"), TRANSLATABLE("THEY HUNT THE LEADER"), THEME_GREEN, crab},
        {TRANSLATABLE("WIN TWO ROUNDS"), TRANSLATABLE("THE POND CLOSES IN"), THEME_GOLD, token,
         true},
    };
    describe_topics(scene, area, topics, COUNT_OF(topics), seconds);
}

void maze_help_shoal(struct scene *scene, struct rect area, float seconds)
{
    static const struct topic topics[] = {
        {TRANSLATABLE("ONE TEAM"), TRANSLATABLE("ONE SCORE, ONE STREAK"), THEME_GOLD, fish, 0},
        {TRANSLATABLE("FIRE FOR A BOMB"), TRANSLATABLE("SENDS THE CHASERS HOME"), THEME_PINK, bomb},
        {TRANSLATABLE("SHRIMPS STING"), TRANSLATABLE("EAT THEM WHEN BLUE"), FRIGHT_INK, shrimp,
         MOOD_FRIGHTENED},
        {TRANSLATABLE("IN A BUBBLE?"), TRANSLATABLE("A FRIEND CAN FREE YOU"), THEME_CYAN,
         bubbled_fish, 1},
        {TRANSLATABLE("THREE LIVES"), TRANSLATABLE("A BURST BUBBLE COSTS ONE"), THEME_PINK, token},
        {TRANSLATABLE("STAY NEAR"), TRANSLATABLE("STUN A CHASER BETWEEN YOU"), THEME_GREEN, crab,
         MOOD_DIZZY},
    };
    describe_topics(scene, area, topics, COUNT_OF(topics), seconds);
}
