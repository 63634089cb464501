/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-print-form.h"

#include "app/muster-settings.h"
#include "app/muster-switch-row.h"
#include "app/print/muster-piece-picker.h"

#define CHOICES_KEY "print-choices"
#define KIND(name) (1U << MUSTER_PAPER_##name)
#define EVERY_KIND G_MAXUINT
#define PIECE_KINDS (KIND (CARDS) | KIND (ROSTER) | KIND (TOKENS))
#define OPTION(member) #member, G_STRUCT_OFFSET(MusterPaperOptions, member)

/* Each row has the id of its member. A drop-down lists the values of its enum in order. */
static const struct {
  const char *id;
  gsize offset;
  guint kinds; /* bits: those that it applies to */
} choices[] = {
  { OPTION (kind), EVERY_KIND },         { OPTION (size), EVERY_KIND },
  { OPTION (save_ink), EVERY_KIND },     { OPTION (card_size), KIND (CARDS) },
  { OPTION (backs), KIND (CARDS) },      { OPTION (cut_marks), KIND (CARDS) | KIND (TOKENS) },
  { OPTION (loss_boxes), KIND (CARDS) }, { OPTION (alike_once), KIND (CARDS) },
  { OPTION (tiled), KIND (MAP) },        { OPTION (bare_map), KIND (MAP) },
  { OPTION (for_players), EVERY_KIND },
};

struct _MusterPrintForm {
  AdwBin parent_instance;

  GtkStringList *kinds;
  GtkStringList *rule_sets;
  AdwComboRow *rules;
  MusterPiecePicker *picker;
};

G_DEFINE_FINAL_TYPE (MusterPrintForm, muster_print_form, ADW_TYPE_BIN)

static guint changed_signal;

static GObject *
get_row (MusterPrintForm *self, guint choice)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), MUSTER_TYPE_PRINT_FORM,
                                        choices[choice].id);
}

static const char *
get_value_property (GObject *row)
{
  return ADW_IS_COMBO_ROW (row) ? "selected" : "active";
}

static MusterPaperOptions
read_rows (MusterPrintForm *self)
{
  MusterPaperOptions options = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    g_object_get (get_row (self, i), get_value_property (get_row (self, i)),
                  G_STRUCT_MEMBER_P (&options, choices[i].offset), NULL);
  return options;
}

/* Only those that the GM has changed are kept, so that the paper still follows the locale. */
static void
remember (GObject *row, GParamSpec *pspec, MusterPrintForm *self)
{
  g_autoptr (GSettings) settings = muster_settings_new ();
  MusterPaperOptions chosen = read_rows (self);
  MusterPaperOptions usual;
  GVariantBuilder kept;

  muster_paper_options_init (&usual);
  usual.kind = chosen.kind;
  g_variant_builder_init (&kept, G_VARIANT_TYPE ("a{si}"));
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    int value = G_STRUCT_MEMBER (int, &chosen, choices[i].offset);

    if (value != G_STRUCT_MEMBER (int, &usual, choices[i].offset))
      g_variant_builder_add (&kept, "{si}", choices[i].id, value);
  }
  g_settings_set_value (settings, CHOICES_KEY, g_variant_builder_end (&kept));
}

static guint
count_values (GObject *row)
{
  return ADW_IS_COMBO_ROW (row)
             ? g_list_model_get_n_items (adw_combo_row_get_model (ADW_COMBO_ROW (row)))
             : 2;
}

static void
recall (MusterPrintForm *self, MusterPaperKind kind)
{
  g_autoptr (GSettings) settings = muster_settings_new ();
  g_autoptr (GVariant) kept = g_settings_get_value (settings, CHOICES_KEY);
  MusterPaperOptions usual;

  muster_paper_options_init (&usual);
  usual.kind = kind;
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    GObject *row = get_row (self, i);
    int value;

    if (!g_variant_lookup (kept, choices[i].id, "i", &value) || (guint) value >= count_values (row))
      value = G_STRUCT_MEMBER (int, &usual, choices[i].offset);
    g_object_set (row, get_value_property (row), value, NULL);
  }
}

static gboolean
is_for (MusterPrintForm *self, guint kinds)
{
  return (kinds >> read_rows (self).kind & 1) != 0;
}

static void
on_changed (MusterPrintForm *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_widget_set_visible (GTK_WIDGET (get_row (self, i)), is_for (self, choices[i].kinds));
  gtk_widget_set_visible (GTK_WIDGET (self->rules), is_for (self, PIECE_KINDS));
  gtk_widget_set_visible (GTK_WIDGET (self->picker), is_for (self, PIECE_KINDS));
  g_signal_emit (self, changed_signal, 0);
}

static void
muster_print_form_class_init (MusterPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_PIECE_PICKER);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/print/print-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPrintForm, kinds);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintForm, rule_sets);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintForm, rules);
  gtk_widget_class_bind_template_child (widget_class, MusterPrintForm, picker);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_widget_class_bind_template_child_full (widget_class, choices[i].id, FALSE, 0);
}

static void
muster_print_form_init (MusterPrintForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (MusterPrintForm *self, GObject *row)
{
  g_autofree char *signal = g_strconcat ("notify::", get_value_property (row), NULL);

  g_signal_connect_swapped (row, signal, G_CALLBACK (on_changed), self);
  g_signal_connect (row, signal, G_CALLBACK (remember), self);
}

/* The template's one item, which stands for every rule set, comes last. */
static void
fill_rule_sets (MusterPrintForm *self, MusterRules *chosen)
{
  guint selected = MUSTER_N_RULE_SETS;

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    const char *titles[] = { muster_rules_get_title (muster_rule_sets_get (i)), NULL };

    gtk_string_list_splice (self->rule_sets, i, 0, titles);
    if (muster_rule_sets_get (i) == chosen)
      selected = i;
  }
  adw_combo_row_set_selected (self->rules, selected);
}

void
muster_print_form_fill (MusterPrintForm *self, const MusterSubject *subject, MusterPaperKind kind,
                        MusterRules *rules)
{
  g_return_if_fail (MUSTER_IS_PRINT_FORM (self));

  if (!muster_subject_is_battle (subject))
    gtk_string_list_splice (self->kinds, MUSTER_PAPER_MAP, 2, NULL);
  fill_rule_sets (self, rules);
  follow (self, G_OBJECT (self->rules));

  recall (self, kind);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    follow (self, get_row (self, i));

  muster_piece_picker_fill (self->picker, subject->state);
  g_signal_connect_swapped (self->picker, "changed", G_CALLBACK (on_changed), self);
  on_changed (self);
}

MusterPaperOptions
muster_print_form_get_options (MusterPrintForm *self)
{
  MusterPaperOptions options = read_rows (self);
  guint rule_set = adw_combo_row_get_selected (self->rules);

  options.every_rule_set = rule_set >= MUSTER_N_RULE_SETS;
  options.rules = options.every_rule_set ? NULL : muster_rule_sets_get (rule_set);
  options.bare_map = options.bare_map && options.kind == MUSTER_PAPER_MAP;
  return options;
}

GStrv
muster_print_form_list_names (MusterPrintForm *self)
{
  return is_for (self, PIECE_KINDS) ? muster_piece_picker_list_names (self->picker) : NULL;
}
