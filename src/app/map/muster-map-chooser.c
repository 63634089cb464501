/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-chooser.h"

#include "app/map/muster-backdrop.h"
#include "app/map/muster-map-view.h"
#include "app/muster-dialogs.h"
#include "app/muster-spin-row.h"
#include "files/muster-document.h"
#include "hex/muster-map-generator.h"
#include "rules/muster-rule-sets.h"

#include <glib/gi18n.h>
#include <math.h>

#define EXAMPLES "/io/github/muster/Muster/examples/"
#define HEXES_TO_A_PIECE 9
#define MAX_SEED 99999
#define FINE 100.0 /* the rows that fit the grid count in hundredths of a pixel */

/* In the order of the template's list. */
typedef enum {
  SOURCE_GENERATED,
  SOURCE_BLANK,
  SOURCE_EXAMPLE,
  SOURCE_BATTLE,
  SOURCE_PICTURE,
} Source;

struct _MusterMapChooser {
  AdwBin parent_instance;

  AdwComboRow *source;
  AdwComboRow *landscape;
  MusterSpinRow *seed;
  AdwComboRow *example;
  AdwComboRow *battle;
  AdwActionRow *picture_row;
  GtkSpinner *spinner;
  MusterSpinRow *across;
  GtkWidget *fitting;
  MusterSpinRow *hex_width;
  MusterSpinRow *row_height;
  MusterSpinRow *first_x;
  MusterSpinRow *first_y;
  MusterSpinRow *columns;
  MusterSpinRow *rows;
  MusterSpinRow *scale;
  MusterMapView *preview;
  GtkLabel *summary;

  MusterLibrary *library;
  GPtrArray *examples; /* (nullable) (element-type MusterMap): read when first asked for */
  GPtrArray *battles;  /* (nullable) (element-type MusterLibraryItem): likewise */
  char *battle_hash;
  GCancellable *loading;
  MusterPicture *picture;
  char *hash;
  MusterMap *painted; /* (nullable): the terrain that goes with the picture */
  gboolean sized_by_gm;
  gboolean filling; /* the rows are being set, and not by the GM */

  MusterMap *map;
  MusterBackdrop backdrop; /* borrows the hash */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterMapChooser, muster_map_chooser, ADW_TYPE_BIN)

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
add_example (MusterMapChooser *self, GtkStringList *names, const char *file)
{
  g_autofree char *path = g_strconcat (EXAMPLES, file, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (MusterDocument) document =
      muster_document_parse (bytes, file, muster_library_get_bestiary (self->library), NULL);

  if (document == NULL || document->battle == NULL)
    return;

  g_ptr_array_add (self->examples,
                   muster_map_ref (muster_battle_get_setup (document->battle)->map));
  gtk_string_list_append (names, muster_battle_get_name (document->battle));
}

static void
read_examples (MusterMapChooser *self)
{
  g_auto (GStrv) files = g_resources_enumerate_children (EXAMPLES, 0, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->examples = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_map_unref);
  qsort (files, g_strv_length (files), sizeof (char *), compare_names);
  for (guint i = 0; files[i] != NULL; i++)
    add_example (self, names, files[i]);
  adw_combo_row_set_model (self->example, G_LIST_MODEL (names));
}

static void
list_battles (MusterMapChooser *self)
{
  GListModel *items = G_LIST_MODEL (self->library);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->battles = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items (items); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (items, i);

    if (muster_library_item_get_kind (item) != MUSTER_ITEM_BATTLE)
      continue;
    gtk_string_list_append (names, muster_library_item_get_name (item));
    g_ptr_array_add (self->battles, g_steal_pointer (&item));
  }
  adw_combo_row_set_model (self->battle, G_LIST_MODEL (names));
}

/* Takes the chosen battle's picture too.
 *
 * Returns: (transfer full): its map as it began, or a blank one if there is none to read */
static MusterMap *
borrow_map (MusterMapChooser *self, int columns, int rows, int scale)
{
  guint index = adw_combo_row_get_selected (self->battle);
  MusterLibraryItem *item = index < self->battles->len ? self->battles->pdata[index] : NULL;
  MusterBattle *battle = item != NULL ? muster_library_item_get_battle (item) : NULL;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->battle),
                               battle != NULL ? "" : _ ("There is no map to take, so it is blank"));
  if (battle == NULL)
    return muster_map_new (columns, rows, scale);

  self->backdrop = *muster_battle_get_backdrop (battle);
  g_free (self->battle_hash);
  self->backdrop.hash = self->battle_hash = g_strdup (self->backdrop.hash);
  return muster_map_ref (muster_battle_get_setup (battle)->map);
}

