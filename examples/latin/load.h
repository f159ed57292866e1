/* From the command line to a square and its rules. Each square is for pzl_latin_free(). */
#ifndef EXAMPLES_LATIN_LOAD_H
#define EXAMPLES_LATIN_LOAD_H

#include "common/cli.h"

/* The square that the first argument names or holds. */
pzl_latin *latin_open(cli *app, pzl_latin_content content);

/* That square, or an empty one, with the rules that the options add. */
pzl_latin *latin_load(cli *app);

/* The steps of those two. */
pzl_latin *latin_from_catalog(cli *app, const char *name);
pzl_latin_content latin_content(const cli *app);
pzl_latin *latin_add_rules(cli *app, pzl_latin *latin); /* returns its argument */
/* With the rules, and of the order that the options imply, or else of this one. NULL if that is 0.
 */
pzl_latin *latin_empty(cli *app, size_t order);

/* Fails with advice, if what a reader could not tell is whether a grid has boxes. */
void latin_insist_on_rules(const cli *app, const pzl_error *ambiguity);

/* For a command that writes only text or JSON; any other format fails. */
bool latin_wants_json(const cli *app);

size_t latin_parse_order(const cli *app, const char *text);

/* `where` goes before the note. */
void latin_print_note(const cli *app, const char *where, const pzl_latin *latin, size_t index);
/* Prints the square's notes, and returns it. */
pzl_latin *latin_with_notes(const cli *app, pzl_latin *latin);

#endif
