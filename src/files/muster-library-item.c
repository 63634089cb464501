/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-library-item-private.h"

#include "files/muster-file.h"
#include "files/muster-folder.h"
#include "files/muster-format.h"
#include "files/muster-snapshot.h"

#include <glib/gi18n.h>

#define TAIL_BYTES 8

struct _MusterLibraryItem {
  MusterKeptFile parent_instance;

  char *id;
  char *name;
  MusterItemKind kind;
  MusterBestiaryFile *bestiary;
  MusterDocument *document; /* (nullable): once it is open */
};

enum {
  PROP_ID = 1,
  PROP_NAME,
  PROP_KIND,
  PROP_DAMAGED,
  N_PROPS
};
enum {
  SIGNAL_REPLACED,
  SIGNAL_FORKED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (MusterItemKind, muster_item_kind,
                    G_DEFINE_ENUM_VALUE (MUSTER_ITEM_ARMY, "army"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ITEM_BATTLE, "battle"))

G_DEFINE_FINAL_TYPE (MusterLibraryItem, muster_library_item, MUSTER_TYPE_KEPT_FILE)

static void
describe (MusterLibraryItem *self, const char *name, gboolean is_battle)
{
  MusterItemKind kind = is_battle ? MUSTER_ITEM_BATTLE : MUSTER_ITEM_ARMY;

  if (g_strcmp0 (self->name, name) != 0) {
    g_free (self->name);
    self->name = g_strdup (name);
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
  }
  if (self->kind != kind) {
    self->kind = kind;
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KIND]);
  }
}

static void
set_damage (MusterLibraryItem *self, const GError *damage)
{
  gboolean was_damaged = muster_library_item_get_damage (self) != NULL;

  muster_kept_file_set_damage (MUSTER_KEPT_FILE (self), damage);
  if (was_damaged != (damage != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DAMAGED]);
}

static void
on_changed (MusterLibraryItem *self)
{
  muster_kept_file_mark_changed (MUSTER_KEPT_FILE (self));
  describe (self, muster_document_get_name (self->document), self->document->battle != NULL);
}

static gpointer
get_subject (const MusterDocument *document)
{
  return document->army != NULL ? (gpointer) document->army : (gpointer) document->battle;
}

static void
close_document (MusterLibraryItem *self)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (get_subject (self->document), self);
  g_clear_pointer (&self->document, muster_document_free);
}

/* @document: (transfer full) */
static void
set_document (MusterLibraryItem *self, MusterDocument *document)
{
  g_autofree char *folder = muster_library_item_dup_folder (self);

  close_document (self);
  self->document = document;
  muster_folder_take_picture (folder, &document->picture);

  g_signal_connect_swapped (get_subject (document), "changed", G_CALLBACK (on_changed), self);
  if (document->battle != NULL)
    g_signal_connect_swapped (document->battle, "discarding",
                              G_CALLBACK (muster_kept_file_keep_version), self);
  describe (self, muster_document_get_name (document), document->battle != NULL);
  set_damage (self, NULL);
}

static void
take_reading (MusterLibraryItem *self, MusterReading *reading)
{
  muster_reading_complete (reading, self->bestiary);
  muster_kept_file_set_disk (MUSTER_KEPT_FILE (self), g_steal_pointer (&reading->disk));
  if (reading->document != NULL)
    set_document (self, g_steal_pointer (&reading->document));
  else
    set_damage (self, reading->error);
}

static gboolean
ends_as_json (const char *path)
{
  g_autoptr (GBytes) tail = muster_file_read_part (path, TAIL_BYTES, TRUE, NULL);

  return tail != NULL &&
         memchr (g_bytes_get_data (tail, NULL), '}', g_bytes_get_size (tail)) != NULL;
}

/* Returns: whether the start of the file tells all that a list shows, and gives no cause to doubt
 * the rest */
static gboolean
read_head (MusterLibraryItem *self, const char *path)
{
  g_autoptr (JsonNode) head = muster_format_read_head (path);
  const char *name = muster_json_find_string (head, "name");
  gboolean is_battle = muster_format_is (head, MUSTER_FORMAT_BATTLE);
  int version = MUSTER_FORMAT_VERSION;

  if (name == NULL || *name == '\0')
    return FALSE;

  describe (self, name, is_battle);
  muster_json_find_int (head, "version", &version);
  return version == MUSTER_FORMAT_VERSION &&
         (is_battle || muster_format_is (head, MUSTER_FORMAT_ARMY)) && ends_as_json (path);
}

