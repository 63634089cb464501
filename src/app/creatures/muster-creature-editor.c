/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-editor.h"

#include "app/creatures/muster-area-row.h"
#include "app/creatures/muster-attack-list.h"
#include "app/creatures/muster-creature-view.h"
#include "app/creatures/muster-defence-row.h"
#include "app/creatures/muster-rows.h"
#include "app/creatures/muster-routine-row.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "app/muster-switch-row.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

#define MUSTER_TYPE_CREATURE_EDITOR (muster_creature_editor_get_type ())
G_DECLARE_FINAL_TYPE (MusterCreatureEditor, muster_creature_editor, MUSTER, CREATURE_EDITOR,
                      MusterDialog)

struct _MusterCreatureEditor {
  MusterDialog parent_instance;

  GtkWidget *name;
  GtkWidget *type;
  AdwComboRow *size;
  AdwComboRow *cr;
  MusterSwitchRow *caster;
  MusterSpinRow *ac;
  MusterSwitchRow *shield;
  MusterSpinRow *hit_dice;
  MusterSpinRow *hit_points;
  MusterSpinRow *speed;
  MusterSpinRow *fly;
  AdwPreferencesGroup *score_group;
  MusterAttackList *attacks;
  MusterEditList *routines;
  MusterEditList *area_actions;
  AdwExpanderRow *save_group;
  AdwExpanderRow *damage_group;
  MusterCreatureView *preview;
  GtkLabel *fault;
  GtkWidget *accept;
  MusterSpinRow *scores[MUSTER_N_ABILITIES];
  MusterSpinRow *saves[MUSTER_N_ABILITIES];

  MusterStats *original;
  MusterStats *stats;
  gboolean filling; /* the form is changing its own fields */
  MusterCreatureFunc saved;
  GObject *owner; /* (weak) */
};

G_DEFINE_FINAL_TYPE (MusterCreatureEditor, muster_creature_editor, MUSTER_TYPE_DIALOG)

/* A figure that the GM has set is no longer missing or estimated. */
static int
settle (MusterStats *stats, MusterFields field, int old_value, int new_value)
{
  if (new_value != old_value) {
    stats->missing &= ~field;
    stats->estimated &= ~field;
  }
  return new_value;
}

static void
read_spin (MusterStats *stats, MusterFields field, int *value, MusterSpinRow *row)
{
  *value = settle (stats, field, *value, muster_spin_row_get_value (row));
}

static void
read_figures (MusterCreatureEditor *self, MusterStats *stats)
{
  g_free (stats->type);
  stats->type = muster_rows_dup_text (self->type);
  stats->size =
      settle (stats, MUSTER_FIELD_SIZE, stats->size, (int) adw_combo_row_get_selected (self->size));
  stats->cr =
      settle (stats, MUSTER_FIELD_CR, (int) stats->cr, (int) adw_combo_row_get_selected (self->cr));
  stats->caster = muster_switch_row_get_active (self->caster);
  stats->shield = muster_switch_row_get_active (self->shield);
  read_spin (stats, MUSTER_FIELD_AC, &stats->ac, self->ac);
  read_spin (stats, MUSTER_FIELD_HIT_DICE, &stats->hit_dice, self->hit_dice);
  read_spin (stats, MUSTER_FIELD_HIT_POINTS, &stats->hit_points, self->hit_points);
  read_spin (stats, MUSTER_FIELD_SPEED, &stats->speed, self->speed);
  read_spin (stats, MUSTER_FIELD_SPEED, &stats->fly, self->fly);
}

/* A save follows its score until the GM sets it apart. */
static void
read_ability (MusterCreatureEditor *self, MusterStats *stats, MusterAbility ability)
{
  int save = muster_spin_row_get_value (self->saves[ability]);
  gboolean edited = save != muster_stats_get_save (stats, ability);

  read_spin (stats, MUSTER_FIELD_SCORES, &stats->scores[ability], self->scores[ability]);
  if (edited && save == muster_score_modifier (stats->scores[ability])) {
    stats->listed_saves &= ~(1U << ability);
    stats->saves[ability] = 0;
  } else if (edited) {
    stats->listed_saves |= 1U << ability;
    stats->saves[ability] = save;
  } else if (save != muster_stats_get_save (stats, ability)) {
    muster_spin_row_set_value (self->saves[ability], muster_stats_get_save (stats, ability));
  }
}

