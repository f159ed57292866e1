/* Packing problems to and from text, for tests of the formats. */
#ifndef TESTS_PACK_PROBLEM_TEXT_H
#define TESTS_PACK_PROBLEM_TEXT_H

#include "support/support.h"

/* Input that must be refused, and how. */
typedef struct refusal {
    const char *text;
    pzl_status status;
    size_t line, column;
    const char *words;
} refusal;

void assert_refused(const refusal *expected);

/* For free(). */
char *write_problem(const pzl_pack *pack, pzl_format format);
uint64_t count_packings(const pzl_pack *pack, pzl_symmetry symmetry);
/* The fixture that uses every statement of the text format. */
pzl_pack *read_every_feature(void);

#endif