/* The start of a damaged file may be gone, but its versions know what it was. */
static void
name_after_version (MusterLibraryItem *self)
{
  g_autoptr (GPtrArray) versions = muster_library_item_list_versions (self);

  if (versions->len > 0)
    read_head (self, ((MusterVersion *) g_ptr_array_index (versions, 0))->path);
}

static void
glance (MusterLibraryItem *self)
{
  if (read_head (self, muster_library_item_get_path (self)))
    set_damage (self, NULL);
  else if (!muster_library_item_open (self, NULL) && g_str_equal (self->name, self->id))
    name_after_version (self);
}

static gpointer
muster_library_item_take_snapshot (MusterKeptFile *file)
{
  return muster_snapshot_new (MUSTER_LIBRARY_ITEM (file)->document);
}

static GBytes *
muster_library_item_serialize (gconstpointer snapshot, GError **error)
{
  return muster_snapshot_serialize (snapshot, error);
}

static void
muster_library_item_reload (MusterKeptFile *file)
{
  MusterLibraryItem *self = MUSTER_LIBRARY_ITEM (file);
  gboolean was_open = self->document != NULL;

  close_document (self);
  muster_disk_copy_glance (muster_kept_file_get_disk (file));
  glance (self);
  if (was_open)
    muster_kept_file_tell (
        file, _ ("“%s” was changed by another program. Revert brings back what it was."),
        self->name);
  g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
}

static gboolean
muster_library_item_reconcile (MusterKeptFile *file, GBytes *before, GBytes *theirs, GError **error)
{
  g_autofree char *folder = muster_library_item_dup_folder (MUSTER_LIBRARY_ITEM (file));
  g_autofree char *path = muster_folder_new_path (folder);

  if (!muster_file_write (path, theirs, error))
    return FALSE;

  muster_kept_file_tell (
      file,
      _ ("“%s” was changed by another program while you worked on it. The library now has both."),
      MUSTER_LIBRARY_ITEM (file)->name);
  g_signal_emit (file, signals[SIGNAL_FORKED], 0, path);
  return TRUE;
}

static gboolean
muster_library_item_shorten (MusterKeptFile *file)
{
  MusterLibraryItem *self = MUSTER_LIBRARY_ITEM (file);
  g_autofree char *message = muster_document_describe_fold (self->document);

  if (!muster_document_fold (self->document))
    return FALSE;

  muster_kept_file_tell (file, "%s", message);
  return TRUE;
}

