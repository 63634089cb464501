/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-hero-form.h"

#include "app/builder/muster-form-parts.h"
#include "app/creatures/muster-attack-list.h"
#include "app/creatures/muster-creature-text.h"
#include "app/creatures/muster-rows.h"
#include "army/muster-member.h"
#include "base/muster-enum.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterHeroForm {
  GtkBox parent_instance;

  GtkEditable *class_name;
  GtkMenuButton *classes;
  MusterSpinRow *level;
  GtkEditable *player;
  AdwComboRow *host;
  GtkStringList *hosts; /* "No unit", then the army's units */
  AdwPreferencesGroup *scores;
  AdwComboRow *primary;
  AdwComboRow *role;
  MusterSpinRow *ac;
  MusterSpinRow *hit_points;
  MusterSpinRow *speed;
  MusterSpinRow *strikes;
  MusterAttackList *attacks;

  GBindingGroup *bindings;
  MusterArmy *army;
  MusterHero *hero;
  gboolean showing;
  gboolean typing_class;
};

G_DEFINE_FINAL_TYPE (MusterHeroForm, muster_hero_form, GTK_TYPE_BOX)

static void
set_class (MusterHeroForm *self, const char *class_name)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_copy (muster_hero_get_sheet (self->hero));

  muster_hero_sheet_set_class (sheet, class_name);
  muster_hero_set_sheet (self->hero, sheet);
}

/* Returns: the name that sheets hold for the class that the GM knows as @typed */
static const char *
find_class_name (const char *typed)
{
  g_autofree char *key = muster_name_key (typed);

  for (guint i = 0; i < muster_hero_class_count (); i++) {
    g_autofree char *label = muster_name_key (muster_hero_class_label (i));

    if (g_str_equal (key, label))
      return muster_hero_class_name (i);
  }
  return typed;
}

static void
on_class_typed (MusterHeroForm *self)
{
  if (self->showing || self->hero == NULL)
    return;

  self->typing_class = TRUE;
  set_class (self, find_class_name (gtk_editable_get_text (self->class_name)));
  self->typing_class = FALSE;
}

static void
choose_class (GtkWidget *widget, const char *action, GVariant *name)
{
  set_class (MUSTER_HERO_FORM (widget), g_variant_get_string (name, NULL));
}

static void
on_host_chosen (MusterHeroForm *self)
{
  g_autoptr (MusterUnit) host = NULL;
  guint position = 0;

  if (self->showing || self->hero == NULL)
    return;

  position = adw_combo_row_get_selected (self->host);
  if (position > 0)
    host = g_list_model_get_item (muster_army_get_units (self->army), position - 1);
  muster_hero_set_host (self->hero, host);
}

static void
on_attacks_changed (MusterHeroForm *self)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_copy (muster_hero_get_sheet (self->hero));

  g_ptr_array_unref (sheet->attacks);
  sheet->attacks = muster_attack_list_dup_attacks (self->attacks);
  if (muster_attacks_check (sheet->attacks, NULL))
    muster_hero_set_sheet (self->hero, sheet);
}

/* A hero's role is never automatic, so the list starts one further on. */
static const char *
get_role_label (guint position)
{
  return muster_role_label (position + MUSTER_ROLE_MELEE);
}

static gboolean
role_to_position (GBinding *binding, const GValue *role, GValue *position, gpointer unused)
{
  g_value_set_uint (position, g_value_get_enum (role) - MUSTER_ROLE_MELEE);
  return TRUE;
}

static gboolean
position_to_role (GBinding *binding, const GValue *position, GValue *role, gpointer unused)
{
  g_value_set_enum (role, g_value_get_uint (position) + MUSTER_ROLE_MELEE);
  return TRUE;
}

static void
muster_hero_form_dispose (GObject *object)
{
  MusterHeroForm *self = MUSTER_HERO_FORM (object);

  g_clear_object (&self->bindings);
  g_clear_object (&self->hero);
  g_clear_object (&self->army);

  G_OBJECT_CLASS (muster_hero_form_parent_class)->dispose (object);
}

