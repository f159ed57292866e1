/* From the command line to a command, and the help that describes them. */
#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/output.h"

enum { HELP_COLUMN = 28, FIRST_OPTION_CODE = 256 };

static const cli_option shared_options[] = {
    {"symmetry", "KIND", "what counts as the same: none, rotation, full, symbols"},
    {"threads", "N", "use N threads (default: one for each core)"},
    {"shard", "I/N", "search only part I of N, counting from 0"},
    {"limit", "N", "stop after N solutions"},
    {"timeout", "S", "stop after S seconds"},
    {"memory", "MIB", "keep the search's tables under MIB mebibytes"},
    {"kernel", "NAME", "auto, portable, avx2 or avx512"},
    {"seed", "N", "seed for anything random"},
    {"format", "NAME", "text, ansi, json, svg, or another that suits the result"},
    {"output", "FILE", "write the result to FILE, whose extension may set the format"},
    {"stats", NULL, "report nodes, time and memory on standard error"},
    {"help", NULL, "show this help"},
    {"version", NULL, "show the library's version and features"},
};
enum { SHARED_OPTIONS = sizeof shared_options / sizeof *shared_options };

/* The shared options and then the program's own; NULL past the end. */
static const cli_option *option_at(const cli_program *program, size_t index) {
    if (index < SHARED_OPTIONS) return &shared_options[index];
    const cli_option *own = program->options ? &program->options[index - SHARED_OPTIONS] : NULL;
    return own && own->name ? own : NULL;
}

const char *cli_text(const cli *app, const char *option) {
    for (size_t i = 0; option_at(app->program, i); i++)
        if (strcmp(option_at(app->program, i)->name, option) == 0) return app->option_values[i];
    return NULL;
}

static bool is_listed(const char *names, const char *name) {
    for (size_t length = 0; *names; names += length + (names[length] == ' ')) {
        length = strcspn(names, " ");
        if (length == strlen(name) && strncmp(names, name, length) == 0) return true;
    }
    return false;
}

static bool takes(const cli_command *command, const char *option) {
    return is_listed("threads kernel output help version ", option) ||
           is_listed(command->options, option);
}

void cli_refuse(const cli *app, const char *options, const char *why) {
    const cli_option *option = NULL;
    for (size_t i = 0; (option = option_at(app->program, i)); i++)
        if (app->option_values[i] && is_listed(options, option->name))
            cli_fail(app, "--%s %s", option->name, why);
}

static void refuse_other_options(const cli *app, const cli_command *command) {
    const cli_option *option = NULL;
    for (size_t i = 0; (option = option_at(app->program, i)); i++)
        if (app->option_values[i] && !takes(command, option->name))
            cli_fail(app, "%s takes no --%s; see %s %s --help", command->name, option->name,
                     app->program->name, command->name);
}

/* Such as a Sudoku whose first cell is a hole. An option has a letter after one or two dashes. */
static bool is_dashed_argument(const char *word) {
    if (!word || word[0] != '-' || strlen(word) <= 2) return false;
    return !isalpha((unsigned char)word[word[1] == '-' ? 2 : 1]);
}

static void parse_options(cli *app, int argc, char **argv) {
    struct option table[CLI_MAX_OPTIONS + 1] = {0};
    for (int i = 0; option_at(app->program, i); i++) {
        const cli_option *option = option_at(app->program, i);
        table[i] = (struct option){option->name, option->argument ? required_argument : no_argument,
                                   NULL, FIRST_OPTION_CODE + i};
    }
    argv[0] = (char *)app->program->name; /* for getopt's own messages */
    for (int code = 0; (code = getopt_long(argc, argv, "", table, NULL)) != -1;) {
        if (code < FIRST_OPTION_CODE &&
            (is_dashed_argument(argv[optind - 1]) || is_dashed_argument(argv[optind])))
            cli_fail(app, "put an argument that starts with a dash last, after --");
        if (code < FIRST_OPTION_CODE) cli_fail(app, "see %s --help", app->program->name);
        app->option_values[code - FIRST_OPTION_CODE] = optarg ? optarg : "";
    }
    app->arguments = argv + optind;
    app->argument_count = argc - optind;
}

