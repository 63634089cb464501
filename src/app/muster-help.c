/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-help.h"

#include "app/muster-markdown.h"

#define CHAPTERS "/io/github/muster/Muster/help/"
#define INDENT 18

struct _MusterHelp {
  AdwWindow parent_instance;

  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  GStrv chapters; /* the names of their files, in the order of the rows */
};

G_DEFINE_FINAL_TYPE (MusterHelp, muster_help, ADW_TYPE_WINDOW)

static GPtrArray *
read_chapter (const char *name)
{
  g_autofree char *path = g_strconcat (CHAPTERS, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return muster_markdown_parse (g_bytes_get_data (bytes, NULL));
}

static void
select_chapter (MusterHelp *self, guint index)
{
  gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, index));
}

static gboolean
on_link (MusterHelp *self, const char *target)
{
  if (g_uri_peek_scheme (target) != NULL)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; self->chapters[i] != NULL; i++) {
    if (strstr (target, self->chapters[i]) != NULL) {
      select_chapter (self, i);
      break;
    }
  }
  return GDK_EVENT_STOP;
}

/* Blocks */

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "yalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_text (MusterHelp *self, const char *text, const char *style)
{
  g_autofree char *markup = muster_markdown_to_markup (text);
  GtkWidget *label = make_label (NULL, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), self);
  return label;
}

static GtkWidget *
make_item (MusterHelp *self, const MusterBlock *block)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-start", block->level * INDENT, NULL);
  GtkWidget *text = make_text (self, block->text->str, "body");

  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (box, make_label (block->marker, "body"));
  gtk_box_append (box, text);
  return GTK_WIDGET (box);
}

static GtkWidget *
make_code (const MusterBlock *block)
{
  GtkWidget *label = make_label (block->text->str, "code");

  g_object_set (label, "selectable", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

/* Takes all the rows of the table that starts at *@index, and leaves that on the last. */
static GtkWidget *
make_table (MusterHelp *self, GPtrArray *blocks, guint *index)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  for (guint i = *index; i < blocks->len; i++) {
    const MusterBlock *row = g_ptr_array_index (blocks, i);
    g_auto (GStrv) cells = g_strsplit (row->text->str, "\n", 0);

    if (row->kind != MUSTER_BLOCK_ROW || (row->level == 0 && i > *index))
      break;
    for (int column = 0; cells[column] != NULL; column++)
      gtk_grid_attach (grid, make_text (self, cells[column], row->level == 0 ? "heading" : "body"),
                       column, (int) i, 1, 1);
    *index = i;
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *
make_block (MusterHelp *self, GPtrArray *blocks, guint *index)
{
  static const char *const headings[] = { "title-1", "title-2", "title-4" };
  const MusterBlock *block = g_ptr_array_index (blocks, *index);

  switch (block->kind) {
  case MUSTER_BLOCK_HEADING:
    return make_text (self, block->text->str, headings[MIN (block->level, 3) - 1]);
  case MUSTER_BLOCK_ITEM:
    return make_item (self, block);
  case MUSTER_BLOCK_CODE:
    return make_code (block);
  case MUSTER_BLOCK_ROW:
    return make_table (self, blocks, index);
  case MUSTER_BLOCK_PARAGRAPH:
    break;
  }
  return make_text (self, block->text->str, "body");
}

static void
on_chapter_selected (MusterHelp *self, GtkListBoxRow *row)
{
  g_autoptr (GPtrArray) blocks = NULL;
  GtkWidget *page;

  if (row == NULL)
    return;

  blocks = read_chapter (self->chapters[gtk_list_box_row_get_index (row)]);
  page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  gtk_widget_add_css_class (page, "help-page");
  for (guint i = 0; i < blocks->len; i++)
    gtk_box_append (GTK_BOX (page), make_block (self, blocks, &i));
  adw_clamp_set_child (self->clamp, page);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* The widget */

static void
muster_help_finalize (GObject *object)
{
  g_strfreev (MUSTER_HELP (object)->chapters);

  G_OBJECT_CLASS (muster_help_parent_class)->finalize (object);
}

static void
muster_help_class_init (MusterHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_help_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/help.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterHelp, contents);
  gtk_widget_class_bind_template_child (widget_class, MusterHelp, scroller);
  gtk_widget_class_bind_template_child (widget_class, MusterHelp, clamp);
  gtk_widget_class_bind_template_callback (widget_class, on_chapter_selected);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
list_chapter (MusterHelp *self, const char *name)
{
  g_autoptr (GPtrArray) blocks = read_chapter (name);
  const MusterBlock *heading = g_ptr_array_index (blocks, 0);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", heading->text->str, "xalign", 0.0,
                                   "wrap", TRUE, "max-width-chars", 20, NULL);

  gtk_list_box_append (self->contents, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (label)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, heading->text->str, -1);
}

static void
muster_help_init (MusterHelp *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->chapters = g_resources_enumerate_children (CHAPTERS, 0, NULL);
  qsort (self->chapters, g_strv_length (self->chapters), sizeof (char *), compare_names);
  for (guint i = 0; self->chapters[i] != NULL; i++)
    list_chapter (self, self->chapters[i]);
  select_chapter (self, 0);
}

void
muster_help_present (void)
{
  static GtkWindow *window;

  if (window == NULL)
    g_set_weak_pointer (&window, g_object_new (MUSTER_TYPE_HELP, NULL));
  gtk_window_present (window);
}
