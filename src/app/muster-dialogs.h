/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Toasts, messages and file choosers, on old and new GTK alike. All text is plain, never markup.
 *
 * Each appears over the window that is or holds @widget. A callback comes later, and only if the GM
 * did not cancel and @widget is still in a window. @data is not owned: pass @widget itself, or
 * something that it keeps alive. */

void muster_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a toast with a button, or one to dismiss early: make it, set it up, then show it. */
AdwToast *muster_toast_new (const char *text);               /* (transfer full) */
void muster_toast_show (GtkWidget *widget, AdwToast *toast); /* @toast: (transfer full) */

void muster_show_message (GtkWidget *widget, const char *heading, const char *body);

typedef struct {
  const char *heading;
  const char *body;       /* (nullable) */
  GtkWidget *extra;       /* (nullable) (transfer floating): shown below the body */
  const char *verb;       /* the button that agrees, with a mnemonic: "_Restart" */
  gboolean destructive;   /* so Enter cancels rather than agrees */
  const char *other_verb; /* (nullable): a third button, always destructive */
} MusterQuestion;

/* @agreed: TRUE for the verb, FALSE for the other verb */
typedef void (*MusterAnswerFunc) (gboolean agreed, gpointer data);

void muster_ask (GtkWidget *widget, const MusterQuestion *question, MusterAnswerFunc answered,
                 gpointer data);

/* @text: without outer spaces, and never empty */
typedef void (*MusterTextFunc) (const char *text, gpointer data);

/* Asks for one line, starting from @text. The question's extra is not used. */
void muster_ask_text (GtkWidget *widget, const MusterQuestion *question, const char *text,
                      MusterTextFunc answered, gpointer data);

typedef enum {
  MUSTER_CHOOSE_OPEN,
  MUSTER_CHOOSE_OPEN_MANY,
  MUSTER_CHOOSE_SAVE, /* the chooser asks before it returns a file that exists */
  MUSTER_CHOOSE_FOLDER,
} MusterChooseMode;

typedef struct {
  MusterChooseMode mode;
  const char *title;
  const char *name;        /* to save as, with its extension. May be anything that the GM typed. */
  const char *filter_name; /* (nullable) */
  const char *suffixes;    /* of the filter, between spaces: "csv tsv" */
} MusterFileRequest;

/* @files: (element-type GFile): exactly one, unless the mode is MUSTER_CHOOSE_OPEN_MANY */
typedef void (*MusterFilesFunc) (GFile **files, guint n_files, gpointer data);

void muster_choose_files (GtkWidget *widget, const MusterFileRequest *request,
                          MusterFilesFunc chosen, gpointer data);

/* Shows @file, or the folder that it is, in the desktop's own program for it. */
void muster_launch_file (GtkWidget *widget, GFile *file);

G_END_DECLS
