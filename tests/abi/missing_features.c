/* Run against a build without expat, zlib and CaDiCaL, which must say so and still solve. */
#include <libpuzzle/puzzle.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pzl_error *error;

static void require(bool holds, const char *claim) {
    if (holds) return;
    fprintf(stderr, "Expected that %s. The last error: %s\n", claim, pzl_error_message(error));
    exit(EXIT_FAILURE);
}

static bool is_refused(const char *file, size_t length, const char *feature) {
    pzl_pack *pack = NULL;
    return pzl_pack_from_text(file, length, 0, &pack, &error) == PZL_ERROR_UNSUPPORTED &&
           strstr(pzl_error_message(error), feature);
}

int main(void) {
    require(!pzl_has_feature(PZL_FEATURE_EXPAT), "expat is missing");
    require(!pzl_has_feature(PZL_FEATURE_ZLIB), "zlib is missing");
    require(!pzl_has_feature(PZL_FEATURE_CADICAL), "CaDiCaL is missing");

    static const char xml[] = "<?xml version=\"1.0\"?><puzzle version=\"2\"></puzzle>";
    static const char empty_gzip[20] = "\x1f\x8b\x08\0\0\0\0\0\0\x03\x03";
    require(is_refused(xml, strlen(xml), "expat"), "a BurrTools file asks for expat");
    require(is_refused(empty_gzip, sizeof empty_gzip, "zlib"), "a gzipped file asks for zlib");

    pzl_latin *square = NULL;
    pzl_search *search = NULL;
    const pzl_solution *solution = NULL;
    require(pzl_latin_new(9, NULL, &square, &error) == PZL_OK &&
                pzl_latin_search(square, &search, &error) == PZL_OK &&
                pzl_search_set(search, PZL_OPTION_GOAL, PZL_GOAL_ONE, &error) == PZL_OK &&
                pzl_search_next(search, PZL_NO_BUDGET, &solution, &error) == PZL_SOLUTION,
            "a search for one square does without CaDiCaL");
    pzl_search_free(search);
    pzl_latin_free(square);
    pzl_error_free(error);
    return EXIT_SUCCESS;
}
