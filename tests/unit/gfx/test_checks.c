// The checks for flashes and for legibility find the faults that they are for, and only those.
#include "check/flashes.h"
#include "gfx/scene/theme.h"
#include "legibility.h"
#include "unit.h"

#include <math.h>

#define SIDE 30

// A square in the corner changes between two colours, `swings` times a second, for three seconds.
static float flashing_share(int square, colour a, colour b, int swings)
{
    struct flash_watch *watch = flash_watch_create(SIDE, SIDE);
    uint32_t pixels[SIDE][SIDE] = {0};
    float worst = 0;
    for (int frame = 0; frame < 180; frame++) {
        for (int i = 0; i < square * square; i++) {
            pixels[i / square][i % square] = frame * swings / 60 % 2 ? b : a;
        }
        struct surface surface = {(uint8_t *)pixels, SIDE, SIDE, sizeof pixels[0]};
        worst = fmaxf(worst, flash_watch_add(watch, surface));
    }
    flash_watch_destroy(watch);
    return worst;
}

TEST(flashing_counts_when_it_is_fast_and_strong)
{
    assert_between(flashing_share(SIDE, 0, 0xffffff, 8), 1, 1);
    assert_between(flashing_share(SIDE, 0, 0xffffff, 6), 0, 0);
    assert_between(flashing_share(4, 0, 0xffffff, 20), 0.159, 0.161);
    assert_between(flashing_share(SIDE, 0, 0x505050, 20), 0, 0);
    assert_between(flashing_share(SIDE, 0xeeeeee, 0xffffff, 20), 0, 0);
    // This red is as bright as this grey.
    assert_between(flashing_share(SIDE, 0xff0000, 0x7f7f7f, 20), 1, 1);
}

// The kind of the one fault in a text, which is shown beside a good text; -1 for none.
static int fault_of(struct label label, const char *text, bool veiled)
{
    struct scene *scene = scene_create();
    scene_begin(scene, 320, 240);
    scene_fill(scene, (struct fill){{0, 0, 320, 120}, THEME_GOLD});
    scene_text(scene, (struct label){160, 200, 9, THEME_WHITE}, "%s", "GOOD");
    scene_text(scene, label, "%s", text);
    if (veiled) {
        scene_fill(scene, (struct fill){{0, 0, 320, 240}, colour_faded(THEME_NIGHT, 0.7F)});
    }
    scene_end(scene);
    const struct text_faults *faults = legibility_check(scene);
    scene_destroy(scene);
    assert_between(faults->count, 0, 1);
    return faults->count > 0 ? (int)faults->list[0].kind : -1;
}

TEST(each_kind_of_illegible_text_is_found)
{
    const struct {
        struct label label;
        const char *text;
        int fault;
    } cases[] = {
        {{160, 150, 9, THEME_WHITE}, "GAME OVER", -1},
        {{160, 50, 9, THEME_NIGHT}, "GAME OVER", -1},
        {{161, 201, 9, THEME_PINK}, "GOOD", -1},
        {{160, 150, 9, THEME_WHITE, .max_width = 20}, "GAME OVER", TEXT_CUT},
        {{160, 150, 8, THEME_WHITE}, "GAME OVER", TEXT_TOO_SMALL},
        {{160, 150, 9, THEME_WHITE}, "ゲーム", TEXT_NOT_IN_FONT},
        {{310, 150, 9, THEME_WHITE}, "GAME OVER", TEXT_OFF_SCREEN},
        {{310, 150, 9, THEME_WHITE, .turn = ROTATION_90}, "GAME OVER", -1},
        {{180, 204, 9, THEME_WHITE}, "GAME OVER", TEXT_OVERLAPS},
        {{160, 50, 9, THEME_WHITE}, "GAME OVER", TEXT_TOO_FAINT},
        {{160, 150, 9, 0xff686868U}, "GAME OVER", TEXT_TOO_FAINT},
        {{160, 150, 20, 0xff686868U}, "GAME OVER", -1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(fault_of(cases[i].label, cases[i].text, false), cases[i].fault);
        assert_int_equal(fault_of(cases[i].label, cases[i].text, true), -1);
    }
}

TEST(the_score_panel_is_legible_for_any_seats_in_any_shape)
{
    const struct rect areas[] = {
        {0, 0, 56, 200}, {0, 0, 234, 25}, {0, 0, 120, 60}, {0, 0, 96, 230}};
    struct scene *scene = scene_create();
    for (int i = 0; i < COUNT_OF(areas) * THEME_SEATS; i++) {
        struct score_panel panel = {
            areas[i / THEME_SEATS],
            i % THEME_SEATS + 1,
            {{0, 9999999}, {1, 0, true}, {2, 120}, {3, 0, true, "JOIN IN"}}};
        scene_begin(scene, 320, 240);
        theme_scores(scene, &panel, NULL);
        scene_end(scene);
        assert_int_equal(legibility_report(scene, "score panel"), 0);
    }
    scene_destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flashing_counts_when_it_is_fast_and_strong),
        cmocka_unit_test(each_kind_of_illegible_text_is_found),
        cmocka_unit_test(the_score_panel_is_legible_for_any_seats_in_any_shape),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    legibility_finish();
    return failed;
}
