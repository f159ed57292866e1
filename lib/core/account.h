/* Memory that counts against a search's limit. Threads may share an account. */
#ifndef PZI_CORE_ACCOUNT_H
#define PZI_CORE_ACCOUNT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct pzi_account {
    size_t limit; /* 0 is none */
    atomic_size_t used;
    atomic_size_t peak;
    atomic_bool refused; /* tells a failure at the limit from a failure of the system */
} pzi_account;

/* A zeroed array on a 64-byte boundary, or NULL. Pages of a large one cost nothing until touched.
 * With a NULL account nothing is charged. */
void *pzi_account_alloc(pzi_account *account, size_t count, size_t size);

/* Frees such an array, or nothing for NULL. */
void pzi_account_free(void *array);

/* Books memory that something else allocates. False, with nothing booked, past the limit. */
bool pzi_account_charge(pzi_account *account, size_t bytes);
void pzi_account_refund(pzi_account *account, size_t bytes);

/* Bytes left under the limit, for sizing a table that can be any size. */
size_t pzi_account_room(const pzi_account *account);

#endif