static void
muster_hero_form_class_init (MusterHeroFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_hero_form_dispose;

  gtk_widget_class_install_action (widget_class, "hero.class", "s", choose_class);

  g_type_ensure (MUSTER_TYPE_ATTACK_LIST);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/hero-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, class_name);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, classes);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, level);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, player);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, host);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, hosts);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, scores);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, primary);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, role);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, ac);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, hit_points);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, speed);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, strikes);
  gtk_widget_class_bind_template_child (widget_class, MusterHeroForm, attacks);
  gtk_widget_class_bind_template_callback (widget_class, on_class_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_host_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_attacks_changed);
}

static void
offer_classes (MusterHeroForm *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < muster_hero_class_count (); i++) {
    g_autofree char *action = g_strconcat ("hero.class::", muster_hero_class_name (i), NULL);

    g_menu_append (menu, muster_hero_class_label (i), action);
  }
  gtk_menu_button_set_menu_model (self->classes, G_MENU_MODEL (menu));
}

static void
add_scores (MusterHeroForm *self)
{
  for (MusterAbility i = 0; i < MUSTER_N_ABILITIES; i++) {
    GtkWidget *row = muster_spin_row_new (muster_ability_label (i), 0, 0);

    adw_preferences_group_add (self->scores, row);
    muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO,
                          muster_enum_to_nick (MUSTER_TYPE_ABILITY, i), MUSTER_SPIN_ROW (row));
  }
}

static void
muster_hero_form_init (MusterHeroForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  offer_classes (self);
  gtk_string_list_append (self->hosts, _ ("No unit: fights alone"));
  muster_rows_fill_combo (self->primary, muster_ability_label, MUSTER_N_ABILITIES, 0);
  muster_rows_fill_combo (self->role, get_role_label, MUSTER_N_ROLES - MUSTER_ROLE_MELEE, 0);

  self->bindings = g_binding_group_new ();
  add_scores (self);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO, "level", self->level);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO, "ac", self->ac);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO, "hit-points", self->hit_points);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO, "speed", self->speed);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_HERO, "strikes", self->strikes);
  g_binding_group_bind (self->bindings, "player", self->player, "text", G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind (self->bindings, "primary", self->primary, "selected",
                        G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind_full (self->bindings, "role", self->role, "selected",
                             G_BINDING_BIDIRECTIONAL, role_to_position, position_to_role, NULL,
                             NULL);
}

static void
show_hosts (MusterHeroForm *self)
{
  g_autoptr (GPtrArray) units = muster_members_list (muster_army_get_units (self->army));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (units->len + 1, NULL, TRUE);
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->hosts)) - 1;
  MusterUnit *host = muster_hero_get_host (self->hero);
  gboolean same = n_shown == units->len;
  guint position = 0;

  for (guint i = 0; i < units->len; i++) {
    g_ptr_array_add (names, (char *) muster_member_get_name (units->pdata[i]));
    same = same && g_str_equal (names->pdata[i], gtk_string_list_get_string (self->hosts, i + 1));
    if (units->pdata[i] == host)
      position = i + 1;
  }
  if (!same)
    gtk_string_list_splice (self->hosts, 1, n_shown, (const char *const *) names->pdata);
  adw_combo_row_set_selected (self->host, position);
}

static void
show_attacks (MusterHeroForm *self, const MusterHeroSheet *sheet)
{
  g_autoptr (MusterAttack) usual = muster_hero_sheet_suggest_attack (sheet);
  g_autofree char *figures = muster_attack_describe (usual);
  g_autofree char *description = g_markup_printf_escaped (
      _ ("Until you add one, the hero has this: %s (%s)"), usual->name, figures);

  muster_attack_list_set_attacks (self->attacks, sheet->attacks);
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->attacks),
                                         sheet->attacks->len == 0 ? description : NULL);
}

void
muster_hero_form_show (MusterHeroForm *self, MusterArmy *army, MusterHero *hero)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_ref (muster_hero_get_sheet (hero));

  self->showing = TRUE;
  g_set_object (&self->army, army);
  g_set_object (&self->hero, hero);
  g_binding_group_set_source (self->bindings, hero);
  if (!self->typing_class)
    muster_show_text (self->class_name, muster_hero_sheet_get_class_label (sheet));
  show_hosts (self);
  show_attacks (self, sheet);
  self->showing = FALSE;
}
