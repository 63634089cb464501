/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

G_BEGIN_DECLS

/* In the texts that these take, ' stands for ". Whatever they make, the caller owns. */

#define ARMY(members) "{'format': 'muster-army', 'version': 1, " members "}"
#define BATTLE(members) "{'format': 'muster-battle', 'version': 1, " members "}"
#define UNIT(name, creature, count) \
  "{'name': '" name "', 'troops': [{'creature': '" creature "', 'count': " #count "}]}"

MusterDocument *try_document (const char *text, GError **error);
MusterDocument *make_document (const char *text);
void write_text (const char *path, const char *text);

/* @words must be in the message. */
void assert_refused (const char *text, int code, const char *words);
void assert_contains (const char *text, const char *words);

/* Two sides of @n_units each, with a hero, on a map of 24 by 16. */
MusterDocument *make_battle (const char *rules, int n_units, int count);

/* Starts the battle if need be, and has the computer play up to @n_turns. */
void play_turns (MusterBattle *battle, guint n_turns);

GBytes *serialize (const MusterDocument *document);
MusterDocument *reopen (const MusterDocument *document);

/* Runs the tests with the user's folders in a temporary one. GTest's own isolation leaks, which
 * LeakSanitizer would report. */
int run_isolated_tests (void);

/* Returns: a path in a folder that is this test's alone */
char *scratch_path (const char *name);

/* A library, loaded, in the test's own folder, with no examples in it. */
MusterLibrary *open_library (void);

/* An army "Horde" of two units, saved. Returns: (transfer none) */
MusterLibraryItem *add_horde (MusterLibrary *library);
void flush (MusterLibrary *library);

/* A GAsyncReadyCallback for a GAsyncResult **, and a wait for it. Returns: *@result */
void store_result (GObject *source, GAsyncResult *result, gpointer slot);
GAsyncResult *wait_for (GAsyncResult **result);

/* These wait for the library's calls of the same names. Items are (transfer none). */
MusterLibraryItem *bring_in (MusterLibrary *library, const char *path);
gboolean revert (MusterLibraryItem *item, const MusterVersion *version);
gboolean export(MusterLibraryItem *item, const char *path, MusterShrinkFunc shrink);

/* Returns: the budget of the army in the file at @path, which tests use to tell versions apart */
int read_budget (const char *path);

G_END_DECLS
