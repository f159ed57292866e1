/* expat, with limits, and with handlers that return a status. Only built with PZI_HAVE_EXPAT. */
#ifndef PZI_PACK_FORMATS_XML_H
#define PZI_PACK_FORMATS_XML_H

#include "core/text.h"

typedef struct pzi_xml pzi_xml;

/* `depth` is 0 for the root. An error without a position gets that of the element or text. */
typedef struct pzi_xml_handlers {
    pzl_status (*start)(void *user, const pzi_xml *xml, size_t depth, const char *name);
    pzl_status (*end)(void *user, size_t depth);
    pzl_status (*text)(void *user, pzi_span text); /* in UTF-8, a part at a time */
} pzi_xml_handlers;

/* Text that is not UTF-8 is read as Latin-1, which BurrTools writes without saying so. */
pzl_status pzi_xml_read(pzi_span text, const pzi_xml_handlers *handlers, void *user,
                        pzl_error **error);

/* An attribute of the element being started, or NULL. */
const char *pzi_xml_attribute(const pzi_xml *xml, const char *name);

#endif
