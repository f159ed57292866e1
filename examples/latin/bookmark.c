/* Puzzles and rules are hashed as numbers, so the way that a file is typed or read plays no part.
 */
#include "latin/bookmark.h"

#include <string.h>

#include "common/options.h"
#include "common/system.h"
#include "latin/load.h"

static const char title[] = "libpuzzle puzzles 1";

static uint64_t hash_text(uint64_t hash, const char *text) {
    return cli_hash(hash, text, strlen(text) + 1);
}

/* Symbols and regions fit 16 bits. */
static uint64_t hash_numbers(uint64_t hash, const int32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash =
            cli_hash(hash, (const char[]){(char)numbers[i], (char)((uint32_t)numbers[i] >> 8)}, 2);
    return hash_text(hash, "");
}

uint64_t latin_hash_puzzle(uint64_t hash, const pzl_latin *latin) {
    size_t cells = 0;
    const int32_t *givens = pzl_latin_givens(latin, &cells);
    for (int32_t symbol = 0; pzl_latin_symbol_name(latin, symbol); symbol++)
        hash = hash_text(hash, pzl_latin_symbol_name(latin, symbol));
    const uint64_t *allowed = pzl_latin_allowed(latin, NULL);
    for (size_t cell = 0; allowed && cell < cells; cell++)
        for (int shift = 0; shift < 64; shift += 8)
            hash = cli_hash(hash, &(const char){(char)(allowed[cell] >> shift)}, 1);
    return hash_numbers(hash, givens, cells);
}

static uint64_t hash_question(const cli *app, const pzl_latin *rules) {
    uint64_t hash = hash_text(CLI_EMPTY_HASH, app->command->name);
    hash = hash_text(hash, cli_symmetry_names[cli_choice(app, "symmetry", cli_symmetry_names, 0)]);
    hash = hash_text(hash, cli_text(app, "diagonals") ? "diagonals" : "");
    hash = latin_hash_puzzle(hash, rules);
    size_t cells = 0;
    for (size_t layer = 0; pzl_latin_regions(rules, layer, NULL); layer++) {
        const int32_t *regions = pzl_latin_regions(rules, layer, &cells);
        hash = hash_numbers(hash, regions, cells);
    }
    return hash;
}

void latin_bookmark_init(latin_bookmark *self, cli *app, const pzl_latin *rules) {
    *self = (latin_bookmark){.figures[BOOKMARK_QUESTION] = hash_question(app, rules),
                             .file = cli_saved_file_for(app, &self->listing),
                             .listing.format = cli_format(app)};
}

void latin_bookmark_read(latin_bookmark *self, const char *bytes, size_t length) {
    const cli *app = self->file.app;
    const char *path = self->file.path;
    const uint64_t question = self->figures[BOOKMARK_QUESTION];
    if (strncmp(bytes, title, strlen(title)) != 0)
        cli_fail(app, "%s is cut off, or is no checkpoint of a file of many puzzles", path);
    if (cli_read_figures(bytes, title, self->figures, BOOKMARK_FIGURES) != length)
        cli_fail(app, "%s is cut off or damaged", path);
    if (self->figures[BOOKMARK_QUESTION] != question)
        cli_fail(app, "%s was saved with another command, other rules or other options", path);
}

static pzl_status write_figures(void *figures, FILE *file) {
    cli_write_figures(file, title, figures, BOOKMARK_FIGURES);
    return ferror(file) ? PZL_ERROR_WRITE : PZL_OK;
}

void latin_bookmark_save(latin_bookmark *self) {
    if (self->file.path) cli_saved_file_save(&self->file, write_figures, self->figures);
    self->saved_at = system_clock();
}

void latin_bookmark_save_if_due(latin_bookmark *self) {
    if (system_clock() >= self->saved_at + self->file.interval) latin_bookmark_save(self);
}
