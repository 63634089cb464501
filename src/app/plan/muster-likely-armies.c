/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-likely-armies.h"

#include "battle/muster-setup.h"

#include <glib/gstdio.h>

#define MAX_WEIGHED 12 /* armies that are opened */
#define SAME_MOMENT 2  /* seconds within which files came together, as the examples do */

typedef struct {
  MusterLibraryItem *item;
  gint64 changed;
  gint64 weight;
} Candidate;

/* An army that has no file yet is the newest of all. */
static gint64
get_changed (MusterLibraryItem *item)
{
  GStatBuf status;

  if (g_stat (muster_library_item_get_path (item), &status) != 0)
    return g_get_real_time () / G_USEC_PER_SEC;
  return status.st_mtime;
}

static gint64
weigh (MusterLibraryItem *item, MusterRules *rules)
{
  MusterArmy *army = muster_library_item_get_army (item);
  g_autoptr (MusterState) state =
      army != NULL ? muster_state_new_for_army (rules, muster_house_rules_get_default (), army)
                   : NULL;
  gint64 weight = 0;

  /* The 1 gives some weight to a unit of no strength. */
  for (guint id = 0; state != NULL && id < state->n_pieces; id++)
    weight += state->pieces[id].strength + 1;
  return weight;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  if (a->changed != b->changed)
    return a->changed > b->changed ? -1 : 1;
  return (a->weight < b->weight) - (a->weight > b->weight);
}

/* Returns: (element-type Candidate): not yet weighed */
static GArray *
list_newest (GListModel *armies)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < g_list_model_get_n_items (armies); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (armies, i);
    Candidate candidate = { item, get_changed (item) };

    g_array_append_val (candidates, candidate);
  }
  g_array_sort (candidates, compare_candidates);
  return g_array_set_size (candidates, MIN (candidates->len, MAX_WEIGHED));
}

GPtrArray *
muster_likely_armies_list (GListModel *armies, MusterRules *rules)
{
  g_autoptr (GArray) candidates = list_newest (armies);
  GPtrArray *likely = g_ptr_array_new_with_free_func (g_object_unref);
  gint64 lead_weight = 0;

  for (guint i = 0; i < candidates->len; i++) {
    Candidate *each = &g_array_index (candidates, Candidate, i);

    each->weight = weigh (each->item, rules);
    if (i > 0 && each[-1].changed - each->changed <= SAME_MOMENT)
      each->changed = each[-1].changed;
  }
  g_array_sort (candidates, compare_candidates);

  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *each = &g_array_index (candidates, Candidate, i);
    gboolean leads = likely->len < 2 && each->weight > lead_weight;

    if (each->weight > 0)
      g_ptr_array_insert (likely, leads ? 0 : -1, g_object_ref (each->item));
    lead_weight = MAX (lead_weight, each->weight);
  }
  return likely;
}
