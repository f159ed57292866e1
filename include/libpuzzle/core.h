/**
 * @file
 * Versions, statuses, errors and output: what every other header builds on.
 *
 * These rules hold for the whole library.
 * - A function that can fail returns a #pzl_status and takes a `pzl_error **` last.
 * - Constructors copy their input and leave `*out` NULL when they fail. A setter that fails
 *   changes nothing.
 * - Every `_free` accepts NULL, and handles can be freed in any order.
 * - Text comes in as UTF-8, by pointer and length. Names are NUL-terminated.
 * - The library never prints, exits or installs a signal handler, and has no mutable global state.
 * - Every name is part of release 1.0 unless it is marked as later.
 */
#ifndef PZL_CORE_H
#define PZL_CORE_H

#include <stddef.h>
#include <stdint.h>

/** Marks a function that the shared library exports. A DLL has a list of them instead. */
#if defined(__GNUC__) && !defined(_WIN32)
#define PZL_API __attribute__((visibility("default")))
#else
#define PZL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define PZL_VERSION_MAJOR 1 /**< Major release of these headers. */
#define PZL_VERSION_MINOR 1 /**< Minor release of these headers. */
#define PZL_VERSION_PATCH 0 /**< Patch release of these headers. */
/** The release of these headers as one number, to compare with pzl_version(). */
#define PZL_VERSION (PZL_VERSION_MAJOR * 10000 + PZL_VERSION_MINOR * 100 + PZL_VERSION_PATCH)

/** @return The release of the running library, in the form of #PZL_VERSION. */
PZL_API int32_t pzl_version(void);

/** A part of the library that a build or a CPU may lack. The functions exist either way. */
typedef int32_t pzl_feature;
#define PZL_FEATURE_EXPAT 1   /**< Reading BurrTools files. */
#define PZL_FEATURE_ZLIB 2    /**< Reading gzipped files. */
#define PZL_FEATURE_CADICAL 3 /**< Clause learning, for finding one solution. */
#define PZL_FEATURE_AVX2 4    /**< The AVX2 kernels, on this CPU. */
#define PZL_FEATURE_AVX512 5  /**< The AVX-512 kernels, on this CPU. */

/**
 * @param feature A `PZL_FEATURE_` value.
 * @return 1 if the feature can be used, 0 if it cannot or is unknown to this release.
 */
PZL_API int32_t pzl_has_feature(pzl_feature feature);

/**
 * @return How many threads "one a core" means: the cores that this process may run on, or on Linux
 *         its control group's CPU quota, rounded up, if that is less. At least 1.
 * @since 1.1
 */
PZL_API int32_t pzl_core_count(void);

/** How a call ended. Negative is an error; positive says why a search or a listing returned. */
typedef int32_t pzl_status;
#define PZL_OK 0                   /**< Done. */
#define PZL_SOLUTION 1             /**< Here is a solution; more may follow. */
#define PZL_EXHAUSTED 2            /**< Everything has been seen: the total is whole. */
#define PZL_BUDGET_SPENT 3         /**< This call's work budget ran out. */
#define PZL_STOPPED 4              /**< A callback asked to stop. */
#define PZL_CANCELLED 5            /**< By pzl_search_cancel(), or a #pzl_cancel_callback. */
#define PZL_LIMIT_REACHED 6        /**< A limit on solutions, nodes, time or memory was met. */
#define PZL_GOAL_MET 7             /**< There are as many solutions as the #pzl_goal asks for. */
#define PZL_ERROR_ARGUMENT (-1)    /**< A NULL pointer, unknown key or value out of range. */
#define PZL_ERROR_INPUT (-2)       /**< Text or data that describes no puzzle. */
#define PZL_ERROR_AMBIGUOUS (-3)   /**< Input that can be read in more than one way. */
#define PZL_ERROR_TOO_LARGE (-4)   /**< Input past a documented limit. */
#define PZL_ERROR_NOT_FOUND (-5)   /**< No catalogue entry, problem or piece of that name. */
#define PZL_ERROR_UNSUPPORTED (-6) /**< A format, grid or feature that is not available. */
#define PZL_ERROR_STATE (-7)       /**< The handle cannot take this call now. */
#define PZL_ERROR_OVERFLOW (-8)    /**< The result does not fit the type or array given. */
#define PZL_ERROR_MEMORY (-9)      /**< An allocation failed. */
#define PZL_ERROR_SYSTEM (-10)     /**< The system refused a thread. */
#define PZL_ERROR_WRITE (-11)      /**< A sink reported a failure. */
#define PZL_ERROR_IMPOSSIBLE (-12) /**< What was asked for cannot exist; the message says why. */

