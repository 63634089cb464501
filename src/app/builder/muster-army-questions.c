/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-army-questions.h"

#include "app/builder/muster-form-parts.h"
#include "app/muster-dialogs.h"
#include "army/muster-army-edit.h"
#include "army/muster-member.h"
#include "files/muster-file.h"
#include "import/muster-roster.h"

#include <glib/gi18n.h>

/* What an open question is about. Questions are modal, so its parent keeps just the last. */
typedef struct {
  GtkWidget *parent;
  GtkWidget *field; /* that holds the answer */
  MusterArmy *army;
  MusterUnit *unit;
  MusterLibrary *library;
  GPtrArray *members;
  GPtrArray *choices; /* (element-type GObject): what the field's items stand for */
  char separator;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_object (&errand->field);
  g_clear_object (&errand->army);
  g_clear_object (&errand->unit);
  g_clear_object (&errand->library);
  g_clear_pointer (&errand->members, g_ptr_array_unref);
  g_clear_pointer (&errand->choices, g_ptr_array_unref);
  g_free (errand);
}

static Errand *
errand_new (GtkWidget *parent, MusterArmy *army)
{
  Errand *errand = g_new0 (Errand, 1);

  errand->parent = parent;
  errand->army = g_object_ref (army);
  g_object_set_data_full (G_OBJECT (parent), "muster-errand", errand, errand_free);
  return errand;
}

static void
ask (Errand *errand, MusterQuestion *question, MusterAnswerFunc answered)
{
  errand->field = g_object_ref (question->extra);
  muster_ask (errand->parent, question, answered, errand);
}

/* Returns: (transfer floating): a drop-down of the names of the errand's choices */
static GtkWidget *
chooser_new (const Errand *errand, const char *label, const char *last)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *chooser = NULL;

  for (guint i = 0; i < errand->choices->len; i++) {
    char *name = NULL;

    g_object_get (errand->choices->pdata[i], "name", &name, NULL);
    gtk_string_list_take (names, name);
  }
  if (last != NULL)
    gtk_string_list_append (names, last);

  chooser = gtk_drop_down_new (
      G_LIST_MODEL (names), gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  gtk_drop_down_set_enable_search (GTK_DROP_DOWN (chooser), errand->choices->len > 10);
  muster_set_accessible_label (chooser, "%s", label);
  return chooser;
}

/* Returns: (transfer none) (nullable): NULL for the item after the choices */
static gpointer
get_choice (const Errand *errand)
{
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (errand->field));

  return position < errand->choices->len ? errand->choices->pdata[position] : NULL;
}

static void
split (gboolean agreed, gpointer data)
{
  const Errand *errand = data;
  GtkSpinButton *parts = GTK_SPIN_BUTTON (errand->field);
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (parts);
  if (!muster_army_split (errand->army, errand->unit, gtk_spin_button_get_value_as_int (parts),
                          &error))
    muster_show_message (errand->parent, _ ("Cannot Split the Unit"), error->message);
}

static void
agree (GtkWidget *field)
{
  gtk_widget_activate_default (field);
}

void
muster_ask_split (GtkWidget *parent, MusterArmy *army, MusterUnit *unit)
{
  Errand *errand = errand_new (parent, army);
  g_autofree char *heading = g_strdup_printf (_ ("Split “%s”"), muster_member_get_name (unit));
  MusterQuestion question = {
    .heading = heading,
    .body = _ ("Into how many units? Each group is shared out evenly."),
    .extra = gtk_spin_button_new_with_range (2, muster_army_get_most_parts (army, unit), 1),
    .verb = _ ("_Split"),
  };

  errand->unit = g_object_ref (unit);
  muster_set_accessible_label (question.extra, "%s", _ ("Units to split into"));
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (question.extra)), "activate",
                    G_CALLBACK (agree), NULL);
  ask (errand, &question, split);
}

static void
merge (gboolean agreed, gpointer data)
{
  const Errand *errand = data;
  g_autoptr (GError) error = NULL;

  if (!muster_army_merge (errand->army, errand->unit, get_choice (errand), &error))
    muster_show_message (errand->parent, _ ("Cannot Merge the Units"), error->message);
}

