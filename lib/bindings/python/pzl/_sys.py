"""The C interface, name for name. `tests/abi/refresh` writes this file from the headers."""

import ctypes as c
from typing import Any, NamedTuple

# What a function does with a parameter that is a handle.
class Reads(NamedTuple): kind: str
class Changes(NamedTuple): kind: str
class Makes(NamedTuple): kind: str

PZL_ANALYSIS_MAX_POSITION_CELLS = 2097152
PZL_ANALYSIS_MAX_SETS = 4096
PZL_FACT_PARITY = 1
PZL_FACT_CENTERNESS = 2
PZL_FACT_INNER = 3
PZL_FACT_EITHER_SIGN = 4
PZL_FACT_SOLUTIONS = 5
PZL_FACT_POSITIONS = 6
PZL_FACT_SHAPES = 7
PZL_FACT_POSITION_PARITY = 32
PZL_FACT_POSITION_CENTERNESS = 33
PZL_FACT_POSITION_INNER = 34
PZL_FACT_POSITION_PIECE = 35
PZL_FACT_POSITION_PLACEMENTS = 36
PZL_FACT_POSITION_SOLUTIONS = 37
PZL_FACT_POSITION_REASON = 38
PZL_FACT_SHAPE_PLACEMENTS = 64
PZL_FACT_SHAPE_SOLUTIONS = 65
PZL_FACT_SHAPE_BUILDS = 66
PZL_FACT_SHAPE_MORE_SETS = 67
PZL_FACT_SHAPE_IN_PLACE = 68
PZL_VERSION_MAJOR = 1
PZL_VERSION_MINOR = 1
PZL_VERSION_PATCH = 0
PZL_VERSION = 10100
PZL_FEATURE_EXPAT = 1
PZL_FEATURE_ZLIB = 2
PZL_FEATURE_CADICAL = 3
PZL_FEATURE_AVX2 = 4
PZL_FEATURE_AVX512 = 5
PZL_OK = 0
PZL_SOLUTION = 1
PZL_EXHAUSTED = 2
PZL_BUDGET_SPENT = 3
PZL_STOPPED = 4
PZL_CANCELLED = 5
PZL_LIMIT_REACHED = 6
PZL_GOAL_MET = 7
PZL_ERROR_ARGUMENT = -1
PZL_ERROR_INPUT = -2
PZL_ERROR_AMBIGUOUS = -3
PZL_ERROR_TOO_LARGE = -4
PZL_ERROR_NOT_FOUND = -5
PZL_ERROR_UNSUPPORTED = -6
PZL_ERROR_STATE = -7
PZL_ERROR_OVERFLOW = -8
PZL_ERROR_MEMORY = -9
PZL_ERROR_SYSTEM = -10
PZL_ERROR_WRITE = -11
PZL_ERROR_IMPOSSIBLE = -12
PZL_FORMAT_TEXT = 0
PZL_FORMAT_ANSI = 1
PZL_FORMAT_JSON = 2
PZL_FORMAT_SVG = 3
PZL_FORMAT_STL = 4
PZL_FORMAT_XMPUZZLE = 5
PZL_FORMAT_DIMACS = 6
PZL_FORMAT_DOT = 7
PZL_FORMAT_EDGES = 8
PZL_FORMAT_GLTF = 9
PZL_FORMAT_DLX = 10
PZL_COVER_MAX_ITEMS = 1048576
PZL_COVER_MAX_OPTIONS = 4194304
PZL_COVER_MAX_ENTRIES = 16777216
PZL_COVER_MAX_NAME = 255
PZL_COVER_MAX_TEXT = 62914560
PZL_CUBE_SOLVED = 0
PZL_CUBE_VERTICES = 3674160
PZL_CUBE_ORIENTATIONS = 24
PZL_CUBE_STICKERS = 24
PZL_CUBE_CORNERS = 8
PZL_CUBE_MOVE_U = 0
PZL_CUBE_MOVE_R = 3
PZL_CUBE_MOVE_F = 6
PZL_CUBE_MOVE_D = 9
PZL_CUBE_MOVE_L = 12
PZL_CUBE_MOVE_B = 15
PZL_CUBE_MOVE_X = 18
PZL_CUBE_MOVE_Y = 21
PZL_CUBE_MOVE_Z = 24
PZL_CUBE_FACE_TURNS = 18
PZL_CUBE_NOTATION_AUTO = 0
PZL_CUBE_NOTATION_MOVES = 1
PZL_CUBE_NOTATION_STICKERS = 2
PZL_CUBE_NOTATION_SYMBOLS = 3
PZL_CUBE_LAYOUT_LINES = 0
PZL_CUBE_LAYOUT_TIMER = 1
PZL_CUBE_LAYOUT_ONE_CUBE = 2
PZL_CUBE_LAYOUT_FAULTY_CUBE = 3
PZL_CUBE_LAYOUT_CUBE_AND_MORE = 4
PZL_CUBE_LAYOUT_BYTES = 2048
PZL_CUBE_MAX_TEXT = 4194304
PZL_CUBE_MAX_MOVES = 1000000
PZL_CUBE_MAX_NESTING = 32
PZL_CUBE_DOUBTFUL_MARGIN = 0.1
PZL_CUBE_METRIC_HALF = 0
PZL_CUBE_METRIC_QUARTER = 1
PZL_CUBE_GOAL_SOLVED = 16777215
PZL_CUBE_GOAL_ANYWHERE = 16777216
PZL_CUBE_GOAL_FACE = 16838656
PZL_CUBE_GOAL_LAYER = 30211264
PZL_CUBE_GOAL_WHITE = 33554432
PZL_CUBE_GOAL_RED = 67108864
PZL_CUBE_GOAL_GREEN = 100663296
PZL_CUBE_GOAL_YELLOW = 134217728
PZL_CUBE_GOAL_ORANGE = 167772160
PZL_CUBE_GOAL_BLUE = 201326592
PZL_CUBE_GOAL_ANY_COLOUR = 234881024
PZL_CUBE_GOAL_FREE_AUF = 268435456
PZL_CUBE_SHORTEST = -1
PZL_CUBE_UNBOUNDED = -1
PZL_CUBE_WCA_DISTANCE = 4
PZL_CUBE_WCA_LENGTH = 11
PZL_CUBE_MAX_LENGTH = 100
PZL_CUBE_MAX_THREADS = 1024
PZL_DESIGN_MAX_PIECES = 32
PZL_DESIGN_MAX_CELLS = 4096
PZL_DESIGN_MAX_BOX = 32768
PZL_DESIGN_LEVEL = 0
PZL_DESIGN_UNIQUE = 1
PZL_DETAIL_EFFORT = 16
PZL_DETAIL_TALLY = 17
PZL_DISASSEMBLY_MAX_PIECES = 64
PZL_DISASSEMBLY_MAX_EDGES = 250000
PZL_PACK_MAX_GROUP = 63
PZL_DETAIL_APART = 1
PZL_DETAIL_LEVEL = 2
PZL_DETAIL_MOVE = 3
PZL_DETAIL_MOVE_PIECES = 4
PZL_DETAIL_LOCKED = 5
PZL_DETAIL_GROUPED = 6
PZL_DETAIL_POSITION = 7
PZL_DETAIL_EDGE = 8
PZL_DETAIL_EDGE_PIECES = 9
PZL_MOVE_SLIDE = 0
PZL_MOVE_SPLIT = 1
PZL_GRID_CUBES = 0
PZL_GRID_PRISMS = 1
PZL_GRID_SPHERES = 2
PZL_GRID_RHOMBIC = 3
PZL_GRID_TETRA_OCTA = 4
PZL_GRID_HEXAGONS = 5
PZL_TECHNIQUE_NAKED_SINGLE = 1
PZL_TECHNIQUE_HIDDEN_SINGLE = 2
PZL_TECHNIQUE_LOCKED_CANDIDATES = 3
PZL_TECHNIQUE_NAKED_SUBSET = 4
PZL_TECHNIQUE_HIDDEN_SUBSET = 5
PZL_TECHNIQUE_FISH = 6
PZL_DETAIL_STEP = 24
PZL_DETAIL_STEP_SYMBOLS = 25
PZL_DETAIL_STEP_CELLS = 26
PZL_DETAIL_STEP_REMOVED = 27
PZL_LATIN_MAX_ORDER = 64
PZL_LATIN_MAX_LAYERS = 128
PZL_LATIN_MAX_SPECIALS = 64
PZL_LATIN_MAX_NAME = 31
PZL_LATIN_MAX_TEXT = 8388608
PZL_LATIN_EMPTY = -1
PZL_LATIN_PUZZLE = 0
PZL_LATIN_GIVENS = 1
PZL_LATIN_LAYOUT = 2
PZL_LATIN_NOTE_LABELS = 1
PZL_LATIN_NOTE_MAY_BE_LABELS = 2
PZL_LATIN_NOTE_HEADER = 3
PZL_LATIN_NOTE_ROW_LABELS = 4
PZL_LATIN_NOTE_SPARE_FIELDS = 5
PZL_LATIN_NOTE_PENCIL_MARKS = 6
PZL_LATIN_NOTE_MAY_BE_SUDOKU = 7
PZL_LATIN_SYMMETRIC = 1
PZL_LATIN_BY_HINTS = 2
PZL_PACK_MAX_CELLS = 32768
PZL_PACK_MAX_COORDINATE = 1000000
PZL_PACK_MAX_BOX = 1048576
PZL_PACK_MAX_PIECES = 8192
PZL_PACK_MAX_PIECE_CELLS = 131072
PZL_PACK_MAX_PIECE_BOXES = 2097152
PZL_PACK_MAX_COPIES = 32768
PZL_PACK_MAX_COLOUR = 63
PZL_PACK_MAX_NAME = 255
PZL_PACK_MAX_TEXT = 33554432
PZL_PACK_MAX_XML_ITEMS = 1048576
PZL_PACK_MAX_XML_CUBES = 1048576
PZL_PACK_MAX_XML_TAG = 1048576
PZL_PACK_MAX_XML_DEPTH = 4096
PZL_PACK_MAX_POLYCUBE = 8
PZL_PACK_MAX_POLYOMINO = 10
PZL_PACK_MAX_DRAWING = 4194304
PZL_PACK_MAX_PLACEMENT_CELLS = 33554432
PZL_PACK_FREEDOM_ROTATE = 0
PZL_PACK_FREEDOM_MIRROR = 1
PZL_PACK_FREEDOM_PLANE = 2
PZL_PACK_FREEDOM_FIXED = 3
PZL_COLOUR_TURNS_MERGED = 0
PZL_COLOUR_TURNS_DISTINCT = 1
PZL_PACK_SET_POLYCUBES = 0
PZL_PACK_SET_POLYOMINOES = 1
PZL_PACK_SET_POLYIAMONDS = 2
PZL_PACK_SET_POLYHEXES = 3
PZL_PACK_SET_POLYSPHERES = 4
PZL_SYMMETRY_NONE = 0
PZL_SYMMETRY_ROTATION = 1
PZL_SYMMETRY_FULL = 2
PZL_SYMMETRY_SYMBOLS = 3
PZL_GOAL_ALL = 0
PZL_GOAL_ONE = 1
PZL_GOAL_UNIQUE = 2
PZL_KERNEL_AUTO = 0
PZL_KERNEL_PORTABLE = 1
PZL_KERNEL_AVX2 = 2
PZL_KERNEL_AVX512 = 3
PZL_OPTION_SYMMETRY = 1
PZL_OPTION_GOAL = 2
PZL_OPTION_THREADS = 3
PZL_OPTION_KERNEL = 4
PZL_OPTION_SHARD_COUNT = 5
PZL_OPTION_SHARD_INDEX = 6
PZL_OPTION_SEED = 7
PZL_OPTION_REVERSAL = 8
PZL_OPTION_EXTRA_LENGTH = 9
PZL_OPTION_APART = 10
PZL_OPTION_MIN_LEVEL = 11
PZL_OPTION_HIGHEST_FIRST = 12
PZL_OPTION_POSITION_GRAPH = 13
PZL_OPTION_SMALLEST_PIECE = 14
PZL_OPTION_LARGEST_PIECE = 15
PZL_OPTION_PRINTABLE = 16
PZL_OPTION_STOP_LEVEL = 17
PZL_OPTION_RANDOM = 18
PZL_OPTION_SHARD_SPAN = 19
PZL_OPTION_REPLAY = 24
PZL_OPTION_SOLUTION_LIMIT = 32
PZL_OPTION_NODE_LIMIT = 33
PZL_OPTION_TIME_LIMIT = 34
PZL_OPTION_MEMORY_LIMIT = 35
PZL_STAT_SOLUTIONS = 64
PZL_STAT_NODES = 65
PZL_STAT_SECONDS = 66
PZL_STAT_PEAK_MEMORY = 67
PZL_STAT_PROGRESS = 68
PZL_STAT_LIMIT = 69
PZL_STAT_KERNEL = 70
PZL_STAT_FINGERPRINT = 71
PZL_STAT_TESTED = 72
PZL_ESTIMATE_SOLUTIONS = 96
PZL_ESTIMATE_SOLUTIONS_ERROR = 97
PZL_ESTIMATE_NODES = 98
PZL_ESTIMATE_NODES_ERROR = 99
PZL_ESTIMATE_SECONDS = 100
PZL_ESTIMATE_SECONDS_ERROR = 101
PZL_ESTIMATE_PROBES = 102
PZL_NO_BUDGET = 0
PZL_SNAKE_MAX_CUBES = 4096
PZL_SNAKE_MAX_CELLS = 4096
PZL_SNAKE_MAX_COORDINATE = 1000000
PZL_SNAKE_MAX_TEXT = 1048576
PZL_SNAKE_JOINT_STRAIGHT = 0
PZL_SNAKE_JOINT_CORNER = 1
PZL_SNAKE_JOINT_FREE = 2
PZL_SNAKE_PLUS_X = 0
PZL_SNAKE_MINUS_X = 1
PZL_SNAKE_PLUS_Y = 2
PZL_SNAKE_MINUS_Y = 3
PZL_SNAKE_PLUS_Z = 4
PZL_SNAKE_MINUS_Z = 5
PZL_SNAKE_CLOSED = 1
PZL_SNAKE_FIT = 2
PZL_SNAKE_NOTATION_AUTO = 0
PZL_SNAKE_NOTATION_LETTERS = 1
PZL_SNAKE_NOTATION_BITS = 2
PZL_SNAKE_NOTATION_STEPS = 3
PZL_SNAKE_NOTATION_SHARED = 4
PZL_SNAKE_NOTATION_ONCE = 5
PZL_SNAKE_EVENT_START = 0
PZL_SNAKE_EVENT_GIVEN = 1
PZL_SNAKE_EVENT_TAKEN = 2
PZL_SNAKE_EVENT_BLOCKED = 3
PZL_SNAKE_EVENT_PRUNED = 4
PZL_SNAKE_EVENT_FOLDED = 5
PZL_FAMILY_NONE = 0
PZL_FAMILY_LATIN = 1
PZL_FAMILY_PACK = 2
PZL_FAMILY_SNAKE = 3
PZL_FAMILY_CUBE = 4
PZL_FAMILY_COVER = 5
PZL_LATIN_MAX_MATES_ORDER = 13
PZL_LATIN_MAX_ONE_MATE_ORDER = 15
PZL_EQUIVALENCE_ISOTOPY = 0
PZL_EQUIVALENCE_MAIN = 1
PZL_DETAIL_CONJUGATE = 28
PZL_DETAIL_ISOTOPY = 29
PZL_DETAIL_AUTOTOPIES = 30
PZL_STL_SIZE = 10.0
PZL_STL_CLEARANCE = 0.2
PZL_STL_MAX_SIZE = 1000.0
PZL_STL_MIN_CLEARANCE = 0.001
PZL_STL_ALL_PIECES = c.c_size_t(-1).value
PZL_STYLE_SIZE = 1
PZL_STYLE_CLEARANCE = 2
PZL_STYLE_BEVEL = 3
PZL_STYLE_BEST_FACE = 4