static void
muster_library_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterLibraryItem *self = MUSTER_LIBRARY_ITEM (object);

  switch (id) {
  case PROP_ID:
    g_value_set_string (value, self->id);
    break;
  case PROP_NAME:
    g_value_set_string (value, self->name);
    break;
  case PROP_KIND:
    g_value_set_enum (value, self->kind);
    break;
  case PROP_DAMAGED:
    g_value_set_boolean (value, muster_library_item_get_damage (self) != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_library_item_finalize (GObject *object)
{
  MusterLibraryItem *self = MUSTER_LIBRARY_ITEM (object);

  close_document (self);
  g_free (self->id);
  g_free (self->name);
  g_object_unref (self->bestiary);

  G_OBJECT_CLASS (muster_library_item_parent_class)->finalize (object);
}

static void
muster_library_item_class_init (MusterLibraryItemClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  MusterKeptFileClass *file_class = MUSTER_KEPT_FILE_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = muster_library_item_get_property;
  object_class->finalize = muster_library_item_finalize;
  file_class->take_snapshot = muster_library_item_take_snapshot;
  file_class->serialize = muster_library_item_serialize;
  file_class->free_snapshot = (GDestroyNotify) muster_snapshot_free;
  file_class->reload = muster_library_item_reload;
  file_class->reconcile = muster_library_item_reconcile;
  file_class->shorten = muster_library_item_shorten;

  props[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  props[PROP_KIND] =
      g_param_spec_enum ("kind", NULL, NULL, MUSTER_TYPE_ITEM_KIND, MUSTER_ITEM_ARMY, flags);
  props[PROP_DAMAGED] = g_param_spec_boolean ("damaged", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_REPLACED] =
      g_signal_new ("replaced", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FORKED] = g_signal_new ("forked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_library_item_init (MusterLibraryItem *self)
{
}

static MusterLibraryItem *
create (const char *path, MusterBestiaryFile *bestiary)
{
  MusterLibraryItem *self = g_object_new (MUSTER_TYPE_LIBRARY_ITEM, NULL);
  g_autofree char *name = g_path_get_basename (path);

  self->id = muster_folder_id_of (name);
  self->name = g_strdup (self->id);
  self->bestiary = g_object_ref (bestiary);
  muster_kept_file_set_disk (MUSTER_KEPT_FILE (self), muster_disk_copy_new (path));
  return self;
}

MusterLibraryItem *
muster_library_item_new (const char *path, MusterBestiaryFile *bestiary)
{
  g_autoptr (MusterLibraryItem) self = create (path, bestiary);
  MusterDiskCopy *disk = muster_kept_file_get_disk (MUSTER_KEPT_FILE (self));

  muster_disk_copy_glance (disk);
  if (disk->etag == NULL)
    return NULL;

  glance (self);
  return g_steal_pointer (&self);
}

MusterLibraryItem *
muster_library_item_new_for_document (const char *path, MusterBestiaryFile *bestiary,
                                      MusterDocument *document)
{
  MusterLibraryItem *self = create (path, bestiary);

  muster_library_item_replace (self, document);
  return self;
}

void
muster_library_item_replace (MusterLibraryItem *self, MusterDocument *document)
{
  set_document (self, document);
  muster_kept_file_mark_changed (MUSTER_KEPT_FILE (self));
  g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
}

const char *
muster_library_item_get_id (MusterLibraryItem *self)
{
  return self->id;
}

const char *
muster_library_item_get_name (MusterLibraryItem *self)
{
  return self->name;
}

const char *
muster_library_item_get_path (MusterLibraryItem *self)
{
  return muster_kept_file_get_path (MUSTER_KEPT_FILE (self));
}

char *
muster_library_item_dup_folder (MusterLibraryItem *self)
{
  return g_path_get_dirname (muster_library_item_get_path (self));
}

MusterItemKind
muster_library_item_get_kind (MusterLibraryItem *self)
{
  return self->kind;
}

const GError *
muster_library_item_get_damage (MusterLibraryItem *self)
{
  return muster_kept_file_get_damage (MUSTER_KEPT_FILE (self));
}

static gboolean
check_open (MusterLibraryItem *self, GError **error)
{
  if (self->document == NULL)
    g_propagate_error (error, g_error_copy (muster_library_item_get_damage (self)));
  return self->document != NULL;
}

gboolean
muster_library_item_open (MusterLibraryItem *self, GError **error)
{
  g_autoptr (MusterReading) reading = NULL;

  if (self->document != NULL)
    return TRUE;

  reading = muster_reading_new (self->id, muster_library_item_get_path (self));
  muster_reading_begin (reading);
  take_reading (self, reading);
  return check_open (self, error);
}

void
muster_library_item_open_async (MusterLibraryItem *self, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_set_source_tag (task, muster_library_item_open_async);
  if (self->document != NULL) {
    g_task_return_boolean (task, TRUE);
    return;
  }

  muster_reading_begin_in_task (muster_reading_new (self->id, muster_library_item_get_path (self)),
                                task);
}

gboolean
muster_library_item_open_finish (MusterLibraryItem *self, GAsyncResult *result, GError **error)
{
  MusterReading *reading = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  if (self->document != NULL || reading == NULL || muster_disk_copy_is_stale (reading->disk))
    return muster_library_item_open (self, error);

  take_reading (self, reading);
  return check_open (self, error);
}

const MusterDocument *
muster_library_item_get_document (MusterLibraryItem *self, GError **error)
{
  return muster_library_item_open (self, error) ? self->document : NULL;
}

MusterArmy *
muster_library_item_get_army (MusterLibraryItem *self)
{
  return muster_library_item_open (self, NULL) ? self->document->army : NULL;
}

MusterBattle *
muster_library_item_get_battle (MusterLibraryItem *self)
{
  return muster_library_item_open (self, NULL) ? self->document->battle : NULL;
}

MusterDocument *
muster_library_item_finish_reading (MusterLibraryItem *self, MusterReading *reading, GError **error)
{
  muster_reading_complete (reading, self->bestiary);
  if (reading->error != NULL)
    g_propagate_error (error, g_steal_pointer (&reading->error));
  return g_steal_pointer (&reading->document);
}
