/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-markdown.h"

#include <gio/gio.h>

#define CHAPTERS "/io/github/muster/Muster/help/"

static void
assert_block (GPtrArray *blocks, guint index, MusterBlockKind kind, int level, const char *text)
{
  const MusterBlock *block = g_ptr_array_index (blocks, index);

  g_assert_cmpint (block->kind, ==, kind);
  g_assert_cmpint (block->level, ==, level);
  g_assert_cmpstr (block->text->str, ==, text);
}

static void
test_blocks (void)
{
  g_autoptr (GPtrArray) blocks = muster_markdown_parse ("## Dice\n"
                                                        "One\nparagraph\n\n"
                                                        "- An\n  item\n  - Inner\n\n"
                                                        "| A | B |\n|---|--:|\n| x \\| y | |\n\n"
                                                        "```sh\n# code\n\n  more\n```\n");

  g_assert_cmpuint (blocks->len, ==, 7);
  assert_block (blocks, 0, MUSTER_BLOCK_HEADING, 2, "Dice");
  assert_block (blocks, 1, MUSTER_BLOCK_PARAGRAPH, 0, "One paragraph");
  assert_block (blocks, 2, MUSTER_BLOCK_ITEM, 0, "An item");
  assert_block (blocks, 3, MUSTER_BLOCK_ITEM, 1, "Inner");
  assert_block (blocks, 4, MUSTER_BLOCK_ROW, 0, "A\nB");
  assert_block (blocks, 5, MUSTER_BLOCK_ROW, 1, "x | y\n");
  assert_block (blocks, 6, MUSTER_BLOCK_CODE, 0, "# code\n\n  more");
}

static void
test_spans (void)
{
  static const char *const cases[][2] = {
    { "Pike & <b>", "Pike &amp; &lt;b&gt;" },
    { "**a `b` c** *d*", "<b>a <tt>b</tt> c</b> <i>d</i>" },
    { "`2*3*4` and 2 * 3 * 4", "<tt>2*3*4</tt> and 2 * 3 * 4" },
    { "**[R]** see [the *rules*](../rules.md)",
      "<b>[R]</b> see <a href=\"../rules.md\">the <i>rules</i></a>" },
    { "\\*![A map](map.png)", "*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *markup = muster_markdown_to_markup (cases[i][0]);

    g_assert_cmpstr (markup, ==, cases[i][1]);
  }
}

static void
assert_folder_is_compiled_in (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_strconcat (CHAPTERS, name, NULL);
    g_autoptr (GError) error = NULL;

    g_resources_get_info (path, 0, NULL, NULL, &error);
    g_assert_no_error (error);
  }
}

static void
test_guide (void)
{
  assert_folder_is_compiled_in (g_test_get_filename (G_TEST_DIST, "..", "docs", "guide", NULL));
  g_assert_true (g_resources_get_info (CHAPTERS "rules.md", 0, NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/markdown/blocks", test_blocks);
  g_test_add_func ("/markdown/spans", test_spans);
  g_test_add_func ("/markdown/guide-is-in-help", test_guide);
  return g_test_run ();
}
