/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-library-private.h"

#include "files/muster-folder.h"

#include <glib/gi18n.h>

enum {
  PROP_SAVE_ERROR = 1,
  N_PROPS
};
enum {
  SIGNAL_NOTICE,
  SIGNAL_HOUSE_RULES_CHANGED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterLibrary, muster_library, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
muster_library_get_item_type (GListModel *model)
{
  return MUSTER_TYPE_LIBRARY_ITEM;
}

static guint
muster_library_get_n_items (GListModel *model)
{
  return MUSTER_LIBRARY (model)->items->len;
}

static gpointer
muster_library_get_item (GListModel *model, guint position)
{
  const GPtrArray *items = MUSTER_LIBRARY (model)->items;

  return position < items->len ? g_object_ref (g_ptr_array_index (items, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = muster_library_get_item_type;
  iface->get_n_items = muster_library_get_n_items;
  iface->get_item = muster_library_get_item;
}

void
muster_library_tell (MusterLibrary *self, const char *message)
{
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
}

static void
on_house_rules_changed (MusterLibrary *self)
{
  g_signal_emit (self, signals[SIGNAL_HOUSE_RULES_CHANGED], 0);
}

static void
update_save_error (MusterLibrary *self)
{
  const GError *error = NULL;

  for (guint i = 0; i < self->files->len && error == NULL; i++)
    error = muster_kept_file_get_save_error (g_ptr_array_index (self->files, i));
  if (g_strcmp0 (self->save_error, error != NULL ? error->message : NULL) == 0)
    return;

  g_free (self->save_error);
  self->save_error = error != NULL ? g_strdup (error->message) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SAVE_ERROR]);
}

static void
on_forked (MusterLibrary *self, const char *path)
{
  MusterLibraryItem *item = muster_library_add_file (self, path);
  const MusterDocument *document =
      item != NULL ? muster_library_item_get_document (item, NULL) : NULL;

  if (document != NULL) {
    g_autofree char *name =
        g_strdup_printf (_ ("%s (changed elsewhere)"), muster_document_get_name (document));

    muster_document_set_name (document, name);
  }
}

/* @file: (transfer full) */
static void
follow (MusterLibrary *self, gpointer file)
{
  g_ptr_array_add (self->files, file);
  g_signal_connect_swapped (file, "notice", G_CALLBACK (muster_library_tell), self);
  g_signal_connect_swapped (file, "save-error-changed", G_CALLBACK (update_save_error), self);
  if (MUSTER_IS_LIBRARY_ITEM (file))
    g_signal_connect_swapped (file, "forked", G_CALLBACK (on_forked), self);
}

/* @item: (transfer full) */
static MusterLibraryItem *
add_item (MusterLibrary *self, MusterLibraryItem *item)
{
  follow (self, item);
  g_ptr_array_add (self->items, item);
  g_list_model_items_changed (G_LIST_MODEL (self), self->items->len - 1, 0, 1);
  return item;
}

void
muster_library_add_items (MusterLibrary *self, GPtrArray *items)
{
  guint position = self->items->len;

  for (guint i = 0; i < items->len; i++)
    follow (self, g_object_ref (g_ptr_array_index (items, i)));
  g_ptr_array_extend (self->items, items, NULL, NULL);
  if (items->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, 0, items->len);
}

MusterLibraryItem *
muster_library_add_file (MusterLibrary *self, const char *path)
{
  MusterLibraryItem *item = muster_library_item_new (path, self->bestiary);

  return item != NULL ? add_item (self, item) : NULL;
}

MusterLibraryItem *
muster_library_add_document (MusterLibrary *self, MusterDocument *document)
{
  g_autofree char *path = muster_folder_new_path (self->folder);

  return add_item (self, muster_library_item_new_for_document (path, self->bestiary, document));
}

void
muster_library_remove_item (MusterLibrary *self, MusterLibraryItem *item)
{
  guint position;

  if (!g_ptr_array_find (self->items, item, &position))
    g_return_if_reached ();

  muster_kept_file_abandon (MUSTER_KEPT_FILE (item));
  g_signal_handlers_disconnect_by_data (item, self);
  g_ptr_array_remove_index (self->items, position);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  g_ptr_array_remove (self->files, item);
}

static void
muster_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SAVE_ERROR)
    g_value_set_string (value, MUSTER_LIBRARY (object)->save_error);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
muster_library_dispose (GObject *object)
{
  MusterLibrary *self = MUSTER_LIBRARY (object);

  g_clear_pointer (&self->watch, muster_folder_watch_free);
  for (guint i = 0; i < self->files->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->files, i), self);
  muster_library_flush (self, NULL);

  G_OBJECT_CLASS (muster_library_parent_class)->dispose (object);
}

