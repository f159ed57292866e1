/* Random calls on snakes, covers and the cube. A callback here leaves its subject alone. */
#include "faults/calls.h"

static int32_t take_event(void *user, pzl_snake_event event, size_t depth,
                          pzl_snake_direction direction, const int32_t *cell) {
    (void)user, (void)event, (void)depth, (void)direction;
    seen = cell[2] + pzl_snake_diagnose(world.snake, NULL);
    return rarely();
}

static int32_t take_state(void *user, pzl_cube vertex) {
    int32_t distance = 0;
    seen = pzl_cube_graph_distance(user, vertex, &distance, NULL);
    return rarely();
}

static int32_t take_edge(void *user, pzl_cube from, pzl_cube_move move, pzl_cube to) {
    (void)from, (void)move;
    return take_state(user, to);
}

void call_snake(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_SNAKE, &length);
    const size_t count = below(9);
    switch (below(CASES)) {
        MAKE(0, snake, pzl_snake_new, some_numbers(count, 3), count);
        MAKE(1, snake, pzl_snake_from_text, text, length);
        MAKE(2, snake, pzl_snake_from_catalog, some_name());
        CALL(3, pzl_snake_read_text, SNAKE, text, length, some_number(6));
        CALL(4, pzl_snake_set_box, SNAKE, some_number(4), some_number(4), some_number(3));
        CALL(5, pzl_snake_set_target, SNAKE, some_cells(count), count);
        CALL(6, pzl_snake_set_rules, SNAKE, some_number(4));
        CALL(7, pzl_snake_set_start, SNAKE, some_cells(1));
        CALL(8, pzl_snake_set_first_runs, SNAKE, some_numbers(count / 2, 6), count / 2);
        CALL(9, pzl_snake_diagnose, SNAKE);
        MAKE(10, search, pzl_snake_search, SNAKE);
        MAKE(11, search, pzl_snake_search_census, SNAKE);
        CALL(12, pzl_snake_trace, SNAKE, some_number(2), OR_NULL(take_event), NULL);
        CALL(13, pzl_snake_write, SNAKE, FORMAT, SINK_TO);
        CALL(14, pzl_snake_write_chain, SNAKE, some_number(6), SINK_TO);
        MAKE(15, snake, pzl_snake_copy, SNAKE);
    }
    adopt(&made);
}

void call_cover(void) {
    handles made = {0};
    size_t length = 0;
    const char *text = some_text(OF_COVER, &length);
    const size_t count = below(4);
    switch (below(CASES / 2)) {
        CALL(0, pzl_cover_new, OR_NULL(&made.cover));
        MAKE(1, cover, pzl_cover_from_text, text, length);
        MAKE(2, cover, pzl_cover_copy, COVER);
        CALL(3, pzl_cover_add_item, COVER, some_name(), some_number(2), some_number(3));
        CALL(4, pzl_cover_add_secondary_item, COVER, some_name());
        CALL(5, pzl_cover_add_option, COVER, some_numbers(count, 4),
             below(2) ? NULL : some_numbers(count, 2), count);
        CALL(6, pzl_cover_read_option, COVER, text, length);
        CALL(7, pzl_cover_diagnose, COVER);
        CALL(8, pzl_cover_write, COVER, FORMAT, SINK_TO);
        MAKE(9, search, pzl_cover_search, COVER);
    }
    adopt(&made);
}

