/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "base/muster-enum.h"
#include "base/muster-error.h"
#include "files/muster-file.h"
#include "rules/muster-rule-sets.h"

gboolean
muster_refuse_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
muster_refuse_input (GError **error, const char *message)
{
  g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, message);
  return FALSE;
}

gboolean
muster_path_has_suffix (const char *path, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, suffix);
}

static gboolean
check_option (const char *name, const GError *fault, GError **error)
{
  return fault == NULL || muster_refuse_usage (error, "%s: %s", name, fault->message);
}

gboolean
muster_option_number (const char *name, const char *text, guint64 min, guint64 max, guint64 *value,
                      GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (text != NULL)
    g_ascii_string_to_unsigned (text, 10, min, max, value, &fault);
  return check_option (name, fault, error);
}

gboolean
muster_option_enum (const char *name, const char *text, GType type, int *value, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (text != NULL)
    muster_enum_from_nick (type, text, value, &fault);
  return check_option (name, fault, error);
}

gboolean
muster_option_rules (const char *text, MusterRules **value, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (text != NULL)
    *value = muster_rule_sets_find (text, &fault);
  return check_option ("--rules", fault, error);
}

gboolean
muster_option_seed (const char *text, guint64 *seed, GError **error)
{
  *seed = g_random_int ();
  return muster_option_number ("--seed", text, 0, G_MAXUINT64, seed, error);
}

/* Whether a die can show a face is for the roller to say. */
static gboolean
read_faces (const char *text, GArray *typed, GError **error)
{
  g_auto (GStrv) faces = g_strsplit (text, ",", -1);
  g_autoptr (GError) fault = NULL;

  for (guint i = 0; faces[i] != NULL && fault == NULL; i++) {
    MusterTyped face = { 0 };

    g_ascii_string_to_signed (g_strstrip (faces[i]), 10, G_MININT64, G_MAXINT64, &face.value,
                              &fault);
    g_array_append_val (typed, face);
  }

  return check_option ("--dice", fault, error);
}

GArray *
muster_option_roller (const char *dice, const char *seed, MusterRoller *roller, GError **error)
{
  g_autoptr (GArray) typed = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
  guint64 number;

  if (!muster_option_seed (seed, &number, error) ||
      (dice != NULL && !read_faces (dice, typed, error)))
    return NULL;

  if (dice != NULL)
    muster_roller_init_typed (roller, (const MusterTyped *) (gpointer) typed->data, typed->len);
  else
    muster_roller_init_seeded (roller, number);
  return g_steal_pointer (&typed);
}

/* Returns: (nullable): what is the same for all the names of a file that exists */
static char *
identify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

gboolean
muster_call_check_output (const MusterCall *self, const char *output, GError **error)
{
  g_autofree char *output_id = NULL;

  if (output == NULL || *output == '\0')
    return muster_refuse_usage (error, _ ("Name the file to write with -o"));

  output_id = identify (output);
  for (guint i = 0; output_id != NULL && self->arguments[i] != NULL; i++) {
    g_autofree char *id = identify (self->arguments[i]);

    if (g_strcmp0 (id, output_id) == 0)
      return muster_refuse_usage (
          error, _ ("-o would replace %s, which is being read. Name another file."),
          self->arguments[i]);
  }

  return TRUE;
}

static void
print_warnings (MusterDocument *document, const char *path)
{
  if (document->warnings == NULL)
    return;

  for (guint i = 0; i < document->warnings->len; i++)
    g_printerr (_ ("%s: warning: %s\n"), path, (const char *) document->warnings->pdata[i]);
  g_ptr_array_set_size (document->warnings, 0);
}

MusterDocument *
muster_call_load (const MusterCall *self, const char *path, GError **error)
{
  MusterDocument *document =
      muster_document_load (path, muster_library_get_bestiary (self->library), error);

  if (document != NULL)
    print_warnings (document, path);
  return document;
}

static gpointer
refuse_kind (const char *path, const char *message, GError **error)
{
  muster_refuse_input (error, message);
  muster_file_prefix_error (error, path);
  return NULL;
}

MusterDocument *
muster_call_load_battle (const MusterCall *self, const char *path, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load (self, path, error);

  if (document != NULL && document->battle == NULL)
    return refuse_kind (path, _ ("This is an army. Make a battle of it with: muster-cli new"),
                        error);
  return g_steal_pointer (&document);
}

MusterArmy *
muster_call_load_army (const MusterCall *self, const char *path, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load (self, path, error);

  if (document == NULL)
    return NULL;
  if (document->army == NULL)
    return refuse_kind (path, _ ("This is a battle. Give an army or a roster."), error);
  return g_object_ref (document->army);
}

gboolean
muster_call_save (MusterDocument *document, const char *path, GError **error)
{
  if (!muster_document_save (document, path, error))
    return FALSE;

  print_warnings (document, path);
  return TRUE;
}

void
muster_call_report_file (const MusterCall *self, const char *path)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);

  if (self->json == NULL) {
    g_print (_ ("Wrote %s\n"), name);
    return;
  }

  muster_json_begin_object (self->json, NULL);
  muster_json_put_string (self->json, "file", name);
  muster_json_end (self->json);
}

MusterDice *
muster_call_parse_dice (const MusterCall *self, GError **error)
{
  g_autofree char *text = g_strjoinv (" ", self->arguments);

  return muster_dice_parse (text, error);
}
