/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/muster-roster.h"

#include "base/muster-enum.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"
#include "import/muster-sheet.h"
#include "import/prose/muster-pattern.h"
#include "import/prose/muster-words.h"

#include <glib/gi18n.h>

#define MAX_FAULTS 10 /* after which the sheet is read no further */
#define MAX_ARMIES 12
#define ARMY_KEYS "army side faction team force"
#define MAX_UNKNOWN 200 /* more is a sheet of something else */

typedef enum {
  COLUMN_UNIT,
  COLUMN_CREATURE,
  COLUMN_COUNT,
  COLUMN_MOUNT,
  COLUMN_COMMANDER,
  COLUMN_CHARISMA,
  COLUMN_MORALE,
  COLUMN_FORMATION,
  COLUMN_ROLE,
  N_COLUMNS,
} Column;

static const struct {
  const char *title;
  const char *keys;
} columns[N_COLUMNS] = {
  { "Unit", "unit units unitname" },
  { "Creature", "creature creatures creaturename monster" },
  { "Count", "count counts quantity qty number amount" },
  { "Mount", "mount mounts" },
  { "Commander", "commander commanders" },
  { "Charisma", "charisma cha" },
  { "Morale", "morale" },
  { "Formation", "formation formations" },
  { "Role", "role roles" },
};

/* A unit whose rows are being gathered. */
typedef struct {
  MusterUnitSheet *sheet;
  guint given; /* bits: 1 << Column, for those that an earlier row has filled in */
} Unit;

typedef struct {
  const MusterSheet *sheet;
  MusterBestiary *bestiary;
  GPtrArray *warnings;
  int places[N_COLUMNS];
  guint row;
  GPtrArray *units;    /* (element-type Unit) */
  GHashTable *by_name; /* of the same */

  /* If the sheet is read as several armies. */
  GPtrArray *army_names; /* (nullable) (element-type utf8): as the sheet first writes them */
  guint8 *row_armies;    /* for each row, an index among those */
  guint army;            /* the one being read */
} Reader;

static void
unit_free (gpointer data)
{
  Unit *unit = data;

  muster_unit_sheet_unref (unit->sheet);
  g_free (unit);
}

static gboolean
is_header (const char *const *keys)
{
  return muster_sheet_find_column (keys, columns[COLUMN_CREATURE].keys) >= 0 &&
         muster_sheet_find_column (keys, columns[COLUMN_COUNT].keys) >= 0;
}

static MusterSheet *
read_sheet (GBytes *bytes, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (!text || !muster_text_check (text, length, error))
    return NULL;
  return muster_sheet_read (text, length, is_header, error);
}

gboolean
muster_roster_detect (GBytes *bytes)
{
  return muster_sheet_detect (bytes, is_header);
}

static const MusterRow *
get_row (const Reader *self)
{
  return &g_array_index (self->sheet->rows, MusterRow, self->row);
}

static const char *
get_cell (const Reader *self, Column column)
{
  return muster_sheet_get (self->sheet, self->row, self->places[column]);
}

/* Whether a cell says nothing, or says so with a dash. */
static gboolean
is_blank (const char *cell)
{
  MUSTER_PATTERN (nothing, "^(?:-|–|—|none|n/a)?$");

  return muster_pattern_test (&nothing, cell);
}

G_GNUC_PRINTF (2, 3)
static void
warn (Reader *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->warnings)
    g_ptr_array_add (self->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static gboolean
place_columns (Reader *self, GError **error)
{
  g_auto (GStrv) keys = muster_sheet_dup_keys (self->sheet, 0);

  for (Column column = 0; column < N_COLUMNS; column++)
    self->places[column] =
        muster_sheet_find_column ((const char *const *) keys, columns[column].keys);

  for (int place = 0; keys[place]; place++) {
    const char *title = muster_sheet_get (self->sheet, 0, place);
    Column column = 0;

    while (column < N_COLUMNS &&
           (self->places[column] < 0 || !g_str_equal (keys[self->places[column]], keys[place])))
      column++;
    if (self->army_names &&
        place == muster_sheet_find_column ((const char *const *) keys, ARMY_KEYS))
      continue;
    if (column == N_COLUMNS && *title) {
      warn (self, _ ("The column “%s” was ignored."), title);
    } else if (column < N_COLUMNS && self->places[column] != place) {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_AMBIGUOUS,
                   _ ("Row %u: there are two columns called “%s”. Rename or remove one."),
                   get_row (self)->number, title);
      return FALSE;
    }
  }
  return TRUE;
}

