/* The snake handle. Each setter checks its own input alone, so they can be called in any order;
 * what depends on several of them is checked when the snake is settled. */
#include "snake/model.h"

#include <stdlib.h>

#include "core/array.h"
#include "core/random.h"

pzl_status pzi_snake_set_joints(pzl_snake *snake, const int32_t *joints, size_t cube_count,
                                pzl_error **error) {
    if (cube_count > PZL_SNAKE_MAX_CUBES)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "the chain has %zu cubes; the limit is %d",
                        cube_count, PZL_SNAKE_MAX_CUBES);
    if (cube_count == 1) return pzi_fail(error, PZL_ERROR_INPUT, "a chain needs at least 2 cubes");
    for (size_t cube = 0; cube < cube_count; cube++)
        if (joints[cube] < PZL_SNAKE_JOINT_STRAIGHT || joints[cube] > PZL_SNAKE_JOINT_FREE)
            return pzi_fail(error, PZL_ERROR_ARGUMENT, "joints[%zu] is %d, which is no joint", cube,
                            joints[cube]);
    int32_t *copy = pzi_array_copy(joints, cube_count, sizeof *joints);
    if (!copy) return pzi_fail_memory(error);
    free(snake->joints);
    snake->joints = copy;
    snake->cube_count = cube_count;
    return PZL_OK;
}

pzl_status pzl_snake_new(const int32_t *joints, size_t cube_count, pzl_snake **out,
                         pzl_error **error) {
    if (out) *out = NULL;
    if (!out || (!joints && cube_count > 0)) return pzi_fail_null(error);
    pzl_snake *snake = pzi_array_new(1, sizeof *snake);
    if (!snake) return pzi_fail_memory(error);
    const pzl_status status = pzi_snake_set_joints(snake, joints, cube_count, error);
    if (status == PZL_OK)
        *out = snake;
    else
        pzl_snake_free(snake);
    return status;
}

void pzl_snake_free(pzl_snake *snake) {
    if (!snake) return;
    free(snake->joints);
    free(snake->first_runs);
    pzi_shape_free(&snake->target);
    free(snake);
}

void pzi_snake_free_question(void *snake) { pzl_snake_free(snake); }

pzl_snake *pzi_snake_copy(const pzl_snake *snake) {
    pzl_snake *copy = pzi_array_copy(snake, 1, sizeof *snake);
    if (!copy) return NULL;
    copy->joints = pzi_array_copy(snake->joints, snake->cube_count, sizeof(int32_t));
    copy->first_runs = pzi_array_copy(snake->first_runs, snake->first_run_count, sizeof(int32_t));
    const bool has_target = !snake->target.count || pzi_shape_copy(&copy->target, &snake->target);
    if (copy->joints && copy->first_runs && has_target) return copy;
    pzl_snake_free(copy);
    return NULL;
}

pzl_status pzl_snake_copy(const pzl_snake *snake, pzl_snake **out, pzl_error **error) {
    if (out) *out = NULL;
    if (!snake || !out) return pzi_fail_null(error);
    *out = pzi_snake_copy(snake);
    return *out ? PZL_OK : pzi_fail_memory(error);
}

static pzl_status refuse_large_target(pzi_cell size, pzl_error **error) {
    return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                    "the target spans %dx%dx%d cells; the limit for that box is %d cells", size.x,
                    size.y, size.z, PZL_SNAKE_MAX_CELLS);
}

/* Takes the shape, and frees it on failure. */
static pzl_status take_target(pzl_snake *snake, pzi_shape *target, pzl_error **error) {
    if (pzi_shape_box_volume(target) > PZL_SNAKE_MAX_CELLS) {
        const pzi_cell size = pzi_shape_size(target);
        pzi_shape_free(target);
        return refuse_large_target(size, error);
    }
    pzi_shape_free(&snake->target);
    snake->target = *target;
    return PZL_OK;
}

