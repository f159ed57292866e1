#include "snake/reference.h"

#include <string.h>

#include "core/random.h"

static bool same(pzi_cell a, pzi_cell b) { return pzi_cell_compare(a, b) == 0; }

static bool holds(const pzi_cell *cells, size_t count, pzi_cell cell) {
    for (size_t i = 0; i < count; i++)
        if (same(cells[i], cell)) return true;
    return false;
}

static int32_t direction_of(pzi_cell from, pzi_cell to) {
    for (int32_t direction = 0; direction < PZI_DIRECTIONS; direction++)
        if (same(pzi_cell_step(from, direction), to)) return direction;
    return -1;
}

static bool lies_in_target(const small_snake *small, const pzi_cell *path) {
    for (size_t cube = 0; cube < small->cube_count; cube++)
        if (!holds(small->cells, small->cell_count, path[cube]) || holds(path, cube, path[cube]))
            return false;
    return small->rules & PZL_SNAKE_FIT || small->cube_count == small->cell_count;
}

bool is_folding(const small_snake *small, const pzi_cell *path) {
    const size_t count = small->cube_count;
    const bool closed = small->rules & PZL_SNAKE_CLOSED;
    if (!lies_in_target(small, path)) return false;
    if ((closed && count < 4) || (small->has_start && !same(path[0], small->start))) return false;
    for (size_t cube = 0, run = 0; cube < count; cube++) {
        if (!closed && cube + 1 == count) break;
        const int32_t in = direction_of(path[(cube + count - 1) % count], path[cube]);
        const int32_t out = direction_of(path[cube], path[(cube + 1) % count]);
        const int32_t joint = small->joints[cube];
        const int32_t wrong = in == out ? PZL_SNAKE_JOINT_CORNER : PZL_SNAKE_JOINT_STRAIGHT;
        if (out < 0 || ((closed || cube > 0) && joint == wrong)) return false;
        if (cube > 0 && joint == PZL_SNAKE_JOINT_STRAIGHT) continue;
        if (run < small->first_run_count && out != small->first_runs[run++]) return false;
    }
    return true;
}

typedef struct forcer {
    const small_snake *small;
    uint32_t isometries[PZI_ISOMETRIES];
    pzi_cell offsets[PZI_ISOMETRIES];
    size_t symmetry_count;
    bool reversal;
    pzi_cell path[MOST_CUBES];
} forcer;

static pzi_cell least_image(const small_snake *small, uint32_t isometry) {
    pzi_cell least = pzi_isometry_apply(isometry, small->cells[0]);
    for (size_t i = 1; i < small->cell_count; i++) {
        const pzi_cell image = pzi_isometry_apply(isometry, small->cells[i]);
        if (pzi_cell_compare(image, least) < 0) least = image;
    }
    return least;
}

static bool is_least_of_class(const forcer *self) {
    const size_t count = self->small->cube_count;
    for (size_t i = 0; i < self->symmetry_count << self->reversal; i++) {
        const size_t member = i % self->symmetry_count;
        pzi_cell image[MOST_CUBES];
        for (size_t cube = 0; cube < count; cube++) {
            const pzi_cell cell = self->path[i == member ? cube : count - 1 - cube];
            image[cube] = pzi_cell_add(pzi_isometry_apply(self->isometries[member], cell),
                                       self->offsets[member]);
        }
        if (memcmp(image, self->path, count * sizeof *image) < 0 && is_folding(self->small, image))
            return false;
    }
    return true;
}

static uint64_t walk(forcer *self, size_t laid, pzi_cell cell) {
    const small_snake *small = self->small;
    if (!holds(small->cells, small->cell_count, cell) || holds(self->path, laid, cell)) return 0;
    self->path[laid++] = cell;
    if (laid == small->cube_count) return is_folding(small, self->path) && is_least_of_class(self);
    uint64_t total = 0;
    for (uint32_t direction = 0; direction < PZI_DIRECTIONS; direction++)
        total += walk(self, laid, pzi_cell_step(cell, direction));
    return total;
}

uint64_t brute_force(const small_snake *small, pzl_symmetry symmetry, bool reversal) {
    static const uint32_t candidates[] = {1, PZI_ROTATIONS, PZI_ISOMETRIES};
    forcer self = {.small = small, .reversal = reversal};
    for (uint32_t isometry = 0; isometry < candidates[symmetry]; isometry++) {
        const pzi_cell offset =
            pzi_cell_subtract(least_image(small, 0), least_image(small, isometry));
        bool fixes = true;
        for (size_t i = 0; i < small->cell_count; i++)
            fixes &= holds(small->cells, small->cell_count,
                           pzi_cell_add(pzi_isometry_apply(isometry, small->cells[i]), offset));
        self.isometries[self.symmetry_count] = isometry;
        self.offsets[self.symmetry_count] = offset;
        self.symmetry_count += fixes;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < small->cell_count; i++) total += walk(&self, 0, small->cells[i]);
    return total;
}

