/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-piece-picker.h"

#define ROW_HEIGHT 33
#define MAX_ROWS_SHOWN 9

struct _MusterPiecePicker {
  AdwPreferencesGroup parent_instance;

  GtkScrolledWindow *scroller;
  GtkStringList *names;
  GtkBitset *ticked;
  GHashTable *shown; /* GtkListItem that are bound */
};

G_DEFINE_FINAL_TYPE (MusterPiecePicker, muster_piece_picker, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static GtkCheckButton *
get_check (GtkListItem *item)
{
  return GTK_CHECK_BUTTON (gtk_list_item_get_child (item));
}

static void
show_tick (MusterPiecePicker *self, GtkListItem *item)
{
  gtk_check_button_set_active (
      get_check (item), gtk_bitset_contains (self->ticked, gtk_list_item_get_position (item)));
}

static void
announce (MusterPiecePicker *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->shown);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    show_tick (self, item);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_activate (MusterPiecePicker *self, guint position)
{
  if (!gtk_bitset_remove (self->ticked, position))
    gtk_bitset_add (self->ticked, position);
  announce (self);
}

static void
on_toggled (GtkCheckButton *check, GtkListItem *item)
{
  GtkWidget *picker = gtk_widget_get_ancestor (GTK_WIDGET (check), MUSTER_TYPE_PIECE_PICKER);
  guint position = gtk_list_item_get_position (item);

  if (gtk_check_button_get_active (check) !=
      gtk_bitset_contains (MUSTER_PIECE_PICKER (picker)->ticked, position))
    on_activate (MUSTER_PIECE_PICKER (picker), position);
}

static void
on_setup (MusterPiecePicker *self, GtkListItem *item)
{
  GtkWidget *check = gtk_check_button_new ();

  gtk_check_button_set_child (
      GTK_CHECK_BUTTON (check),
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_list_item_set_child (item, check);
}

static void
on_bind (MusterPiecePicker *self, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkCheckButton *check = get_check (item);

  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (check)), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  show_tick (self, item);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), item);
  g_hash_table_add (self->shown, item);
}

static void
on_unbind (MusterPiecePicker *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_func (get_check (item), on_toggled, item);
  g_hash_table_remove (self->shown, item);
}

static guint
count_names (MusterPiecePicker *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->names));
}

static void
tick_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterPiecePicker *self = MUSTER_PIECE_PICKER (widget);

  gtk_bitset_add_range (self->ticked, 0, count_names (self));
  announce (self);
}

static void
tick_none (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterPiecePicker *self = MUSTER_PIECE_PICKER (widget);

  gtk_bitset_remove_all (self->ticked);
  announce (self);
}

static void
muster_piece_picker_finalize (GObject *object)
{
  MusterPiecePicker *self = MUSTER_PIECE_PICKER (object);

  gtk_bitset_unref (self->ticked);
  g_hash_table_unref (self->shown);

  G_OBJECT_CLASS (muster_piece_picker_parent_class)->finalize (object);
}

static void
muster_piece_picker_class_init (MusterPiecePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_piece_picker_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/print/piece-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPiecePicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterPiecePicker, names);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_install_action (widget_class, "picker.all", NULL, tick_all);
  gtk_widget_class_install_action (widget_class, "picker.none", NULL, tick_none);
}

static void
muster_piece_picker_init (MusterPiecePicker *self)
{
  self->ticked = gtk_bitset_new_empty ();
  self->shown = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_piece_picker_fill (MusterPiecePicker *self, const MusterState *state)
{
  g_autofree const char **names = g_new0 (const char *, state->n_pieces + 1);

  g_return_if_fail (MUSTER_IS_PIECE_PICKER (self));

  for (guint id = 0; id < state->n_pieces; id++)
    names[id] = muster_state_get_name (state, (MusterPieceId) id);
  gtk_bitset_remove_all (self->ticked);
  gtk_bitset_add_range (self->ticked, 0, state->n_pieces);
  gtk_string_list_splice (self->names, 0, count_names (self), names);

  /* The page that scrolls around the list gives it no more than its least height. */
  gtk_scrolled_window_set_min_content_height (
      self->scroller, (int) MIN (state->n_pieces, MAX_ROWS_SHOWN) * ROW_HEIGHT);
}

GStrv
muster_piece_picker_list_names (MusterPiecePicker *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_return_val_if_fail (MUSTER_IS_PIECE_PICKER (self), NULL);

  for (guint i = 0; i < count_names (self); i++)
    if (gtk_bitset_contains (self->ticked, i))
      g_strv_builder_add (builder, gtk_string_list_get_string (self->names, i));
  return g_strv_builder_end (builder);
}