pzl_sink = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_void_p, c.c_size_t)
pzl_cancel_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p)
pzl_cube_state_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_int32)
pzl_cube_edge_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_int32, c.c_int32, c.c_int32)
pzl_solution_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_void_p)
pzl_progress_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_double)
pzl_snake_trace_callback = c.CFUNCTYPE(c.c_int32, c.c_void_p, c.c_int32, c.c_size_t, c.c_int32, c.POINTER(c.c_int32))

# The result, then the parameters.
SIGNATURES: dict[str, list[Any]] = {
    "pzl_analysis_new": [c.c_int32, Reads("pzl_pack"), Makes("pzl_analysis"), c.POINTER(c.c_void_p)],
    "pzl_analysis_new_cancellable": [c.c_int32, Reads("pzl_pack"), pzl_cancel_callback, c.c_void_p, Makes("pzl_analysis"), c.POINTER(c.c_void_p)],
    "pzl_analysis_free": [None, Changes("pzl_analysis")],
    "pzl_analysis_diagnose": [c.c_int32, Reads("pzl_analysis"), c.POINTER(c.c_void_p)],
    "pzl_analysis_tally": [c.c_int32, Changes("pzl_analysis"), Reads("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_analysis_add_shape": [c.c_int32, Changes("pzl_analysis"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_analysis_add_shape_cancellable": [c.c_int32, Changes("pzl_analysis"), c.POINTER(c.c_int32), c.c_size_t, pzl_cancel_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_analysis_search_shape": [c.c_int32, Reads("pzl_analysis"), c.c_size_t, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_analysis_tally_shape": [c.c_int32, Changes("pzl_analysis"), c.c_size_t, Reads("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_analysis_get": [c.c_int32, Reads("pzl_analysis"), c.c_int32, c.c_size_t, c.POINTER(c.c_int64), c.POINTER(c.c_void_p)],
    "pzl_analysis_position_cells": [c.POINTER(c.c_int32), Reads("pzl_analysis"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_analysis_position_reason": [c.c_char_p, Reads("pzl_analysis"), c.c_size_t],
    "pzl_analysis_shape_sets": [c.POINTER(c.c_int32), Reads("pzl_analysis"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_analysis_write": [c.c_int32, Reads("pzl_analysis"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_version": [c.c_int32],
    "pzl_has_feature": [c.c_int32, c.c_int32],
    "pzl_core_count": [c.c_int32],
    "pzl_status_name": [c.c_char_p, c.c_int32],
    "pzl_error_status": [c.c_int32, c.c_void_p],
    "pzl_error_message": [c.c_char_p, c.c_void_p],
    "pzl_error_line": [c.c_size_t, c.c_void_p],
    "pzl_error_column": [c.c_size_t, c.c_void_p],
    "pzl_error_free": [None, c.c_void_p],
    "pzl_cover_new": [c.c_int32, Makes("pzl_cover"), c.POINTER(c.c_void_p)],
    "pzl_cover_from_text": [c.c_int32, c.c_char_p, c.c_size_t, Makes("pzl_cover"), c.POINTER(c.c_void_p)],
    "pzl_cover_copy": [c.c_int32, Reads("pzl_cover"), Makes("pzl_cover"), c.POINTER(c.c_void_p)],
    "pzl_cover_free": [None, Changes("pzl_cover")],
    "pzl_cover_add_item": [c.c_int32, Changes("pzl_cover"), c.c_char_p, c.c_int32, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_cover_add_secondary_item": [c.c_int32, Changes("pzl_cover"), c.c_char_p, c.POINTER(c.c_void_p)],
    "pzl_cover_add_option": [c.c_int32, Changes("pzl_cover"), c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_cover_read_option": [c.c_int32, Changes("pzl_cover"), c.c_char_p, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_cover_item_name": [c.c_char_p, Reads("pzl_cover"), c.c_size_t],
    "pzl_cover_option_items": [c.POINTER(c.c_int32), Reads("pzl_cover"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_cover_option_colour": [c.c_char_p, Reads("pzl_cover"), c.c_size_t, c.c_size_t],
    "pzl_cover_ignored_options": [c.POINTER(c.c_int32), Reads("pzl_cover"), c.POINTER(c.c_size_t)],
    "pzl_cover_diagnose": [c.c_int32, Reads("pzl_cover"), c.POINTER(c.c_void_p)],
    "pzl_cover_write": [c.c_int32, Reads("pzl_cover"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_cover_search": [c.c_int32, Reads("pzl_cover"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_cube_move_name": [c.c_char_p, c.c_int32],
    "pzl_cube_parse_moves": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(c.c_void_p)],
    "pzl_cube_apply": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_is_solved": [c.c_int32, c.c_int32],
    "pzl_cube_from_moves": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_from_stickers": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_from_text": [c.c_int32, c.c_char_p, c.c_size_t, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_find_layout": [c.c_int32, c.c_char_p, c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_cube_catalog_name": [c.c_char_p, c.c_size_t],
    "pzl_cube_from_catalog": [c.c_int32, c.c_char_p, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_to_stickers": [c.c_int32, c.c_int32, c.c_char_p, c.POINTER(c.c_void_p)],
    "pzl_cube_from_corners": [c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_to_corners": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_from_colours": [c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_double), c.POINTER(c.c_void_p)],
    "pzl_cube_compose": [c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_invert": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_reduce": [c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_write": [c.c_int32, c.c_int32, c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_cube_solve": [c.c_int32, c.c_int32, c.c_int32, c.c_int32, Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_new": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.c_int32, Makes("pzl_cube_graph"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_new_cancellable": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.c_int32, pzl_cancel_callback, c.c_void_p, Makes("pzl_cube_graph"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_copy": [c.c_int32, Reads("pzl_cube_graph"), Makes("pzl_cube_graph"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_free": [None, Changes("pzl_cube_graph")],
    "pzl_cube_graph_moves": [c.POINTER(c.c_int32), Reads("pzl_cube_graph"), c.POINTER(c.c_size_t)],
    "pzl_cube_graph_depths": [c.POINTER(c.c_int32), Reads("pzl_cube_graph"), c.POINTER(c.c_size_t)],
    "pzl_cube_graph_distance": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_neighbours": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_size_t), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_solve": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.c_int32, c.c_int32, Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_solve_batch": [c.c_int32, Reads("pzl_cube_graph"), c.POINTER(c.c_int32), c.c_size_t, c.c_int32, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_search": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.c_int32, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_solution_cube_face": [c.c_int32, Reads("pzl_solution"), c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_random": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.c_int32, c.POINTER(c.c_uint64), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_cube_graph_scramble": [c.c_int32, Reads("pzl_cube_graph"), c.POINTER(c.c_uint64), Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_cube_graph_each_state": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, pzl_cube_state_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_cube_graph_each_edge": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.c_int32, pzl_cube_edge_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_cube_graph_write_edges": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, c.c_int32, c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_cube_graph_write_depths": [c.c_int32, Reads("pzl_cube_graph"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_pack_search_designs": [c.c_int32, Reads("pzl_pack"), c.c_size_t, c.c_int32, c.POINTER(c.c_size_t), c.c_size_t, c.POINTER(c.c_int32), c.c_size_t, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_pack_search_subsets": [c.c_int32, Reads("pzl_pack"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_pack_from_solution": [c.c_int32, Reads("pzl_solution"), Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_set_group": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.c_int32, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_pack_piece_group_copies": [c.c_size_t, Reads("pzl_pack"), c.c_size_t, c.c_int32],
    "pzl_pack_set_weight": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_piece_weight": [c.c_int32, Reads("pzl_pack"), c.c_size_t],
    "pzl_pack_from_assembly": [c.c_int32, c.c_char_p, c.c_size_t, c.c_size_t, c.c_size_t, Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_search_disassembly": [c.c_int32, Reads("pzl_pack"), c.POINTER(c.c_int32), c.c_size_t, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_grid_name": [c.c_char_p, c.c_int32],
    "pzl_latin_candidates": [c.c_int32, Reads("pzl_latin"), c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_search_hint": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_new": [c.c_int32, c.c_size_t, c.POINTER(c.c_int32), Makes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_from_text": [c.c_int32, c.c_char_p, c.c_size_t, c.c_int32, Makes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_note": [c.c_char_p, Reads("pzl_latin"), c.c_size_t, c.POINTER(c.c_int32)],
    "pzl_latin_from_catalog": [c.c_int32, c.c_char_p, Makes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_catalog_name": [c.c_char_p, c.c_size_t],
    "pzl_latin_copy": [c.c_int32, Reads("pzl_latin"), Makes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_free": [None, Changes("pzl_latin")],
    "pzl_latin_set_given": [c.c_int32, Changes("pzl_latin"), c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_latin_set_allowed": [c.c_int32, Changes("pzl_latin"), c.c_size_t, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_set_symbol_names": [c.c_int32, Changes("pzl_latin"), c.POINTER(c.c_char_p), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_set_origin": [c.c_int32, Changes("pzl_latin"), c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_latin_add_regions": [c.c_int32, Changes("pzl_latin"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_add_layout": [c.c_int32, Changes("pzl_latin"), c.c_char_p, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_add_boxes": [c.c_int32, Changes("pzl_latin"), c.c_size_t, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_add_diagonals": [c.c_int32, Changes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_add_base": [c.c_int32, Changes("pzl_latin"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_add_special": [c.c_int32, Changes("pzl_latin"), c.c_size_t, c.c_int32, c.c_int32, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_order": [c.c_size_t, Reads("pzl_latin")],
    "pzl_latin_givens": [c.POINTER(c.c_int32), Reads("pzl_latin"), c.POINTER(c.c_size_t)],
    "pzl_latin_regions": [c.POINTER(c.c_int32), Reads("pzl_latin"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_latin_allowed": [c.POINTER(c.c_uint64), Reads("pzl_latin"), c.POINTER(c.c_size_t)],
    "pzl_latin_base": [c.c_int32, Reads("pzl_latin")],
    "pzl_latin_specials": [c.POINTER(c.c_int32), Reads("pzl_latin"), c.POINTER(c.c_size_t)],
    "pzl_latin_symbol_name": [c.c_char_p, Reads("pzl_latin"), c.c_int32],
    "pzl_latin_check": [c.c_int32, Reads("pzl_latin"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_latin_diagnose": [c.c_int32, Reads("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_latin_write": [c.c_int32, Reads("pzl_latin"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_latin_search": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_search_best": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_search_first": [c.c_int32, Reads("pzl_latin"), c.c_size_t, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_search_longest": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_batch_new": [c.c_int32, Reads("pzl_latin"), Makes("pzl_latin_batch"), c.POINTER(c.c_void_p)],
    "pzl_latin_batch_free": [None, Changes("pzl_latin_batch")],
    "pzl_latin_batch_set": [c.c_int32, Changes("pzl_latin_batch"), c.c_int32, c.c_int64, c.POINTER(c.c_void_p)],
    "pzl_latin_batch_solve": [c.c_int32, Reads("pzl_latin_batch"), c.POINTER(c.c_int32), c.POINTER(c.c_uint64), c.c_size_t, c.POINTER(c.c_uint64), c.POINTER(c.c_int32), pzl_progress_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_latin_batch_generate": [c.c_int32, Reads("pzl_latin_batch"), c.c_int32, c.c_uint64, c.c_size_t, c.POINTER(c.c_int32), pzl_progress_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_latin_reader_new": [c.c_int32, c.c_int32, Makes("pzl_latin_reader"), c.POINTER(c.c_void_p)],
    "pzl_latin_reader_free": [None, Changes("pzl_latin_reader")],
    "pzl_latin_reader_feed": [c.c_int32, Changes("pzl_latin_reader"), c.c_char_p, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_latin_reader_next": [c.c_int32, Changes("pzl_latin_reader"), Makes("pzl_latin"), c.POINTER(c.c_void_p)],
    "pzl_pack_new": [c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.c_size_t, Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_new_on_grid": [c.c_int32, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.c_size_t, Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_grid": [c.c_int32, Reads("pzl_pack")],
    "pzl_pack_from_text": [c.c_int32, c.c_char_p, c.c_size_t, c.c_size_t, Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_from_catalog": [c.c_int32, c.c_char_p, Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_catalog_name": [c.c_char_p, c.c_size_t],
    "pzl_pack_copy": [c.c_int32, Reads("pzl_pack"), Makes("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_free": [None, Changes("pzl_pack")],
    "pzl_pack_add_piece": [c.c_int32, Changes("pzl_pack"), c.c_char_p, c.POINTER(c.c_int32), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_pack_add_set": [c.c_int32, Changes("pzl_pack"), c.c_int32, c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_set_copies": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.c_size_t, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_pack_set_freedom": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_set_optional": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_set_max_holes": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_pack_set_colour_fit": [c.c_int32, Changes("pzl_pack"), c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_set_colour_turns": [c.c_int32, Changes("pzl_pack"), c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_pack_colour_turns": [c.c_int32, Reads("pzl_pack")],
    "pzl_pack_set_name": [c.c_int32, Changes("pzl_pack"), c.c_char_p, c.POINTER(c.c_void_p)],
    "pzl_pack_add_placed": [c.c_int32, Changes("pzl_pack"), c.c_size_t, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_pack_remove_placed": [c.c_int32, Changes("pzl_pack"), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_pack_clear_placed": [None, Changes("pzl_pack")],
    "pzl_pack_name": [c.c_char_p, Reads("pzl_pack")],
    "pzl_pack_target": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.POINTER(c.c_size_t)],
    "pzl_pack_target_optional": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.POINTER(c.c_size_t)],
    "pzl_pack_target_colours": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.POINTER(c.c_size_t)],
    "pzl_pack_placed": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.POINTER(c.c_size_t)],
    "pzl_pack_max_holes": [c.c_size_t, Reads("pzl_pack")],
    "pzl_pack_colour_fit": [c.c_int32, Reads("pzl_pack"), c.c_int32, c.c_int32],
    "pzl_pack_piece_count": [c.c_size_t, Reads("pzl_pack")],
    "pzl_pack_find_piece": [c.c_int32, Reads("pzl_pack"), c.c_char_p, c.POINTER(c.c_size_t), c.POINTER(c.c_void_p)],
    "pzl_pack_piece_name": [c.c_char_p, Reads("pzl_pack"), c.c_size_t],
    "pzl_pack_piece_cells": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_pack_piece_colours": [c.POINTER(c.c_int32), Reads("pzl_pack"), c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_pack_piece_min_copies": [c.c_size_t, Reads("pzl_pack"), c.c_size_t],
    "pzl_pack_piece_max_copies": [c.c_size_t, Reads("pzl_pack"), c.c_size_t],
    "pzl_pack_piece_freedom": [c.c_int32, Reads("pzl_pack"), c.c_size_t],
    "pzl_pack_search": [c.c_int32, Reads("pzl_pack"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_solution_piece_cells": [c.c_int32, Reads("pzl_solution"), c.c_size_t, c.c_size_t, c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_size_t), c.POINTER(c.c_void_p)],
    "pzl_solution_colours": [c.POINTER(c.c_int32), Reads("pzl_solution"), c.POINTER(c.c_size_t)],
    "pzl_pack_diagnose": [c.c_int32, Reads("pzl_pack"), c.POINTER(c.c_void_p)],
    "pzl_pack_write": [c.c_int32, Reads("pzl_pack"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_pack_write_xmpuzzle": [c.c_int32, Reads("pzl_pack"), c.POINTER(c.c_int32), c.c_size_t, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_pack_write_solutions": [c.c_int32, Reads("pzl_pack"), c.POINTER(c.c_void_p), c.c_size_t, c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_search_set": [c.c_int32, Changes("pzl_search"), c.c_int32, c.c_int64, c.POINTER(c.c_void_p)],
    "pzl_search_set_real": [c.c_int32, Changes("pzl_search"), c.c_int32, c.c_double, c.POINTER(c.c_void_p)],
    "pzl_search_get": [c.c_int32, Reads("pzl_search"), c.c_int32, c.POINTER(c.c_int64), c.POINTER(c.c_void_p)],
    "pzl_search_get_real": [c.c_int32, Reads("pzl_search"), c.c_int32, c.POINTER(c.c_double), c.POINTER(c.c_void_p)],
    "pzl_search_each": [c.c_int32, Changes("pzl_search"), pzl_solution_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_search_next": [c.c_int32, Changes("pzl_search"), c.c_uint64, c.POINTER(c.c_void_p), c.POINTER(c.c_void_p)],
    "pzl_search_count": [c.c_int32, Changes("pzl_search"), c.c_uint64, c.POINTER(c.c_uint64), c.POINTER(c.c_void_p)],
    "pzl_search_total": [c.c_char_p, Changes("pzl_search")],
    "pzl_search_estimate": [c.c_int32, Changes("pzl_search"), c.c_double, c.POINTER(c.c_void_p)],
    "pzl_search_on_progress": [c.c_int32, Changes("pzl_search"), pzl_progress_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_search_cancel": [None, Changes("pzl_search")],
    "pzl_search_uncancel": [None, Changes("pzl_search")],
    "pzl_search_save": [c.c_int32, Changes("pzl_search"), pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_search_resume": [c.c_int32, Changes("pzl_search"), c.c_char_p, c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_search_reset": [c.c_int32, Changes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_search_take_shard": [c.c_int32, Changes("pzl_search"), c.c_int64, c.POINTER(c.c_void_p)],
    "pzl_search_free": [None, Changes("pzl_search")],
    "pzl_snake_new": [c.c_int32, c.POINTER(c.c_int32), c.c_size_t, Makes("pzl_snake"), c.POINTER(c.c_void_p)],
    "pzl_snake_from_text": [c.c_int32, c.c_char_p, c.c_size_t, Makes("pzl_snake"), c.POINTER(c.c_void_p)],
    "pzl_snake_from_catalog": [c.c_int32, c.c_char_p, Makes("pzl_snake"), c.POINTER(c.c_void_p)],
    "pzl_snake_catalog_name": [c.c_char_p, c.c_size_t],
    "pzl_snake_copy": [c.c_int32, Reads("pzl_snake"), Makes("pzl_snake"), c.POINTER(c.c_void_p)],
    "pzl_snake_read_text": [c.c_int32, Changes("pzl_snake"), c.c_char_p, c.c_size_t, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_snake_set_box": [c.c_int32, Changes("pzl_snake"), c.c_int32, c.c_int32, c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_snake_set_target": [c.c_int32, Changes("pzl_snake"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_snake_set_rules": [c.c_int32, Changes("pzl_snake"), c.c_int32, c.POINTER(c.c_void_p)],
    "pzl_snake_set_start": [c.c_int32, Changes("pzl_snake"), c.POINTER(c.c_int32), c.POINTER(c.c_void_p)],
    "pzl_snake_set_first_runs": [c.c_int32, Changes("pzl_snake"), c.POINTER(c.c_int32), c.c_size_t, c.POINTER(c.c_void_p)],
    "pzl_snake_joints": [c.POINTER(c.c_int32), Reads("pzl_snake"), c.POINTER(c.c_size_t)],
    "pzl_snake_target": [c.POINTER(c.c_int32), Reads("pzl_snake"), c.POINTER(c.c_size_t)],
    "pzl_snake_get_rules": [c.c_int32, Reads("pzl_snake")],
    "pzl_snake_start": [c.POINTER(c.c_int32), Reads("pzl_snake")],
    "pzl_snake_first_runs": [c.POINTER(c.c_int32), Reads("pzl_snake"), c.POINTER(c.c_size_t)],
    "pzl_snake_diagnose": [c.c_int32, Reads("pzl_snake"), c.POINTER(c.c_void_p)],
    "pzl_snake_suggest": [c.c_int32, Reads("pzl_snake"), c.c_char_p, c.c_size_t, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_snake_search": [c.c_int32, Reads("pzl_snake"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_snake_search_census": [c.c_int32, Reads("pzl_snake"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_snake_trace": [c.c_int32, Reads("pzl_snake"), c.c_int32, pzl_snake_trace_callback, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_snake_write": [c.c_int32, Reads("pzl_snake"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_snake_write_chain": [c.c_int32, Reads("pzl_snake"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_snake_free": [None, Changes("pzl_snake")],
    "pzl_solution_family": [c.c_int32, Reads("pzl_solution")],
    "pzl_solution_values": [c.POINTER(c.c_int32), Reads("pzl_solution"), c.POINTER(c.c_size_t)],
    "pzl_solution_detail": [c.POINTER(c.c_int32), Reads("pzl_solution"), c.c_int32, c.c_size_t, c.POINTER(c.c_size_t)],
    "pzl_solution_write": [c.c_int32, Reads("pzl_solution"), c.c_int32, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_solution_copy": [c.c_int32, Reads("pzl_solution"), Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_solution_free": [None, Changes("pzl_solution")],
    "pzl_latin_search_transversals": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_search_mates": [c.c_int32, Reads("pzl_latin"), Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_search_canonical": [c.c_int32, Reads("pzl_latin"), c.c_int32, Makes("pzl_search"), c.POINTER(c.c_void_p)],
    "pzl_latin_mols": [c.c_int32, c.c_size_t, c.c_size_t, Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_latin_pair": [c.c_int32, c.c_size_t, Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_latin_random": [c.c_int32, c.c_size_t, c.c_uint64, Makes("pzl_solution"), c.POINTER(c.c_void_p)],
    "pzl_pack_write_stl": [c.c_int32, Reads("pzl_pack"), c.c_size_t, c.c_double, c.c_double, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_solution_write_stl": [c.c_int32, Reads("pzl_solution"), c.c_double, c.c_double, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_pack_write_styled": [c.c_int32, Reads("pzl_pack"), c.c_size_t, c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_double), c.c_size_t, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_solution_write_styled": [c.c_int32, Reads("pzl_solution"), c.c_int32, c.POINTER(c.c_int32), c.POINTER(c.c_double), c.c_size_t, pzl_sink, c.c_void_p, c.POINTER(c.c_void_p)],
    "pzl_pack_piece_overhangs": [c.c_size_t, Reads("pzl_pack"), c.c_size_t],
}
