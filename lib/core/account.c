/* Charged arrays. Each is cut from a larger calloc block, with a receipt just before its first
 * byte: calloc, unlike aligned_alloc and memset, leaves fresh pages untouched. */
#include "core/account.h"

#include <stdint.h>
#include <stdlib.h>

enum { ALIGNMENT = 64 };

typedef struct receipt {
    void *block;
    pzi_account *account;
    size_t bytes;
} receipt;

bool pzi_account_charge(pzi_account *account, size_t bytes) {
    if (!account) return true;
    const size_t used = atomic_fetch_add(&account->used, bytes) + bytes;
    if (account->limit && used > account->limit) {
        atomic_fetch_sub(&account->used, bytes);
        atomic_store(&account->refused, true);
        return false;
    }
    size_t peak = atomic_load(&account->peak);
    while (peak < used && !atomic_compare_exchange_weak(&account->peak, &peak, used)) continue;
    return true;
}

void pzi_account_refund(pzi_account *account, size_t bytes) {
    if (account) atomic_fetch_sub(&account->used, bytes);
}

size_t pzi_account_room(const pzi_account *account) {
    if (!account || !account->limit) return SIZE_MAX;
    const size_t used = atomic_load(&account->used);
    return used < account->limit ? account->limit - used : 0;
}

void *pzi_account_alloc(pzi_account *account, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 4 / size) return NULL;
    const size_t bytes = count * size;
    if (!pzi_account_charge(account, bytes)) return NULL;
    /* Rounding up keeps the next block, perhaps another thread's, off our last cache line. */
    char *block = calloc(1, sizeof(receipt) + ALIGNMENT + bytes + (0 - bytes) % ALIGNMENT);
    if (!block) {
        pzi_account_refund(account, bytes);
        return NULL;
    }
    char *array = block + sizeof(receipt);
    array += (0 - (uintptr_t)array) % ALIGNMENT;
    ((receipt *)array)[-1] = (receipt){block, account, bytes};
    return array;
}

void pzi_account_free(void *array) {
    if (!array) return;
    const receipt paid = ((const receipt *)array)[-1];
    pzi_account_refund(paid.account, paid.bytes);
    free(paid.block);
}
