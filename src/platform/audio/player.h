// The sound thread: finds a device, feeds it, and finds another when it fails.
#pragma once

#include "audio.h"

struct player;

struct player *player_create(struct audio_source source, const char *device);
void player_destroy(struct player *player);

void player_submit(struct player *player, const struct tick_sound *sound);
void player_choose_device(struct player *player, const char *device);
void player_retry(struct player *player);
void player_report(struct player *player, struct audio_report *report);