static MusterBackdrop
read_backdrop (MusterMapChooser *self)
{
  return (MusterBackdrop){ self->hash, muster_spin_row_get_value (self->hex_width) / FINE,
                           muster_spin_row_get_value (self->row_height) / FINE,
                           muster_spin_row_get_value (self->first_x) / FINE,
                           muster_spin_row_get_value (self->first_y) / FINE };
}

static void
fill_backdrop (MusterMapChooser *self, const MusterBackdrop *backdrop)
{
  self->filling = TRUE;
  muster_spin_row_set_value (self->hex_width, (int) lrint (backdrop->hex_width * FINE));
  muster_spin_row_set_value (self->row_height, (int) lrint (backdrop->row_height * FINE));
  muster_spin_row_set_value (self->first_x, (int) lrint (backdrop->x * FINE));
  muster_spin_row_set_value (self->first_y, (int) lrint (backdrop->y * FINE));
  self->filling = FALSE;
}

/* Returns: (transfer full): as many hexes as lie on the picture */
static MusterMap *
cover_picture (MusterMapChooser *self, int scale)
{
  const MusterBackdrop *lie = &self->backdrop;
  double columns = (muster_picture_get_width (self->picture) - lie->x) / lie->hex_width + 0.25;
  double rows = (muster_picture_get_height (self->picture) - lie->y) / lie->row_height + 0.5;
  MusterMap *map = muster_map_new (CLAMP (columns, 1, MUSTER_MAX_MAP_SIDE),
                                   CLAMP (rows, 1, MUSTER_MAX_MAP_SIDE), scale);
  MusterSpan span = { 0, 0, map->columns - 1, map->rows - 1 };

  for (MusterHex hex = MUSTER_NOWHERE; self->painted != NULL && muster_span_next (&span, &hex);) {
    if (muster_map_contains (self->painted, hex))
      muster_map_paint (&map, hex, muster_map_get (self->painted, hex));
  }
  return map;
}

static MusterMap *
make_map (MusterMapChooser *self, Source source)
{
  int columns = muster_spin_row_get_value (self->columns);
  int rows = muster_spin_row_get_value (self->rows);
  int scale = muster_spin_row_get_value (self->scale);

  if (source == SOURCE_GENERATED)
    return muster_map_generate (adw_combo_row_get_selected (self->landscape), columns, rows, scale,
                                muster_spin_row_get_value (self->seed));
  if (source == SOURCE_EXAMPLE)
    return muster_map_ref (
        g_ptr_array_index (self->examples, adw_combo_row_get_selected (self->example)));
  if (source == SOURCE_BATTLE)
    return borrow_map (self, columns, rows, scale);
  if (self->backdrop.hash != NULL)
    return cover_picture (self, scale);
  return muster_map_new (columns, rows, scale);
}

static void
show_rows (MusterMapChooser *self, Source source)
{
  gboolean has_size = source == SOURCE_GENERATED || source == SOURCE_BLANK;
  gboolean has_grid = source == SOURCE_PICTURE && self->backdrop.hash != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->landscape), source == SOURCE_GENERATED);
  gtk_widget_set_visible (GTK_WIDGET (self->seed), source == SOURCE_GENERATED);
  gtk_widget_set_visible (GTK_WIDGET (self->example), source == SOURCE_EXAMPLE);
  gtk_widget_set_visible (GTK_WIDGET (self->battle), source == SOURCE_BATTLE);
  gtk_widget_set_visible (GTK_WIDGET (self->picture_row), source == SOURCE_PICTURE);
  gtk_widget_set_visible (GTK_WIDGET (self->across), has_grid);
  gtk_widget_set_visible (self->fitting, has_grid);
  gtk_widget_set_visible (GTK_WIDGET (self->columns), has_size);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), has_size);
  gtk_widget_set_visible (GTK_WIDGET (self->scale), has_size || source == SOURCE_PICTURE);
}