void call_cube(void) {
    size_t length = 0;
    const char *text = some_text(OF_CUBE, &length);
    const size_t count = below(9);
    switch (below(CASES)) {
        CALL(0, pzl_cube_parse_moves, text, length, some_numbers(count, 1), count, OUT(size_t));
        CALL(1, pzl_cube_apply, CUBE, some_numbers(count, 27), count, OUT(pzl_cube));
        CALL(2, pzl_cube_from_moves, text, length, OUT(pzl_cube));
        CALL(3, pzl_cube_from_stickers, text, length, OUT(pzl_cube));
        CALL(4, pzl_cube_to_stickers, CUBE, some_room(PZL_CUBE_STICKERS + 1));
        CALL(5, pzl_cube_from_corners, some_numbers(8, 8), some_numbers(8, 3), OUT(pzl_cube));
        CALL(6, pzl_cube_to_corners, CUBE, some_numbers(8, 1), some_numbers(8, 1));
        CALL(7, pzl_cube_compose, CUBE, CUBE, OUT(pzl_cube));
        CALL(8, pzl_cube_invert, CUBE, OUT(pzl_cube));
        CALL(9, pzl_cube_reduce, CUBE, some_number(4), OUT(pzl_cube));
        CALL(10, pzl_cube_write, CUBE, FORMAT, SINK_TO);
        CALL(11, pzl_cube_from_text, text, length, some_number(4), OUT(pzl_cube),
             OUT(pzl_cube_notation));
        CALL(12, pzl_cube_from_catalog,
             below(2) ? some_name() : pzl_cube_catalog_name(some_size(3)), OUT(pzl_cube));
    case 13:
        seen = pzl_cube_find_layout(text, length, OUT(size_t));
    }
}

void call_costly(void) {
    handles made = {0};
    const size_t count = 1 + below(2);
    size_t length = 0;
    const char *chain = below(2) ? NULL : some_text(OF_SNAKE, &length);
    switch (below(CASES)) {
        CALL(0, pzl_cube_from_colours, some_numbers(72, 256), OUT(pzl_cube), OUT(double));
        MAKE(1, solution, pzl_cube_solve, some_number(2), CUBE, CUBE);
        MAKE(2, graph, pzl_cube_graph_new, some_number(2), some_numbers(count, 6), count,
             below(2) ? PZL_CUBE_GOAL_SOLVED : some_number(PZL_CUBE_GOAL_ANYWHERE));
        MAKE(8, graph, pzl_cube_graph_new, some_number(2), some_numbers(count, 6), count,
             PZL_CUBE_GOAL_FACE | (pzl_cube_goal)below(16) * PZL_CUBE_GOAL_WHITE);
        CALL(3, pzl_cube_graph_random, GRAPH, some_number(3), some_number(9), OUT(uint64_t),
             some_numbers(count, 1), count);
        CALL(4, pzl_cube_graph_each_state, GRAPH, some_number(4), OR_NULL(take_state), world.graph);
        CALL(5, pzl_cube_graph_each_edge, GRAPH, CUBE, some_number(3), OR_NULL(take_edge),
             world.graph);
        MAKE(6, solution, pzl_cube_graph_scramble, GRAPH, OUT(uint64_t));
        CALL(7, pzl_cube_graph_write_edges, GRAPH, CUBE, some_number(3), FORMAT, SINK_TO);
        MAKE(9, graph, pzl_cube_graph_new_cancellable, some_number(2), some_numbers(count, 6),
             count, PZL_CUBE_GOAL_SOLVED, CANCEL_BY);
        CALL(10, pzl_snake_suggest, SNAKE, chain, length, SINK_TO);
    }
    adopt(&made);
}

void call_graph(void) {
    handles made = {0};
    const size_t count = below(4);
    const size_t stride = below(30);
    switch (below(CASES / 2)) {
        CALL(0, pzl_cube_graph_distance, GRAPH, CUBE, OUT(int32_t));
        CALL(1, pzl_cube_graph_neighbours, GRAPH, CUBE, some_numbers(PZL_CUBE_FACE_TURNS, 1),
             OUT(size_t));
        MAKE(2, solution, pzl_cube_graph_solve, GRAPH, CUBE, CUBE, below(2) ? -1 : some_number(6));
        CALL(3, pzl_cube_graph_solve_batch, GRAPH, some_numbers(count, 9), count, some_number(3),
             some_numbers(count * stride, 1), stride, some_numbers(count, 1));
        MAKE(4, search, pzl_cube_graph_search, GRAPH, CUBE, CUBE);
        CALL(5, pzl_cube_graph_write_depths, GRAPH, FORMAT, SINK_TO);
        CALL(6, pzl_solution_cube_face, SOLUTION, OUT(int32_t), OUT(int32_t));
        MAKE(7, graph, pzl_cube_graph_copy, GRAPH);
    }
    adopt(&made);
}
