/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MUSTER_ERROR (muster_error_quark ())

/* Faults in what a user gave us. Each message says what is wrong, where, and what to do. */
typedef enum {
  MUSTER_ERROR_INVALID,   /* malformed, or out of range */
  MUSTER_ERROR_LIMIT,     /* past one of muster-limits.h */
  MUSTER_ERROR_NOT_FOUND, /* a name that matches nothing */
  MUSTER_ERROR_AMBIGUOUS, /* a name or value that could mean two things */
  MUSTER_ERROR_TOO_NEW,   /* a file from a later Muster */
} MusterError;

GQuark muster_error_quark (void);

G_END_DECLS