static void choose_target(small_snake *small, pzi_random *random) {
    static const pzi_cell boxes[] = {{2, 2, 2}, {3, 2, 2}, {2, 2, 3}, {3, 3, 1}, {1, 3, 4},
                                     {2, 1, 4}, {5, 1, 1}, {2, 2, 1}, {3, 2, 3}, {4, 1, 4}};
    const pzi_cell size = boxes[pzi_random_below(random, 10)];
    const int32_t volume = size.x * size.y * size.z;
    const bool odd_shape = volume > 12 || pzi_random_below(random, 4) == 0;
    for (int32_t i = 0; i < volume && small->cell_count < 13; i++)
        if (i < 2 || !odd_shape || pzi_random_below(random, 5))
            small->cells[small->cell_count++] =
                (pzi_cell){i % size.x - 1, i / size.x % size.y + 7, i / size.x / size.y};
}

/* The longest of some random walks. */
static size_t wander(const small_snake *small, pzi_random *random, pzi_cell *best) {
    size_t longest = 0;
    for (int attempt = 0; attempt < 30; attempt++) {
        pzi_cell path[MOST_CUBES] = {small->cells[pzi_random_below(random, small->cell_count)]};
        size_t count = 1;
        for (int step = 0; step < 150; step++) {
            const pzi_cell next = pzi_cell_step(path[count - 1], pzi_random_below(random, 6));
            if (holds(small->cells, small->cell_count, next) && !holds(path, count, next))
                path[count++] = next;
        }
        if (count > longest) memcpy(best, path, (longest = count) * sizeof *path);
    }
    return longest;
}

small_snake random_snake(uint64_t seed, bool wide) {
    pzi_random random = {seed};
    small_snake small = {0};
    pzi_cell path[MOST_CUBES] = {{0}};
    choose_target(&small, &random);
    ck_assert_uint_ge(small.cell_count, 2);
    small.cube_count = wander(&small, &random, path);
    ck_assert_uint_ge(small.cube_count, 2);
    if (pzi_random_below(&random, 4) == 0)
        small.cube_count = 2 + pzi_random_below(&random, small.cube_count - 1);
    if (wide) small.cells[small.cell_count++] = (pzi_cell){6, 12, 5};
    if (small.cube_count < small.cell_count) small.rules |= PZL_SNAKE_FIT;
    if (direction_of(path[0], path[small.cube_count - 1]) >= 0 && pzi_random_below(&random, 2))
        small.rules |= PZL_SNAKE_CLOSED;
    const uint32_t freedom = pzi_random_below(&random, 4);
    for (size_t cube = 0; cube < small.cube_count; cube++) {
        const pzi_cell before = path[(cube + small.cube_count - 1) % small.cube_count];
        const pzi_cell after = path[(cube + 1) % small.cube_count];
        const bool turns = direction_of(before, path[cube]) != direction_of(path[cube], after);
        small.joints[cube] = pzi_random_below(&random, 3) < freedom ? PZL_SNAKE_JOINT_FREE : turns;
    }
    small.has_start = pzi_random_below(&random, 5) == 0;
    small.start = path[0];
    small.first_run_count = pzi_random_below(&random, 5) == 0;
    small.first_runs[0] = direction_of(path[0], path[1]);
    if (small.first_run_count && small.cube_count > 2 &&
        small.joints[1] != PZL_SNAKE_JOINT_STRAIGHT)
        small.first_runs[small.first_run_count++] = direction_of(path[1], path[2]);
    return small;
}

pzl_snake *build_snake(const small_snake *small) {
    pzl_snake *snake = NULL;
    const int32_t start[] = {small->start.x, small->start.y, small->start.z};
    assert_ok(pzl_snake_new(small->joints, small->cube_count, &snake, &test_error));
    assert_ok(
        pzl_snake_set_target(snake, (const int32_t *)small->cells, small->cell_count, &test_error));
    assert_ok(pzl_snake_set_rules(snake, small->rules, &test_error));
    assert_ok(pzl_snake_set_start(snake, small->has_start ? start : NULL, &test_error));
    assert_ok(
        pzl_snake_set_first_runs(snake, small->first_runs, small->first_run_count, &test_error));
    return snake;
}

pzl_snake *read_snake(const char *text) {
    pzl_snake *snake = NULL;
    assert_ok(pzl_snake_from_text(text, strlen(text), &snake, &test_error));
    return snake;
}

pzl_search *search_of(const pzl_snake *snake, pzl_symmetry symmetry, bool reversal) {
    pzl_search *search = NULL;
    assert_ok(pzl_snake_search(snake, &search, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_SYMMETRY, symmetry, &test_error));
    assert_ok(pzl_search_set(search, PZL_OPTION_REVERSAL, reversal, &test_error));
    return search;
}
