/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-json-cursor.h"
#include "base/muster-json-writer.h"
#include "base/muster-limits.h"

static JsonNode *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  JsonNode *root = muster_json_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  return root;
}

static void
assert_refused (const char *text, MusterError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_json_parse (text, strlen (text), &error));
  g_assert_error (error, MUSTER_ERROR, (int) code);
  if (strstr (error->message, words) == NULL)
    g_assert_cmpstr (error->message, ==, words);
}

static void
test_malformed (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { " \n ", "Line 2" },
    { "{\"a\": 1,\n}", "Line 2" },
    { "[1,\n\n]", "Line 3" },
    { "[1 2]", "comma" },
    { "{\"a\" 1}", "colon" },
    { "{'a': 1}", "double quotation" },
    { "/* [ */ {}", "value is missing" },
    { "var a = {};", "value is missing" },
    { "{} {}", "more text" },
    { "{\"a\": [1, 2", "cut short" },
    { "[\"a\nb\"]", "closing quotation" },
    { "[\"\\udc00\"]", "backslash" },
    { "[\"\\ud800x\"]", "backslash" },
    { "[\"\\u0000\"]", "backslash" },
    { "[\"\\q\"]", "backslash" },
    { "[010]", "number" },
    { "[1.]", "number" },
    { "[0x10]", "comma" },
    { "\n[\"caf\xe9\"]", "Line 2 is not UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], MUSTER_ERROR_INVALID, cases[i][1]);
  assert_refused ("{\"a\": 1, \"b\": {\"a\": 2},\n\"a\": 3}", MUSTER_ERROR_AMBIGUOUS,
                  "Line 2: The key “a”");
  assert_refused ("[18446744073709551617]", MUSTER_ERROR_LIMIT, "digits");
}

static char *
nest (int depth)
{
  g_autofree char *openers = g_strnfill (depth, '[');
  g_autofree char *closers = g_strnfill (depth, ']');

  return g_strconcat (openers, closers, NULL);
}

static void
test_depth (void)
{
  g_autofree char *deepest = nest (MUSTER_MAX_JSON_DEPTH);
  g_autofree char *too_deep = nest (MUSTER_MAX_JSON_DEPTH + 1);
  g_autoptr (JsonNode) root = parse (deepest);

  g_assert_nonnull (root);
  assert_refused (too_deep, MUSTER_ERROR_LIMIT, "64 deep");
}

static void
test_numbers (void)
{
  static const char *const texts[] = { "1e2", "1E+2", "100.0",  "10000e-2", "0.1e3",
                                       "0e0", "-0",   "-1.5e1", "\"+3\"" };
  static const int values[] = { 100, 100, 100, 100, 100, 0, 0, -15, 3 };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *text = g_strdup_printf ("[%s]", texts[i]);
    g_autoptr (JsonNode) root = parse (text);
    int value = -1;

    g_assert_true (muster_json_find_int (root, "0", &value));
    g_assert_cmpint (value, ==, values[i]);
  }
}

static void
test_find (void)
{
  g_autoptr (JsonNode) root =
      parse ("\xef\xbb\xbf{\"a\": {\"b\": [0.25, \"\\ud83d\\ude00\\/\", true, null, 1e999]}}");
  g_autofree char *text = muster_json_dup_text (root, "a.b.0");
  int value = 7;

  g_assert_cmpstr (text, ==, "0.25");
  g_assert_cmpstr (muster_json_find_string (root, "a.b.1"), ==, "😀/");
  g_assert_true (muster_json_find_true (root, "a.b.2"));
  g_assert_null (muster_json_find (root, "a.b.3"));
  g_assert_null (muster_json_find (root, "a.b.5"));
  g_assert_null (muster_json_find_array (root, "a"));
  g_assert_null (muster_json_find_object (NULL, "a"));
  g_assert_false (muster_json_find_int (root, "a.b.0", &value));
  g_assert_false (muster_json_find_int (root, "a.b.1", &value));
  g_assert_false (muster_json_find_int (root, "a.b.4", &value));
  g_assert_cmpint (value, ==, 7);
}

