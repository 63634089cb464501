/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-application.h"
#include "base/muster-program.h"

int
main (int argc, char **argv)
{
  g_autoptr (MusterApplication) application = NULL;

  muster_program_init (argv[0]);
  application = muster_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
