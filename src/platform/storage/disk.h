// The steps that make a write outlast a power cut. Failures set errno.
#pragma once

#include "queue.h"

// Creates the folder and those above it as needed. Returns its descriptor, or -1.
int disk_open_folder(const char *path);

// When this returns true the job is on the disk, and not merely in the kernel's cache.
bool disk_do(int folder, const struct job *job);
