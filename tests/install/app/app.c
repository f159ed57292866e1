/* A user's program, shared by every way in. It solves one puzzle of each family. */
#include <inttypes.h>
#include <libpuzzle/puzzle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pzl_error *error;

static void check(pzl_status status) {
    if (status >= 0) return;
    fprintf(stderr, "%s\n", pzl_error_message(error));
    exit(EXIT_FAILURE);
}

static void print_count(const char *family, pzl_search *search, pzl_symmetry symmetry) {
    uint64_t total = 0;
    check(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &error));
    check(pzl_search_set(search, PZL_OPTION_THREADS, 2, &error));
    check(pzl_search_count(search, PZL_NO_BUDGET, &total, &error));
    printf("%s: %" PRIu64 "\n", family, total);
    pzl_search_free(search);
}

int main(void) {
    pzl_search *search = NULL;

    pzl_latin *square = NULL;
    check(pzl_latin_new(4, NULL, &square, &error));
    check(pzl_latin_search(square, &search, &error));
    pzl_latin_free(square);
    print_count("latin", search, PZL_SYMMETRY_NONE);

    pzl_pack *soma = NULL;
    check(pzl_pack_from_catalog("soma", &soma, &error));
    check(pzl_pack_search(soma, &search, &error));
    pzl_pack_free(soma);
    print_count("pack", search, PZL_SYMMETRY_FULL);

    pzl_snake *snake = NULL;
    check(pzl_snake_from_catalog("schlangen", &snake, &error));
    check(pzl_snake_search(snake, &search, &error));
    pzl_snake_free(snake);
    print_count("snake", search, PZL_SYMMETRY_FULL);

    const char *scramble = "R U F";
    pzl_cube cube = PZL_CUBE_SOLVED;
    pzl_cube_graph *graph = NULL;
    check(pzl_cube_from_moves(scramble, strlen(scramble), &cube, &error));
    check(pzl_cube_graph_new(PZL_CUBE_METRIC_HALF, NULL, 0, PZL_CUBE_GOAL_SOLVED, &graph, &error));
    check(pzl_cube_graph_search(graph, cube, PZL_CUBE_SOLVED, &search, &error));
    pzl_cube_graph_free(graph);
    print_count("cube", search, PZL_SYMMETRY_NONE);

    return pzl_version() == PZL_VERSION ? EXIT_SUCCESS : EXIT_FAILURE;
}
