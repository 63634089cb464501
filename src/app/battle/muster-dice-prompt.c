/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-dice-prompt.h"

#include "app/muster-widgets.h"

#include <glib/gi18n.h>

struct _MusterDicePrompt {
  GtkBox parent_instance;

  GtkLabel *question;
  GtkLabel *hint;
  GtkWidget *entry;

  MusterSession *session;
};

G_DEFINE_FINAL_TYPE (MusterDicePrompt, muster_dice_prompt, GTK_TYPE_BOX)

static const MusterNeed *
get_need (MusterDicePrompt *self)
{
  return muster_battle_get_need (muster_session_get_battle (self->session));
}

static char *
format_hint (const MusterNeed *need)
{
  if (need->count == 1)
    return g_strdup_printf (_ ("%s. Type the face of the d%d, without modifiers."), need->purpose,
                            need->faces);
  return g_strdup_printf (need->sum_will_do
                              ? _ ("%s. Type each face of %dd%d, or their sum, without modifiers.")
                              : _ ("%s. Type each face of %dd%d, with spaces between."),
                          need->purpose, need->count, need->faces);
}

/* Returns: (nullable) (element-type MusterTyped): NULL unless the dice can show what @text says */
static GArray *
parse_answer (const char *text, const MusterNeed *need)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,;+", -1);
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
  gint64 highest = 0;

  for (guint i = 0; words[i] != NULL; i++) {
    MusterTyped die = { 0 };

    if (*words[i] == '\0')
      continue;
    if (!g_ascii_string_to_signed (words[i], 10, 1, G_MAXINT64, &die.value, NULL))
      return NULL;
    highest = MAX (highest, die.value);
    g_array_append_val (dice, die);
  }

  if (dice->len == (guint) need->count)
    return highest <= need->faces ? g_steal_pointer (&dice) : NULL;
  if (dice->len != 1 || !need->sum_will_do || highest < need->count ||
      highest > (gint64) need->count * need->faces)
    return NULL;
  g_array_index (dice, MusterTyped, 0).is_sum = TRUE;
  return g_steal_pointer (&dice);
}

static void
show_hint (MusterDicePrompt *self, gboolean refused)
{
  g_autofree char *hint = format_hint (get_need (self));
  g_autofree char *complaint = g_strconcat (_ ("The dice cannot show that."), " ", hint, NULL);

  gtk_label_set_label (self->hint, refused ? complaint : hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_label (self->hint), -1);
  muster_widget_set_class (GTK_WIDGET (self->hint), "error", refused);
  muster_widget_set_class (self->entry, "error", refused);
  gtk_widget_grab_focus (self->entry);
}

static void
on_answered (MusterDicePrompt *self)
{
  g_autoptr (GArray) dice = NULL;

  if (muster_session_get_mode (self->session) != MUSTER_MODE_ASKING)
    return;

  dice = parse_answer (gtk_editable_get_text (GTK_EDITABLE (self->entry)), get_need (self));
  if (dice != NULL)
    muster_session_answer (self->session, (const MusterTyped *) dice->data, dice->len);
  else
    show_hint (self, TRUE);
}

static void
on_session_changed (MusterDicePrompt *self)
{
  if (muster_session_get_mode (self->session) != MUSTER_MODE_ASKING)
    return;

  muster_label_show_text (self->question, get_need (self)->question);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  get_need (self)->question, -1);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  show_hint (self, FALSE);
}

static void
muster_dice_prompt_dispose (GObject *object)
{
  g_clear_object (&MUSTER_DICE_PROMPT (object)->session);

  G_OBJECT_CLASS (muster_dice_prompt_parent_class)->dispose (object);
}

static void
muster_dice_prompt_class_init (MusterDicePromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_dice_prompt_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/dice-prompt.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDicePrompt, question);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePrompt, hint);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePrompt, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
muster_dice_prompt_init (MusterDicePrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_dice_prompt_bind (MusterDicePrompt *self, MusterSession *session)
{
  self->session = g_object_ref (session);

  /* After the others, so that the prompt is shown by the time it takes the focus. */
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
