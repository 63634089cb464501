/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-shortcuts.h"

#include "app/muster-dialog.h"

#include <glib/gi18n.h>

typedef struct {
  const char *title;
  const char *keys; /* accelerators, between spaces; NULL for the heading of a group */
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("Library") },
  { N_ ("New army"), "<Control>n" },
  { N_ ("New battle"), "<Control>b" },
  { N_ ("Open a file"), "<Control>o" },
  { N_ ("Export a copy"), "<Control><Shift>s" },
  { N_ ("Rename"), "F2" },
  { N_ ("Search the library"), "<Control>l" },
  { N_ ("Show or hide the library"), "F9" },

  { N_ ("General") },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },
  { N_ ("Paste a stat block"), "<Control>v" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Help"), "F1" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Army") },
  { N_ ("Add a unit"), "<Control>u" },
  { N_ ("Add a hero"), "<Control>h" },
  { N_ ("Edit the name"), "<Control>e" },
  { N_ ("Add troops to the unit"), "<Control>g" },
  { N_ ("Choose a mount"), "<Control>m" },
  { N_ ("Duplicate the unit"), "<Control>d" },
  { N_ ("Remove the unit from the list"), "Delete" },
  { N_ ("Move the unit up or down"), "<Alt>Up <Alt>Down" },
  { N_ ("Previous or next unit"), "<Control>Page_Up "
                                  "<Control>Page_Down" },
  { N_ ("Bestiary"), "<Control><Shift>b" },
  { N_ ("Rule tables"), "<Control>t" },

  { N_ ("A Unit’s Turn") },
  { N_ ("Next or previous target"), "t <Shift>t" },
  { N_ ("Attack the target"), "a" },
  { N_ ("Next weapon"), "w" },
  { N_ ("Modifiers"), "m" },
  { N_ ("Dash"), "d" },
  { N_ ("Defend"), "f" },
  { N_ ("Disengage"), "x" },
  { N_ ("Guard"), "g" },
  { N_ ("Breakthrough"), "b" },
  { N_ ("Batter a gate"), "k" },
  { N_ ("Area effect"), "s" },
  { N_ ("Facing"), "r" },
  { N_ ("Formation"), "o" },
  { N_ ("Join or leave a unit"), "j" },
  { N_ ("Let the computer play this unit"), "c" },
  { N_ ("End the turn"), "e" },

  { N_ ("Battle") },
  { N_ ("Start the battle"), "<Control>Return" },
  { N_ ("GM’s ruling"), "u" },
  { N_ ("Stop, cancel, or go back to the present"), "Escape" },
  { N_ ("Search the log"), "<Control>f" },
  { N_ ("Forecast"), "F7" },
  { N_ ("Player window"), "F8" },

  { N_ ("Map") },
  { N_ ("Go to the map"), "F6" },
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Move or attack at the cursor"), "Return" },
  { N_ ("Menu for the hex"), "Menu" },
  { N_ ("Pan"), "<Shift>Left <Shift>Right" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit the map"), "0" },
  { N_ ("Follow the armies"), "Home" },
};

static GtkWidget *
make_key (const char *accelerator)
{
  g_autofree char *text = NULL;
  GdkModifierType modifiers;
  GtkWidget *label;
  guint key;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  text = gtk_accelerator_get_label (key, modifiers);
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (label, "shortcut-key");
  return label;
}

static GtkWidget *
make_row (const Shortcut *shortcut)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", 0);

  for (guint i = 0; keys[i] != NULL; i++)
    adw_action_row_add_suffix (row, make_key (keys[i]));
  return GTK_WIDGET (row);
}

void
muster_shortcuts_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = NULL;
  AdwPreferencesGroup *group = NULL;
  AdwPreferencesPage *page;

  g_type_ensure (MUSTER_TYPE_DIALOG);
  builder = gtk_builder_new_from_resource ("/io/github/muster/Muster/window/shortcuts.ui");
  page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    if (shortcuts[i].keys != NULL) {
      adw_preferences_group_add (group, make_row (&shortcuts[i]));
    } else {
      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
      adw_preferences_page_add (page, group);
    }
  }
  muster_dialog_present (MUSTER_DIALOG (gtk_builder_get_object (builder, "dialog")),
                         GTK_WIDGET (parent));
}