/* Takes "6.0", "6,0" and "1,200", but not "1.000", which could be one or a thousand. */
static gboolean
parse_int (const char *cell, int min, int max, int *value, GError **error)
{
  MUSTER_PATTERN (number, "^([+-]?(?:[1-9]\\d{0,2}(?:[, ']\\d{3})+|\\d+))(?:[.,]00?)?$");
  g_autofree char *tidy = muster_words_tidy (cell);
  int found = muster_pattern_find_int (&number, tidy, G_MININT);

  if (found >= min && found <= max) {
    *value = found;
    return TRUE;
  }
  g_set_error (error, MUSTER_ERROR, found > max ? MUSTER_ERROR_LIMIT : MUSTER_ERROR_INVALID,
               _ ("“%s” is not a whole number from %d to %d."), cell, min, max);
  return FALSE;
}

static gboolean
set_morale (MusterUnitSheet *sheet, const char *cell, GError **error)
{
  int shift;

  if (!parse_int (cell, -MUSTER_MAX_SHIFT, MUSTER_MAX_SHIFT, &shift, error))
    return FALSE;
  g_array_set_size (sheet->factors, 0);
  if (shift != 0)
    muster_unit_sheet_add_factor (sheet, muster_roster_reason, shift);
  return TRUE;
}

/* A later row may write the name in another letter case. */
static void
set_commander (MusterUnitSheet *sheet, const char *cell)
{
  g_autofree char *old_key = muster_name_key (sheet->commander ? sheet->commander : "");
  g_autofree char *new_key = muster_name_key (cell);

  if (!g_str_equal (old_key, new_key)) {
    g_free (sheet->commander);
    sheet->commander = g_strdup (cell);
  }
}

/* Sets something that belongs to the whole unit. */
static gboolean
set_detail (Reader *self, MusterUnitSheet *sheet, Column column, GError **error)
{
  const char *cell = get_cell (self, column);
  MusterCreature *mount;
  int value;

  switch (column) {
  case COLUMN_MOUNT:
    if ((mount = muster_bestiary_lookup (self->bestiary, cell, error)))
      g_set_object (&sheet->mount, mount);
    return mount != NULL;
  case COLUMN_COMMANDER:
    set_commander (sheet, cell);
    return TRUE;
  case COLUMN_CHARISMA:
    if (!sheet->commander)
      sheet->commander = g_strdup ("");
    return parse_int (cell, 1, MUSTER_MAX_SCORE, &sheet->charisma, error);
  case COLUMN_MORALE:
    return set_morale (sheet, cell, error);
  case COLUMN_FORMATION:
    if (!muster_enum_from_nick (MUSTER_TYPE_FORMATION, cell, &value, error))
      return FALSE;
    sheet->formation = value;
    return TRUE;
  default:
    if (!muster_enum_from_nick (MUSTER_TYPE_ROLE, cell, &value, error))
      return FALSE;
    sheet->role = value;
    return TRUE;
  }
}

/* Later rows of a unit may repeat a detail or leave it blank, but not contradict it. */
static gboolean
read_detail (Reader *self, Unit *unit, Column column, GError **error)
{
  g_autoptr (MusterUnitSheet) before = NULL;

  if (is_blank (get_cell (self, column)))
    return TRUE;
  if (unit->given >> column & 1)
    before = muster_unit_sheet_copy (unit->sheet);
  unit->given |= 1U << column;
  if (!set_detail (self, unit->sheet, column, error))
    return FALSE;
  if (!before || muster_unit_sheet_equal (before, unit->sheet))
    return TRUE;
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_AMBIGUOUS,
               _ ("An earlier row of “%s” says otherwise. Make them agree, or give this row a unit "
                  "of its own."),
               unit->sheet->name);
  return FALSE;
}

