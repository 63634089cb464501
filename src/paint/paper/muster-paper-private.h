/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper.h"

G_BEGIN_DECLS

struct _MusterPaper {
  MusterSubject *subject; /* which the faces borrow from */
  char *title;
  GPtrArray *pages;    /* (element-type MusterFace): at least one */
  GPtrArray *pictures; /* (element-type MusterFace): the same */
  double pixels_per_inch;
};

G_END_DECLS
