// The program's list of warnings: a fixed array behind a lock.
#include "warnings.h"

#include "log.h"

#include <flipcade/text.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define TOPIC_SIZE 64

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct warning {
    char topic[TOPIC_SIZE];
    struct error message;
} list[MAX_WARNINGS_IN_LIST];
static int list_length;

static bool has_topic(const struct warning *warning, const char *topic)
{
    return !topic || strncmp(warning->topic, topic, TOPIC_SIZE - 1) == 0;
}

// With a NULL `text`, counts all of the topic's warnings.
static int count_matching(const char *topic, const char *text)
{
    int count = 0;
    for (int i = 0; i < list_length; i++) {
        count += has_topic(&list[i], topic) && (!text || strcmp(list[i].message.text, text) == 0);
    }
    return count;
}

static void remove_topic(const char *topic)
{
    int kept = 0;
    for (int i = 0; i < list_length; i++) {
        if (!has_topic(&list[i], topic)) {
            list[kept++] = list[i];
        }
    }
    list_length = kept;
}

static void put(const char *topic, const char *text, bool replace_others)
{
    struct warning warning;
    text_copy_printable(warning.topic, sizeof warning.topic, topic);
    text_copy_printable(warning.message.text, sizeof warning.message.text, text);

    pthread_mutex_lock(&lock);
    bool is_new = count_matching(topic, warning.message.text) == 0;
    if (replace_others && (is_new || count_matching(topic, NULL) > 1)) {
        remove_topic(topic);
    }
    if (count_matching(topic, warning.message.text) == 0 && list_length < MAX_WARNINGS_IN_LIST &&
        count_matching(topic, NULL) < MAX_WARNINGS_IN_TOPIC) {
        list[list_length++] = warning;
    }
    pthread_mutex_unlock(&lock);

    if (is_new) {
        log_warning("%s", text);
    }
}

void warnings_add(const char *topic, const char *format, ...)
{
    struct error message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    put(topic, message.text, false);
}

void warnings_set(const char *topic, const char *text)
{
    if (text) {
        put(topic, text, true);
    } else {
        warnings_clear(topic);
    }
}

void warnings_clear(const char *topic)
{
    pthread_mutex_lock(&lock);
    remove_topic(topic);
    pthread_mutex_unlock(&lock);
}

int warnings_count(const char *topic)
{
    pthread_mutex_lock(&lock);
    int count = count_matching(topic, NULL);
    pthread_mutex_unlock(&lock);
    return count;
}

bool warnings_get(int index, struct error *warning)
{
    pthread_mutex_lock(&lock);
    bool exists = index >= 0 && index < list_length;
    if (exists) {
        *warning = list[index].message;
    }
    pthread_mutex_unlock(&lock);
    return exists;
}
