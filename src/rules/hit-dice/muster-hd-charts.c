/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hit-dice/muster-hd-private.h"

static const MusterHdColumn melee[] = {
  { 0, 0, 100 },  { 3, 1, 150 },   { 4, 2, 200 },   { 6, 3, 300 },   { 8, 4, 400 },
  { 10, 5, 500 }, { 20, 6, 1000 }, { 30, 7, 1500 }, { 40, 8, 2000 },
};

static const MusterHdColumn ranged[] = {
  { 0, 0, 100, -5 }, { 11, 0, 100, -3 }, { 21, 0, 100 },  { 51, 0, 200 },
  { 101, 0, 300 },   { 201, 0, 400 },    { 501, 0, 500 },
};

const MusterHdColumn *
muster_hd_get_melee_chart (guint *n_columns)
{
  *n_columns = G_N_ELEMENTS (melee);
  return melee;
}

const MusterHdColumn *
muster_hd_get_ranged_chart (guint *n_columns)
{
  *n_columns = G_N_ELEMENTS (ranged);
  return ranged;
}

/* Returns: the highest column that @above / @below reaches */
static const MusterHdColumn *
find_column (const MusterHdColumn *chart, guint n_columns, gint64 above, gint64 below)
{
  guint reached = 0;

  while (reached + 1 < n_columns && above >= chart[reached + 1].from * below)
    reached++;
  return &chart[reached];
}

const MusterHdColumn *
muster_hd_find_melee_column (int attackers, int defenders)
{
  return find_column (melee, G_N_ELEMENTS (melee), 2 * (gint64) attackers, defenders);
}

const MusterHdColumn *
muster_hd_find_ranged_column (int attackers)
{
  return find_column (ranged, G_N_ELEMENTS (ranged), attackers, 1);
}
