/* With `--wrap=NAME`, calls of NAME reach `__wrap_NAME`, and `__real_NAME` is the original. Shared
 * libraries are out of the linker's reach, so expat and zlib are handed the allocator instead. */
#include "faults/injector.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#define WRAP(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_" #name);                                        \
    result wrap_##name parameters __asm__("__wrap_" #name);                                        \
    result wrap_##name parameters

static _Atomic fault armed;
static _Atomic int64_t chances_left;
static _Atomic int64_t blocks;
static _Atomic int64_t milliseconds;
static pzl_search *watched;

/* Relaxed, or these counters would order the threads and hide races from the sanitizer. */
static int64_t add(_Atomic int64_t *counter, int64_t amount) {
    return atomic_fetch_add_explicit(counter, amount, memory_order_relaxed) + amount;
}

void arm(fault kind, uint64_t chance) {
    chances_left = (int64_t)chance;
    armed = kind;
}

void disarm(void) { armed = NO_FAULT; }

bool strikes(fault kind) {
    if (atomic_load_explicit(&armed, memory_order_relaxed) != kind) return false;
    const int64_t left = add(&chances_left, -1);
    return kind == EXHAUSTION ? left <= 0 : left == 0;
}

bool has_struck(void) { return chances_left <= 0; }

void watch_search(pzl_search *search) { watched = search; }

int64_t live_blocks(void) { return blocks; }

static void offer_to_cancel(void) {
    if (watched && strikes(CANCEL)) pzl_search_cancel(watched);
}

static bool allocation_fails(void) {
    offer_to_cancel();
    return strikes(ALLOCATION) || strikes(EXHAUSTION);
}

static void *counted(void *block) {
    add(&blocks, block != NULL);
    return block;
}

WRAP(void *, malloc, (size_t size)) {
    return allocation_fails() ? NULL : counted(real_malloc(size));
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return allocation_fails() ? NULL : counted(real_calloc(count, size));
}

WRAP(void *, realloc, (void *block, size_t size)) {
    if (!block) return wrap_malloc(size);
    return allocation_fails() ? NULL : real_realloc(block, size);
}

WRAP(void, free, (void *block)) {
    add(&blocks, -(block != NULL));
    real_free(block);
}

WRAP(int, pthread_create,
     (pthread_t * thread, const pthread_attr_t *attributes, void *(*start)(void *), void *user)) {
    return strikes(THREAD) ? EAGAIN : real_pthread_create(thread, attributes, start, user);
}

WRAP(double, pzi_clock, (void)) {
    offer_to_cancel();
    return 1e-3 * (double)add(&milliseconds, strikes(DEADLINE) ? INT64_C(1000) * LEAP_SECONDS : 1);
}

#if PZI_HAVE_EXPAT
#include <expat.h>

WRAP(XML_Parser, XML_ParserCreate, (const XML_Char *encoding)) {
    static const XML_Memory_Handling_Suite allocator = {wrap_malloc, wrap_realloc, wrap_free};
    return XML_ParserCreate_MM(encoding, &allocator, NULL);
}
#endif

#if PZI_HAVE_ZLIB
#include <zlib.h>

static void *allocate_for_zlib(void *user, unsigned count, unsigned size) {
    (void)user;
    return wrap_calloc(count, size);
}

static void free_for_zlib(void *user, void *block) {
    (void)user;
    wrap_free(block);
}

WRAP(int, inflateInit2_, (z_stream * stream, int window, const char *version, int size)) {
    stream->zalloc = allocate_for_zlib;
    stream->zfree = free_for_zlib;
    return real_inflateInit2_(stream, window, version, size);
}
#endif

#if PZI_HAVE_CADICAL
/* The C++ names of std::__throw_bad_alloc(), operator new and operator new[]. */
void throw_bad_alloc(void) __asm__("_ZSt17__throw_bad_allocv");

WRAP(void *, _Znwm, (size_t size)) {
    if (strikes(CXX_NEW)) throw_bad_alloc();
    return real__Znwm(size);
}

WRAP(void *, _Znam, (size_t size)) {
    if (strikes(CXX_NEW)) throw_bad_alloc();
    return real__Znam(size);
}
#endif
