/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-creature-format.h"
#include "paint/paper/muster-paper.h"

#include <time.h>

/* Every unit differs, so that no card is a copy of another. */
static MusterArmy *
make_army (guint n_units)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  GListModel *creatures = G_LIST_MODEL (bestiary);
  guint n_creatures = g_list_model_get_n_items (creatures);
  MusterArmy *army = muster_army_new ("The Great Host");

  for (guint i = 0; i < n_units; i++) {
    g_autoptr (MusterCreature) many = g_list_model_get_item (creatures, i % n_creatures);
    g_autoptr (MusterCreature) few = g_list_model_get_item (creatures, (i * 7 + 3) % n_creatures);
    g_autofree char *name = muster_creature_format_plural (many);
    g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (name);

    muster_unit_sheet_add_group (sheet, many, 20 + (int) i % 97);
    muster_unit_sheet_add_group (sheet, few, 1 + (int) i % 7);
    muster_army_add_unit (army, sheet, NULL);
  }
  return army;
}

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
measure (const char *label, guint n_units, const char *rules, MusterCardBacks backs,
         const char *target)
{
  g_autoptr (MusterArmy) army = make_army (n_units);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("cards-XXXXXX.pdf", &stream, NULL);
  g_autoptr (MusterSubject) subject = NULL;
  g_autoptr (MusterPaper) paper = NULL;
  g_autoptr (GError) error = NULL;
  MusterPaperOptions options;
  double start = get_seconds ();
  double laid_out;

  muster_paper_options_init (&options);
  options.rules = muster_rule_sets_find (rules, NULL);
  options.backs = backs;
  subject = muster_subject_new_for_army (army, muster_house_rules_get_default ());
  paper = muster_paper_new (subject, &options, NULL, &error);
  laid_out = get_seconds ();
  if (paper == NULL || !muster_paper_write_pdf (paper, file, NULL, &error))
    g_error ("%s", error->message);

  g_print ("%-42s %5.2f s of CPU (layout %.2f s, %u pages)%s\n", label, get_seconds () - start,
           laid_out - start, muster_paper_count_pages (paper), target);
  g_file_delete (file, NULL, NULL);
}

int
main (void)
{
  measure ("200 cards to PDF, Hit Dice, from cold", 200, "hit-dice", MUSTER_BACKS_NONE,
           "; target 1 s");
  measure ("200 cards to PDF, Battle Rating", 200, "battle-rating", MUSTER_BACKS_NONE,
           "; target 1 s");
  measure ("200 cards and their backs", 200, "hit-dice", MUSTER_BACKS_TWO_SIDED, "");
  measure ("2,000 cards", 2000, "hit-dice", MUSTER_BACKS_NONE, "");
  return 0;
}
