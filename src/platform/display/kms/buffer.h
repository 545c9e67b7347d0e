// A dumb buffer: memory that the processor can write and any KMS driver can scan out.
#pragma once

#include "base/surface.h"

#include <stdbool.h>
#include <stddef.h>

struct kms_buffer {
    uint32_t handle, framebuffer_id;
    size_t size;
    struct surface surface;
};

// The buffer starts black. Sets errno on failure, and must be finished even then.
bool kms_buffer_init(struct kms_buffer *buffer, int fd, int width, int height,
                     enum pixel_format format);
void kms_buffer_finish(struct kms_buffer *buffer, int fd);
