/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-passage.h"

#include <math.h>

/* All text is shaped at one size and scaled, so that trying another size costs no shaping. */
#define SHAPING_SIZE 32.0
#define SHRINK_STEP 0.94
#define MAX_SHAPED 4096
#define MAX_UNWRAPPED_BYTES 400

typedef struct {
  char *text;
  MusterFont font;
  guint n_bold;
  int width; /* Pango units, or -1 */
  PangoAlignment align;

  PangoLayout *layout;
  MusterExtent extent;
} Shaped;

typedef struct {
  PangoContext *context;
  GHashTable *shaped;
} Typesetter;

static guint
shaped_hash (gconstpointer data)
{
  const Shaped *self = data;

  return g_str_hash (self->text) + self->font + (guint) self->width;
}

static gboolean
shaped_equal (gconstpointer first, gconstpointer second)
{
  const Shaped *a = first;
  const Shaped *b = second;

  return a->font == b->font && a->n_bold == b->n_bold && a->width == b->width &&
         a->align == b->align && g_str_equal (a->text, b->text);
}

static void
shaped_free (gpointer data)
{
  Shaped *self = data;

  g_object_unref (self->layout);
  g_free (self->text);
  g_free (self);
}

static void
typesetter_free (gpointer data)
{
  Typesetter *self = data;

  g_hash_table_unref (self->shaped);
  g_object_unref (self->context);
  g_free (self);
}

