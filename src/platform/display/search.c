// The thread that surveys the cards and chooses among them.
#include "search.h"

#include "base/thread.h"

#include <assert.h>
#include <sys/eventfd.h>

static void *answer(void *context)
{
    struct search *search = context;
    search->survey = survey_create(&search->scope);
    search->found = choose_display(search->survey, &search->request, &search->in_use,
                                   &search->choice, &search->error);
    search->has_marquee =
        search->found && choose_marquee(search->survey, &search->request, &search->choice,
                                        &search->marquee, &search->marquee_error);
    // Closing a card can make its console set a mode, which is slow too.
    survey_close_cards(search->survey, search->found ? search->choice.card : NULL,
                       search->has_marquee ? search->marquee.card : NULL);
    eventfd_write(search->done_fd, 1);
    return NULL;
}

void search_start(struct search *search)
{
    assert(!search->started);
    search->started = true;
    search->has_thread = thread_start(&search->thread, answer, search);
    if (!search->has_thread) {
        answer(search);
    }
}

void search_wait(struct search *search)
{
    if (search->has_thread) {
        pthread_join(search->thread, NULL);
        search->has_thread = false;
    }
}

void search_end(struct search *search)
{
    if (search->started) {
        search_wait(search);
        eventfd_read(search->done_fd, &(eventfd_t){0});
        survey_destroy(search->survey);
        search->started = false;
    }
}
