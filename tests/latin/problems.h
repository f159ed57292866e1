/* Ways for the tests to make problems and look at them. */
#ifndef TESTS_LATIN_PROBLEMS_H
#define TESTS_LATIN_PROBLEMS_H

#include "core/random.h"
#include "support/support.h"

pzl_latin *latin_of(const char *text, pzl_latin_content content);
pzl_latin *latin_named(const char *name);
/* For free(). */
char *latin_text(const pzl_latin *latin, pzl_format format);
/* A small problem with some of every kind of rule, often with no solution. */
pzl_latin *random_latin(pzi_random *random, size_t order);

/* Runs a search with a small goal, checks what it finds, and returns how many that was. */
int decide(const pzl_latin *latin, pzl_search *search, pzl_goal goal);

#endif
