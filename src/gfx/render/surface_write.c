// Converts finished pixels to a display's format.
#include "surface_write.h"

#include "base/memory.h"
#include "gfx/art/pixel_group.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

static void write_rgb565(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        uint16_t pixel = (from[i] >> 8 & 0xf800) | (from[i] >> 5 & 0x07e0) | (from[i] >> 3 & 0x1f);
        memcpy(to + 2 * i, &pixel, 2);
    }
}

static void write_rgb888(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        memcpy(to + 3 * i, &from[i], 3);
    }
}

static void write_xbgr8888(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t pixel = (from[i] & 0xff00ff00U) | (from[i] >> 16 & 0xff) | (from[i] & 0xff) << 16;
        memcpy(to + 4 * i, &pixel, 4);
    }
}

#ifdef __x86_64__
// An ordinary store first fetches the line that it replaces, and that pushes our sprites out of the
// cache. A streaming store does neither, but is slow unless it fills whole lines.
static bool can_stream(struct surface surface, const uint8_t *to, int width)
{
    return surface.format == PIXEL_XRGB8888 && ((uintptr_t)to | surface.pitch) % CACHE_LINE == 0 &&
           width % LINE_PIXELS == 0 && __builtin_cpu_supports("avx");
}

__attribute__((target("avx"))) static void stream(uint8_t *to, int pitch, struct pixels from)
{
    ptrdiff_t length = (ptrdiff_t)from.width * from.depth;
    for (int y = 0; y < from.height; y++, to += pitch, from.first += from.pitch) {
        for (ptrdiff_t x = 0; x < length; x += CACHE_LINE) {
            const __m256i *line = (const __m256i *)(from.first + x);
            _mm256_stream_si256((__m256i *)(to + x), line[0]);
            _mm256_stream_si256((__m256i *)(to + x) + 1, line[1]);
        }
    }
}
#endif

void surface_write(struct surface surface, int left, int top, struct pixels from)
{
    uint8_t *to = surface.pixels + (size_t)top * surface.pitch + left * pixel_size(surface.format);
#ifdef __x86_64__
    if (can_stream(surface, to, from.width)) {
        stream(to, surface.pitch, from);
        return;
    }
#endif
    for (int y = 0; y < from.height; y++, to += surface.pitch) {
        const uint32_t *row = (const uint32_t *)(from.first + (size_t)y * from.pitch);
        switch (surface.format) {
        case PIXEL_XRGB8888:
            memcpy(to, row, from.width * sizeof *row);
            break;
        case PIXEL_RGB565:
            write_rgb565(to, row, from.width);
            break;
        case PIXEL_RGB888:
            write_rgb888(to, row, from.width);
            break;
        case PIXEL_XBGR8888:
            write_xbgr8888(to, row, from.width);
            break;
        }
    }
}

void surface_finish_writes(void)
{
#ifdef __x86_64__
    _mm_sfence();
#endif
}