/**
 * @param status Any status.
 * @return A few words for it, such as "limit reached". Never NULL; valid for good.
 */
PZL_API const char *pzl_status_name(pzl_status status);

/**
 * The cause of a failure. Immutable, so threads may share it.
 *
 * Pass the address of a `pzl_error *` that starts as NULL, or pass NULL to do without. A call
 * that fails stores a new error there and frees the one that it replaces; a call that succeeds
 * leaves it alone. One pzl_error_free() at the end is therefore enough for a run of calls.
 */
typedef struct pzl_error pzl_error;

/**
 * @param error An error, or NULL.
 * @return The status that the failed call returned, or #PZL_OK for NULL.
 */
PZL_API pzl_status pzl_error_status(const pzl_error *error);

/**
 * @param error An error, or NULL.
 * @return A sentence that names the cause, without the position; "" for NULL. It lives as long as
 *         the error.
 */
PZL_API const char *pzl_error_message(const pzl_error *error);

/**
 * @param error An error, or NULL.
 * @return The line of the input at fault, from 1, or 0 if there is none.
 */
PZL_API size_t pzl_error_line(const pzl_error *error);

/**
 * @param error An error, or NULL.
 * @return The character at fault within that line, from 1, or 0 if there is none.
 */
PZL_API size_t pzl_error_column(const pzl_error *error);

/**
 * Frees an error.
 * @param error An error, or NULL.
 */
PZL_API void pzl_error_free(pzl_error *error);

/**
 * Takes the output of a writer, a piece at a time, on the calling thread.
 * @param user The pointer that was given to the writer.
 * @param bytes The next bytes; not NUL-terminated, and valid only during the call.
 * @param length How many there are.
 * @return 0 to go on. Anything else ends the writer with #PZL_ERROR_WRITE.
 */
typedef int32_t (*pzl_sink)(void *user, const char *bytes, size_t length);

/**
 * Lets the caller cancel long work that is no search. It is asked on the calling thread, at least
 * every 50 ms and often far more, so it should only read a flag or a clock. It must leave alone the
 * handles that the call was given.
 * @param user The pointer that was given with the callback.
 * @return 0 to go on. Anything else ends the call with #PZL_CANCELLED, and nothing made or changed.
 * @since 1.1
 */
typedef int32_t (*pzl_cancel_callback)(void *user);

/** What a writer produces. A format that does not suit the object is #PZL_ERROR_UNSUPPORTED. */
typedef int32_t pzl_format;
#define PZL_FORMAT_TEXT 0     /**< Plain text for people. A problem's text can be read back. */
#define PZL_FORMAT_ANSI 1     /**< The same text with colours for a terminal. */
#define PZL_FORMAT_JSON 2     /**< One JSON object on one line. */
#define PZL_FORMAT_SVG 3      /**< A picture. */
#define PZL_FORMAT_STL 4      /**< Solids for printing. */
#define PZL_FORMAT_XMPUZZLE 5 /**< A BurrTools file. */
#define PZL_FORMAT_DIMACS 6   /**< A formula for a SAT solver. */
#define PZL_FORMAT_DOT 7      /**< A graph for Graphviz. */
#define PZL_FORMAT_EDGES 8    /**< A graph as one edge a line. */
#define PZL_FORMAT_GLTF 9     /**< An animated scene, as glTF 2.0 in one file. @since 1.1 */
#define PZL_FORMAT_DLX 10     /**< An exact-cover problem in Knuth's format. @since 1.1 */

#ifdef __cplusplus
}
#endif
#endif
