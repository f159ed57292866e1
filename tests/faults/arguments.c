/* Draws the arguments from one seeded generator. */
#include "faults/arguments.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/random.h"

#define ONE_OF(array) (array)[below(PZI_COUNT_OF(array))]

static pzi_random generator;
static void *blocks[1024];
static size_t block_count;

void seed_arguments(uint64_t seed) { generator.state = seed; }

void drop_arguments(void) {
    while (block_count) free(blocks[--block_count]);
}

uint32_t below(uint32_t bound) { return pzi_random_below(&generator, bound); }

bool rarely(void) { return below(20) == 0; }

int32_t some_number(uint32_t bound) {
    static const int32_t wild[] = {-1, -2, 65, 1000001, -1000001, INT32_MAX, INT32_MIN};
    return rarely() ? ONE_OF(wild) : (int32_t)below(bound);
}

size_t some_size(uint32_t bound) {
    static const size_t wild[] = {65,      1000001, UINT32_MAX, SIZE_MAX / 2 + 1, SIZE_MAX / 2 + 3,
                                  SIZE_MAX};
    return rarely() ? ONE_OF(wild) : below(bound);
}

double some_real(double usual) {
    static const double wild[] = {0, -1, 1e-300, 1e300, NAN, INFINITY, -INFINITY};
    return below(4) ? usual : ONE_OF(wild);
}

void *some_room(size_t bytes) {
    if (rarely() || block_count == PZI_COUNT_OF(blocks)) return NULL;
    return blocks[block_count++] = calloc(1, bytes); // NOLINT(clang-analyzer-optin.portability.*)
}

int32_t *some_numbers(size_t count, uint32_t bound) {
    int32_t *numbers = some_room(count * sizeof *numbers);
    if (!numbers || !count) return numbers;
    for (size_t i = 0; i < count; i++) numbers[i] = (int32_t)below(bound);
    for (int i = 0; i < 3; i++) numbers[below(count)] = some_number(bound);
    return numbers;
}

const int32_t *some_cells(size_t count) {
    int32_t *cells = some_numbers(3 * count, 3);
    if (!cells || below(3) == 0) return cells;
    const int32_t shift = some_number(1) / 2;
    for (size_t i = 0; i < 3 * count; i++) cells[i] = shift + (int32_t)(i / 3 >> i % 3 & 1);
    return cells;
}

const char *some_text(topic usual, size_t *length) {
    static const char *const texts[TOPICS][4] = {
        {"0 1 2\n1 2 0\n2 0 1\n", "a a b b\na a b b\nc c d d\nc c d d\n", "1 . .\n. . .\n. . 2\n",
         "libpuzzle latin 1\norder 3\nbase\n0 1 2\n1 2 0\n2 0 1\nspecial 1 1 at 0 2\n"},
        {"libpuzzle pack 1\ntarget 2x2x2\npiece D 2x1 copies 0-4\n",
         "libpuzzle pack 1\ntarget\n+#\n[1]#\npiece L\n##\n#.\npiece M 1x1 copies 0-1\n",
         "libpuzzle pack 1\ntarget 4x2\npolyominoes 4 copies 0-2\n",
         "<puzzle version=\"2\"><gridType type=\"0\"/><shapes><voxel x=\"2\" y=\"1\" z=\"1\">##"
         "</voxel></shapes><problems><problem><shapes><shape id=\"0\" count=\"1\"/></shapes>"
         "<result id=\"0\"/></problem></problems></puzzle>"},
        {"AAAA|AAAA|AAAA\nAAAA|AB.A|AAAA\nAAAA|AA.A|AAAA\n", "2 2 1\n1 1 1\n1 0 2 1\n",
         "grid triangles\ntarget cells 0,0 1,0 2,0 3,0\npiece A copies 2\n^v\n"
         "placed A cells 0,0 1,0\n",
         "target burr\nsticks 1 256 824 928 975 1024\n"},
        {"ECCCCCCE", "2-1-2", "libpuzzle snake 1\nletters CFCF\nclosed\nfit\nbox 2x3x1\n",
         "libpuzzle snake 1\nbox 2x2x2\nstart 0,0,0\nfirst +x\n"},
        {"R U R' U'", "(R2 U)3 x", "[R, U2] // note", "UUUURRRRFFFFDDDDLLLLBBBB"},
        {"a b | x\na x\nb\nx\n", "2|a 0:2|b | x\na x:red\na x:red\nb x:blue\n", "a x:red", "0 1"}};
    const char *text = ONE_OF(texts[rarely() ? below(TOPICS) : usual]);
    *length = rarely() ? below(strlen(text)) : strlen(text);
    char *copy = some_room(*length);
    if (copy) memcpy(copy, text, *length); // NOLINT(bugprone-not-null-terminated-result)
    if (copy && *length && rarely()) copy[below(*length)] = (char)below(256);
    return copy;
}

const char *some_name(void) {
    static const char *const names[] = {"shidoku", "slothouber", "two", "a", "<&\"",
                                        "",        "\xff\n",     ".",   NULL};
    return ONE_OF(names);
}