pzl_status pzl_snake_set_box(pzl_snake *snake, int32_t size_x, int32_t size_y, int32_t size_z,
                             pzl_error **error) {
    if (!snake) return pzi_fail_null(error);
    const pzi_cell size = {size_x, size_y, size_z};
    if (size_x < 1 || size_y < 1 || size_z < 1)
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "each side of a box must be 1 or more");
    if ((int64_t)size_x * size_y > PZL_SNAKE_MAX_CELLS / size_z)
        return refuse_large_target(size, error);
    pzi_shape box;
    PZI_TRY(pzi_shape_init_box(&box, size, "the target", error));
    return take_target(snake, &box, error);
}

pzl_status pzl_snake_set_target(pzl_snake *snake, const int32_t *cells, size_t cell_count,
                                pzl_error **error) {
    if (!snake || !cells) return pzi_fail_null(error);
    if (cell_count > PZL_SNAKE_MAX_CELLS)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "the target has %zu cells; the limit is %d",
                        cell_count, PZL_SNAKE_MAX_CELLS);
    pzi_shape target;
    PZI_TRY(pzi_shape_init(&target, cells, NULL, cell_count, "the target", error));
    return take_target(snake, &target, error);
}

pzl_status pzl_snake_set_rules(pzl_snake *snake, pzl_snake_rules rules, pzl_error **error) {
    if (!snake) return pzi_fail_null(error);
    if (rules & ~(PZL_SNAKE_CLOSED | PZL_SNAKE_FIT))
        return pzi_fail(error, PZL_ERROR_ARGUMENT, "%d is no set of snake rules", rules);
    snake->rules = rules;
    return PZL_OK;
}

pzl_status pzl_snake_set_start(pzl_snake *snake, const int32_t *cell, pzl_error **error) {
    if (!snake) return pzi_fail_null(error);
    for (int axis = 0; cell && axis < 3; axis++)
        if (cell[axis] < -PZL_SNAKE_MAX_COORDINATE || cell[axis] > PZL_SNAKE_MAX_COORDINATE)
            return pzi_fail(error, PZL_ERROR_TOO_LARGE,
                            "the start has the coordinate %d; the limit is %d either way",
                            cell[axis], PZL_SNAKE_MAX_COORDINATE);
    snake->has_start = cell != NULL;
    snake->start = cell ? (pzi_cell){cell[0], cell[1], cell[2]} : (pzi_cell){0};
    return PZL_OK;
}

pzl_status pzl_snake_set_first_runs(pzl_snake *snake, const int32_t *directions, size_t run_count,
                                    pzl_error **error) {
    if (!snake || (!directions && run_count > 0)) return pzi_fail_null(error);
    if (run_count >= PZL_SNAKE_MAX_CUBES)
        return pzi_fail(error, PZL_ERROR_TOO_LARGE, "no chain has more than %d runs",
                        PZL_SNAKE_MAX_CUBES - 1);
    for (size_t run = 0; run < run_count; run++)
        if (directions[run] < 0 || directions[run] >= PZI_DIRECTIONS)
            return pzi_fail(error, PZL_ERROR_ARGUMENT,
                            "directions[%zu] is %d, which is no direction", run, directions[run]);
    int32_t *copy = pzi_array_copy(directions, run_count, sizeof *directions);
    if (!copy) return pzi_fail_memory(error);
    free(snake->first_runs);
    snake->first_runs = copy;
    snake->first_run_count = run_count;
    return PZL_OK;
}

const int32_t *pzl_snake_joints(const pzl_snake *snake, size_t *cube_count) {
    if (cube_count) *cube_count = snake ? snake->cube_count : 0;
    return snake && snake->cube_count ? snake->joints : NULL;
}

const int32_t *pzl_snake_target(const pzl_snake *snake, size_t *cell_count) {
    if (cell_count) *cell_count = snake ? snake->target.count : 0;
    return snake ? pzi_shape_triples(&snake->target) : NULL;
}

pzl_snake_rules pzl_snake_get_rules(const pzl_snake *snake) { return snake ? snake->rules : 0; }