static Unit *
ensure_unit (Reader *self, MusterCreature *creature, GError **error)
{
  const char *name = get_cell (self, COLUMN_UNIT);
  g_autofree char *key = muster_name_key (name);
  g_autofree char *plural = NULL;
  Unit *unit = g_hash_table_lookup (self->by_name, key);

  if (unit && unit->sheet->groups->len == MUSTER_MAX_GROUPS) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("“%s” is over the limit of %d groups. Split it."), name, MUSTER_MAX_GROUPS);
    return NULL;
  }
  if (unit)
    return unit;
  if (self->units->len == MUSTER_MAX_UNITS) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("The roster is over the limit of %d units. Split it."), MUSTER_MAX_UNITS);
    return NULL;
  }

  plural = *name ? NULL : muster_creature_format_plural (creature);
  unit = g_new0 (Unit, 1);
  unit->sheet = muster_unit_sheet_new (*name ? name : plural);
  g_ptr_array_add (self->units, unit);
  if (*name)
    g_hash_table_insert (self->by_name, g_steal_pointer (&key), unit);
  else if (self->places[COLUMN_UNIT] >= 0)
    warn (self, _ ("Row %u names no unit, so it is a unit of its own."), get_row (self)->number);
  return unit;
}

/* Returns: the column at fault, or N_COLUMNS */
static Column
read_group (Reader *self, GError **error)
{
  const char *name = get_cell (self, COLUMN_CREATURE);
  MusterCreature *creature;
  Unit *unit;
  int count;

  if (!*name) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("The cell is empty. Name a creature of the bestiary."));
    return COLUMN_CREATURE;
  }
  if (!(creature = muster_bestiary_lookup (self->bestiary, name, error)))
    return COLUMN_CREATURE;
  if (!parse_int (get_cell (self, COLUMN_COUNT), 1, MUSTER_MAX_COUNT, &count, error))
    return COLUMN_COUNT;
  if (!(unit = ensure_unit (self, creature, error)))
    return COLUMN_UNIT;

  muster_unit_sheet_add_group (unit->sheet, creature, count);
  for (Column column = COLUMN_MOUNT; column < N_COLUMNS; column++)
    if (!read_detail (self, unit, column, error))
      return column;
  return N_COLUMNS;
}

/* A note, a total, or the header again. */
static gboolean
is_aside (const Reader *self)
{
  const char *creature = get_cell (self, COLUMN_CREATURE);

  if (!*creature)
    return !*get_cell (self, COLUMN_COUNT) || muster_sheet_is_total (get_cell (self, COLUMN_UNIT));
  return muster_sheet_is_total (creature) ||
         g_str_equal (creature, muster_sheet_get (self->sheet, 0, self->places[COLUMN_CREATURE]));
}

static void
warn_of_strays (Reader *self)
{
  for (int place = 0; place < (int) get_row (self)->n_cells; place++) {
    const char *cell = muster_sheet_get (self->sheet, self->row, place);

    if (*cell && !*muster_sheet_get (self->sheet, 0, place)) {
      warn (self, _ ("Row %u: “%s” is under no heading, and was ignored."), get_row (self)->number,
            cell);
      return;
    }
  }
}

static gboolean
read_rows (Reader *self, GError **error)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  int code = MUSTER_ERROR_INVALID;
  guint n_faults = 0;

  for (self->row = 1; self->row < self->sheet->rows->len && n_faults < MAX_FAULTS; self->row++) {
    g_autoptr (GError) fault = NULL;
    Column column;

    if (self->army_names && self->row_armies[self->row] != self->army)
      continue;
    if (is_aside (self)) {
      warn (self, _ ("Row %u names no creature, and was ignored."), get_row (self)->number);
      continue;
    }
    warn_of_strays (self);
    if ((column = read_group (self, &fault)) == N_COLUMNS)
      continue;

    g_string_append (faults, n_faults++ > 0 ? "\n" : "");
    /* Translators: a row's number, a column's heading, and a sentence about that cell. */
    g_string_append_printf (faults, _ ("Row %u, %s: %s"), get_row (self)->number,
                            columns[column].title, fault->message);
    code = fault->code;
    if (column == COLUMN_UNIT)
      break;
  }
  if (n_faults > 0)
    g_set_error_literal (error, MUSTER_ERROR, code, faults->str);
  return n_faults == 0;
}

