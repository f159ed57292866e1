/* The snake handle, and what the readers, searches and writers need to know about chains. */
#ifndef PZI_SNAKE_MODEL_H
#define PZI_SNAKE_MODEL_H

#include <libpuzzle/snake.h>
#include <stdbool.h>

#include "core/error.h"
#include "grid/shape.h"

enum {
    PZI_SNAKE_NO_DIRECTION = PZI_DIRECTIONS,
    PZI_SNAKE_ALL_DIRECTIONS = (1 << PZI_DIRECTIONS) - 1
};

struct pzl_snake {
    int32_t *joints;
    size_t cube_count;
    pzi_shape target; /* all zeros until it is set */
    pzl_snake_rules rules;
    bool has_start;
    pzi_cell start;
    int32_t *first_runs;
    size_t first_run_count;
};

/* NULL on failure. */
pzl_snake *pzi_snake_copy(const pzl_snake *snake);
pzl_status pzi_snake_set_joints(pzl_snake *snake, const int32_t *joints, size_t cube_count,
                                pzl_error **error);

/* A *settled* copy has both a chain and a target, and no more first runs than runs. */
pzl_status pzi_snake_settle(const pzl_snake *snake, pzl_snake **out, pzl_error **error);

/* For a pzi_question_kind whose question is a settled snake. */
uint64_t pzi_snake_hash(const void *snake);
void pzi_snake_free_question(void *snake);

/* The cube at which the run from `cube` ends. */
size_t pzi_snake_run_end(const pzl_snake *snake, size_t cube);
size_t pzi_snake_run_count(const pzl_snake *snake);

/* The edge of the smallest cube with at least this volume. */
int32_t pzi_snake_cube_edge(size_t volume);
/* The cells of the target or, if there is none, of the smallest cube that holds so many cubes. */
size_t pzi_snake_volume_for(const pzl_snake *snake, size_t cubes);

static inline bool pzi_snake_is_closed(const pzl_snake *snake) {
    return snake->rules & PZL_SNAKE_CLOSED;
}
static inline bool pzi_snake_fills(const pzl_snake *snake) {
    return !(snake->rules & PZL_SNAKE_FIT);
}
/* Whether a start or first runs are given. */
static inline bool pzi_snake_has_givens(const pzl_snake *snake) {
    return snake->has_start || snake->first_run_count > 0;
}

/* The directions that may follow `direction` at a joint. */
static inline unsigned pzi_snake_turns(pzl_snake_joint joint, unsigned direction) {
    if (direction == PZI_SNAKE_NO_DIRECTION) return PZI_SNAKE_ALL_DIRECTIONS;
    if (joint == PZL_SNAKE_JOINT_STRAIGHT) return 1U << direction;
    const unsigned barred =
        joint == PZL_SNAKE_JOINT_CORNER ? 3U << (direction & 6) : 1U << (direction ^ 1);
    return PZI_SNAKE_ALL_DIRECTIONS & ~barred;
}

/* "+x" and "right". */
const char *pzi_snake_direction_name(pzl_snake_direction direction);
const char *pzi_snake_direction_word(pzl_snake_direction direction);

#endif
