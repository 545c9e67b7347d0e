// The socket behind `flipcade events`.
#include "platform/system/broadcast.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "unit.h"

TEST(a_listener_that_never_reads_holds_nobody_up_and_none_can_speak)
{
    char folder[] = "/tmp/flipcade-broadcast-XXXXXX", line[16];
    assert_non_null(mkdtemp(folder));
    assert_int_equal(broadcast_tune_in(folder), -1);
    struct broadcast broadcast;
    broadcast_open(&broadcast, folder);
    for (int gone = 0; gone < 2 * MAX_LISTENERS; gone++) {
        close(broadcast_tune_in(folder));
    }
    int asleep = broadcast_tune_in(folder), awake = broadcast_tune_in(folder);
    for (int i = 0; i < 20000; i++) {
        broadcast_send(&broadcast, "coin\n");
        assert_int_equal(recv(awake, line, sizeof line, MSG_DONTWAIT), 5);
    }
    assert_int_equal(broadcast.count, 2);
    assert_int_equal(recv(asleep, line, sizeof line, MSG_DONTWAIT), 5);
    assert_int_equal(send(awake, "coin\n", 5, MSG_NOSIGNAL), -1);
    close(asleep);
    close(awake);
    broadcast_close(&broadcast);
    rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listener_that_never_reads_holds_nobody_up_and_none_can_speak)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
