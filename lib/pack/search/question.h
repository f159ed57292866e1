/* The search for a problem's packings. Its question is a `pzl_pack`. */
#ifndef PZI_PACK_SEARCH_QUESTION_H
#define PZI_PACK_SEARCH_QUESTION_H

#include "search/engine.h"

extern const pzi_question_kind pzi_pack_question;

#endif
