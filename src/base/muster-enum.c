/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-enum.h"

#include "base/muster-error.h"

#include <glib/gi18n.h>

/* The class of a static type is never freed, so one reference serves for good. */
static GEnumClass *
get_class (GType type)
{
  GEnumClass *klass = g_type_class_peek (type);

  return klass != NULL ? klass : g_type_class_ref (type);
}

const char *
muster_enum_to_nick (GType type, int value)
{
  const GEnumValue *found = g_enum_get_value (get_class (type), value);

  g_return_val_if_fail (found != NULL, NULL);

  return found->value_nick;
}

gboolean
muster_enum_from_nick (GType type, const char *nick, int *value, GError **error)
{
  const GEnumClass *klass = get_class (type);
  g_autoptr (GString) choices = NULL;

  for (guint i = 0; i < klass->n_values; i++) {
    if (g_ascii_strcasecmp (klass->values[i].value_nick, nick) == 0) {
      *value = klass->values[i].value;
      return TRUE;
    }
  }

  choices = g_string_new (NULL);
  for (guint i = 0; i < klass->n_values; i++)
    g_string_append_printf (choices, "%s%s", i > 0 ? ", " : "", klass->values[i].value_nick);
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” is not known; use one of: %s"),
               nick, choices->str);
  return FALSE;
}
