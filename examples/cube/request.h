/* What the command line of pzl-cube asks for: a graph, and cubes. */
#ifndef EXAMPLES_CUBE_REQUEST_H
#define EXAMPLES_CUBE_REQUEST_H

#include "common/cli.h"

pzl_cube_notation chosen_notation(const cli *app);
pzl_cube_metric chosen_metric(const cli *app);
/* --colour's words: the colours by their numbers, and then "any". The list ends with NULL. */
extern const char *const colour_names[];
pzl_cube_graph *chosen_graph(cli *app);
/* The cube of the first argument, which has to suit --colour. */
pzl_cube starting_cube(cli *app, bool *tells_colours);
/* --to, or the solved cube. */
pzl_cube chosen_target(cli *app);

/* Fails if --colour is given, and a cube in this notation does not tell its colours. */
void require_colours(const cli *app, pzl_cube_notation found);
/* For a text that is no cube: names --input if that would help. */
void advise_on_notation(const cli *app, const char *text, size_t length);

/* True for "-" and for a file, unless its name reads as moves: R is a move, ./R a file. */
bool names_file(const char *argument);
/* The cube that an argument spells out, or that its file holds. */
pzl_cube argument_cube(cli *app, const char *argument);
/* Red, green and blue of the 24 stickers, from the arguments or their file. */
void argument_colours(cli *app, int32_t rgb[3 * PZL_CUBE_STICKERS]);

/* batch.c: answers each line of a file, or of standard input for "-". Gives the exit status. */
int solve_lines(cli *app, const char *path);

#endif
