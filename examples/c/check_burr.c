/* Checks an interlocking puzzle: how many assemblies it has, which of them come apart, and how.
 *
 *     check-burr PUZZLE [SECONDS [SOLUTIONS.xmpuzzle [PIECES.stl]]]
 *
 * PUZZLE is a text or BurrTools file, or a name from the catalogue. The exit status is 0 if some
 * assembly comes apart, 1 if none does, 2 after a failure, and 3 if the time ran out. */
#include <errno.h>
#include <libpuzzle/puzzle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMES_APART, NONE_COMES_APART, FAILED, OUT_OF_TIME };
enum { MOST_SAVED = 100 };

static pzl_error *error;

static _Noreturn void fail(const char *subject, const char *cause) {
    fprintf(stderr, "check-burr: %s: %s\n", subject, cause);
    exit(FAILED);
}

static pzl_status check(pzl_status status) {
    if (status >= 0) return status;
    char line[32];
    snprintf(line, sizeof line, "line %zu", pzl_error_line(error));
    fail(pzl_error_line(error) ? line : pzl_status_name(status), pzl_error_message(error));
}

static pzl_pack *load(const char *name) {
    static char text[PZL_PACK_MAX_TEXT + 1]; /* so that a longer file is refused, and not cut */
    pzl_pack *pack = NULL;
    if (pzl_pack_from_catalog(name, &pack, NULL) == PZL_OK) return pack;
    FILE *file = fopen(name, "rb");
    if (!file) fail(name, strerror(errno));
    const size_t length = fread(text, 1, sizeof text, file);
    if (ferror(file) || fclose(file)) fail(name, "it cannot be read");
    check(pzl_pack_from_text(text, length, 0, &pack, &error));
    return pack;
}

/* Like BurrTools, it counts turned and mirrored assemblies once. */
static pzl_search *new_search(const pzl_pack *pack, double seconds) {
    pzl_search *search = NULL;
    check(pzl_pack_search(pack, &search, &error));
    check(pzl_search_set(search, PZL_OPTION_SYMMETRY, PZL_SYMMETRY_FULL, &error));
    check(pzl_search_set_real(search, PZL_OPTION_TIME_LIMIT, seconds, &error));
    return search;
}

static void print_total(const char *what, pzl_search *search, pzl_status status) {
    printf("%s: %s%s\n", what, status == PZL_EXHAUSTED ? "" : "at least ",
           pzl_search_total(search));
}

static void print_pieces(const pzl_pack *pack, const int32_t *pairs, size_t count) {
    for (size_t i = 0; i < count; i += 2) {
        const size_t piece = (size_t)pairs[i];
        printf(" %s", pzl_pack_piece_name(pack, piece));
        if (pzl_pack_piece_max_copies(pack, piece) > 1) printf("#%d", pairs[i + 1] + 1);
    }
    putchar('\n');
}

static void print_disassembly(const pzl_pack *pack, const pzl_solution *solution) {
    size_t count = 0;
    const int32_t *levels = pzl_solution_detail(solution, PZL_DETAIL_LEVEL, 0, &count);
    printf("Level %d", count ? levels[0] : 0);
    for (size_t i = 1; i < count; i++) printf(".%d", levels[i]);
    putchar('\n');
    const int32_t *move = NULL;
    for (size_t i = 0; (move = pzl_solution_detail(solution, PZL_DETAIL_MOVE, i, NULL)); i++) {
        printf("%3zu. Along %d,%d,%d ", i + 1, move[1], move[2], move[3]);
        if (move[0] == PZL_MOVE_SPLIT)
            printf("and out:");
        else
            printf("by %d:", move[4]);
        const int32_t *pairs = pzl_solution_detail(solution, PZL_DETAIL_MOVE_PIECES, i, &count);
        print_pieces(pack, pairs, count);
    }
}

