// The text layer: measuring, fitting, wrapping, turning and composing.
#include "base/file.h"
#include "base/warnings.h"
#include "gfx/scene/scene.h"
#include "text/text_files.h"
#include "text/typesetting.h"
#include "unit.h"

#include <flipcade/random.h>
#include <stdlib.h>
#include <unistd.h>

#define FONTS "/usr/share/fonts/"
#define WHITE 0xffffffffU

static struct scene *scene;

static const struct scene_item *item(int index)
{
    assert_between(index, 0, scene->foreground.count - 1);
    return &scene->foreground.items[index];
}

static float shown_width(int index)
{
    return text_width(item(index)->label.size * item(index)->narrowing, item(index)->text);
}

static const struct scene_item *fitted(float size, float width, const char *text)
{
    scene_begin(scene, 320, 240);
    scene_text(scene, (struct label){0, 0, size, WHITE, .max_width = width}, "%s", text);
    assert_between(shown_width(0), 0, width * 1.002);
    return item(0);
}

TEST(text_shrinks_then_narrows_then_is_cut)
{
    const char *text = "PRESS START";
    float least = text_width(TEXT_READABLE, text);
    assert_between(fitted(20, text_width(20, text), text)->label.size, 20, 20);

    assert_between(fitted(20, least * 1.5F, text)->label.size, 12, 13.5);
    assert_between(item(0)->narrowing, 1, 1);

    assert_between(fitted(20, least * 0.8F, text)->label.size, TEXT_READABLE, TEXT_READABLE);
    assert_false(item(0)->cut);

    assert_true(fitted(20, least * 0.5F, text)->cut);
    assert_contains(item(0)->text, "PRESS");
    assert_contains(item(0)->text, "…");
}

TEST(a_paragraph_breaks_at_spaces_and_newlines_and_in_long_words)
{
    const char *text = "one two three\n\nSupercalifragilistic";
    const char *lines[] = {"one two", "three", ""};
    float width = text_width(9, "one two th");
    scene_begin(scene, 320, 240);
    float height =
        scene_paragraph(scene, (struct label){0, 0, 9, WHITE, .max_width = width}, "%s", text);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(item(i)->text, lines[i]);
        assert_between(item(i)->label.y, 11 * i - 0.01, 11 * i + 0.01);
    }
    assert_between(scene->foreground.count, 5, 6);
    assert_between(height, paragraph_height(9, width, text), paragraph_height(9, width, text));
}

TEST(any_paragraph_keeps_its_letters_and_its_width)
{
    const char *pieces[] = {"a", "W", " ", " ", "ü", "u\xcc\x88", "\n", "\xff", "%s", "語", "م"};
    struct random random = random_seeded(1);
    for (int trial = 0; trial < 100; trial++) {
        char text[1000] = "", shown[1000] = "", wanted[1000] = "";
        for (int count = random_between(&random, 0, 300); count > 0; count--) {
            const char *piece = pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)];
            strncat(text, piece, 3);
            strncat(wanted, strchr(" \n", *piece) ? "" : piece, 3);
        }
        float width = random_between(&random, 20, 200);
        scene_begin(scene, 320, 240);
        scene_paragraph(scene, (struct label){0, 0, 9, WHITE, .max_width = width}, "%s", text);
        for (int i = 0; i < scene->foreground.count; i++) {
            assert_between(shown_width(i), 0, width * 1.002);
            assert_false(item(i)->text[0] == '\xcc');
            for (const char *byte = item(i)->text; *byte; byte++) {
                if (*byte != ' ') {
                    strncat(shown, byte, 1);
                }
            }
        }
        assert_string_equal(shown, wanted);
    }
}

TEST(turned_units_face_another_side_of_the_table)
{
    scene_begin(scene, 320, 240);
    struct rect card = scene_turn(scene, (struct rect){0, 20, 30, 100}, ROTATION_90);
    assert_between(card.width, 100, 100);
    scene_fill(scene, (struct fill){card, WHITE});
    scene_text(scene, (struct label){card.x, card.y, 9, WHITE}, "%d", 7);
    assert_memory_equal(&item(0)->fill.area, (&(struct rect){0, 20, 30, 100}), sizeof card);
    // Seen from the left, the card's top left corner is the picture's top right.
    assert_between(item(1)->label.x, 30, 30);
    assert_between(item(1)->label.y, 20, 20);
    assert_int_equal(item(1)->label.turn, ROTATION_90);
}

