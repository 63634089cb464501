/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/muster-program.h"

#include <glib/gi18n.h>
#include <locale.h>

static char *build_folder;

/* Both programs are built two folders down, in src/app and src/cli. */
static char *
find_build_folder (const char *argv0)
{
  g_autofree char *program = argv0 != NULL ? g_find_program_in_path (argv0) : NULL;
  g_autofree char *root = program != NULL ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *mark = root != NULL ? g_build_filename (root, "meson-info", NULL) : NULL;

  return mark != NULL && g_file_test (mark, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&root) : NULL;
}

void
muster_program_init (const char *argv0)
{
  g_autofree char *catalogues = NULL;

  build_folder = find_build_folder (argv0);
  catalogues = muster_program_find_built ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues != NULL ? catalogues : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
muster_program_find_built (const char *folder)
{
  return build_folder != NULL ? g_build_filename (build_folder, folder, NULL) : NULL;
}
