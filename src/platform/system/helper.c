// The cabinet's end of flipcade-helper.socket. A request is one line, and so is its answer:
// "ok MESSAGE" or "failed MESSAGE".
#include "helper.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static const struct sockaddr_un address = {AF_UNIX, "/run/flipcade-helper.socket"};

bool helper_available(void)
{
    return access(address.sun_path, W_OK) == 0;
}

static void finish(struct helper *helper, enum helper_state state, const char *message)
{
    helper->state = state;
    helper->message = message;
    close(helper->socket);
}

void helper_ask(struct helper *helper, const char *request)
{
    if (helper->state == HELPER_WORKING) {
        return;
    }
    *helper = (struct helper){
        .state = HELPER_WORKING,
        .message = "",
        .socket = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0),
    };
    struct iovec line[] = {{(char *)request, strlen(request)}, {"\n", 1}};
    struct msghdr message = {.msg_iov = line, .msg_iovlen = 2};
    if (helper->socket < 0 ||
        connect(helper->socket, (const struct sockaddr *)&address, sizeof address) < 0 ||
        sendmsg(helper->socket, &message, MSG_NOSIGNAL) < 0) {
        finish(helper, HELPER_FAILED, "flipcade-helper cannot be reached");
    }
}

enum helper_state helper_poll(struct helper *helper)
{
    if (helper->state != HELPER_WORKING) {
        return helper->state;
    }
    char *answer = helper->answer;
    while (!strchr(answer, '\n')) {
        ssize_t count = recv(helper->socket, answer + helper->received,
                             sizeof helper->answer - 1 - helper->received, 0);
        if (count < 0 && errno == EAGAIN) {
            return HELPER_WORKING;
        }
        if (count <= 0) {
            break;
        }
        helper->received += (int)count;
    }
    answer[strcspn(answer, "\n")] = '\0';
    const char *space = strchr(answer, ' ');
    finish(helper, strncmp(answer, "ok ", 3) == 0 ? HELPER_DONE : HELPER_FAILED,
           space ? space + 1 : "flipcade-helper gave no answer");
    return helper->state;
}