const int32_t *pzl_snake_start(const pzl_snake *snake) {
    return snake && snake->has_start ? (const int32_t *)&snake->start : NULL;
}

const int32_t *pzl_snake_first_runs(const pzl_snake *snake, size_t *run_count) {
    if (run_count) *run_count = snake ? snake->first_run_count : 0;
    return snake && snake->first_run_count ? snake->first_runs : NULL;
}

int32_t pzi_snake_cube_edge(size_t volume) {
    size_t edge = 1;
    while (edge * edge * edge < volume) edge++;
    return (int32_t)edge;
}

size_t pzi_snake_volume_for(const pzl_snake *snake, size_t cubes) {
    if (snake->target.count) return snake->target.count;
    const size_t edge = pzi_snake_cube_edge(cubes);
    return edge * edge * edge;
}

static pzl_status free_all_joints(pzl_snake *snake, pzl_error **error) {
    /* A target of one cell gets a chain that is too long for it, as no chain is shorter. */
    const size_t cube_count = PZI_MAX(snake->target.count, 2);
    int32_t *joints = pzi_array_new(cube_count, sizeof *joints);
    if (!joints) return pzi_fail_memory(error);
    for (size_t cube = 0; cube < cube_count; cube++) joints[cube] = PZL_SNAKE_JOINT_FREE;
    free(snake->joints);
    snake->joints = joints;
    snake->cube_count = cube_count;
    return PZL_OK;
}

static pzl_status fill_in_defaults(pzl_snake *snake, pzl_error **error) {
    if (!snake->cube_count && !snake->target.count)
        return pzi_fail(error, PZL_ERROR_INPUT, "the snake has neither a chain nor a target");
    if (!snake->cube_count) PZI_TRY(free_all_joints(snake, error));
    const int32_t edge = pzi_snake_cube_edge(snake->cube_count);
    if (!snake->target.count) PZI_TRY(pzl_snake_set_box(snake, edge, edge, edge, error));
    const size_t run_count = pzi_snake_run_count(snake);
    if (snake->first_run_count > run_count)
        return pzi_fail(error, PZL_ERROR_INPUT, "%zu first runs are given, but the chain has %zu",
                        snake->first_run_count, run_count);
    return PZL_OK;
}

pzl_status pzi_snake_settle(const pzl_snake *snake, pzl_snake **out, pzl_error **error) {
    PZI_TRY(pzl_snake_copy(snake, out, error));
    const pzl_status status = fill_in_defaults(*out, error);
    if (status == PZL_OK) return PZL_OK;
    pzl_snake_free(*out);
    *out = NULL;
    return status;
}

uint64_t pzi_snake_hash(const void *snake) {
    const pzl_snake *self = snake;
    const int32_t rest[] = {self->rules, self->has_start, self->start.x, self->start.y,
                            self->start.z};
    uint64_t hash = pzi_hash_values(0, self->joints, self->cube_count);
    hash = pzi_hash_values(hash, self->first_runs, self->first_run_count);
    return pzi_shape_hash(pzi_hash_values(hash, rest, PZI_COUNT_OF(rest)), &self->target);
}

size_t pzi_snake_run_end(const pzl_snake *snake, size_t cube) {
    size_t end = cube + 1;
    while (end + 1 < snake->cube_count && snake->joints[end] == PZL_SNAKE_JOINT_STRAIGHT) end++;
    return end;
}

size_t pzi_snake_run_count(const pzl_snake *snake) {
    size_t count = 0;
    for (size_t cube = 0; cube + 1 < snake->cube_count; cube = pzi_snake_run_end(snake, cube))
        count++;
    return count;
}

const char *pzi_snake_direction_name(pzl_snake_direction direction) {
    static const char names[PZI_DIRECTIONS][3] = {"+x", "-x", "+y", "-y", "+z", "-z"};
    return names[direction];
}

const char *pzi_snake_direction_word(pzl_snake_direction direction) {
    static const char words[PZI_DIRECTIONS][6] = {"right", "left", "front", "back", "down", "up"};
    return words[direction];
}
