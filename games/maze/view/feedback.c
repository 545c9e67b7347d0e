// One table gives each happening its sound, rumble, sparks and words.
#include "feedback.h"

#include "cast.h"

#include <flipcade/theme.h>
#include <stdio.h>

#define POP_TICKS 7
#define BURST_TICKS 26
#define HOVER_TICKS 24 // For which points stay where they were won.
#define FLIGHT_TICKS 22
#define WORDS_TICKS 70
#define POP_SCALE 0.6F
#define SHOCK_RING 16
#define SEAT_COLOUR 0

static const struct feedback {
    const char *sound;
    struct rumble rumble;
    int sparks;
    colour colour;
    bool shows_points;
    const char *words;
    float fireworks; // Their reach.
} feedbacks[HAPPENING_KINDS] = {
    [ATE_GLIMMER] = {"eat-a"},
    [ATE_BIG_GLIMMER] = {"energizer", {40, 150}, SHOCK_RING, THEME_CYAN},
    [ATE_CHASER] = {"eat-chaser", {30, 90}, 6, THEME_CYAN, true},
    [ATE_TREASURE] = {"bonus", {25, 80}, 10, THEME_GOLD, true},
    [ATE_FISH] = {"chomp", {60, 160}, 0, SEAT_COLOUR, true},
    [WAS_CAUGHT] = {"bump", {100, 500}, SHOCK_RING, SEAT_COLOUR},
    [GOT_EXTRA_LIFE] = {"extra-life", {0}, 10, THEME_GREEN, false, TRANSLATABLE("EXTRA LIFE")},
    [PRIZE_APPEARED] = {"bonus-appears", {0}, 8, THEME_GOLD},
    [STREAK_ROSE] = {"streak-up", {15, 60}, 8, THEME_GOLD, false, "×"},
    [STREAK_FELL] = {"streak-down"},
    [SHRIMP_WOKE] = {"shrimp"},
    [WING_RENEWED] = {"renew"},
    [PARTNER_RESCUED] = {"rescue", {40, 150}, 10, THEME_GREEN, true},
    [BUBBLE_BURST] = {"burst", {80, 300}, SHOCK_RING, THEME_CYAN},
    [CHASER_STUNNED] = {"beam", {40, 120}, 8, THEME_GOLD, true},
    [FISH_ARRIVED] = {"arrive", {20, 80}, 8, SEAT_COLOUR},
    [FISH_GREW] = {"streak-up", {35, 120}, 8, SEAT_COLOUR},
    [FISH_DASHED] = {"dash", {45, 200}, 4, SEAT_COLOUR},
    [FISH_BOUNCED] = {"bounce", {50, 70}, 3, SEAT_COLOUR},
    [BOMB_EARNED] = {"extra-life", {0}, 0, THEME_PINK, false, TRANSLATABLE("+1 BOMB")},
    [BOMB_BURST] = {"bomb", {90, 350}, 0, THEME_PINK, .fireworks = 190},
    [NO_BOMB] = {"bounce"},
    [NEARLY_CAUGHT] = {"slow", {25, 300}},
    [CROWN_TAKEN] = {"crown", {80, 300}, 0, THEME_GOLD, false, TRANSLATABLE("CROWN TAKEN!"), 70},
    [POND_CLOSING] = {"closing"},
    [ATE_ALL_FOUR] = {"feast", {70, 300}, 0, THEME_GOLD, false, TRANSLATABLE("ALL FOUR!"), 120},
};

static int ticks_shown(enum happening_kind kind)
{
    const struct feedback *feedback = &feedbacks[kind];
    return feedback->words || feedback->fireworks > 0 ? WORDS_TICKS
           : feedback->shows_points                   ? HOVER_TICKS + FLIGHT_TICKS
           : feedback->sparks > 0                     ? BURST_TICKS
           : kind == ATE_GLIMMER                      ? POP_TICKS
                                                      : 0;
}

// In semitones. Sounds climb the five-note scale that the songs are in. In a feast each meal is
// higher than the last, so those go by semitones after the first few.
static float pitch_of(const struct happening *happening)
{
    int rank = max_int(happening->rank, 0);
    if (happening->kind == ATE_CHASER && rank >= 4) {
        return (float)min_int(rank + 4, 31) - (float)max_int(rank - 12, 0) / 2;
    }
    return rising_pitch(min_int(happening->kind == ATE_GLIMMER   ? rank / 30 + rank % 30 / 8
                                : happening->kind == SHRIMP_WOKE ? rank / 3
                                                                 : rank,
                                8));
}

static void play(const struct stage *stage, const struct happening *happening,
                 struct game_output *output)
{
    const struct feedback *feedback = &feedbacks[happening->kind];
    bool gulps_up = happening->kind == ATE_GLIMMER && happening->rank % 2 == 1;
    cues_play_at(&output->cues, gulps_up ? "eat-b" : feedback->sound, pitch_of(happening),
                 stage_point(stage, field_point(happening->at)).x / stage_size(stage).x);
    if (happening->seat != NO_SEAT) {
        output_rumble(output, happening->seat, feedback->rumble);
    }
}

