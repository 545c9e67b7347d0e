/*
 * The guest's end of the test harness: runs shell commands that arrive on a virtio serial port
 * and streams back what they print. agent.py is the other end.
 */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_JOBS = 64, MAX_PAYLOAD = 32768, STREAMS = 2 };

enum message_kind { SPAWN, INPUT, SIGNAL, READY, STARTED, STDOUT, STDERR, EXITED };

struct header {
    int32_t kind;
    int32_t job;
    int32_t value;
    uint32_t length;
};

struct job {
    int32_t id;
    pid_t pid; /* 0 marks a free slot */
    int input;
    int output[STREAMS];
};

static struct job jobs[MAX_JOBS];
static int port;

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static bool write_all(int fd, const void *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(fd, (const char *)data + done, length - done);
        if (count < 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

static void receive(void *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = read(port, (char *)data + done, length - done);
        require(count > 0, "reading from the host");
        done += (size_t)count;
    }
}

static void report(struct header header, const void *payload)
{
    require(write_all(port, &header, sizeof header) && write_all(port, payload, header.length),
            "writing to the host");
}

static void close_once(int *fd)
{
    if (*fd >= 0) {
        close(*fd);
        *fd = -1;
    }
}

static void become(const char *command, int input, int output, int errors)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* A shell starts its background jobs, this one among them, with some signals ignored. */
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    setsid();
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static void spawn(int32_t id, const char *command)
{
    struct job *job = jobs;
    while (job->pid != 0) {
        errno = EAGAIN;
        require(++job < jobs + MAX_JOBS, "too many jobs");
    }
    int input[2];
    int output[2];
    int errors[2];
    require(pipe2(input, O_CLOEXEC) == 0, "pipe");
    require(pipe2(output, O_CLOEXEC) == 0, "pipe");
    require(pipe2(errors, O_CLOEXEC) == 0, "pipe");
    pid_t pid = fork();
    require(pid >= 0, "fork");
    if (pid == 0) {
        become(command, input[0], output[1], errors[1]);
    }
    close(input[0]);
    close(output[1]);
    close(errors[1]);
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    *job = (struct job){id, pid, input[1], {output[0], errors[0]}};
    report((struct header){STARTED, id, pid, 0}, NULL);
}

static void obey_host(void)
{
    static char payload[MAX_PAYLOAD + 1];
    struct header header;
    receive(&header, sizeof header);
    errno = EMSGSIZE;
    require(header.length <= MAX_PAYLOAD, "message from the host");
    receive(payload, header.length);
    payload[header.length] = '\0';

    if (header.kind == SPAWN) {
        spawn(header.job, payload);
        return;
    }
    for (struct job *job = jobs; job < jobs + MAX_JOBS; job++) {
        if (job->pid == 0 || job->id != header.job) {
            continue;
        }
        if (header.kind == SIGNAL) {
            /* A child only just forked does not lead its own group yet. */
            kill(getpgid(job->pid) == job->pid ? -job->pid : job->pid, header.value);
        } else if (header.length == 0 || !write_all(job->input, payload, header.length)) {
            close_once(&job->input);
        }
    }
}

/* Returns whether there was anything to forward. */
static bool forward(struct job *job, int stream)
{
    static char text[MAX_PAYLOAD];
    ssize_t count = read(job->output[stream], text, sizeof text);
    if (count == 0) {
        close_once(&job->output[stream]);
    } else if (count > 0) {
        report((struct header){STDOUT + stream, job->id, 0, (uint32_t)count}, text);
    }
    return count > 0;
}

static void reap(int child_signals)
{
    struct signalfd_siginfo signal_info;
    require(read(child_signals, &signal_info, sizeof signal_info) > 0, "signalfd");
    for (struct job *job = jobs; job < jobs + MAX_JOBS; job++) {
        int status;
        if (job->pid == 0 || waitpid(job->pid, &status, WNOHANG) <= 0) {
            continue;
        }
        for (int stream = 0; stream < STREAMS; stream++) {
            while (forward(job, stream)) {
            }
            close_once(&job->output[stream]);
        }
        close_once(&job->input);
        job->pid = 0;
        int result = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        report((struct header){EXITED, job->id, result, 0}, NULL);
    }
}

static void serve(int child_signals)
{
    enum { OUTPUTS = MAX_JOBS * STREAMS, HOST = OUTPUTS, CHILDREN, WATCHED };
    struct pollfd watched[WATCHED] = {
        [HOST] = {.fd = port, .events = POLLIN},
        [CHILDREN] = {.fd = child_signals, .events = POLLIN},
    };
    for (int i = 0; i < OUTPUTS; i++) {
        const struct job *job = &jobs[i / STREAMS];
        int fd = job->pid != 0 ? job->output[i % STREAMS] : -1;
        watched[i] = (struct pollfd){.fd = fd, .events = POLLIN};
    }
    if (poll(watched, WATCHED, -1) <= 0) {
        return;
    }
    for (int i = 0; i < OUTPUTS; i++) {
        if (watched[i].revents != 0) {
            forward(&jobs[i / STREAMS], i % STREAMS);
        }
    }
    if (watched[CHILDREN].revents != 0) {
        reap(child_signals);
    }
    if (watched[HOST].revents != 0) {
        obey_host();
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: vcab-agent PORT\n", stderr);
        return 2;
    }
    port = open(argv[1], O_RDWR | O_CLOEXEC);
    require(port >= 0, argv[1]);

    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, NULL);
    int child_signals = signalfd(-1, &child_ended, SFD_CLOEXEC);
    require(child_signals >= 0, "signalfd");
    signal(SIGPIPE, SIG_IGN);

    report((struct header){READY, 0, 0, 0}, NULL);
    for (;;) {
        serve(child_signals);
    }
}
