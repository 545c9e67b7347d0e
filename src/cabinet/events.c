// The only text in an event is ids, which need no escaping. So a frame allocates nothing for one.
#include "events.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MODE_FIELDS "\"game\": \"%s\", \"mode\": \"%s\", \"daily\": %s"

PRINTF_LIKE(3)
static void tell(const struct cabinet_setup *setup, const char *event, const char *fields, ...)
{
    if (!setup->listener) {
        return;
    }
    char text[MAX_EVENT_SIZE - 64], line[MAX_EVENT_SIZE];
    va_list arguments;
    va_start(arguments, fields);
    vsnprintf(text, sizeof text, fields, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "{\"event\": \"%s\", %s}\n", event, text);
    setup->listener(setup->listener_context, line);
}

struct list {
    char text[64];
};

static void add_number(struct list *list, int number)
{
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%d", used > 0 ? ", " : "", number);
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

void event_coin(const struct cabinet_setup *setup, int slot, int64_t credits)
{
    tell(setup, "coin", "\"slot\": %d, \"credits\": %lld", slot + 1, (long long)credits);
}

void event_choice(const struct cabinet_setup *setup, struct order order)
{
    tell(setup, "choice", MODE_FIELDS, order.offer->game->id, order.offer->mode->id,
         truth(order.challenge_day != 0));
}

void event_start(const struct cabinet_setup *setup, const struct session *session, seat_set seats)
{
    struct list list = {""};
    for (; seats != 0; seats &= seats - 1) {
        add_number(&list, __builtin_ctz(seats) + 1);
    }
    tell(setup, "start", MODE_FIELDS ", \"seats\": [%s]", session->type->id, session->mode->id,
         truth(session->challenge_day != 0), list.text);
}

void event_join(const struct cabinet_setup *setup, int seat)
{
    tell(setup, "join", "\"seat\": %d", seat + 1);
}

void event_high_score(const struct cabinet_setup *setup, int seat, const char *table, int rank,
                      int32_t points)
{
    tell(setup, "high_score", "\"seat\": %d, \"table\": \"%s\", \"rank\": %d, \"score\": %d",
         seat + 1, table, rank + 1, points);
}

void event_ending(const struct cabinet_setup *setup, const struct session *session,
                  const int seat_of[MAX_PLAYERS])
{
    struct list seats = {""}, scores = {""}, winners = {""};
    for (seat_set left = session->status.players; left != 0; left &= left - 1) {
        int player = __builtin_ctz(left);
        add_number(&seats, seat_of[player] + 1);
        add_number(&scores, session->status.scores[player]);
        if (session_winners(session) & SEAT(player)) {
            add_number(&winners, seat_of[player] + 1);
        }
    }
    tell(setup, "ending", MODE_FIELDS ", \"seats\": [%s], \"scores\": [%s], \"winners\": [%s]",
         session->type->id, session->mode->id, truth(session->challenge_day != 0), seats.text,
         scores.text, winners.text);
}
