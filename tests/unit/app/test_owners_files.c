// Each of the owner's files that cannot be used, and each text that cannot be drawn, gets a warning
// that names it and says why.
#include "app/configuration.h"
#include "app/resources.h"
#include "base/warnings.h"
#include "unit.h"

#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Checks a settings folder that holds one file, and returns its one warning.
static struct error warning_about(const char *folder, const char *name, struct bytes contents,
                                  const char *message)
{
    char home[] = "/tmp/flipcade-owner-XXXXXX";
    char config[PATH_MAX], inside[PATH_MAX], path[PATH_MAX];
    struct error error = {0};
    assert_non_null(mkdtemp(home));
    snprintf(config, sizeof config, "%s/flipcade.ini", home);
    snprintf(inside, sizeof inside, "%s/%s", home, folder);
    snprintf(path, sizeof path, "%s/%s", inside, name);
    assert_int_equal(mkdir(inside, 0700), 0);
    assert_true(file_write(path, contents.data, contents.size, &error));

    static struct settings settings;
    settings_init(&settings);
    snprintf(settings.cabinet_message, sizeof settings.cabinet_message, "%s", message);
    warnings_clear(NULL);
    const struct options options = {.config = config};
    assert_true(games_list(&options, &error));
    assert_true(resources_check(&options, &settings, &error));
    assert_int_equal(unlink(path) || rmdir(inside) || rmdir(home), 0);
    assert_int_equal(warnings_count(NULL), 1);
    warnings_get(0, &error);
    return error;
}

TEST(an_unusable_file_is_named_with_its_cause)
{
    const char *const cases[][3] = {
        {"art", "cabinet-logo.gif", "ends in .png, .jpg or .jpeg"},
        {"art", "cabinet-logo.png", "not a readable PNG"},
        {"art", "cabinet-lgoo.png", "no picture of that name"},
        {"pictures", "poster.png", "not a readable PNG"},
        {"mazes", "mine.csv", "ends in .txt"},
        {"fonts", "thai.ttf", "not a TrueType or OpenType font"},
        {"languages", "it.po", "line 1: expected msgid"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error warning =
            warning_about(cases[i][0], cases[i][1], (struct bytes){"<html>", 6}, "");
        assert_contains(warning.text, cases[i][1]);
        assert_contains(warning.text, cases[i][2]);
    }
}

TEST(a_picture_that_is_cut_short_is_named)
{
    struct bytes png;
    assert_true(file_read(ASSET_DIR "/art/theme-seats.png", 1 << 20, &png, &(struct error){0}));
    png.size /= 2;
    struct error warning = warning_about("art", "theme-seats.png", png, "");
    assert_contains(warning.text, "damaged PNG");
    warning = warning_about("pictures", "poster.png", png, "");
    assert_contains(warning.text, "damaged PNG");
    free(png.data);
}

TEST(a_message_or_a_maze_name_that_no_font_has_is_named)
{
    struct bytes maze;
    struct error warning;
    assert_true(
        file_read(ASSET_DIR "/games/maze/mazes/1-lagoon.txt", 1 << 20, &maze, &(struct error){0}));
    warning = warning_about("mazes", "mine.txt", maze, "ようこそ");
    assert_contains(warning.text, "cabinet.message: \"よ\"");
    const char *same_length = "迷路";
    memcpy(strstr(maze.data, "LAGOON"), same_length, sizeof "LAGOON" - 1);
    warning = warning_about("mazes", "mine.txt", maze, "");
    assert_contains(warning.text, "mine.txt: in its name, \"迷\"");
    free(maze.data);
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unusable_file_is_named_with_its_cause),
        cmocka_unit_test(a_picture_that_is_cut_short_is_named),
        cmocka_unit_test(a_message_or_a_maze_name_that_no_font_has_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