TEST(a_decomposed_letter_is_the_composed_one)
{
    uint32_t composed = typeset("Müller").glyphs[1].id;
    struct line line = typeset("Mu\xcc\x88ller");
    assert_int_equal(line.count, 6);
    assert_int_equal(line.glyphs[1].id, composed);
}

TEST(other_scripts_are_named_until_a_font_has_them)
{
    const char *const texts[] = {"ようこそ", "ยินดีต้อนรับ", "مرحبا"};
    const char *const fonts[] = {FONTS "truetype/droid/DroidSansFallbackFull.ttf",
                                 FONTS "opentype/tlwg/Loma.otf",
                                 FONTS "truetype/dejavu/DejaVuSans.ttf"};
    struct error error;
    assert_false(text_can_be_drawn("Café よ", &error));
    assert_contains(error.text, "\"よ\" cannot be drawn");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        font_forget_fallbacks();
        assert_false(text_can_be_drawn(texts[i], &error));
        assert_true(font_add_fallback(fonts[i], &error));
        assert_true(text_can_be_drawn(texts[i], &error));
        assert_false(box_is_empty(font_draw(typeset(texts[i]).glyphs[0].id, 20, 20, 0).place));
    }

    // Arabic letters join, and run from right to left, but a number among them does not.
    uint32_t alone = typeset("م").glyphs[0].id;
    struct line line = typeset("مر 12");
    const int first_bytes[] = {5, 6, 4, 2, 0};
    assert_int_equal(line.count, COUNT_OF(first_bytes));
    for (int i = 0; i < line.count; i++) {
        assert_int_equal(line.glyphs[i].first_byte, first_bytes[i]);
    }
    assert_int_not_equal(line.glyphs[4].id, alone);

    assert_false(font_add_fallback(SOURCE_DIR "/LICENSE", &error));
    assert_contains(error.text, "not a TrueType or OpenType font");
    font_forget_fallbacks();
}

static void overwrite(const char *path, const char *source, size_t most)
{
    struct bytes font;
    struct error error;
    assert_true(file_read(source, 1 << 24, &font, &error));
    assert_true(file_write(path, font.data, font.size < most ? font.size : most, &error));
    free(font.data);
}

static bool has_ink(const char *text)
{
    uint32_t glyph = typeset(text).glyphs[0].id;
    return text_can_be_drawn(text, &(struct error){0}) &&
           !box_is_empty(font_draw(glyph, 20, 20, 0).place);
}

TEST(a_font_that_is_overwritten_or_cut_short_is_taken_up_when_it_is_whole)
{
    const char *japanese = FONTS "truetype/droid/DroidSansFallbackFull.ttf";
    char path[] = "/tmp/flipcade-font-XXXXXX";
    close(mkstemp(path));
    for (size_t kept = 0; kept < 1 << 22; kept = kept * 16 + 12) {
        font_forget_fallbacks();
        overwrite(path, japanese, SIZE_MAX);
        assert_true(font_add_fallback(path, &(struct error){0}));
        assert_true(has_ink("よ"));
        overwrite(path, FONTS "truetype/dejavu/DejaVuSans.ttf", kept);
        assert_false(has_ink("語"));
        fonts_follow_files();
        assert_false(has_ink("語"));
        assert_true(has_ink("A"));
        assert_true(kept > 12 || warnings_count("changed font") == 1);

        overwrite(path, FONTS "opentype/tlwg/Loma.otf", SIZE_MAX);
        fonts_follow_files();
        assert_true(has_ink("ย"));
        assert_int_equal(warnings_count("changed font"), 0);
    }
    unlink(path);
    fonts_follow_files();
    assert_true(has_ink("ต"));
    font_forget_fallbacks();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shrinks_then_narrows_then_is_cut),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_and_newlines_and_in_long_words),
        cmocka_unit_test(any_paragraph_keeps_its_letters_and_its_width),
        cmocka_unit_test(turned_units_face_another_side_of_the_table),
        cmocka_unit_test(a_decomposed_letter_is_the_composed_one),
        cmocka_unit_test(other_scripts_are_named_until_a_font_has_them),
        cmocka_unit_test(a_font_that_is_overwritten_or_cut_short_is_taken_up_when_it_is_whole),
    };
    scene = scene_create();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    scene_destroy(scene);
    return failed;
}
