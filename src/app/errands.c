// Carries the service menu's errands to flipcade-helper.
#include "errands.h"

#include "platform/system/helper.h"

#include <stddef.h>

static struct helper helper;

static void start(struct errands *errands, const char *request)
{
    (void)errands;
    helper_ask(&helper, request);
}

static enum errand_state poll_helper(struct errands *errands, const char **message)
{
    (void)errands;
    enum helper_state state = helper_poll(&helper);
    *message = helper.message;
    return state == HELPER_WORKING ? ERRAND_WORKING
           : state == HELPER_DONE  ? ERRAND_DONE
                                   : ERRAND_FAILED;
}

struct errands *errands_through_helper(void)
{
    static struct errands errands = {start, poll_helper};
    return helper_available() ? &errands : NULL;
}
