/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: from 0 up to 1, always the same for the same arguments and unrelated for any others */
static inline double
muster_noise_at (int x, int y, guint32 seed)
{
  guint32 bits = (guint32) x * 0x9e3779b1U + (guint32) y * 0x85ebca77U + seed * 0xc2b2ae3dU;

  bits = (bits ^ bits >> 16) * 0x7feb352dU;
  bits = (bits ^ bits >> 15) * 0x846ca68bU;
  return (bits ^ bits >> 16) / 4294967296.0;
}

/* Returns: the same at whole coordinates, and a gentle slope between them */
static inline double
muster_noise_smooth (double x, double y, guint32 seed)
{
  int left = (int) x - (x < 0);
  int top = (int) y - (y < 0);
  double across = (x - left) * (x - left) * (3 - 2 * (x - left));
  double down = (y - top) * (y - top) * (3 - 2 * (y - top));
  double upper = muster_noise_at (left, top, seed) * (1 - across) +
                 muster_noise_at (left + 1, top, seed) * across;
  double lower = muster_noise_at (left, top + 1, seed) * (1 - across) +
                 muster_noise_at (left + 1, top + 1, seed) * across;

  return upper * (1 - down) + lower * down;
}

G_END_DECLS
