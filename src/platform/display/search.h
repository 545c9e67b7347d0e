// Looks for a display on a thread of its own, since probing a monitor can take half a second.
#pragma once

#include "choice.h"

#include <pthread.h>

struct search {
    // The question. The thread owns the whole struct from search_start() until search_wait().
    struct request request;
    struct place in_use;
    struct survey_scope scope;

    // The answer. The choice points into the survey, of whose cards only the chosen are open.
    bool found;
    struct choice choice;
    struct error error;
    bool has_marquee;
    struct choice marquee;
    struct error marquee_error;
    struct survey *survey;

    int done_fd; // An eventfd, readable while an answer waits.
    bool started, has_thread;
    pthread_t thread;
};

void search_start(struct search *search);
// Returns when the answer is there, which is at once if `done_fd` is readable.
void search_wait(struct search *search);
// Waits for a search that has been started, if any, and frees its answer.
void search_end(struct search *search);