static void
show_preview (MusterMapChooser *self, Source source)
{
  g_autoptr (GPtrArray) sides = g_ptr_array_new ();
  g_autoptr (MusterState) state = muster_state_new (
      muster_rule_sets_get (0), muster_house_rules_get_default (), self->map, sides);
  g_autofree char *summary = g_strdup_printf (
      _ ("%1$d × %2$d hexes of %3$d ft"), self->map->columns, self->map->rows, self->map->scale);

  muster_map_view_set_state (self->preview, state);
  muster_map_view_set_backdrop (self->preview, self->library,
                                source == SOURCE_BATTLE ? &self->backdrop : NULL);
  if (source != SOURCE_BATTLE)
    muster_map_view_set_picture (self->preview, self->backdrop.hash != NULL ? self->picture : NULL,
                                 &self->backdrop);
  gtk_label_set_text (self->summary, summary);
}

static void
update (MusterMapChooser *self)
{
  Source source = adw_combo_row_get_selected (self->source);

  if (self->filling)
    return;

  if (source == SOURCE_EXAMPLE && self->examples == NULL)
    read_examples (self);
  if (source == SOURCE_BATTLE && self->battles == NULL)
    list_battles (self);
  self->backdrop = source == SOURCE_PICTURE && self->picture != NULL ? read_backdrop (self)
                                                                     : (MusterBackdrop){ 0 };
  g_clear_pointer (&self->map, muster_map_unref);
  self->map = make_map (self, source);
  show_rows (self, source);
  show_preview (self, source);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_size_changed (MusterMapChooser *self)
{
  self->sized_by_gm |= !self->filling;
  update (self);
}

static void
on_shuffle (MusterMapChooser *self)
{
  muster_spin_row_set_value (self->seed, g_random_int_range (1, MAX_SEED + 1));
}

static void
on_across_changed (MusterMapChooser *self)
{
  double width;

  if (self->filling || self->picture == NULL)
    return;

  width =
      muster_picture_get_width (self->picture) / (muster_spin_row_get_value (self->across) + 0.5);
  fill_backdrop (self, &(MusterBackdrop){ NULL, width, width * MUSTER_ROW_HEIGHT, width / 2,
                                          width * MUSTER_HEX_RADIUS });
  update (self);
}

static void
take_picture (MusterMapChooser *self, MusterPicture *picture, const char *hash)
{
  g_autofree char *old_hash = self->hash;
  g_autofree char *size =
      g_strdup_printf (_ ("%1$d × %2$d pixels"), muster_picture_get_width (picture),
                       muster_picture_get_height (picture));

  g_clear_pointer (&self->picture, muster_picture_unref);
  self->picture = muster_picture_ref (picture);
  self->hash = g_strdup (hash);
  adw_action_row_set_subtitle (self->picture_row, size);
  if (g_strcmp0 (old_hash, hash) == 0) {
    update (self);
  } else {
    g_clear_pointer (&self->painted, muster_map_unref);
    on_across_changed (self);
  }
}

static void
on_picture_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *hash = NULL;
  g_autoptr (MusterPicture) picture = muster_backdrop_finish (result, &hash, &error);
  MusterMapChooser *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_spinner_stop (self->spinner);
  if (picture != NULL)
    take_picture (self, picture, hash);
  else
    muster_show_message (GTK_WIDGET (self), _ ("Cannot Use the Picture"), error->message);
}

static GCancellable *
begin_loading (MusterMapChooser *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  gtk_spinner_start (self->spinner);
  return self->loading;
}

static void
on_file_chosen (GFile **files, guint n_files, gpointer data)
{
  MusterMapChooser *self = data;

  if (g_file_peek_path (files[0]) != NULL)
    muster_backdrop_import_async (self->library, g_file_peek_path (files[0]), begin_loading (self),
                                  on_picture_read, self);
}

static void
on_choose_picture (MusterMapChooser *self)
{
  MusterFileRequest request = { MUSTER_CHOOSE_OPEN, _ ("Choose a Map Picture"),
                                .filter_name = _ ("Pictures"),
                                .suffixes = "png jpg jpeg webp gif bmp tif tiff" };

  muster_choose_files (GTK_WIDGET (self), &request, on_file_chosen, self);
}

static void
muster_map_chooser_dispose (GObject *object)
{
  MusterMapChooser *self = MUSTER_MAP_CHOOSER (object);

  self->filling = TRUE;
  g_cancellable_cancel (self->loading);
  G_OBJECT_CLASS (muster_map_chooser_parent_class)->dispose (object);
}

