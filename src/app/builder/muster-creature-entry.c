/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-creature-entry.h"

#include "app/builder/muster-form-parts.h"
#include "app/creatures/muster-bestiary-dialog.h"
#include "app/muster-widgets.h"
#include "army/muster-troop-phrase.h"

#include <glib/gi18n.h>

#define MAX_SUGGESTIONS 7

struct _MusterCreatureEntry {
  GtkWidget parent_instance;

  GtkEntry *entry;
  GtkPopover *popover;
  GtkLabel *message;
  GtkListBox *list;

  MusterLibrary *library;
  gboolean counted;
  int count;
  GPtrArray *suggestions; /* (element-type MusterCreature) */
};

G_DEFINE_FINAL_TYPE (MusterCreatureEntry, muster_creature_entry, GTK_TYPE_WIDGET)

enum {
  PROP_LABEL = 1,
  PROP_HINT,
  PROP_COUNTED,
  N_PROPS
};

static guint chosen_signal;

static void
hide_suggestions (MusterCreatureEntry *self)
{
  if (self->popover != NULL)
    gtk_popover_popdown (self->popover);
}

static GtkWidget *
row_new (gpointer unused)
{
  return g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines",
                       1, "subtitle-lines", 1, NULL);
}

static void
show_row (MusterCreatureEntry *self, AdwActionRow *row, MusterCreature *creature)
{
  g_autofree char *troops = muster_creature_format_count (creature, self->count);
  g_autofree char *worth =
      muster_format_worth (creature, muster_library_get_house_rules (self->library));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 self->counted ? troops : muster_creature_get_name (creature));
  adw_action_row_set_subtitle (row, worth);
}

/* A screen reader stays in the entry, so that is where it hears what Enter would choose. */
static void
highlight (MusterCreatureEntry *self, GtkListBoxRow *row)
{
  gtk_list_box_select_row (self->list, row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  row != NULL
                                      ? adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row))
                                      : gtk_label_get_text (self->message),
                                  -1);
}

/* With a @message the @creatures are mere guesses, which Enter alone does not choose. */
static void
show_suggestions (MusterCreatureEntry *self, const GPtrArray *creatures, const char *message)
{
  guint n_shown = creatures != NULL ? MIN (creatures->len, MAX_SUGGESTIONS) : 0;

  g_ptr_array_set_size (self->suggestions, 0);
  muster_fit_children (GTK_WIDGET (self->list), n_shown, row_new, NULL);
  for (guint i = 0; i < n_shown; i++) {
    g_ptr_array_add (self->suggestions, g_object_ref (creatures->pdata[i]));
    show_row (self, ADW_ACTION_ROW (gtk_list_box_get_row_at_index (self->list, i)),
              creatures->pdata[i]);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_shown > 0);
  gtk_label_set_text (self->message, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), message != NULL);
  highlight (self, message == NULL ? gtk_list_box_get_row_at_index (self->list, 0) : NULL);
  muster_popover_popup_at (self->popover,
                           (GdkRectangle){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                                           gtk_widget_get_height (GTK_WIDGET (self)) });
}

static void
suggest_for (MusterCreatureEntry *self, const char *words)
{
  MusterBestiary *bestiary = muster_library_get_bestiary (self->library);
  g_autoptr (GPtrArray) found = muster_bestiary_search (bestiary, words);
  g_autoptr (GPtrArray) nearest = NULL;

  if (found->len > 0) {
    show_suggestions (self, found, NULL);
    return;
  }
  nearest = muster_bestiary_list_nearest (bestiary, words);
  show_suggestions (self, nearest, _ ("No creature has that name. The nearest are:"));
}

static void
suggest (MusterCreatureEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->entry));
  g_autoptr (GError) error = NULL;
  g_autofree char *words = muster_troop_phrase_parse (text, &self->count, &error);

  if (*text == '\0')
    hide_suggestions (self);
  else if (words == NULL)
    show_suggestions (self, NULL, error->message);
  else if (*words == '\0')
    show_suggestions (self, NULL, _ ("Now type part of a creature’s name."));
  else
    suggest_for (self, words);
}

static void
choose (MusterCreature *creature, gpointer data)
{
  MusterCreatureEntry *self = data;
  int count = self->count;

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  g_signal_emit (self, chosen_signal, 0, creature, count);
}

static void
choose_row (MusterCreatureEntry *self, GtkListBoxRow *row)
{
  choose (self->suggestions->pdata[gtk_list_box_row_get_index (row)], self);
}

static void
browse (MusterCreatureEntry *self)
{
  muster_bestiary_dialog_present (muster_get_window (self),
                                  muster_library_get_bestiary (self->library), choose, self);
}

static void
on_activate (MusterCreatureEntry *self)
{
  GtkListBoxRow *row;

  if (gtk_entry_get_text_length (self->entry) == 0)
    return;

  /* The desktop may close the suggestions at any time, and Enter must mean the same. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    suggest (self);

  row = gtk_list_box_get_selected_row (self->list);
  if (row != NULL)
    choose_row (self, row);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static void
step (MusterCreatureEntry *self, int direction)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int index = row != NULL ? gtk_list_box_row_get_index (row) + direction : 0;

  row = gtk_list_box_get_row_at_index (self->list, index);
  if (row != NULL)
    highlight (self, row);
}

static gboolean
on_key_pressed (MusterCreatureEntry *self, guint key)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Escape)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    step (self, 1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    step (self, -1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
muster_creature_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_CREATURE_ENTRY (widget)->entry));
}

static void
muster_creature_entry_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  MusterCreatureEntry *self = MUSTER_CREATURE_ENTRY (object);

  switch (id) {
  case PROP_LABEL:
    muster_set_accessible_label (self->entry, "%s", g_value_get_string (value));
    break;
  case PROP_HINT:
    gtk_entry_set_placeholder_text (self->entry, g_value_get_string (value));
    break;
  case PROP_COUNTED:
    self->counted = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_creature_entry_dispose (GObject *object)
{
  MusterCreatureEntry *self = MUSTER_CREATURE_ENTRY (object);
  GtkWidget *child = NULL;

  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_CREATURE_ENTRY);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&self->suggestions, g_ptr_array_unref);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_creature_entry_parent_class)->dispose (object);
}

static void
muster_creature_entry_class_init (MusterCreatureEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  object_class->set_property = muster_creature_entry_set_property;
  object_class->dispose = muster_creature_entry_dispose;
  widget_class->grab_focus = muster_creature_entry_grab_focus;

  props[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  props[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, NULL, flags);
  props[PROP_COUNTED] = g_param_spec_boolean ("counted", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, MUSTER_TYPE_CREATURE, G_TYPE_INT);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/builder/creature-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEntry, popover);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEntry, message);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEntry, list);
  gtk_widget_class_bind_template_callback (widget_class, suggest);
  gtk_widget_class_bind_template_callback (widget_class, hide_suggestions);
  gtk_widget_class_bind_template_callback (widget_class, browse);
  gtk_widget_class_bind_template_callback (widget_class, choose_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
muster_creature_entry_init (MusterCreatureEntry *self)
{
  self->counted = TRUE;
  self->count = 1;
  self->suggestions = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_creature_entry_set_library (MusterCreatureEntry *self, MusterLibrary *library)
{
  g_set_object (&self->library, library);
}
