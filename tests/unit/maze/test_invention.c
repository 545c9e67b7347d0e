// The mazes that daily challenges bring.
#include "games/maze/invention.h"
#include "table.h"

#include <string.h>

#include "unit.h"

TEST(each_is_a_new_playable_maze_about_as_large_as_ours)
{
    static char texts[200][MAX_CONTENT_FILE_SIZE];
    for (uint32_t seed = 0; seed < (uint32_t)COUNT_OF(texts); seed++) {
        size_t size = maze_invent(random_mix(seed), texts[seed]);
        static struct plan plan;
        static struct maze maze;
        struct error error;
        if (!maze_read_kind(&plan, PLAN_CLASSIC, (struct content_file){texts[seed], size},
                            &error)) {
            fail_test("%s in\n%s", error.text, texts[seed]);
        }
        maze_build(&maze, &plan);
        assert_between(maze.dots, 225, 285);
        for (uint32_t earlier = 0; earlier < seed; earlier++) {
            assert_string_not_equal(strstr(texts[earlier], "###"), strstr(texts[seed], "###"));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_new_playable_maze_about_as_large_as_ours)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
