/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "base/muster-text.h"
#include "paint/paper/muster-paper.h"

static char *output;
static char *paper_size;
static char *rules;
static char *card_size;
static char *backs;
static GStrv names;
static gboolean save_ink;
static gboolean alike_once;
static gboolean tiled;
static gboolean bare_map;
static gboolean for_players;
static gboolean no_cut_marks;
static gboolean no_loss_boxes;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("output", 'o', &output,
                      N_ ("The file to write: a PDF, or pictures if it ends in .png"), N_ ("FILE")),
  MUSTER_TEXT_OPTION ("paper", 0, &paper_size, N_ ("The paper; the locale’s unless given"),
                      "a4|letter"),
  MUSTER_TEXT_OPTION ("rules", 0, &rules, N_ ("The rule set"), "battle-rating|hit-dice|both"),
  { "unit", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
    N_ ("Only this unit or hero; may be repeated"), N_ ("NAME") },
  MUSTER_TEXT_OPTION ("card-size", 0, &card_size, N_ ("The size of the cards"), "poker|large"),
  MUSTER_TEXT_OPTION ("backs", 0, &backs, N_ ("Backs with the rules in brief"),
                      "none|two-sided|fold"),
  MUSTER_FLAG_OPTION ("save-ink", &save_ink, N_ ("Dark lines on bare paper")),
  MUSTER_FLAG_OPTION ("no-cut-marks", &no_cut_marks, N_ ("Leave out the cut marks")),
  MUSTER_FLAG_OPTION ("no-loss-boxes", &no_loss_boxes, N_ ("Leave out the boxes for losses")),
  MUSTER_FLAG_OPTION ("alike-once", &alike_once,
                      N_ ("One card for units that differ only in name")),
  MUSTER_FLAG_OPTION ("tiled", &tiled, N_ ("The map at one inch a hex, over several pages")),
  MUSTER_FLAG_OPTION ("bare-map", &bare_map, N_ ("The map without the units")),
  MUSTER_FLAG_OPTION ("for-players", &for_players,
                      N_ ("Leave out what is hidden from the players")),
  G_OPTION_ENTRY_NULL,
};

static gboolean
check_names (GError **error)
{
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (!muster_text_check (names[i], strlen (names[i]), error))
      return FALSE;

  return TRUE;
}

static gboolean
read_options (const char *kind, MusterPaperOptions *paper, GError **error)
{
  muster_paper_options_init (paper);
  paper->save_ink = save_ink;
  paper->cut_marks = !no_cut_marks;
  paper->loss_boxes = !no_loss_boxes;
  paper->alike_once = alike_once;
  paper->tiled = tiled;
  paper->bare_map = bare_map;
  paper->for_players = for_players;
  paper->names = (const char *const *) names;
  paper->every_rule_set = g_strcmp0 (rules, "both") == 0;

  return muster_option_enum ("print", kind, MUSTER_TYPE_PAPER_KIND, (int *) &paper->kind, error) &&
         muster_option_enum ("--paper", paper_size, MUSTER_TYPE_PAPER_SIZE, (int *) &paper->size,
                             error) &&
         muster_option_enum ("--card-size", card_size, MUSTER_TYPE_CARD_SIZE,
                             (int *) &paper->card_size, error) &&
         muster_option_enum ("--backs", backs, MUSTER_TYPE_CARD_BACKS, (int *) &paper->backs,
                             error) &&
         (paper->every_rule_set || muster_option_rules (rules, &paper->rules, error)) &&
         check_names (error);
}

/* A battle in the library keeps its picture beside it. Without one, the terrain is drawn. */
static MusterPicture *
load_picture (const MusterCall *call, const MusterDocument *document)
{
  const char *hash = muster_battle_get_backdrop (document->battle)->hash;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  MusterPicture *picture;

  if (hash == NULL)
    return NULL;

  bytes = document->picture != NULL ? g_bytes_ref (document->picture)
                                    : muster_library_load_picture (call->library, hash, &error);
  picture = bytes != NULL ? muster_picture_new (bytes, &error) : NULL;
  if (error != NULL)
    g_printerr (_ ("%s: warning: %s\n"), call->arguments[1], error->message);
  return picture;
}

static MusterSubject *
load_subject (const MusterCall *call, MusterPaperKind kind, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load (call, call->arguments[1], error);
  g_autoptr (MusterPicture) picture = NULL;

  if (document == NULL)
    return NULL;
  if (document->army != NULL)
    return muster_subject_new_for_army (document->army,
                                        muster_library_get_house_rules (call->library));

  if (kind == MUSTER_PAPER_MAP || kind == MUSTER_PAPER_REPORT)
    picture = load_picture (call, document);
  return muster_subject_new_for_battle (document->battle, picture);
}

static gboolean
write_paper (MusterPaper *paper, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (output);

  if (muster_path_has_suffix (output, ".png"))
    return muster_paper_write_png (paper, file, NULL, error) > 0;
  return muster_paper_write_pdf (paper, file, NULL, error);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterSubject) subject = NULL;
  g_autoptr (MusterPaper) paper = NULL;
  MusterPaperOptions wanted;

  if (!read_options (call->arguments[0], &wanted, error) ||
      !muster_call_check_output (call, output, error) ||
      (subject = load_subject (call, wanted.kind, error)) == NULL ||
      (paper = muster_paper_new (subject, &wanted, NULL, error)) == NULL ||
      !write_paper (paper, error))
    return FALSE;

  muster_call_report_file (call, output);
  return TRUE;
}

const MusterCommand muster_print_command = {
  .name = "print",
  .parameters = N_ ("cards|roster|map|tokens|report FILE -o OUT.pdf"),
  .summary = N_ ("Write cards, a roster, tokens, the map or a report"),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