void maze_feedback_give(struct effects *effects, const struct stage *stage,
                        const struct happenings *happenings, struct game_output *output)
{
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        const struct effect *effect = &effects->list[i];
        if ((int)(stage->ticks - effect->born) <= ticks_shown(effect->happening.kind)) {
            effects->list[kept++] = *effect;
        }
    }
    effects->count = kept;
    for (int i = 0; i < happenings->count; i++) {
        const struct happening *happening = &happenings->list[i];
        play(stage, happening, output);
        if (ticks_shown(happening->kind) > 0 && effects->count < MAX_EFFECTS) {
            effects->list[effects->count++] = (struct effect){*happening, stage->ticks};
        }
    }
}

static colour colour_of(const struct happening *happening)
{
    colour own = feedbacks[happening->kind].colour;
    return own == SEAT_COLOUR ? theme_player(happening->seat) : own;
}

// A glimmer breaks into two sparks, which fly out to the sides of the fish.
static void describe_pop(struct scene *scene, struct point at, float age, int rank)
{
    float reach = 3 + 6 * age * (2 - age);
    float lean = rank % 2 ? reach : -reach;
    for (int side = -1; side <= 1 && age < 1; side += 2) {
        maze_cast_spark(scene, (struct place){at.x + side * lean, at.y + side * reach, POP_SCALE},
                        THEME_GOLD);
    }
}

void maze_effects_describe_sparks(struct scene *scene, const struct stage *stage,
                                  const struct effects *effects)
{
    for (const struct effect *effect = effects->list; effect < effects->list + effects->count;
         effect++) {
        const struct happening *happening = &effect->happening;
        struct point at = stage_point(stage, field_point(happening->at));
        float age = stage_age(stage, effect->born);
        int sparks = feedbacks[happening->kind].sparks;
        for (int i = 0; i < (stage->calm ? 1 : 2) && feedbacks[happening->kind].fireworks > 0;
             i++) {
            theme_fireworks(
                scene, at, feedbacks[happening->kind].fireworks * (1 - 0.25F * (float)i),
                (age - 6.0F * (float)i) / 45, i == 1 ? THEME_CYAN : colour_of(happening));
        }
        if (happening->kind == ATE_GLIMMER && !stage->calm && !effects->crowded) {
            describe_pop(scene, at, age / POP_TICKS, happening->rank);
        } else if (sparks > 0) {
            maze_cast_burst(scene, (struct place){at.x, at.y, 1}, age / BURST_TICKS,
                            colour_of(happening),
                            effects->crowded ? sparks / 4
                            : stage->calm    ? min_int(sparks, 4)
                                             : sparks);
        }
    }
}

// Whether more points for the same score were won while these hovered.
static bool is_followed(const struct effects *effects, const struct effect *effect,
                        const struct point scores[MAX_PLAYERS])
{
    struct point score = scores[effect->happening.seat];
    for (const struct effect *later = effect + 1; later < effects->list + effects->count; later++) {
        const struct happening *happening = &later->happening;
        if (feedbacks[happening->kind].shows_points && later->born - effect->born <= HOVER_TICKS &&
            scores[happening->seat].x == score.x && scores[happening->seat].y == score.y) {
            return true;
        }
    }
    return false;
}

void maze_effects_describe_points(struct tags *tags, const struct effects *effects,
                                  const struct point scores[MAX_PLAYERS])
{
    const struct stage *stage = tags->stage;
    for (int i = effects->count - 1; i >= 0; i--) { // The newest matters most.
        const struct effect *effect = &effects->list[i];
        const struct happening *happening = &effect->happening;
        const struct feedback *feedback = &feedbacks[happening->kind];
        char text[64];
        if (happening->kind == STREAK_ROSE) {
            snprintf(text, sizeof text, "%s%d", feedback->words, happening->rank + 1);
        } else if (feedback->words) {
            snprintf(text, sizeof text, "%s", translate(feedback->words));
        } else if (feedback->shows_points &&
                   !(effects->feasts_are_counted && happening->kind == ATE_CHASER)) {
            snprintf(text, sizeof text, "%d", happening->points);
        } else {
            continue;
        }
        // It springs clear of the fish, upwards unless that is off the stage. Words go further.
        float age = stage_age(stage, effect->born);
        struct point at = stage_point(stage, field_point(happening->at));
        float rise = (feedback->words ? 27 : 15) -
                     8 * (feedback->words || effects->crowded ? 0 : 1 - fminf(age / 6, 1));
        at.y += at.y < 32 ? rise : -rise;
        if (feedback->shows_points && age > HOVER_TICKS) {
            if (effects->crowded || is_followed(effects, effect, scores)) {
                continue; // A stream of plates would flash.
            }
            float share = (age - HOVER_TICKS) / FLIGHT_TICKS;
            at.x = blend_float(at.x, scores[happening->seat].x, share * share);
            at.y = blend_float(at.y, scores[happening->seat].y, share * share);
        }
        maze_tag(tags, at, feedback->fireworks > 0 ? 15 : 10, colour_of(happening), text);
    }
}

void maze_effects_rehearse(struct scene *scene, seat_set seats)
{
    static const colour colours[] = {THEME_CYAN, THEME_GOLD, THEME_GREEN};
    const struct place place = {.scale = 1};
    for (int i = 0; i < COUNT_OF(colours); i++) {
        maze_cast_spark(scene, place, colours[i]);
    }
    for (; seats != 0; seats &= seats - 1) {
        maze_cast_spark(scene, place, theme_player(__builtin_ctz(seats)));
    }
    maze_cast_spark(scene, (struct place){.scale = POP_SCALE}, THEME_GOLD);
}
