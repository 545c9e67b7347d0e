// FNV-1a and CRC-32.
#include <flipcade/base/hash.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "state hashes assume this byte order");

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ byte[i]) * HASH_PRIME;
    }
    return hash;
}

uint64_t hash_quickly(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    for (uint64_t word; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32; // Multiplying carries a difference only upwards.
    }
    return hash_bytes(hash, next, size);
}

uint32_t crc32_bytes(uint32_t crc, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= byte[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320U : 0);
        }
    }
    return ~crc;
}