void
muster_ask_merge (GtkWidget *parent, MusterArmy *army, MusterUnit *unit)
{
  Errand *errand = errand_new (parent, army);
  guint position = muster_army_get_position (army, unit);
  g_autofree char *heading = g_strdup_printf (_ ("Merge Into “%s”"), muster_member_get_name (unit));
  MusterQuestion question = {
    .heading = heading,
    .body = _ ("The other unit’s troops and heroes join this one, which keeps its own morale."),
    .verb = _ ("_Merge"),
  };

  errand->unit = g_object_ref (unit);
  errand->choices = muster_members_list (muster_army_get_units (army));
  g_ptr_array_remove_index (errand->choices, position);
  question.extra = chooser_new (errand, _ ("Other unit"), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (question.extra),
                              MIN (position, errand->choices->len - 1));
  ask (errand, &question, merge);
}

static MusterLibraryItem *
add_new_army (MusterLibrary *library)
{
  g_autoptr (MusterArmy) army = muster_army_new (_ ("Unnamed Army"));

  return muster_library_add_army (library, army);
}

static void
tell_copied (GtkWidget *parent, MusterLibraryItem *item)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Copied to “%s”"), muster_library_item_get_name (item));
  AdwToast *toast = muster_toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Show"));
  adw_toast_set_action_name (toast, "win.show-item");
  adw_toast_set_action_target (toast, "s", muster_library_item_get_id (item));
  muster_toast_show (parent, toast);
}

static gboolean
copy_to_item (GPtrArray *members, MusterLibraryItem *item, GError **error)
{
  /* With its history in place first, the other army can undo this. */
  return muster_library_item_open (item, error) &&
         muster_army_copy_in (muster_army_history_get_army (muster_get_item_history (item)),
                              members, error);
}

static void
copy (gboolean agreed, gpointer data)
{
  const Errand *errand = data;
  MusterLibraryItem *item = get_choice (errand);
  g_autoptr (GError) error = NULL;

  if (item == NULL)
    item = add_new_army (errand->library);
  if (copy_to_item (errand->members, item, &error))
    tell_copied (errand->parent, item);
  else
    muster_show_message (errand->parent, _ ("Cannot Copy to That Army"), error->message);
}

static GPtrArray *
list_other_armies (MusterLibrary *library, MusterLibraryItem *own)
{
  GPtrArray *armies = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);

    if (item != own && muster_library_item_get_kind (item) == MUSTER_ITEM_ARMY &&
        muster_library_item_get_damage (item) == NULL)
      g_ptr_array_add (armies, g_steal_pointer (&item));
  }
  return armies;
}

void
muster_ask_copy (GtkWidget *parent, MusterLibrary *library, MusterLibraryItem *from,
                 GPtrArray *members)
{
  Errand *errand = errand_new (parent, muster_library_item_get_army (from));
  MusterQuestion question = { .heading = _ ("Copy to Which Army?"), .verb = _ ("_Copy") };

  errand->library = g_object_ref (library);
  errand->members = g_ptr_array_ref (members);
  errand->choices = list_other_armies (library, from);
  question.extra = chooser_new (errand, _ ("Army to copy to"), _ ("A new army"));
  ask (errand, &question, copy);
}

static void
export_roster (GFile **files, guint n_files, gpointer data)
{
  const Errand *errand = data;
  const char *path = g_file_peek_path (files[0]);
  g_autoptr (GBytes) roster = muster_roster_write (errand->army, errand->separator);
  g_autoptr (GError) error = NULL;

  if (path != NULL && muster_file_write (path, roster, &error))
    muster_toast (errand->parent, "%s",
                  _ ("Roster exported. It leaves out heroes, notes and creatures’ figures."));
  else
    muster_show_message (errand->parent, _ ("Cannot Export the Roster"),
                         error != NULL ? error->message : _ ("Choose a folder on this computer."));
}

void
muster_ask_export_roster (GtkWidget *parent, MusterArmy *army, char separator)
{
  Errand *errand = errand_new (parent, army);
  const char *suffix = separator == '\t' ? "tsv" : "csv";
  g_autofree char *name = g_strconcat (muster_army_get_name (army), ".", suffix, NULL);
  const MusterFileRequest request = {
    MUSTER_CHOOSE_SAVE, _ ("Export Roster"), name, _ ("Rosters"), suffix,
  };

  errand->separator = separator;
  muster_choose_files (parent, &request, export_roster, errand);
}