static void
read_routines (MusterCreatureEditor *self, MusterStats *stats, GError **fault)
{
  const GPtrArray *rows = muster_edit_list_get_rows (self->routines);

  g_ptr_array_set_size (stats->routines, 0);
  for (guint i = 0; i < rows->len; i++) {
    g_auto (GStrv) routine =
        muster_routine_row_read (rows->pdata[i], stats->attacks, *fault ? NULL : fault);

    if (routine && routine[0])
      g_ptr_array_add (stats->routines, g_steal_pointer (&routine));
  }
}

static gboolean
read_area_actions (MusterCreatureEditor *self, MusterStats *stats)
{
  const GPtrArray *rows = muster_edit_list_get_rows (self->area_actions);
  gboolean valid = TRUE;

  g_ptr_array_set_size (stats->area_actions, 0);
  for (guint i = 0; i < rows->len; i++) {
    g_ptr_array_add (stats->area_actions,
                     muster_area_action_copy (muster_area_row_get_action (rows->pdata[i])));
    valid &= muster_area_row_is_valid (rows->pdata[i]);
  }
  return valid;
}

static void
read_form (MusterCreatureEditor *self, MusterStats *stats, GError **fault)
{
  gboolean valid = read_area_actions (self, stats) && muster_attack_list_is_valid (self->attacks);

  g_free (stats->name);
  stats->name = muster_rows_dup_text (self->name);
  read_figures (self, stats);
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++)
    read_ability (self, stats, ability);
  read_routines (self, stats, fault);

  if (!*fault && !valid)
    g_set_error_literal (fault, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("An attack or area action has a field that cannot be read."));
  if (!*fault)
    muster_stats_check (stats, fault);
}

