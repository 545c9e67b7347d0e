// Lines for any program on this machine that cares to listen. It can send nothing back, and a line
// that it has no room for is dropped.
//
// The socket has no file, so it works on any file system and leaves nothing behind. It is named
// after the state folder.
#pragma once

#define MAX_LISTENERS 16

struct broadcast {
    int socket; // 0 until it is opened, and -1 if that failed.
    int listeners[MAX_LISTENERS], count;
};

void broadcast_open(struct broadcast *broadcast, const char *folder);
void broadcast_close(struct broadcast *broadcast);
// Never waits.
void broadcast_send(struct broadcast *broadcast, const char *line);

// A descriptor from which each read gives a line, or -1 if nobody broadcasts from that folder.
int broadcast_tune_in(const char *folder);