static Typesetter *
typesetter_new (void)
{
  Typesetter *self = g_new0 (Typesetter, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->shaped = g_hash_table_new_full (shaped_hash, shaped_equal, shaped_free, NULL);
  self->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (self->context, options);
  pango_context_set_round_glyph_positions (self->context, FALSE);
  cairo_font_options_destroy (options);
  return self;
}

/* Pango's objects belong to one thread, so each has its own. */
static Typesetter *
get_typesetter (void)
{
  static GPrivate key = G_PRIVATE_INIT (typesetter_free);

  if (g_private_get (&key) == NULL)
    g_private_set (&key, typesetter_new ());
  return g_private_get (&key);
}

static void
set_font (PangoLayout *layout, MusterFont font)
{
  gboolean serif = font == MUSTER_FONT_TITLE || font == MUSTER_FONT_ITALIC;
  PangoFontDescription *description = pango_font_description_new ();

  pango_font_description_set_family_static (description,
                                            serif ? "EB Garamond,serif" : "Cantarell,sans-serif");
  pango_font_description_set_absolute_size (description, SHAPING_SIZE * PANGO_SCALE);
  if (font == MUSTER_FONT_BOLD)
    pango_font_description_set_weight (description, PANGO_WEIGHT_BOLD);
  if (font == MUSTER_FONT_ITALIC)
    pango_font_description_set_style (description, PANGO_STYLE_ITALIC);
  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
}

/* With no ligatures and no added hyphens, a search of the PDF finds what was typed. */
static void
set_attributes (PangoLayout *layout, guint n_bold)
{
  PangoAttrList *list = pango_attr_list_new ();

  pango_attr_list_insert (list, pango_attr_font_features_new ("liga=0,lnum=1"));
  pango_attr_list_insert (list, pango_attr_insert_hyphens_new (FALSE));
  if (n_bold > 0) {
    PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

    bold->end_index = n_bold;
    pango_attr_list_insert (list, bold);
  }
  pango_layout_set_attributes (layout, list);
  pango_attr_list_unref (list);
}

/* A sentence of ours that opens with an Arabic name must still run from left to right. */
static gboolean
has_latin (const char *text)
{
  while (*text != '\0' && !g_ascii_isalpha (*text))
    text++;
  return *text != '\0';
}

static Shaped *
shaped_new (PangoContext *context, const Shaped *key)
{
  Shaped *self = g_memdup2 (key, sizeof *key);
  PangoRectangle logical;

  self->text = g_strdup (key->text);
  self->layout = pango_layout_new (context);
  set_font (self->layout, key->font);
  set_attributes (self->layout, key->n_bold);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (self->layout, key->width);
  pango_layout_set_alignment (self->layout, key->align);
  pango_layout_set_auto_dir (self->layout, !has_latin (key->text));
  pango_layout_set_text (self->layout, key->text, -1);

  pango_layout_get_extents (self->layout, NULL, &logical);
  self->extent =
      (MusterExtent){ pango_units_to_double (logical.width), pango_units_to_double (logical.height),
                      pango_layout_get_line_count (self->layout) };
  return self;
}

/* Returns: (transfer none): good until the next call */
static const Shaped *
look_up (const Shaped *key)
{
  Typesetter *typesetter = get_typesetter ();
  Shaped *shaped = g_hash_table_lookup (typesetter->shaped, key);

  if (shaped != NULL)
    return shaped;
  if (g_hash_table_size (typesetter->shaped) >= MAX_SHAPED)
    g_hash_table_remove_all (typesetter->shaped);
  shaped = shaped_new (typesetter->context, key);
  g_hash_table_add (typesetter->shaped, shaped);
  return shaped;
}

static double
get_scale (const MusterPassage *self)
{
  return self->size / SHAPING_SIZE;
}

static const Shaped *
shape (const MusterPassage *self)
{
  Shaped key = { (char *) self->text, self->font, self->n_bold, -1, PANGO_ALIGN_LEFT };
  double room = self->width / get_scale (self);

  if (room <= 0 || strlen (self->text) <= MAX_UNWRAPPED_BYTES) {
    const Shaped *unwrapped = look_up (&key);

    if (room <= 0 || unwrapped->extent.width <= room + 0.01)
      return unwrapped;
  }
  key.width = pango_units_from_double (room);
  key.align = self->align;
  return look_up (&key);
}

MusterExtent
muster_passage_measure (const MusterPassage *self)
{
  MusterExtent extent = shape (self)->extent;

  extent.width *= get_scale (self);
  extent.height *= get_scale (self);
  return extent;
}

void
muster_passage_draw (const MusterPassage *self, cairo_t *cr, double x, double y)
{
  const Shaped *shaped = shape (self);
  double scale = get_scale (self);
  double spare = shaped->width < 0 ? self->width - shaped->extent.width * scale : 0;

  if (self->align != PANGO_ALIGN_LEFT)
    x += self->align == PANGO_ALIGN_CENTER ? spare / 2 : spare;
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, shaped->layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* An estimate from the unwrapped width, which saves wrapping at sizes that cannot fit. */
static double
get_largest_size (const MusterPassage *self, guint n_lines)
{
  MusterPassage unwrapped = *self;
  double width;

  if (strlen (self->text) > MAX_UNWRAPPED_BYTES)
    return 0;
  unwrapped.width = 0;
  width = muster_passage_measure (&unwrapped).width;
  return width > 0 ? self->size * self->width * n_lines / width : self->size;
}

gboolean
muster_passage_shrink (MusterPassage *self, guint n_lines, double least)
{
  self->size = fmax (fmin (self->size, get_largest_size (self, n_lines)), least);
  while (muster_passage_measure (self).n_lines > n_lines) {
    if (self->size <= least)
      return FALSE;
    self->size = fmax (self->size * SHRINK_STEP, least);
  }
  return TRUE;
}

char *
muster_passage_abridge (const MusterPassage *self, guint n_lines)
{
  const Shaped *shaped = shape (self);
  MusterPassage trial = *self;
  const PangoLayoutLine *last;
  const char *end;

  if (shaped->extent.n_lines <= n_lines)
    return g_strdup (self->text);

  last = pango_layout_get_line_readonly (shaped->layout, (int) n_lines - 1);
  for (end = self->text + last->start_index + last->length;; end = g_utf8_prev_char (end)) {
    g_autofree char *start = g_strchomp (g_strndup (self->text, end - self->text));
    g_autofree char *text = g_strconcat (start, "…", NULL);

    trial.text = text;
    if (end == self->text || muster_passage_measure (&trial).n_lines <= n_lines)
      return g_steal_pointer (&text);
  }
}

GPtrArray *
muster_passage_split (const MusterPassage *self)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (GSList *link = pango_layout_get_lines_readonly (shape (self)->layout); link != NULL;
       link = link->next) {
    const PangoLayoutLine *line = link->data;

    g_ptr_array_add (lines, g_strndup (self->text + line->start_index, line->length));
  }
  return lines;
}