static MusterArmy *
read_army (Reader *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func (unit_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (MusterArmy) army = muster_army_new (name);

  self->units = units;
  self->by_name = by_name;
  if (!read_rows (self, error))
    return NULL;
  for (guint i = 0; i < self->units->len; i++) {
    const Unit *unit = self->units->pdata[i];

    if (unit->sheet->commander && !(unit->given >> COLUMN_CHARISMA & 1))
      warn (self, _ ("The commander of “%s” has no Charisma, so it counts as %d."),
            unit->sheet->name, unit->sheet->charisma);
    if (!muster_army_add_unit (army, unit->sheet, error))
      return NULL;
  }
  return g_steal_pointer (&army);
}

MusterArmy *
muster_roster_read (GBytes *bytes, const char *name, MusterBestiary *bestiary, GPtrArray *warnings,
                    GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (MusterSheet) sheet = read_sheet (bytes, &fault);
  Reader self = { sheet, bestiary, warnings };

  if (fault) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return NULL;
  }
  if (!sheet) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("No row has a roster’s headings. Head the columns Unit, Creature and "
                            "Count, with commas, semicolons or tabs between them."));
    return NULL;
  }
  return place_columns (&self, error) ? read_army (&self, name, error) : NULL;
}

static gboolean
are_namesakes (gconstpointer a, gconstpointer b)
{
  g_autofree char *key_a = muster_name_key (a);
  g_autofree char *key_b = muster_name_key (b);

  return g_str_equal (key_a, key_b);
}

/* An empty cell goes with the one above, as merged cells come out of a spreadsheet.
 *
 * Returns: whether there are a few armies */
static gboolean
sort_rows_by_army (Reader *self)
{
  g_auto (GStrv) keys = muster_sheet_dup_keys (self->sheet, 0);
  int place = muster_sheet_find_column ((const char *const *) keys, ARMY_KEYS);
  const char *title = muster_sheet_get (self->sheet, 0, place);
  GPtrArray *names = self->army_names;
  guint army = 0;

  for (guint row = 1; row < self->sheet->rows->len && names->len <= MAX_ARMIES; row++) {
    const char *name = muster_sheet_get (self->sheet, row, place);

    if (*name && !g_str_equal (name, title) && !muster_sheet_is_total (name) &&
        !g_ptr_array_find_with_equal_func (names, name, are_namesakes, &army)) {
      army = names->len;
      g_ptr_array_add (names, (char *) name);
    }
    self->row_armies[row] = army;
  }
  return names->len > 1 && names->len <= MAX_ARMIES;
}

GPtrArray *
muster_roster_read_armies (GBytes *bytes, MusterBestiary *bestiary, GPtrArray *warnings,
                           GError **error)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (MusterSheet) sheet = read_sheet (bytes, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree guint8 *row_armies = sheet ? g_new0 (guint8, sheet->rows->len) : NULL;
  Reader self = { sheet, bestiary, warnings, .army_names = names, .row_armies = row_armies };

  if (!sheet || !sort_rows_by_army (&self))
    return g_steal_pointer (&armies);
  if (!place_columns (&self, error))
    return NULL;

  for (self.army = 0; self.army < names->len; self.army++) {
    MusterArmy *army = read_army (&self, names->pdata[self.army], error);

    if (!army)
      return NULL;
    g_ptr_array_add (armies, army);
  }
  return g_steal_pointer (&armies);
}

