/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* An enum's nicks are its words in files and orders. They are never translated. */

const char *muster_enum_to_nick (GType type, int value);

/* Takes any letter case. The error lists the nicks that there are. */
gboolean muster_enum_from_nick (GType type, const char *nick, int *value, GError **error);

G_END_DECLS
