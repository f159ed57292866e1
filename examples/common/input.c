/* Finding and reading the puzzle that an argument names. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/cli.h"

/* Above every reader's own limit, so that an endless input ends. */
enum { MOST_BYTES = 64 << 20 };

bool cli_in_catalog_of(const cli *app, const char *(*catalog_name)(size_t), const char *name) {
    size_t i = 0;
    while (catalog_name(i) && strcasecmp(catalog_name(i), name) != 0) i++;
    if (!catalog_name(i)) return false;
    if (cli_is_file(name)) cli_note(app, "using the catalogue; for the file, write ./%s", name);
    return true;
}

bool cli_in_catalog(const cli *app, const char *name) {
    return cli_in_catalog_of(app, app->program->catalog_name, name);
}

bool cli_is_file(const char *path) { return strcmp(path, "-") == 0 || access(path, F_OK) == 0; }

char *cli_read(cli *app, const char *path, size_t *length) {
    const bool piped = strcmp(path, "-") == 0;
    app->source = piped ? "standard input" : path;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file && errno == ENOENT && app->program->catalog_name)
        cli_fail(app, "%s: no such file, and not a name that `%s catalog` lists", path,
                 app->program->name);
    /* Only the pages that are read into take up memory. */
    char *text = file ? malloc(MOST_BYTES + 1) : NULL;
    if (!text) cli_fail(app, "%s: %s", app->source, strerror(errno));
    *length = fread(text, 1, MOST_BYTES + 1, file);
    if (ferror(file)) cli_fail(app, "%s: %s", app->source, strerror(errno));
    if (*length > MOST_BYTES) cli_fail(app, "%s: over %d MiB", app->source, MOST_BYTES >> 20);
    if (!piped) fclose(file);
    text[*length] = '\0';
    char *fitted = realloc(text, *length + 1);
    return fitted ? fitted : text;
}