GStrv
muster_roster_list_unknown (GBytes *bytes, MusterBestiary *bestiary)
{
  static const Column naming[] = { COLUMN_CREATURE, COLUMN_MOUNT };
  g_autoptr (GStrvBuilder) unknown = g_strv_builder_new ();
  g_autoptr (MusterNames) seen = muster_names_new ();
  g_autoptr (MusterSheet) sheet = read_sheet (bytes, NULL);
  Reader self = { sheet, bestiary };
  guint n_unknown = 0;

  if (!sheet || !place_columns (&self, NULL))
    return g_strv_builder_end (unknown);

  for (self.row = 1; self.row < sheet->rows->len; self.row++) {
    for (guint i = 0; i < G_N_ELEMENTS (naming) && !is_aside (&self); i++) {
      const char *name = get_cell (&self, naming[i]);

      if (is_blank (name) || muster_names_contains (seen, name))
        continue;
      g_free (muster_names_claim (seen, name));
      if (muster_bestiary_lookup (bestiary, name, NULL))
        continue;
      if (++n_unknown > MAX_UNKNOWN)
        return g_new0 (char *, 1);
      g_strv_builder_add (unknown, name);
    }
  }
  return g_strv_builder_end (unknown);
}

static int
sum_factors (const MusterUnitSheet *sheet)
{
  int sum = 0;

  for (guint i = 0; i < sheet->factors->len; i++)
    sum += g_array_index (sheet->factors, MusterFactor, i).shift;
  return CLAMP (sum, -MUSTER_MAX_SHIFT, MUSTER_MAX_SHIFT);
}

static void
write_cell (GString *text, const MusterUnitSheet *sheet, const MusterGroup *group, Column column)
{
  if (column == COLUMN_UNIT)
    muster_sheet_write_text (text, sheet->name);
  else if (column == COLUMN_CREATURE)
    muster_sheet_write_text (text, muster_creature_get_name (group->creature));
  else if (column == COLUMN_COUNT)
    g_string_append_printf (text, "%d", group->count);
  else if (column == COLUMN_MOUNT && sheet->mount)
    muster_sheet_write_text (text, muster_creature_get_name (sheet->mount));
  else if (column == COLUMN_COMMANDER && sheet->commander)
    muster_sheet_write_text (text, sheet->commander);
  else if (column == COLUMN_CHARISMA && sheet->commander)
    g_string_append_printf (text, "%d", sheet->charisma);
  else if (column == COLUMN_MORALE)
    g_string_append_printf (text, "%d", sum_factors (sheet));
  else if (column == COLUMN_FORMATION)
    g_string_append (text, muster_enum_to_nick (MUSTER_TYPE_FORMATION, sheet->formation));
  else if (column == COLUMN_ROLE && sheet->role != MUSTER_ROLE_AUTO)
    g_string_append (text, muster_enum_to_nick (MUSTER_TYPE_ROLE, sheet->role));
}

/* Writes the header if @sheet is NULL. */
static void
write_row (GString *text, const MusterUnitSheet *sheet, const MusterGroup *group, char separator)
{
  for (Column column = 0; column < N_COLUMNS; column++) {
    if (column > 0)
      g_string_append_c (text, separator);
    if (sheet)
      write_cell (text, sheet, group, column);
    else
      g_string_append (text, columns[column].title);
  }
  g_string_append (text, "\r\n");
}

GBytes *
muster_roster_write (MusterArmy *army, char separator)
{
  GListModel *units = muster_army_get_units (army);
  GString *text = g_string_new (NULL);

  write_row (text, NULL, NULL, separator);
  for (guint i = 0; i < g_list_model_get_n_items (units); i++) {
    g_autoptr (MusterUnit) unit = g_list_model_get_item (units, i);
    const MusterUnitSheet *sheet = muster_unit_get_sheet (unit);

    for (guint g = 0; g < sheet->groups->len; g++)
      write_row (text, sheet, &g_array_index (sheet->groups, MusterGroup, g), separator);
  }

  /* Excel takes a sheet for UTF-8 only if it starts with a byte order mark. */
  if (!g_str_is_ascii (text->str))
    g_string_prepend_unichar (text, 0xFEFF);
  return g_string_free_to_bytes (text);
}
