/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-morale-group.h"

#include "app/builder/muster-form-parts.h"
#include "app/creatures/muster-rows.h"
#include "app/muster-spin-row.h"
#include "app/muster-widgets.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterMoraleGroup {
  AdwPreferencesGroup parent_instance;

  GtkBox *checks;
  GtkBox *ladder;
  GtkListBox *own;
  GtkEditable *reason;

  MusterUnit *unit;
  /* Places among the unit's factors: for each check, or -1 if unticked; for each row of @own. */
  GArray *ticked;
  GArray *listed;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MusterMoraleGroup, muster_morale_group, ADW_TYPE_PREFERENCES_GROUP)

static void
add_factor (MusterMoraleGroup *self, const char *reason, int shift)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));

  muster_unit_sheet_add_factor (sheet, reason, shift);
  muster_unit_set_sheet (self->unit, sheet);
}

static void
remove_factor (MusterMoraleGroup *self, int place)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));

  g_array_remove_index (sheet->factors, place);
  muster_unit_set_sheet (self->unit, sheet);
}

static void
on_check_toggled (MusterMoraleGroup *self, GtkWidget *check)
{
  guint index = 0;
  int shift = 0;
  const char *reason = NULL;

  if (self->showing)
    return;

  while ((check = gtk_widget_get_prev_sibling (check)) != NULL)
    index++;
  reason = muster_usual_factor_get (index, &shift);
  if (g_array_index (self->ticked, int, index) < 0)
    add_factor (self, reason, shift);
  else
    remove_factor (self, g_array_index (self->ticked, int, index));
}

static void
add_typed (MusterMoraleGroup *self, int shift)
{
  g_autofree char *reason = muster_rows_dup_text (self->reason);

  gtk_editable_set_text (self->reason, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->reason));
  if (*reason != '\0')
    add_factor (self, reason, shift);
}

static void
on_raise (MusterMoraleGroup *self)
{
  add_typed (self, 1);
}

static void
on_lower (MusterMoraleGroup *self)
{
  add_typed (self, -1);
}

static int
find_place (MusterMoraleGroup *self, GtkWidget *in_row)
{
  GtkWidget *row = gtk_widget_get_ancestor (in_row, GTK_TYPE_LIST_BOX_ROW);

  return g_array_index (self->listed, int, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static void
on_shift_changed (MusterSpinRow *row, GParamSpec *pspec, MusterMoraleGroup *self)
{
  g_autoptr (MusterUnitSheet) sheet = NULL;

  if (self->showing)
    return;

  sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));
  g_array_index (sheet->factors, MusterFactor, find_place (self, GTK_WIDGET (row))).shift =
      muster_spin_row_get_value (row);
  muster_unit_set_sheet (self->unit, sheet);
}

static void
on_remove (MusterMoraleGroup *self, GtkWidget *button)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->reason));
  remove_factor (self, find_place (self, button));
}

static GtkWidget *
row_new (gpointer self)
{
  GtkWidget *row = muster_spin_row_new ("", -MUSTER_MAX_SHIFT, MUSTER_MAX_SHIFT);
  GtkWidget *remove = muster_remove_button_new (_ ("Remove Factor"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  g_signal_connect (row, "notify::value", G_CALLBACK (on_shift_changed), self);
  return row;
}

static void
muster_morale_group_finalize (GObject *object)
{
  MusterMoraleGroup *self = MUSTER_MORALE_GROUP (object);

  g_clear_object (&self->unit);
  g_array_unref (self->ticked);
  g_array_unref (self->listed);

  G_OBJECT_CLASS (muster_morale_group_parent_class)->finalize (object);
}

static void
muster_morale_group_class_init (MusterMoraleGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_morale_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/morale-group.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMoraleGroup, checks);
  gtk_widget_class_bind_template_child (widget_class, MusterMoraleGroup, ladder);
  gtk_widget_class_bind_template_child (widget_class, MusterMoraleGroup, own);
  gtk_widget_class_bind_template_child (widget_class, MusterMoraleGroup, reason);
  gtk_widget_class_bind_template_callback (widget_class, on_raise);
  gtk_widget_class_bind_template_callback (widget_class, on_lower);
}

static GtkWidget *
check_new (MusterMoraleGroup *self, guint index)
{
  int shift = 0;
  const char *reason = muster_usual_factor_get (index, &shift);
  g_autofree char *label =
      g_strdup_printf ("%s (%s)", muster_reason_label (reason), muster_signed (shift).text);
  GtkWidget *check = muster_check_button_new (label);

  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_check_toggled), self);
  return check;
}

