/* Buffered output to a sink. The first failure sticks, so callers write freely and check once,
 * with pzi_writer_finish(). Nothing here allocates or depends on the locale. */
#ifndef PZI_CORE_WRITER_H
#define PZI_CORE_WRITER_H

#include <libpuzzle/core.h>
#include <stdbool.h>

#include "core/error.h"

enum { PZI_WRITER_BUFFER = 4096 };

typedef struct pzi_writer {
    pzl_sink sink;
    void *user;
    bool failed; /* a long writer can give up early on this */
    size_t used;
    char buffer[PZI_WRITER_BUFFER];
} pzi_writer;

void pzi_writer_init(pzi_writer *writer, pzl_sink sink, void *user);
/* Flushes. Returns PZL_OK or PZL_ERROR_WRITE. */
pzl_status pzi_writer_finish(pzi_writer *writer, pzl_error **error);

void pzi_write_bytes(pzi_writer *writer, const char *bytes, size_t length);
void pzi_write(pzi_writer *writer, const char *text);
void pzi_write_char(pzi_writer *writer, char character);
void pzi_write_repeated(pzi_writer *writer, char character, size_t count);
void pzi_write_integer(pzi_writer *writer, int64_t value);
/* With at most `places` (to 9) decimals, and always a point, which %f does not promise. */
void pzi_write_real(pzi_writer *writer, double value, int places);
/* For less than PZI_WRITER_BUFFER bytes at a time; a user's text goes through the others. */
void pzi_writef(pzi_writer *writer, const char *format, ...) PZI_PRINTF(2, 3);

/* A user's text, kept as text. What the format cannot hold becomes U+FFFD. */
void pzi_write_json_string(pzi_writer *writer, const char *text); /* with its quotes */
void pzi_write_xml_text(pzi_writer *writer, const char *text);    /* also fit for an attribute */

/* [1,2,3] */
void pzi_write_json_integers(pzi_writer *writer, const int32_t *values, size_t count);

#endif
