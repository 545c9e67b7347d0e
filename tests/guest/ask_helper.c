// Sends its argument to flipcade-helper.socket as it is, and prints the answer.
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>

int main(int count, char **arguments)
{
    static const struct sockaddr_un address = {AF_UNIX, "/run/flipcade-helper.socket"};
    int helper = socket(AF_UNIX, SOCK_STREAM, 0);
    if (count != 2 || connect(helper, (const struct sockaddr *)&address, sizeof address) < 0) {
        perror("ask_helper");
        return 1;
    }
    char answer[256] = "";
    return dprintf(helper, "%s\n", arguments[1]) < 0 ||
           recv(helper, answer, sizeof answer - 1, 0) <= 0 || fputs(answer, stdout) < 0;
}
