// Writes samples to a WAV file, and fills in the sizes in its header at the end.
#include "wav.h"

#include "base/memory.h"

#include <endian.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRAME_SIZE 4

struct header {
    char riff[4];
    uint32_t riff_size;
    char wave[4], format[4];
    uint32_t format_size;
    uint16_t encoding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t frame_size, bits;
    char data[4];
    uint32_t data_size;
};

// The format's sizes have 32 bits, which is six hours at 48 kHz.
#define MAX_DATA_SIZE ((UINT32_MAX - sizeof(struct header)) / FRAME_SIZE * FRAME_SIZE)

struct wav {
    FILE *file;
    char path[PATH_MAX];
    int rate;
    uint32_t data_size;
    int first_failure;
};

static void check(struct wav *wav, bool succeeded)
{
    if (!succeeded && wav->first_failure == 0) {
        wav->first_failure = errno;
    }
}

static void write_header(struct wav *wav, uint32_t data_size)
{
    struct header header = {
        .riff = {'R', 'I', 'F', 'F'},
        .riff_size = htole32(data_size + sizeof header - offsetof(struct header, wave)),
        .wave = {'W', 'A', 'V', 'E'},
        .format = {'f', 'm', 't', ' '},
        .format_size = htole32(offsetof(struct header, data) - offsetof(struct header, encoding)),
        .encoding = htole16(1),
        .channels = htole16(2),
        .rate = htole32(wav->rate),
        .bytes_per_second = htole32(wav->rate * FRAME_SIZE),
        .frame_size = htole16(FRAME_SIZE),
        .bits = htole16(16),
        .data = {'d', 'a', 't', 'a'},
        .data_size = htole32(data_size),
    };
    check(wav, fwrite(&header, sizeof header, 1, wav->file) == 1);
}

struct wav *wav_create(const char *path, int rate, struct error *error)
{
    FILE *file = fopen(path, "wbe");
    if (!file) {
        fail(error, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    struct wav *wav = allocate(sizeof *wav);
    wav->file = file;
    wav->rate = rate;
    snprintf(wav->path, sizeof wav->path, "%s", path);
    // Until the size is known, the largest lets a pipe or an unfinished file play to its end.
    write_header(wav, MAX_DATA_SIZE);
    return wav;
}

void wav_write(struct wav *wav, const int16_t *stereo_samples, int frames)
{
    for (int i = 0; i < frames && wav->first_failure == 0; i++) {
        if (wav->data_size == MAX_DATA_SIZE) {
            wav->first_failure = EFBIG;
            return;
        }
        uint16_t frame[] = {htole16(stereo_samples[2 * i]), htole16(stereo_samples[2 * i + 1])};
        check(wav, fwrite(frame, sizeof frame, 1, wav->file) == 1);
        wav->data_size += FRAME_SIZE;
    }
}

bool wav_finish(struct wav *wav, struct error *error)
{
    check(wav, fflush(wav->file) == 0);
    if (fseek(wav->file, 0, SEEK_SET) == 0) {
        write_header(wav, wav->data_size);
    }
    check(wav, fclose(wav->file) == 0);
    bool written = wav->first_failure == 0 ||
                   fail(error, "cannot write %s: %s", wav->path, strerror(wav->first_failure));
    free(wav);
    return written;
}