static GtkWidget *
rung_new (int rung)
{
  int value = muster_rung_morale (rung, 0);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                (value != 0 ? muster_signed (value) : muster_number (0)).text,
                                "width-chars", 3, "xalign", 1.0, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", muster_rung_label (rung), "xalign", 0.0,
                                "wrap", TRUE, "max-width-chars", 14, NULL));
  return box;
}

static void
muster_morale_group_init (MusterMoraleGroup *self)
{
  self->ticked = g_array_new (FALSE, FALSE, sizeof (int));
  self->listed = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_set_size (self->ticked, muster_usual_factor_count ());

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < muster_usual_factor_count (); i++)
    gtk_box_append (self->checks, check_new (self, i));
  for (int rung = MUSTER_TOP_RUNG; rung >= -MUSTER_TOP_RUNG; rung--)
    gtk_box_append (self->ladder, rung_new (rung));
}

/* A usual factor that comes twice is the GM's own the second time. */
static void
sort_factor (MusterMoraleGroup *self, const MusterFactor *factor, int place)
{
  for (guint i = 0; i < self->ticked->len; i++) {
    if (g_array_index (self->ticked, int, i) < 0 && muster_factor_is_usual (factor, i)) {
      g_array_index (self->ticked, int, i) = place;
      return;
    }
  }
  g_array_append_val (self->listed, place);
}

static void
show_checks (MusterMoraleGroup *self, const GArray *factors)
{
  GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->checks));

  g_array_set_size (self->listed, 0);
  for (guint i = 0; i < self->ticked->len; i++)
    g_array_index (self->ticked, int, i) = -1;
  for (guint i = 0; i < factors->len; i++)
    sort_factor (self, &g_array_index (factors, MusterFactor, i), i);

  for (guint i = 0; check != NULL; i++, check = gtk_widget_get_next_sibling (check))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                 g_array_index (self->ticked, int, i) >= 0);
}

static void
show_own (MusterMoraleGroup *self, const GArray *factors)
{
  muster_fit_children (GTK_WIDGET (self->own), self->listed->len, row_new, self);
  gtk_widget_set_visible (GTK_WIDGET (self->own), self->listed->len > 0);
  for (guint i = 0; i < self->listed->len; i++) {
    const MusterFactor *factor =
        &g_array_index (factors, MusterFactor, g_array_index (self->listed, int, i));
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->own, i);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                   *factor->reason != '\0' ? muster_reason_label (factor->reason)
                                                           : _ ("Other factors"));
    muster_spin_row_set_value (MUSTER_SPIN_ROW (row), factor->shift);
  }
}

static void
show_ladder (MusterMoraleGroup *self, int reached)
{
  GtkWidget *box = gtk_widget_get_first_child (GTK_WIDGET (self->ladder));

  for (int rung = MUSTER_TOP_RUNG; box != NULL; rung--, box = gtk_widget_get_next_sibling (box)) {
    muster_widget_set_class (box, "reached", rung == reached);
  }
  muster_set_accessible_label (self->ladder, _ ("Morale ladder, at %s"),
                               muster_rung_label (reached));
}

void
muster_morale_group_show (MusterMoraleGroup *self, MusterUnit *unit)
{
  const MusterUnitSheet *sheet = muster_unit_get_sheet (unit);

  self->showing = TRUE;
  g_set_object (&self->unit, unit);
  show_checks (self, sheet->factors);
  show_own (self, sheet->factors);
  show_ladder (self, muster_unit_sheet_get_rung (sheet));
  self->showing = FALSE;
}
