/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-draft.h"
#include "paint/paper/muster-flow.h"

G_BEGIN_DECLS

/* Pages of running text, under a banner and with numbered feet. */

/* Starts a page under the subject's name, and sets up @flow to fill it and those after it. */
void muster_folio_begin (MusterDraft *draft, MusterFlow *flow, int side, const char *subtitle);

/* A large heading in the flow's colour, kept with at least @following points of what is next. */
void muster_folio_add_title (MusterFlow *flow, const char *title, double following);

/* Writes along the foot of @page, below @top, abridging @left if need be. */
void muster_folio_add_foot (MusterFace *page, double margin, double top, const char *left,
                            const char *right);

/* Numbers all the pages. */
void muster_folio_end (MusterDraft *draft);

G_END_DECLS