static void
muster_map_chooser_finalize (GObject *object)
{
  MusterMapChooser *self = MUSTER_MAP_CHOOSER (object);

  g_clear_object (&self->library);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->examples, g_ptr_array_unref);
  g_clear_pointer (&self->picture, muster_picture_unref);
  g_clear_pointer (&self->painted, muster_map_unref);
  g_clear_pointer (&self->map, muster_map_unref);
  g_clear_pointer (&self->battles, g_ptr_array_unref);
  g_free (self->battle_hash);
  g_free (self->hash);
  G_OBJECT_CLASS (muster_map_chooser_parent_class)->finalize (object);
}

static void
muster_map_chooser_class_init (MusterMapChooserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_map_chooser_dispose;
  object_class->finalize = muster_map_chooser_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_MAP_VIEW);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/map/map-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, source);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, landscape);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, seed);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, example);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, battle);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, picture_row);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, spinner);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, across);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, fitting);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, hex_width);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, row_height);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, first_x);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, first_y);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, columns);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, rows);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, scale);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterMapChooser, summary);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_across_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_picture);
}

static void
muster_map_chooser_init (MusterMapChooser *self)
{
  g_autoptr (GtkStringList) landscapes = gtk_string_list_new (NULL);

  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int landscape = 0; landscape < MUSTER_N_LANDSCAPES; landscape++)
    gtk_string_list_append (landscapes, muster_landscape_label (landscape));
  adw_combo_row_set_model (self->landscape, G_LIST_MODEL (landscapes));
  muster_spin_row_set_range (self->seed, 1, MAX_SEED);
  muster_spin_row_set_range (self->across, 2, MUSTER_MAX_MAP_SIDE);
  muster_spin_row_set_range (self->columns, 2, MUSTER_MAX_MAP_SIDE);
  muster_spin_row_set_range (self->rows, 1, MUSTER_MAX_MAP_SIDE);
  muster_spin_row_set_range (self->scale, 1, MUSTER_MAX_SCALE);
  muster_spin_row_set_value (self->scale, MUSTER_DEFAULT_SCALE);
  self->filling = FALSE;
}

GtkWidget *
muster_map_chooser_new (MusterLibrary *library)
{
  MusterMapChooser *self = g_object_new (MUSTER_TYPE_MAP_CHOOSER, NULL);

  self->library = g_object_ref (library);
  update (self);
  return GTK_WIDGET (self);
}

const MusterMap *
muster_map_chooser_get_map (MusterMapChooser *self)
{
  g_return_val_if_fail (MUSTER_IS_MAP_CHOOSER (self), NULL);

  return self->map;
}

const MusterBackdrop *
muster_map_chooser_get_backdrop (MusterMapChooser *self)
{
  g_return_val_if_fail (MUSTER_IS_MAP_CHOOSER (self), NULL);

  return &self->backdrop;
}

static void
offer_size (MusterMapChooser *self, int columns, int rows)
{
  self->filling = TRUE;
  muster_spin_row_set_value (self->columns, columns);
  muster_spin_row_set_value (self->across, columns);
  muster_spin_row_set_value (self->rows, rows);
  self->filling = FALSE;
  update (self);
}

void
muster_map_chooser_make_room (MusterMapChooser *self, guint n_pieces)
{
  double hexes, growth;
  int columns, rows;

  g_return_if_fail (MUSTER_IS_MAP_CHOOSER (self));

  columns = muster_spin_row_get_value (self->columns);
  rows = muster_spin_row_get_value (self->rows);
  hexes = columns * rows;
  growth = sqrt (n_pieces * HEXES_TO_A_PIECE / hexes);
  if (growth > 1 && !self->sized_by_gm && self->picture == NULL)
    offer_size (self, (int) ceil (columns * growth), (int) ceil (rows * growth));
}

void
muster_map_chooser_start_from (MusterMapChooser *self, const MusterMap *map,
                               const MusterBackdrop *backdrop)
{
  g_return_if_fail (MUSTER_IS_MAP_CHOOSER (self));
  g_return_if_fail (self->hash == NULL);

  muster_spin_row_set_value (self->scale, map->scale);
  offer_size (self, map->columns, map->rows);
  if (backdrop == NULL || backdrop->hash == NULL)
    return;

  self->hash = g_strdup (backdrop->hash);
  self->painted = muster_map_ref (map);
  fill_backdrop (self, backdrop);
  adw_combo_row_set_selected (self->source, SOURCE_PICTURE);
  muster_backdrop_load_async (self->library, self->hash, begin_loading (self), on_picture_read,
                              self);
}
