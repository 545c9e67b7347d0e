// How the changed parts of a frame are grouped for a display that must be sent them.
#include "platform/display/kms/uploads.h"
#include "unit.h"

#include <flipcade/random.h>

TEST(far_changes_are_sent_apart_and_near_ones_together)
{
    const struct box changes[] = {
        {0, 0, 16, 16}, {300, 200, 316, 216}, {2, 0, 18, 16}, {5, 5, 5, 5}};
    struct box uploads[MAX_UPLOADS];
    assert_int_equal(plan_uploads(changes, COUNT_OF(changes), uploads), 2);
    assert_int_equal(box_area(uploads[0]) + box_area(uploads[1]), 18 * 16 + 16 * 16);
    assert_int_equal(plan_uploads(changes, 0, uploads), 0);
}

TEST(every_change_is_sent_however_many_there_are)
{
    struct random random = random_seeded(1);
    struct box changes[200], uploads[MAX_UPLOADS];
    for (int count = 1; count <= COUNT_OF(changes); count++) {
        int x = random_between(&random, 0, 1900), y = random_between(&random, 0, 1000);
        changes[count - 1] = (struct box){x, y, x + random_between(&random, 1, 80), y + 20};
        int planned = plan_uploads(changes, count, uploads);
        assert_between(planned, 1, MAX_UPLOADS);
        for (int c = 0; c < count; c++) {
            bool covered = false;
            for (int i = 0; i < planned; i++) {
                covered |=
                    box_area(box_intersection(changes[c], uploads[i])) == box_area(changes[c]);
            }
            assert_true(covered);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(far_changes_are_sent_apart_and_near_ones_together),
        cmocka_unit_test(every_change_is_sent_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
