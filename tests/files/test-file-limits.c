/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Input past each limit is refused within a second of processor time, in 1 GB. */

#include "files-support.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <sys/resource.h>
#include <time.h>

/* The sanitizers reserve terabytes of addresses, and are slow. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED TRUE
#elif defined(__has_feature)
#define IS_SANITIZED (__has_feature (address_sanitizer) || __has_feature (thread_sanitizer))
#else
#define IS_SANITIZED FALSE
#endif

#define OPEN_ARMY "{'format': 'muster-army', 'units': ["
#define OPEN_BATTLE "{'format': 'muster-battle', 'map': {'columns': 200, 'rows': 200}, 'sides': ["
#define ORC UNIT ("A", "Orc", 1)
#define DICE(text) \
  ARMY ("'heroes': [{'name': 'H', 'attacks': [{'name': 'A', 'damage': [{'dice': '" text "'}]}]}]")

/* The text is @head, then @body @n_times, then @tail. */
typedef struct {
  const char *name;
  const char *limit;
  const char *head;
  const char *body;
  guint n_times;
  const char *tail;
} Case;

static const Case cases[] = {
  { "bytes", "32 MB", "", "        ", MUSTER_MAX_FILE_BYTES / 8, "{}" },
  { "values", "2000000", "[", "{},", MUSTER_MAX_JSON_VALUES, "{}]" },
  { "nesting", "64", "", "[[[[[[[[", 1000000, "" },
  { "count", "100000", ARMY ("'units': [" UNIT ("A", "Orc", 100001) "]") },
  { "groups", "100", OPEN_ARMY "{'troops': [", "{'creature': 'Orc'},", MUSTER_MAX_GROUPS,
    "{}]}]}" },
  { "army-units", "2000", OPEN_ARMY, ORC ",", MUSTER_MAX_UNITS, ORC "]}" },
  { "battle-units", "2000", OPEN_BATTLE "{'units': [" ORC "]}, {'units': [", ORC ",",
    MUSTER_MAX_UNITS - 1, ORC "]}]}" },
  { "sides", "6", OPEN_BATTLE, "{},", MUSTER_MAX_SIDES, "{}]}" },
  { "map", "200", BATTLE ("'map': {'columns': 201}") },
  { "dice", "10", DICE ("99999999d6") },
  { "faces", "000", DICE ("1d1000001") },
};

static void
test_limit (gconstpointer data)
{
  const Case *limit = data;
  g_autoptr (GString) text = g_string_new (limit->head);
  clock_t start;

  for (guint i = 0; i < limit->n_times; i++)
    g_string_append (text, limit->body);
  if (limit->tail != NULL)
    g_string_append (text, limit->tail);

  start = clock ();
  assert_refused (text->str, MUSTER_ERROR_LIMIT, limit->limit);
  if (!IS_SANITIZED)
    g_assert_cmpint (clock () - start, <, CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (!IS_SANITIZED)
    setrlimit (RLIMIT_AS, &(struct rlimit){ 1 << 30, 1 << 30 });

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/file-limits/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_limit);
  }
  return g_test_run ();
}
