/* Results and messages. A result file is written beside its place and renamed at the end, so that
 * a failure never destroys what was there. */
#include "common/output.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *final_path;
static char *draft_path;
static int write_error; /* errno of the first write that failed */

static void note(const cli *app, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

static void note(const cli *app, const char *format, va_list arguments) {
    if (fflush(stdout) != 0 && !write_error) write_error = errno;
    fprintf(stderr, "%s: ", app->program->name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void cli_note(const cli *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    note(app, format, arguments);
    va_end(arguments);
}

void cli_fail(const cli *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    note(app, format, arguments);
    va_end(arguments);
    if (draft_path) unlink(draft_path);
    exit(CLI_BAD_INPUT);
}

static _Noreturn void fail_to_write(const cli *app, int cause) {
    const char *path = cli_text(app, "output");
    cli_fail(app, "cannot write %s: %s", path ? path : "the output", strerror(cause));
}

pzl_status cli_check(const cli *app, pzl_status status) {
    if (status >= 0) return status;
    if (status == PZL_ERROR_WRITE && write_error) fail_to_write(app, write_error);
    const size_t line = pzl_error_line(app->error);
    const size_t column = pzl_error_column(app->error);
    char position[64] = "";
    if (line && column)
        snprintf(position, sizeof position, "line %zu, column %zu: ", line, column);
    else if (line || column)
        snprintf(position, sizeof position, "%s %zu: ", line ? "line" : "column", line + column);
    const bool name_source = app->source && status != PZL_ERROR_ARGUMENT;
    cli_fail(app, "%s%s%s%s", name_source ? app->source : "", name_source ? ": " : "", position,
             app->error ? pzl_error_message(app->error) : pzl_status_name(status));
}

int32_t cli_sink(void *app, const char *bytes, size_t length) {
    (void)app;
    if (fwrite(bytes, 1, length, stdout) < length && !write_error) write_error = errno;
    return write_error;
}

void cli_print(cli *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int written = vprintf(format, arguments);
    va_end(arguments);
    if (written < 0) fail_to_write(app, errno);
}

static void drop_draft_and_die(int signal_number) {
    unlink(draft_path);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void open_draft(const cli *app, const char *path, const struct stat *existing) {
    /* Through a symbolic link, it is the file behind it that gets replaced. */
    final_path = existing ? realpath(path, NULL) : strdup(path);
    char *name = NULL;
    if (!final_path || asprintf(&name, "%s.XXXXXX", final_path) < 0) fail_to_write(app, errno);
    const int draft = mkstemp(name);
    if (draft < 0) fail_to_write(app, errno);
    draft_path = name;
    signal(SIGINT, drop_draft_and_die);
    signal(SIGTERM, drop_draft_and_die);

    const mode_t mask = umask(0);
    umask(mask);
    const mode_t mode = existing ? existing->st_mode & 0777 : 0666 & ~mask;
    if (fchmod(draft, mode) != 0 || dup2(draft, STDOUT_FILENO) < 0) fail_to_write(app, errno);
    close(draft);
}

void cli_open_output(const cli *app) {
    /* Past a file size limit, a write should fail rather than kill. */
    signal(SIGXFSZ, SIG_IGN);
    const char *path = cli_text(app, "output");
    if (!path || strcmp(path, "-") == 0 || app->program->leaves_output) return;
    struct stat existing;
    const bool exists = stat(path, &existing) == 0;
    if (exists && access(path, W_OK) != 0) fail_to_write(app, errno);
    if (!exists || S_ISREG(existing.st_mode))
        open_draft(app, path, exists ? &existing : NULL);
    else if (!freopen(path, "w", stdout))
        fail_to_write(app, errno);
}

void cli_close_output(const cli *app, bool keep) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_to_write(app, write_error ? write_error : errno);
    if (!draft_path) return;
    if (!keep)
        unlink(draft_path);
    else if (fsync(STDOUT_FILENO) != 0 || rename(draft_path, final_path) != 0)
        fail_to_write(app, errno);
}
