/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/muster-application.h"

#include "app/muster-about.h"
#include "app/muster-help.h"
#include "app/muster-preferences.h"
#include "app/muster-settings.h"
#include "app/muster-shortcuts.h"
#include "app/muster-window.h"

#include <glib/gi18n.h>

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

struct _MusterApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  MusterLibrary *library;
  GtkWindow *window; /* weak */
};

enum {
  PROP_LIBRARY = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterApplication, muster_application, ADW_TYPE_APPLICATION)

/* Actions */

static GtkWindow *
ensure_window (MusterApplication *self)
{
  if (self->window == NULL) {
    g_set_weak_pointer (&self->window, GTK_WINDOW (muster_window_new (self)));
    /* Help and the player window do not outlast the main one. */
    g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (g_application_quit), self);
  }
  return self->window;
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_preferences_present (ensure_window (self), self);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_shortcuts_present (ensure_window (self));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_help_present ();
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_about_present (ensure_window (self));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (ensure_window (self));
}

static void
add_actions (MusterApplication *self)
{
  static const GActionEntry entries[] = {
    { "about", show_about }, { "help", show_help },           { "preferences", show_preferences },
    { "quit", quit },        { "shortcuts", show_shortcuts },
  };
  static const struct {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.help", { "F1" } },
    { "app.preferences", { "<Control>comma" } },
    { "app.quit", { "<Control>q" } },
    { "app.shortcuts", { "<Control>question" } },
    { "win.export", { "<Control><Shift>s" } },
    { "win.new-army", { "<Control>n" } },
    { "win.new-battle", { "<Control>b" } },
    { "win.open", { "<Control>o" } },
    { "win.print", { "<Control>p" } },
    { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.rename", { "F2" } },
    { "win.search-library", { "<Control>l" } },
    { "win.show-sidebar", { "F9" } },
    { "win.undo", { "<Control>z" } },
    { "window.close", { "<Control>w" } },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
}

/* Starting and stopping */

/* libadwaita loads style.css by itself. */
static void
load_opaque_style (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/io/github/muster/Muster/window/opaque.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
make_library (MusterApplication *self)
{
  g_autoptr (MusterLibrary) library = muster_library_new (NULL);

  g_set_object (&self->library, library);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LIBRARY]);
}

#ifdef G_OS_UNIX
static gboolean
on_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}
#endif

static void
muster_application_startup (GApplication *application)
{
  MusterApplication *self = MUSTER_APPLICATION (application);

  G_APPLICATION_CLASS (muster_application_parent_class)->startup (application);

  g_set_application_name (_ ("Muster"));
  gtk_window_set_default_icon_name (APP_ID);

  self->settings = muster_settings_new ();
  g_settings_bind (self->settings, "color-scheme", adw_style_manager_get_default (), "color-scheme",
                   G_SETTINGS_BIND_GET);
  if (!gdk_display_is_composited (gdk_display_get_default ()))
    load_opaque_style (gdk_display_get_default ());
  add_actions (self);
  make_library (self);

#ifdef G_OS_UNIX
  g_unix_signal_add (SIGHUP, on_signal, self);
  g_unix_signal_add (SIGINT, on_signal, self);
  g_unix_signal_add (SIGTERM, on_signal, self);
#endif
}

static void
muster_application_shutdown (GApplication *application)
{
  MusterApplication *self = MUSTER_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (self->window != NULL)
    muster_window_remember (MUSTER_WINDOW (self->window));
  if (!muster_library_flush (self->library, &error))
    g_printerr ("%s\n", error->message);
  g_settings_sync ();

  G_APPLICATION_CLASS (muster_application_parent_class)->shutdown (application);
}

static void
muster_application_activate (GApplication *application)
{
  gtk_window_present (ensure_window (MUSTER_APPLICATION (application)));
}

static void
muster_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  muster_application_activate (application);
  muster_window_open_files (MUSTER_WINDOW (MUSTER_APPLICATION (application)->window), files,
                            n_files);
}

static int
muster_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("muster %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
muster_application_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, MUSTER_APPLICATION (object)->library);
}

static void
muster_application_dispose (GObject *object)
{
  MusterApplication *self = MUSTER_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->library);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (muster_application_parent_class)->dispose (object);
}

static void
muster_application_class_init (MusterApplicationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  object_class->get_property = muster_application_get_property;
  object_class->dispose = muster_application_dispose;
  application_class->handle_local_options = muster_application_handle_local_options;
  application_class->startup = muster_application_startup;
  application_class->shutdown = muster_application_shutdown;
  application_class->activate = muster_application_activate;
  application_class->open = muster_application_open;

  props[PROP_LIBRARY] = g_param_spec_object ("library", NULL, NULL, MUSTER_TYPE_LIBRARY,
                                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
muster_application_init (MusterApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (
      application, _ ("Run mass combat for 5e. Each FILE is brought into the library."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

MusterApplication *
muster_application_new (void)
{
  return g_object_new (MUSTER_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

MusterLibrary *
muster_application_get_library (MusterApplication *self)
{
  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), NULL);

  return self->library;
}

GSettings *
muster_application_get_settings (MusterApplication *self)
{
  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), NULL);

  return self->settings;
}

gboolean
muster_application_change_library (MusterApplication *self, const char *folder, GError **error)
{
  g_return_val_if_fail (MUSTER_IS_APPLICATION (self), FALSE);

  if (!muster_library_flush (self->library, error) || !muster_library_choose_folder (folder, error))
    return FALSE;
  make_library (self);
  return TRUE;
}
