// The sound threads: one feeds a device, and one finds another when there is a reason to.
#pragma once

#include "audio.h"

struct player;

struct player *player_create(struct audio_source source, struct audio_options options);
void player_destroy(struct player *player);

void player_submit(struct player *player, const struct tick_sound *sound);
void player_configure(struct player *player, struct audio_options options);
void player_retry(struct player *player);
void player_report(struct player *player, struct audio_report *report);
