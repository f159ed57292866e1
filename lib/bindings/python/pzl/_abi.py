"""The C functions, with their signatures. A test holds this table to the headers."""

import ctypes
from ctypes import CFUNCTYPE, POINTER, c_double, c_int64, c_uint64
from pathlib import Path
from typing import Any

INT, SIZE, TEXT = ctypes.c_int32, ctypes.c_size_t, ctypes.c_char_p
HANDLE = USER = BYTES = ctypes.c_void_p
INTS, TEXTS = POINTER(INT), POINTER(TEXT)
SIZE_OUT = POINTER(SIZE)
HANDLE_OUT = ERROR_OUT = POINTER(HANDLE)

SINK = CFUNCTYPE(INT, USER, BYTES, SIZE)
CUBE_STATE_CALLBACK = CFUNCTYPE(INT, USER, INT)
CUBE_EDGE_CALLBACK = CFUNCTYPE(INT, USER, INT, INT, INT)
SOLUTION_CALLBACK = CFUNCTYPE(INT, USER, HANDLE)
PROGRESS_CALLBACK = CFUNCTYPE(INT, USER, c_double)
SNAKE_TRACE_CALLBACK = CFUNCTYPE(INT, USER, INT, SIZE, INT, INTS)

# The result, then the parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "pzl_analysis_new": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_analysis_free": (None, HANDLE),
    "pzl_analysis_diagnose": (INT, HANDLE, ERROR_OUT),
    "pzl_analysis_tally": (INT, HANDLE, HANDLE, ERROR_OUT),
    "pzl_analysis_add_shape": (INT, HANDLE, INTS, SIZE, ERROR_OUT),
    "pzl_analysis_search_shape": (INT, HANDLE, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_analysis_tally_shape": (INT, HANDLE, SIZE, HANDLE, ERROR_OUT),
    "pzl_analysis_get": (INT, HANDLE, INT, SIZE, POINTER(c_int64), ERROR_OUT),
    "pzl_analysis_position_cells": (INTS, HANDLE, SIZE, SIZE_OUT),
    "pzl_analysis_position_reason": (TEXT, HANDLE, SIZE),
    "pzl_analysis_shape_sets": (INTS, HANDLE, SIZE, SIZE_OUT),
    "pzl_analysis_write": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_version": (INT,),
    "pzl_has_feature": (INT, INT),
    "pzl_status_name": (TEXT, INT),
    "pzl_error_status": (INT, HANDLE),
    "pzl_error_message": (TEXT, HANDLE),
    "pzl_error_line": (SIZE, HANDLE),
    "pzl_error_column": (SIZE, HANDLE),
    "pzl_error_free": (None, HANDLE),
    "pzl_cube_move_name": (TEXT, INT),
    "pzl_cube_parse_moves": (INT, TEXT, SIZE, INTS, SIZE, SIZE_OUT, ERROR_OUT),
    "pzl_cube_apply": (INT, INT, INTS, SIZE, INTS, ERROR_OUT),
    "pzl_cube_is_solved": (INT, INT),
    "pzl_cube_from_moves": (INT, TEXT, SIZE, INTS, ERROR_OUT),
    "pzl_cube_from_stickers": (INT, TEXT, SIZE, INTS, ERROR_OUT),
    "pzl_cube_to_stickers": (INT, INT, TEXT, ERROR_OUT),
    "pzl_cube_from_corners": (INT, INTS, INTS, INTS, ERROR_OUT),
    "pzl_cube_to_corners": (INT, INT, INTS, INTS, ERROR_OUT),
    "pzl_cube_from_colours": (INT, INTS, INTS, POINTER(c_double), ERROR_OUT),
    "pzl_cube_compose": (INT, INT, INT, INTS, ERROR_OUT),
    "pzl_cube_invert": (INT, INT, INTS, ERROR_OUT),
    "pzl_cube_reduce": (INT, INT, INT, INTS, ERROR_OUT),
    "pzl_cube_write": (INT, INT, INT, SINK, USER, ERROR_OUT),
    "pzl_cube_solve": (INT, INT, INT, INT, HANDLE_OUT, ERROR_OUT),
    "pzl_cube_graph_new": (INT, INT, INTS, SIZE, INT, HANDLE_OUT, ERROR_OUT),
    "pzl_cube_graph_free": (None, HANDLE),
    "pzl_cube_graph_moves": (INTS, HANDLE, SIZE_OUT),
    "pzl_cube_graph_depths": (INTS, HANDLE, SIZE_OUT),
    "pzl_cube_graph_distance": (INT, HANDLE, INT, INTS, ERROR_OUT),
    "pzl_cube_graph_neighbours": (INT, HANDLE, INT, INTS, SIZE_OUT, ERROR_OUT),
    "pzl_cube_graph_solve": (INT, HANDLE, INT, INT, INT, HANDLE_OUT, ERROR_OUT),
    "pzl_cube_graph_solve_batch": (INT, HANDLE, INTS, SIZE, INT, INTS, SIZE, INTS, ERROR_OUT),
    "pzl_cube_graph_search": (INT, HANDLE, INT, INT, HANDLE_OUT, ERROR_OUT),
    "pzl_cube_graph_random": (INT, HANDLE, INT, INT, POINTER(c_uint64), INTS, SIZE, ERROR_OUT),
    "pzl_cube_graph_scramble": (INT, HANDLE, POINTER(c_uint64), HANDLE_OUT, ERROR_OUT),
    "pzl_cube_graph_each_state": (INT, HANDLE, INT, CUBE_STATE_CALLBACK, USER, ERROR_OUT),
    "pzl_cube_graph_each_edge": (INT, HANDLE, INT, INT, CUBE_EDGE_CALLBACK, USER, ERROR_OUT),
    "pzl_cube_graph_write_edges": (INT, HANDLE, INT, INT, INT, SINK, USER, ERROR_OUT),
    "pzl_cube_graph_write_depths": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_latin_new": (INT, SIZE, INTS, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_from_text": (INT, TEXT, SIZE, INT, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_from_catalog": (INT, TEXT, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_catalog_name": (TEXT, SIZE),
    "pzl_latin_free": (None, HANDLE),
    "pzl_latin_set_given": (INT, HANDLE, SIZE, INT, ERROR_OUT),
    "pzl_latin_set_allowed": (INT, HANDLE, SIZE, INTS, SIZE, ERROR_OUT),
    "pzl_latin_set_symbol_names": (INT, HANDLE, TEXTS, SIZE, ERROR_OUT),
    "pzl_latin_add_regions": (INT, HANDLE, INTS, SIZE, ERROR_OUT),
    "pzl_latin_add_layout": (INT, HANDLE, TEXT, SIZE, ERROR_OUT),
    "pzl_latin_add_boxes": (INT, HANDLE, SIZE, SIZE, ERROR_OUT),
    "pzl_latin_add_diagonals": (INT, HANDLE, ERROR_OUT),
    "pzl_latin_add_base": (INT, HANDLE, INTS, SIZE, ERROR_OUT),
    "pzl_latin_add_special": (INT, HANDLE, SIZE, INT, INT, SIZE, ERROR_OUT),
    "pzl_latin_order": (SIZE, HANDLE),
    "pzl_latin_givens": (INTS, HANDLE, SIZE_OUT),
    "pzl_latin_regions": (INTS, HANDLE, SIZE, SIZE_OUT),
    "pzl_latin_symbol_name": (TEXT, HANDLE, INT),
    "pzl_latin_check": (INT, HANDLE, INTS, SIZE, INTS, ERROR_OUT),
    "pzl_latin_diagnose": (INT, HANDLE, ERROR_OUT),
    "pzl_latin_write": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_latin_search": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_search_best": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_search_first": (INT, HANDLE, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_search_longest": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_new": (INT, INTS, INTS, INTS, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_from_text": (INT, TEXT, SIZE, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_from_catalog": (INT, TEXT, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_catalog_name": (TEXT, SIZE),
    "pzl_pack_free": (None, HANDLE),
    "pzl_pack_add_piece": (INT, HANDLE, TEXT, INTS, INTS, SIZE, ERROR_OUT),
    "pzl_pack_add_set": (INT, HANDLE, INT, SIZE, INT, ERROR_OUT),
    "pzl_pack_set_copies": (INT, HANDLE, SIZE, SIZE, SIZE, ERROR_OUT),
    "pzl_pack_set_freedom": (INT, HANDLE, SIZE, INT, ERROR_OUT),
    "pzl_pack_set_max_holes": (INT, HANDLE, SIZE, ERROR_OUT),
    "pzl_pack_set_colour_fit": (INT, HANDLE, INT, INT, INT, ERROR_OUT),
    "pzl_pack_set_name": (INT, HANDLE, TEXT, ERROR_OUT),
    "pzl_pack_add_placed": (INT, HANDLE, SIZE, INTS, SIZE, ERROR_OUT),
    "pzl_pack_remove_placed": (INT, HANDLE, INTS, ERROR_OUT),
    "pzl_pack_find_piece": (INT, HANDLE, TEXT, SIZE_OUT, ERROR_OUT),
    "pzl_solution_piece_cells": (INT, HANDLE, SIZE, SIZE, INTS, SIZE, SIZE_OUT, ERROR_OUT),
    "pzl_pack_clear_placed": (None, HANDLE),
    "pzl_pack_name": (TEXT, HANDLE),
    "pzl_pack_target": (INTS, HANDLE, SIZE_OUT),
    "pzl_pack_target_optional": (INTS, HANDLE, SIZE_OUT),
    "pzl_pack_target_colours": (INTS, HANDLE, SIZE_OUT),
    "pzl_pack_placed": (INTS, HANDLE, SIZE_OUT),
    "pzl_pack_max_holes": (SIZE, HANDLE),
    "pzl_pack_colour_fit": (INT, HANDLE, INT, INT),
    "pzl_pack_piece_count": (SIZE, HANDLE),
    "pzl_pack_piece_name": (TEXT, HANDLE, SIZE),
    "pzl_pack_piece_cells": (INTS, HANDLE, SIZE, SIZE_OUT),
    "pzl_pack_piece_colours": (INTS, HANDLE, SIZE, SIZE_OUT),
    "pzl_pack_piece_min_copies": (SIZE, HANDLE, SIZE),
    "pzl_pack_piece_max_copies": (SIZE, HANDLE, SIZE),
    "pzl_pack_piece_freedom": (INT, HANDLE, SIZE),
    "pzl_pack_search": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_diagnose": (INT, HANDLE, ERROR_OUT),
    "pzl_pack_write": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_pack_write_xmpuzzle": (INT, HANDLE, INTS, SIZE, SINK, USER, ERROR_OUT),
    "pzl_search_set": (INT, HANDLE, INT, c_int64, ERROR_OUT),
    "pzl_search_set_real": (INT, HANDLE, INT, c_double, ERROR_OUT),
    "pzl_search_get": (INT, HANDLE, INT, POINTER(c_int64), ERROR_OUT),
    "pzl_search_get_real": (INT, HANDLE, INT, POINTER(c_double), ERROR_OUT),
    "pzl_search_each": (INT, HANDLE, SOLUTION_CALLBACK, USER, ERROR_OUT),
    "pzl_search_next": (INT, HANDLE, c_uint64, HANDLE_OUT, ERROR_OUT),
    "pzl_search_count": (INT, HANDLE, c_uint64, POINTER(c_uint64), ERROR_OUT),
    "pzl_search_total": (TEXT, HANDLE),
    "pzl_search_estimate": (INT, HANDLE, c_double, ERROR_OUT),
    "pzl_search_on_progress": (INT, HANDLE, PROGRESS_CALLBACK, USER, ERROR_OUT),
    "pzl_search_cancel": (None, HANDLE),
    "pzl_search_uncancel": (None, HANDLE),
    "pzl_search_reset": (INT, HANDLE, ERROR_OUT),
    "pzl_search_free": (None, HANDLE),
    "pzl_snake_new": (INT, INTS, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_snake_from_text": (INT, TEXT, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_snake_from_catalog": (INT, TEXT, HANDLE_OUT, ERROR_OUT),
    "pzl_snake_catalog_name": (TEXT, SIZE),
    "pzl_snake_read_text": (INT, HANDLE, TEXT, SIZE, INT, ERROR_OUT),
    "pzl_snake_set_box": (INT, HANDLE, INT, INT, INT, ERROR_OUT),
    "pzl_snake_set_target": (INT, HANDLE, INTS, SIZE, ERROR_OUT),
    "pzl_snake_set_rules": (INT, HANDLE, INT, ERROR_OUT),
    "pzl_snake_set_start": (INT, HANDLE, INTS, ERROR_OUT),
    "pzl_snake_set_first_runs": (INT, HANDLE, INTS, SIZE, ERROR_OUT),
    "pzl_snake_joints": (INTS, HANDLE, SIZE_OUT),
    "pzl_snake_target": (INTS, HANDLE, SIZE_OUT),
    "pzl_snake_diagnose": (INT, HANDLE, ERROR_OUT),
    "pzl_snake_search": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_snake_search_census": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_snake_trace": (INT, HANDLE, INT, SNAKE_TRACE_CALLBACK, USER, ERROR_OUT),
    "pzl_snake_write": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_snake_write_chain": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_snake_free": (None, HANDLE),
    "pzl_solution_values": (INTS, HANDLE, SIZE_OUT),
    "pzl_solution_write": (INT, HANDLE, INT, SINK, USER, ERROR_OUT),
    "pzl_solution_copy": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_solution_free": (None, HANDLE),
    "pzl_latin_search_transversals": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_search_mates": (INT, HANDLE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_pair": (INT, SIZE, HANDLE_OUT, ERROR_OUT),
    "pzl_latin_random": (INT, SIZE, c_uint64, HANDLE_OUT, ERROR_OUT),
    "pzl_pack_write_stl": (INT, HANDLE, SIZE, c_double, c_double, SINK, USER, ERROR_OUT),
    "pzl_solution_write_stl": (INT, HANDLE, c_double, c_double, SINK, USER, ERROR_OUT),
}

# These can run for long, and so release the GIL. Holding it guards the handles in all the rest.
_LONG_RUNNING = {
    "pzl_search_next",
    "pzl_search_count",
    "pzl_search_estimate",
    "pzl_cube_graph_new",
    "pzl_cube_graph_solve_batch",
}


def _load() -> Any:
    # A wheel brings its own library; a system package uses the system's.
    bundled = Path(__file__).with_name("libpuzzle.so.0")
    name = str(bundled) if bundled.exists() else bundled.name
    holding, releasing = ctypes.PyDLL(name), ctypes.CDLL(name)
    for symbol, (result, *parameters) in SIGNATURES.items():
        function = getattr(releasing if symbol in _LONG_RUNNING else holding, symbol)
        function.restype, function.argtypes = result, parameters
        setattr(holding, symbol, function)
    return holding


lib = _load()