static void
show_gaps (MusterCreatureEditor *self)
{
  const struct {
    gpointer row;
    MusterFields field;
  } rows[] = {
    { self->size, MUSTER_FIELD_SIZE },
    { self->cr, MUSTER_FIELD_CR },
    { self->ac, MUSTER_FIELD_AC },
    { self->hit_dice, MUSTER_FIELD_HIT_DICE },
    { self->hit_points, MUSTER_FIELD_HIT_POINTS },
    { self->speed, MUSTER_FIELD_SPEED },
    { self->scores[0], MUSTER_FIELD_SCORES },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    adw_action_row_set_subtitle (
        rows[i].row, self->stats->missing & rows[i].field     ? _ ("Missing from the source")
                     : self->stats->estimated & rows[i].field ? _ ("Estimated")
                                                              : "");
  gtk_widget_set_visible (self->accept, self->stats->missing || self->stats->estimated);
}

static void
on_changed (MusterCreatureEditor *self)
{
  g_autoptr (GError) fault = NULL;

  if (self->filling)
    return;
  self->filling = TRUE;
  read_form (self, self->stats, &fault);
  self->filling = FALSE;

  muster_creature_view_show (self->preview, self->stats, NULL);
  show_gaps (self);
  gtk_label_set_text (self->fault, fault ? fault->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->fault), fault != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.save", fault == NULL);
}

static void
follow_renaming (MusterCreatureEditor *self, const GPtrArray *before, const GPtrArray *after)
{
  const GPtrArray *rows = muster_edit_list_get_rows (self->routines);

  self->filling = TRUE;
  for (guint i = 0; before->len == after->len && i < after->len; i++) {
    const char *old_name = ((MusterAttack *) before->pdata[i])->name;
    const char *new_name = ((MusterAttack *) after->pdata[i])->name;

    for (guint r = 0; !g_str_equal (old_name, new_name) && r < rows->len; r++)
      muster_routine_row_rename (rows->pdata[r], old_name, new_name);
  }
  self->filling = FALSE;
}

static void
on_attacks_changed (MusterCreatureEditor *self)
{
  g_autoptr (GPtrArray) before = NULL;

  if (self->filling)
    return;
  before = self->stats->attacks;
  self->stats->attacks = muster_attack_list_dup_attacks (self->attacks);
  self->stats->missing &= ~MUSTER_FIELD_ATTACKS;
  follow_renaming (self, before, self->stats->attacks);
  on_changed (self);
}

static void
on_defence_changed (MusterCreatureEditor *self, GParamSpec *pspec, MusterDefenceRow *row)
{
  if (self->filling)
    return;
  muster_defence_row_apply (row, self->stats);
  on_changed (self);
}

static void
on_add_routine (MusterCreatureEditor *self)
{
  const GPtrArray *attacks = self->stats->attacks;
  char *name = attacks->len > 0 ? ((MusterAttack *) attacks->pdata[0])->name : NULL;

  muster_edit_list_add_row (self->routines,
                            muster_routine_row_new ((char *[]){ name, name, NULL }));
}

static void
on_add_area_action (MusterCreatureEditor *self)
{
  g_autoptr (MusterAreaAction) action = muster_area_action_new (_ ("Breath"));

  action->damage = (MusterDamage){ muster_dice_parse ("4d6", NULL), MUSTER_DAMAGE_FIRE };
  action->recharge = 5;
  action->range = 15;
  action->area = 112; /* the cone */
  muster_edit_list_add_row (self->area_actions, muster_area_row_new (action));
}

static void
on_accept (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterCreatureEditor *self = MUSTER_CREATURE_EDITOR (widget);

  self->stats->missing = self->stats->estimated = 0;
  gtk_widget_grab_focus (self->name);
  on_changed (self);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterCreatureEditor *self = MUSTER_CREATURE_EDITOR (widget);
  g_autoptr (MusterCreature) creature = muster_creature_new (muster_stats_copy (self->stats));

  if (self->owner)
    self->saved (creature, self->owner);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_discard (gboolean agreed, gpointer self)
{
  gtk_window_destroy (self);
}

static gboolean
on_close_request (MusterCreatureEditor *self)
{
  const MusterQuestion question = {
    .heading = _ ("Discard Changes?"),
    .body = _ ("The changes to this creature have not been saved."),
    .verb = _ ("_Discard"),
    .destructive = TRUE,
  };

  if (muster_stats_equal (self->stats, self->original))
    return GDK_EVENT_PROPAGATE;
  muster_ask (GTK_WIDGET (self), &question, on_discard, self);
  return GDK_EVENT_STOP;
}

static MusterSpinRow *
new_spin (MusterCreatureEditor *self, const char *title, int min, int max, int value)
{
  MusterSpinRow *row = MUSTER_SPIN_ROW (muster_spin_row_new (title, min, max));

  muster_spin_row_set_value (row, value);
  g_signal_connect_swapped (row, "notify::value", G_CALLBACK (on_changed), self);
  return row;
}

static void
fill_abilities (MusterCreatureEditor *self, const MusterStats *stats)
{
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++) {
    const char *label = muster_ability_label (ability);
    /* Translators: %s is an ability, such as Strength. */
    g_autofree char *save = g_strdup_printf (_ ("%s save"), label);

    self->scores[ability] = new_spin (self, label, 1, MUSTER_MAX_SCORE, stats->scores[ability]);
    self->saves[ability] = new_spin (self, save, -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS,
                                     muster_stats_get_save (stats, ability));
    adw_preferences_group_add (self->score_group, GTK_WIDGET (self->scores[ability]));
    adw_expander_row_add_row (self->save_group, GTK_WIDGET (self->saves[ability]));
  }
}

/* Thirteen drop-downs are slow to make, and seldom wanted. */
static void
fill_defences (MusterCreatureEditor *self)
{
  g_signal_handlers_disconnect_by_func (self->damage_group, fill_defences, self);
  for (MusterDamageType type = MUSTER_DAMAGE_ACID; type < MUSTER_N_DAMAGE_TYPES; type++) {
    GtkWidget *row = muster_defence_row_new (self->stats, type);

    g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (on_defence_changed), self);
    adw_expander_row_add_row (self->damage_group, row);
  }
}

