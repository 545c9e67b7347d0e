// Watches udev for cards, and each card's control events for its jacks.
#include "card_watch.h"

#include <libudev.h>

void card_watch_start(struct card_watch *watch)
{
    watch->udev = udev_new();
    watch->monitor = udev_monitor_new_from_netlink(watch->udev, "udev");
    if (watch->monitor) {
        udev_monitor_filter_add_match_subsystem_devtype(watch->monitor, "sound", NULL);
        udev_monitor_enable_receiving(watch->monitor);
    }
}

void card_watch_close(struct card_watch *watch)
{
    for (int i = 0; i < MAX_WATCHED_CARDS; i++) {
        if (watch->cards[i]) {
            snd_ctl_close(watch->cards[i]);
            watch->cards[i] = NULL;
        }
    }
}

void card_watch_finish(struct card_watch *watch)
{
    card_watch_close(watch);
    udev_monitor_unref(watch->monitor);
    udev_unref(watch->udev);
}

void card_watch_listen(struct card_watch *watch)
{
    card_watch_close(watch);
    int number = -1;
    for (int i = 0; i < MAX_WATCHED_CARDS && snd_card_next(&number) == 0 && number >= 0; i++) {
        char name[16];
        snprintf(name, sizeof name, "hw:%d", number);
        snd_ctl_t *card;
        if (snd_ctl_open(&card, name, SND_CTL_NONBLOCK) == 0) {
            snd_ctl_subscribe_events(card, 1);
            watch->cards[i] = card;
        }
    }
}

// Closes a card that has gone, since the kernel cannot finish removing it until then.
static bool plugs_have_changed(snd_ctl_t **card)
{
    snd_ctl_event_t *event;
    snd_ctl_event_alloca(&event);
    bool changed = false;
    int result;
    while ((result = snd_ctl_read(*card, event)) > 0) {
        const char *name = snd_ctl_event_elem_get_name(event);
        changed |= strstr(name, " Jack") || strcmp(name, "ELD") == 0;
    }
    if (result < 0 && result != -EAGAIN) {
        snd_ctl_close(*card);
        *card = NULL;
    }
    return changed;
}

bool card_watch_has_news(struct card_watch *watch)
{
    bool has_news = false;
    struct udev_device *device;
    while (watch->monitor && (device = udev_monitor_receive_device(watch->monitor))) {
        udev_device_unref(device);
        has_news = true;
    }
    for (int i = 0; i < MAX_WATCHED_CARDS; i++) {
        has_news |= watch->cards[i] && plugs_have_changed(&watch->cards[i]);
    }
    return has_news;
}