static void
test_head (void)
{
  const char *text = "{\"a\": \"x\", \"b\": 12, \"c\": [{\"a\": ";
  g_autoptr (JsonNode) head = muster_json_parse_head (text, strlen (text));
  g_autoptr (JsonNode) cut = muster_json_parse_head (text, strlen ("{\"a\": \"x\", \"b\": 1"));

  g_assert_cmpuint (json_object_get_size (json_node_get_object (head)), ==, 2);
  g_assert_cmpuint (json_object_get_size (json_node_get_object (cut)), ==, 1);
  g_assert_null (muster_json_parse_head ("[1]", 3));
}

static void
test_cursor (void)
{
  static const char *const keys[] = { "list", NULL };
  g_autoptr (JsonNode) node = parse ("{\"list\": [{\"n\": 6.0}, {\"n\": \"6\"}]}");
  g_autoptr (GError) error = NULL;
  MusterJson root = muster_json_root (node, &error);
  MusterJson list = muster_json_member (&root, "list");
  MusterJson first = muster_json_element (&list, 0);
  MusterJson second = muster_json_element (&list, 1);

  g_assert_true (muster_json_open_object (&root, keys));
  g_assert_cmpint (muster_json_get_int (&first, "n", 0, 9, 1), ==, 6);
  g_assert_cmpint (muster_json_get_int (&first, "m", 0, 9, 1), ==, 1);
  g_assert_no_error (error);

  g_assert_cmpint (muster_json_get_int (&second, "n", 0, 9, 1), ==, 1);
  g_assert_false (muster_json_open_object (&first, keys));
  g_assert_true (g_str_has_prefix (error->message, "list[1].n: "));

  g_clear_error (&error);
  g_assert_false (muster_json_open_object (&first, keys));
  g_assert_true (g_str_has_prefix (error->message, "list[0].n: The key “n” is unknown"));
}

static void
test_writer (void)
{
  g_autoptr (MusterJsonWriter) writer = muster_json_writer_new ();
  g_autoptr (JsonNode) root = NULL;

  muster_json_begin_object (writer, NULL);
  muster_json_put_string (writer, "text", "\"é\\\n\x01");
  muster_json_begin_array (writer, "list");
  muster_json_keep_inline (writer);
  muster_json_put_fixed (writer, NULL, 5);
  muster_json_put_int (writer, NULL, -3);
  muster_json_put_strings (writer, NULL, NULL);
  muster_json_end (writer);
  muster_json_put_string (writer, "none", NULL);
  muster_json_end (writer);

  g_assert_cmpstr (
      muster_json_writer_get_text (writer), ==,
      "{\n \"text\": \"\\\"é\\\\\\n\\u0001\",\n \"list\": [0.05, -3, []],\n \"none\": null\n}\n");
  root = parse (muster_json_writer_get_text (writer));
  g_assert_cmpstr (muster_json_find_string (root, "text"), ==, "\"é\\\n\x01");
}

static void
test_writer_limit (void)
{
  g_autoptr (MusterJsonWriter) writer = muster_json_writer_new ();
  g_autoptr (GError) error = NULL;

  muster_json_begin_array (writer, NULL);
  for (int i = 0; i < MUSTER_MAX_JSON_VALUES; i++)
    muster_json_put_null (writer, NULL);
  muster_json_end (writer);

  assert_refused (muster_json_writer_get_text (writer), MUSTER_ERROR_LIMIT, "2000000 values");
  g_assert_null (muster_json_writer_finish (writer, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/malformed", test_malformed);
  g_test_add_func ("/json/depth", test_depth);
  g_test_add_func ("/json/numbers", test_numbers);
  g_test_add_func ("/json/find", test_find);
  g_test_add_func ("/json/head", test_head);
  g_test_add_func ("/json/cursor", test_cursor);
  g_test_add_func ("/json/writer", test_writer);
  g_test_add_func ("/json/writer-limit", test_writer_limit);
  return g_test_run ();
}