static void
fill_form (MusterCreatureEditor *self, const MusterStats *stats)
{
  gtk_editable_set_text (GTK_EDITABLE (self->name), stats->name);
  gtk_editable_set_text (GTK_EDITABLE (self->type), stats->type);
  muster_rows_fill_combo (self->size, muster_size_label, MUSTER_N_SIZES, stats->size);
  muster_rows_fill_combo (self->cr, muster_challenge_label, MUSTER_N_CHALLENGES, stats->cr);
  muster_switch_row_set_active (self->caster, stats->caster);
  muster_switch_row_set_active (self->shield, stats->shield);
  muster_rows_fill_spin (self->ac, 0, MUSTER_MAX_AC, stats->ac);
  muster_rows_fill_spin (self->hit_dice, 1, MUSTER_MAX_HIT_DICE, stats->hit_dice);
  muster_rows_fill_spin (self->hit_points, 1, MUSTER_MAX_HIT_POINTS, stats->hit_points);
  muster_rows_fill_spin (self->speed, 0, MUSTER_MAX_FEET, stats->speed);
  muster_rows_fill_spin (self->fly, 0, MUSTER_MAX_FEET, stats->fly);
  fill_abilities (self, stats);

  muster_attack_list_set_attacks (self->attacks, stats->attacks);
  for (guint i = 0; i < stats->routines->len; i++)
    muster_edit_list_append (self->routines, muster_routine_row_new (stats->routines->pdata[i]));
  for (guint i = 0; i < stats->area_actions->len; i++)
    muster_edit_list_append (self->area_actions,
                             muster_area_row_new (stats->area_actions->pdata[i]));
}

static void
muster_creature_editor_dispose (GObject *object)
{
  MusterCreatureEditor *self = MUSTER_CREATURE_EDITOR (object);

  self->filling = TRUE;
  g_clear_pointer (&self->original, muster_stats_free);
  g_clear_pointer (&self->stats, muster_stats_free);
  g_clear_weak_pointer (&self->owner);
  G_OBJECT_CLASS (muster_creature_editor_parent_class)->dispose (object);
}

static void
muster_creature_editor_class_init (MusterCreatureEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_creature_editor_dispose;

  gtk_widget_class_install_action (widget_class, "editor.accept", NULL, on_accept);
  gtk_widget_class_install_action (widget_class, "editor.save", NULL, on_save);

  g_type_ensure (MUSTER_TYPE_ATTACK_LIST);
  g_type_ensure (MUSTER_TYPE_CREATURE_VIEW);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/creature-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, type);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, size);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, cr);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, caster);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, ac);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, shield);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, hit_dice);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, hit_points);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, speed);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, fly);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, score_group);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, attacks);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, routines);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, area_actions);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, save_group);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, damage_group);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, fault);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureEditor, accept);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_attacks_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add_routine);
  gtk_widget_class_bind_template_callback (widget_class, on_add_area_action);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
muster_creature_editor_init (MusterCreatureEditor *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->damage_group, "notify::expanded", G_CALLBACK (fill_defences),
                            self);
}

void
muster_creature_editor_present (GtkWindow *parent, MusterCreature *creature,
                                MusterCreatureFunc saved, gpointer owner)
{
  MusterCreatureEditor *self;

  g_return_if_fail (G_IS_OBJECT (owner));

  self = g_object_new (MUSTER_TYPE_CREATURE_EDITOR, "title",
                       creature ? _ ("Edit Creature") : _ ("New Creature"), NULL);
  self->stats =
      creature ? muster_stats_copy (muster_creature_get_stats (creature)) : muster_stats_new ("");
  self->original = muster_stats_copy (self->stats);
  self->saved = saved;
  g_set_weak_pointer (&self->owner, owner);
  fill_form (self, self->stats);
  self->filling = FALSE;
  on_changed (self);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
  gtk_widget_grab_focus (self->name);
}