static void
muster_library_finalize (GObject *object)
{
  MusterLibrary *self = MUSTER_LIBRARY (object);

  g_free (self->folder);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->files);
  g_free (self->save_error);

  G_OBJECT_CLASS (muster_library_parent_class)->finalize (object);
}

static void
muster_library_class_init (MusterLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = muster_library_get_property;
  object_class->dispose = muster_library_dispose;
  object_class->finalize = muster_library_finalize;

  props[PROP_SAVE_ERROR] = g_param_spec_string ("save-error", NULL, NULL, NULL,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_HOUSE_RULES_CHANGED] = g_signal_new (
      "house-rules-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_library_init (MusterLibrary *self)
{
  self->items = g_ptr_array_new ();
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
}

MusterLibrary *
muster_library_new (const char *folder)
{
  MusterLibrary *self = g_object_new (MUSTER_TYPE_LIBRARY, NULL);

  self->folder =
      folder != NULL ? g_canonicalize_filename (folder, NULL) : muster_library_dup_chosen_folder ();
  self->bestiary = muster_bestiary_file_new (self->folder);
  self->house_rules = muster_house_rules_file_new (self->folder);
  follow (self, self->bestiary);
  follow (self, self->house_rules);
  g_signal_connect_swapped (self->house_rules, "changed", G_CALLBACK (on_house_rules_changed),
                            self);
  return self;
}

GPtrArray *
muster_library_list_items (MusterLibrary *self, const char *folder, GCompareFunc compare)
{
  g_autoptr (GPtrArray) ids = muster_folder_list_ids (folder);
  GPtrArray *items = g_ptr_array_new_full (ids->len, g_object_unref);

  for (guint i = 0; i < ids->len; i++) {
    const char *id = g_ptr_array_index (ids, i);
    g_autofree char *path = muster_folder_path_of (folder, id);
    gboolean is_known = folder == self->folder && muster_library_find (self, id) != NULL;
    MusterLibraryItem *item = is_known ? NULL : muster_library_item_new (path, self->bestiary);

    if (item != NULL)
      g_ptr_array_add (items, item);
  }
  g_ptr_array_sort (items, compare);
  return items;
}

const char *
muster_library_get_folder (MusterLibrary *self)
{
  return self->folder;
}

MusterLibraryItem *
muster_library_find (MusterLibrary *self, const char *id)
{
  for (guint i = 0; i < self->items->len; i++) {
    if (g_strcmp0 (muster_library_item_get_id (g_ptr_array_index (self->items, i)), id) == 0)
      return g_ptr_array_index (self->items, i);
  }
  return NULL;
}

MusterLibraryItem *
muster_library_add_army (MusterLibrary *self, MusterArmy *army)
{
  return muster_library_add_document (self, muster_document_new (army, NULL));
}

MusterLibraryItem *
muster_library_add_battle (MusterLibrary *self, MusterBattle *battle)
{
  return muster_library_add_document (self, muster_document_new (NULL, battle));
}

gboolean
muster_library_flush (MusterLibrary *self, GError **error)
{
  gboolean saved = TRUE;

  for (guint i = 0; i < self->files->len; i++)
    saved &= muster_kept_file_flush (g_ptr_array_index (self->files, i), saved ? error : NULL);
  return saved;
}

const char *
muster_library_get_save_error (MusterLibrary *self)
{
  return self->save_error;
}

GPtrArray *
muster_library_list_unsaved (MusterLibrary *self)
{
  GPtrArray *unsaved = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->files->len; i++) {
    if (muster_kept_file_is_unsaved (g_ptr_array_index (self->files, i)))
      g_ptr_array_add (unsaved, g_object_ref (g_ptr_array_index (self->files, i)));
  }
  return unsaved;
}

MusterBestiary *
muster_library_get_bestiary (MusterLibrary *self)
{
  return muster_bestiary_file_get (self->bestiary);
}

const MusterHouseRules *
muster_library_get_house_rules (MusterLibrary *self)
{
  return muster_house_rules_file_get (self->house_rules);
}

void
muster_library_set_house_rules (MusterLibrary *self, const MusterHouseRules *house)
{
  muster_house_rules_file_set (self->house_rules, house);
}

char *
muster_library_add_picture (MusterLibrary *self, GBytes *picture, GError **error)
{
  return muster_folder_add_picture (self->folder, picture, error);
}

GBytes *
muster_library_load_picture (MusterLibrary *self, const char *hash, GError **error)
{
  return muster_folder_load_picture (self->folder, hash, error);
}
