/* What the example programs share: the command line, input, output and running a search.
 * A function that meets a fault prints it and exits, so callers check nothing. */
#ifndef EXAMPLES_CLI_H
#define EXAMPLES_CLI_H

#include <libpuzzle/puzzle.h>
#include <stdbool.h>
#include <stdio.h>

#if defined(__MINGW32__) && !defined(__clang__) /* where plain `printf` means Microsoft's */
#define CLI_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define CLI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

enum { CLI_DONE = 0, CLI_NO_SOLUTION = 1, CLI_BAD_INPUT = 2, CLI_CUT_SHORT = 3 };
enum { CLI_MAX_OPTIONS = 64 };
/* As a command's max_arguments: any number of words, which are joined into one argument. */
enum { CLI_JOINED = -1 };

typedef struct cli cli;

typedef struct cli_option {
    const char *name;     /* without the dashes */
    const char *argument; /* its name in the help; NULL for a switch */
    const char *help;
} cli_option;

typedef struct cli_command {
    const char *name;
    const char *arguments; /* as the help shows them */
    int min_arguments;
    int max_arguments;
    const char *help;
    int (*run)(cli *app); /* returns the exit status */
    /* The options that it acts on besides --output, each followed by a space. One that takes only
     * some of a set of words names them, as in "format=text,json ". */
    const char *options;
    /* Those that it accepts to no effect, as release 1.0 did. They get a note, and no help.
     * So do --threads and --kernel wherever they are not in `options`. */
    const char *ignored;
} cli_command;

/* For those lists: what any search takes, what one that is run takes, and what one that counts or
 * lists takes. In a shard or under a limit, a verdict such as "no solution" would be false. */
#define CLI_ANY_SEARCH "timeout memory stats "
#define CLI_SEARCH CLI_ANY_SEARCH "threads "
#define CLI_CHECKPOINT "checkpoint checkpoint-every "
#define CLI_ENUMERATE CLI_SEARCH CLI_CHECKPOINT "limit shard "
#define CLI_ESTIMATE CLI_ANY_SEARCH "seed " CLI_TEXT_OR_JSON
#define CLI_TEXT_OR_JSON "format=text,ansi,json "
#define CLI_TEXT_JSON_OR_SVG "format=text,ansi,json,svg "

/* Both lists end with a zeroed entry. */
typedef struct cli_program {
    const char *name;
    const char *summary;
    const char *notes; /* ends the help; may be NULL */
    const cli_command *commands;
    const cli_option *options;                 /* besides the shared ones */
    const char *(*catalog_name)(size_t index); /* gives the program a `catalog` command */
    pzl_symmetry default_symmetry;
    bool leaves_output; /* another process writes the --output file and the notes */
} cli_program;

struct cli {
    const cli_program *program;
    const cli_command *command;
    char **arguments; /* those after the command */
    int argument_count;
    pzl_error *error;   /* pass its address to the library */
    const char *source; /* the input being read, to put before an error's position; or NULL */
    bool found_none;    /* the last search ran to its end, and has no solution */
    bool met_limit;     /* what cut the work short was --limit, so the result is as asked for */
    bool keeps_order;   /* search on one thread, where the order of solutions repeats */
    const char *option_values[CLI_MAX_OPTIONS];
};

/* The command line */
int cli_main(const cli_program *program, int argc, char **argv);
/* NULL if the option was not given; "" for a switch that was. */
const char *cli_text(const cli *app, const char *option);
/* Fails with "--OPTION `why`" if any of the options, listed as a command's are, was given. */
void cli_refuse(const cli *app, const char *options, const char *why);
/* As cli_refuse(), but only notes "--OPTION has no effect `when`". */
void cli_ignore(const cli *app, const char *options, const char *when);
int64_t cli_integer(const cli *app, const char *option, int64_t otherwise);
double cli_real(const cli *app, const char *option, double otherwise);
/* The option's place in `choices`, which end with NULL. */
int cli_choice(const cli *app, const char *option, const char *const *choices, int otherwise);
/* `what` names the text in a message. */
int64_t cli_parse_integer(const cli *app, const char *what, const char *text, int64_t min,
                          int64_t max);
/* Reads sizes such as 3x4x5 and returns how many there were, from 2 to `capacity`. */
size_t cli_parse_sizes(const cli *app, const char *what, const char *text, int32_t *sizes,
                       size_t capacity);
/* What --format asks for. Without it: text, in colour on a terminal unless NO_COLOR is set. */
pzl_format cli_format(const cli *app);

/* Messages, input and output */
void cli_note(const cli *app, const char *format, ...) CLI_PRINTF(2, 3);
_Noreturn void cli_fail(const cli *app, const char *format, ...) CLI_PRINTF(2, 3);
/* Exits with app->error's message if `status` is an error; otherwise returns it. */
pzl_status cli_check(const cli *app, pzl_status status);
/* A catalogue name wins over a file of that name, with a note. */
bool cli_in_catalog(const cli *app, const char *name);
bool cli_in_catalog_of(const cli *app, const char *(*catalog_name)(size_t), const char *name);
/* True for "-" and for the path of something that exists. */
bool cli_is_file(const char *path);
/* Every input is opened by one of these two, which refuse a file that is also the output. Both
 * take "-" for standard input. The first is for a file that is answered as it is read. */
FILE *cli_open_stream(const cli *app, const char *path);
/* A whole file with a NUL added, for free(). Sets app->source. */
char *cli_read(cli *app, const char *path, size_t *length);
/* Results go to standard output, or to the --output file once all has gone well. */
int32_t cli_sink(void *app, const char *bytes, size_t length);
void cli_print(cli *app, const char *format, ...) CLI_PRINTF(2, 3);
void cli_flush(const cli *app);

/* Searching. Each command applies the shared options, frees the search and gives the exit status.
 */
int cli_count(cli *app, pzl_search *search);
int cli_solve(cli *app, pzl_search *search);
int cli_list(cli *app, pzl_search *search);
int cli_unique(cli *app, pzl_search *search);
int cli_estimate(cli *app, pzl_search *search);
/* As cli_list(), but the solutions go to a callback. If that stops the search, it is done.
 * What the callback keeps could not be saved, so --checkpoint is refused. */
int cli_each(cli *app, pzl_search *search, pzl_solution_callback callback, void *user);
/* As cli_each(), for solutions that are written together at the end. After a --checkpoint the
 * callback gets those of the earlier runs too. */
int cli_gather(cli *app, pzl_search *search, pzl_solution_callback callback, void *user);
/* Whether to write what was gathered, which a run that is to be resumed leaves to the last one. */
bool cli_writes_gathered(const cli *app, int exit_status);
/* --threads, which is 0 for all cores unless given. */
int64_t cli_threads(const cli *app);

/* Sets the shared options on a search. */
void cli_configure(cli *app, pzl_search *search);
/* Runs a search that is configured and watched, under --checkpoint if that is given. Solutions go
 * to the callback; without one they are counted. */
pzl_status cli_run(cli *app, pzl_search *search, pzl_solution_callback callback, void *user);
/* --timeout, or 0 for none. */
double cli_timeout(const cli *app);

/* Long work that is no search. Once it has begun, Ctrl-C and --timeout ask it to stop. */
void cli_begin_task(const cli *app);
/* The same for Ctrl-C alone, around one call. */
void cli_catch_interrupt(bool catches);
bool cli_must_stop(void);
/* Says that the result is partial and why, and gives the exit status. */
int cli_cut_short(cli *app);

#endif