static void print_help_row(const char *prefix, const char *name, const char *argument,
                           const char *help) {
    const bool takes_one = argument && *argument;
    int width = printf("  %s%s%s%s", prefix, name, takes_one ? " " : "", takes_one ? argument : "");
    if (width > HELP_COLUMN - 2) width = printf("\n") - 1;
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static int list_catalog(cli *app) {
    for (size_t i = 0; app->program->catalog_name(i); i++)
        cli_print(app, "%s\n", app->program->catalog_name(i));
    return CLI_DONE;
}

static const cli_command catalog_command = {"catalog",    "", 0, 0, "list the built-in puzzles",
                                            list_catalog, ""};

static void print_option(const cli_program *program, const cli_command *only,
                         const cli_option *option) {
    bool taken = only && takes(only, option->name);
    for (const cli_command *command = program->commands; !only && command->name; command++)
        taken = taken || takes(command, option->name);
    if (taken) print_help_row("--", option->name, option->argument, option->help);
}

static void print_commands(const cli_program *program) {
    printf("Usage: %s COMMAND [ARGUMENT]... [OPTION]...\n%s\n\nCommands:\n", program->name,
           program->summary);
    for (const cli_command *command = program->commands; command->name; command++)
        print_help_row("", command->name, command->arguments, command->help);
    if (program->catalog_name) print_help_row("", catalog_command.name, NULL, catalog_command.help);
    printf("\nCOMMAND --help shows the options that one command takes.\n");
}

/* Describes `only` that command, or all if it is NULL. */
static int print_help(const cli_program *program, const cli_command *only) {
    if (only)
        printf("Usage: %s %s %s%s[OPTION]...\n  %s\n", program->name, only->name, only->arguments,
               *only->arguments ? " " : "", only->help);
    else
        print_commands(program);
    printf("\nOptions:\n");
    for (const cli_option *option = program->options; option && option->name; option++)
        print_option(program, only, option);
    for (size_t i = 0; i < SHARED_OPTIONS; i++) print_option(program, only, &shared_options[i]);
    if (program->notes) printf("\n%s\n", program->notes);
    printf(
        "\nExit status: 0 done, 1 there is no solution, 2 bad input or a failure, 3 cut short.\n");
    return CLI_DONE;
}

static int print_version(const cli_program *program) {
    static const char *const features[] = {NULL, "expat", "zlib", "cadical", "avx2", "avx512"};
    const int version = pzl_version();
    printf("%s (libpuzzle) %d.%d.%d\nFeatures:", program->name, version / 10000,
           version / 100 % 100, version % 100);
    for (pzl_feature feature = PZL_FEATURE_EXPAT; feature <= PZL_FEATURE_AVX512; feature++)
        printf(" %c%s", pzl_has_feature(feature) ? '+' : '-', features[feature]);
    printf("\n");
    return CLI_DONE;
}

static const cli_command *find_command(const cli *app, const char *name) {
    const cli_program *program = app->program;
    for (const cli_command *command = program->commands; command->name; command++)
        if (strcmp(command->name, name) == 0) return command;
    if (program->catalog_name && strcmp(catalog_command.name, name) == 0) return &catalog_command;
    cli_fail(app, "\"%s\" is not a command; see %s --help", name, program->name);
}

/* Without --format, the extension of --output stands for it. */
static void infer_format(cli *app) {
    static const char *const formats[][2] = {
        {".json", "json"},     {".jsonl", "json"},        {".svg", "svg"},
        {".stl", "stl"},       {".xmpuzzle", "xmpuzzle"}, {".cnf", "dimacs"},
        {".dimacs", "dimacs"}, {".dot", "dot"},           {".gv", "dot"}};
    const char *path = cli_text(app, "output");
    const char *extension = path ? strrchr(path, '.') : NULL;
    if (!extension || cli_text(app, "format")) return;
    size_t option = 0;
    while (strcmp(shared_options[option].name, "format") != 0) option++;
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++)
        if (strcasecmp(extension, formats[i][0]) == 0) app->option_values[option] = formats[i][1];
}

/* Returns the one argument that is left, for free(). */
static char *join_arguments(cli *app) {
    size_t size = 1;
    for (int i = 0; i < app->argument_count; i++) {
        /* The shell takes the primes out of R' U' F, and leaves two words. */
        if (strchr(app->arguments[i], ' '))
            cli_fail(app, "put all the words in one pair of double quotes");
        size += strlen(app->arguments[i]) + 1;
    }
    char *joined = malloc(size);
    if (!joined) cli_fail(app, "out of memory");
    char *end = joined;
    for (int i = 0; i < app->argument_count; i++)
        end = stpcpy(stpcpy(end, i ? " " : ""), app->arguments[i]);
    app->argument_count = 1;
    return app->arguments[0] = joined;
}

static int run_command(cli *app) {
    const char *program_name = app->program->name;
    const cli_command *command = app->program->commands;
    if (app->argument_count > 0) {
        command = find_command(app, *app->arguments++);
        app->argument_count--;
    } else if (command[1].name) { /* a sole command need not be named */
        cli_fail(app, "give a command; see %s --help", program_name);
    }
    refuse_other_options(app, command);
    const bool joins = command->max_arguments == CLI_JOINED;
    if (app->argument_count < command->min_arguments ||
        (!joins && app->argument_count > command->max_arguments))
        cli_fail(app, "usage: %s %s %s", program_name, command->name, command->arguments);
    if (takes(command, "format")) infer_format(app);
    char *joined = joins && app->argument_count > 1 ? join_arguments(app) : NULL;
    cli_open_output(app);
    const int status = command->run(app);
    free(joined);
    return status;
}

int cli_main(const cli_program *program, int argc, char **argv) {
    cli app = {.program = program};
    parse_options(&app, argc, argv);
    int status = CLI_DONE;
    if (cli_text(&app, "help"))
        status =
            print_help(program, app.argument_count ? find_command(&app, *app.arguments) : NULL);
    else if (cli_text(&app, "version"))
        status = print_version(program);
    else
        status = run_command(&app);
    /* A partial list or batch is worth keeping; an empty file in place of a result is not. */
    cli_close_output(&app, status == CLI_DONE || ftell(stdout) > 0);
    pzl_error_free(app.error);
    return status;
}
