// Eight pixels at a time, in the compiler's vector types, which become SSE2, AVX2 or NEON.
#pragma once

#include <stdint.h>

#define GROUP 8
// The pixels in one line of the processor's cache.
#define LINE_PIXELS 16

typedef uint32_t pixel_group __attribute__((vector_size(4 * GROUP)));

// Has a function compiled for AVX2 as well. glibc picks one as the program loads, which is before
// the thread sanitiser is ready for it.
#if defined __x86_64__ && defined __GLIBC__ && !defined __SANITIZE_THREAD__
#define WITH_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WITH_WIDE_VECTORS
#endif

// For what such a function calls, which would otherwise be compiled only once.
#define INLINED inline __attribute__((always_inline))