/* Takes the first assembly apart as far as it goes. */
static void print_locked_parts(const pzl_pack *pack, const pzl_solution *assembly, double seconds) {
    size_t count = 0;
    const int32_t *numbers = pzl_solution_values(assembly, &count);
    pzl_search *search = NULL;
    const pzl_solution *tested = NULL;
    check(pzl_pack_search_disassembly(pack, numbers, count, &search, &error));
    check(pzl_search_set_real(search, PZL_OPTION_TIME_LIMIT, seconds, &error));
    check(pzl_search_next(search, PZL_NO_BUDGET, &tested, &error));
    for (size_t i = 0; (numbers = pzl_solution_detail(tested, PZL_DETAIL_LOCKED, i, &count)); i++) {
        printf("Locked together in the first assembly:");
        print_pieces(pack, numbers, count);
    }
    pzl_search_free(search);
}

static void explain_none(const pzl_pack *pack, double seconds) {
    pzl_search *search = new_search(pack, seconds);
    const pzl_solution *assembly = NULL;
    if (check(pzl_search_next(search, PZL_NO_BUDGET, &assembly, &error)) == PZL_SOLUTION)
        print_locked_parts(pack, assembly, seconds);
    else if (pzl_pack_diagnose(pack, &error) == PZL_ERROR_IMPOSSIBLE)
        printf("Why: %s\n", pzl_error_message(error));
    pzl_search_free(search);
}

typedef struct best {
    pzl_solution *solutions[MOST_SAVED];
    size_t count;
} best;

static int32_t keep(void *user, const pzl_solution *solution) {
    best *kept = user;
    if (kept->count < MOST_SAVED)
        check(pzl_solution_copy(solution, &kept->solutions[kept->count++], &error));
    return 0;
}

static int32_t write_bytes(void *file, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, file) != length;
}

/* With no solutions given, it saves the pieces. */
static void save(const char *path, const pzl_pack *pack, const best *kept) {
    FILE *file = fopen(path, "wb");
    if (!file) fail(path, strerror(errno));
    check(kept ? pzl_pack_write_solutions(pack, (const pzl_solution *const *)kept->solutions,
                                          kept->count, PZL_FORMAT_XMPUZZLE, write_bytes, file,
                                          &error)
               : pzl_pack_write(pack, PZL_FORMAT_STL, write_bytes, file, &error));
    if (fclose(file)) fail(path, strerror(errno));
}

int main(int argc, char **argv) {
    char *rest = NULL;
    const double seconds = argc > 2 ? strtod(argv[2], &rest) : 60; /* for each search */
    if (argc < 2 || argc > 5 || (rest && (*rest || rest == argv[2])))
        fail("the arguments are", "PUZZLE [SECONDS [SOLUTIONS.xmpuzzle [PIECES.stl]]]");
    pzl_pack *pack = load(argv[1]);

    pzl_search *search = new_search(pack, seconds);
    print_total("Assemblies", search, check(pzl_search_count(search, PZL_NO_BUDGET, NULL, &error)));

    best kept = {.count = 0};
    check(pzl_search_reset(search, &error));
    check(pzl_search_set(search, PZL_OPTION_HIGHEST_FIRST, 1, &error));
    const pzl_status status = check(pzl_search_each(search, keep, &kept, &error));
    print_total("Come apart", search, status);
    pzl_search_free(search);

    if (kept.count)
        print_disassembly(pack, kept.solutions[0]);
    else if (status == PZL_EXHAUSTED)
        explain_none(pack, seconds);
    if (argc > 3) save(argv[3], pack, &kept);
    if (argc > 4) save(argv[4], pack, NULL);

    for (size_t i = 0; i < kept.count; i++) pzl_solution_free(kept.solutions[i]);
    pzl_pack_free(pack);
    pzl_error_free(error);
    if (status != PZL_EXHAUSTED) return OUT_OF_TIME;
    return kept.count ? COMES_APART : NONE_COMES_APART;
}
