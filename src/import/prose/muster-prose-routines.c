/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Multiattack. A sentence offers ways to attack, joined by "or"; a way is a list of steps; and a
 * step is a count and a choice of attacks: "one with its bite and one with its claws or spear".
 *
 * While it is worked on, a routine is a string with one character for each attack: its index + 1.
 */

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>
#include <string.h>

G_STATIC_ASSERT (MUSTER_MAX_ATTACKS <= 32);
typedef guint32 AttackSet; /* bits: 1 << index */

typedef struct {
  int count;
  AttackSet named;
  AttackSet eligible;   /* what "two melee attacks" may use if it names none */
  gboolean says_attack; /* as "two attacks" does, and "one spell" does not */
  gboolean is_unknown;  /* it is of something that is no attack of the creature */
  gboolean is_list;     /* "two attacks: bite and claw" */
} Step;

typedef enum {
  LINK_NONE,
  LINK_AND,
  LINK_OR
} Link;

typedef struct {
  const GPtrArray *attacks;
  GPtrArray *names; /* (element-type GStrv): the stems of each attack's name */
  GPtrArray *done;  /* (element-type utf8): finished routines */
  GPtrArray *open;  /* (element-type utf8): those of the way being read */
  Step step;
  Link link; /* since the step's last count or name */
  int total; /* as in "three attacks: ..." */
  gboolean any_combination;
  gboolean all_different;
} Reader;

/* Returns: (transfer full): the words of @text, in lower case and without a final "s" */
static GStrv
split_stems (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  GStrv words = g_strsplit_set (lower, " ,.:;-()'!/", -1);
  guint n_kept = 0;

  for (guint i = 0; words[i]; i++) {
    gsize length = strlen (words[i]);

    if (length > 3 && words[i][length - 1] == 's')
      words[i][length - 1] = '\0';
    if (length > 0)
      words[n_kept++] = words[i];
    else
      g_free (words[i]);
  }
  words[n_kept] = NULL;
  return words;
}

static gboolean
is_one_of (const char *word, const char *const *words)
{
  return g_strv_contains (words, word);
}

#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static int
read_count (const char *word)
{
  static const char *const numbers[] = { "one", "two",   "three", "four", "five",
                                         "six", "seven", "eight", "nine", "ten" };
  guint64 number = 0;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (word, numbers[i]))
      return (int) i + 1;
  if (is_one_of (word, WORDS ("a", "an")))
    return 1;
  if (g_ascii_isdigit (*word))
    g_ascii_string_to_unsigned (word, 10, 1, MUSTER_MAX_ATTACKS, &number, NULL);
  return (int) number;
}

static int
read_times (const char *word)
{
  return g_str_equal (word, "once") ? 1 : g_str_equal (word, "twice") ? 2 : 0;
}

/* Finds the attack named at @words: by its whole name, or else by a word of it ("stinger").
 *
 * Returns: its index, or -1 */
static int
find_attack (const Reader *self, char **words, guint *n_words)
{
  int best = -1;
  guint best_length = 0;

  for (guint i = 0; i < self->names->len; i++) {
    char **name = self->names->pdata[i];
    guint n = 0;

    while (name[n] && words[n] && g_str_equal (name[n], words[n]))
      n++;
    if (!name[n] && n > best_length) {
      best = (int) i;
      best_length = n;
    } else if (best < 0 && g_strv_contains ((const char *const *) name, words[0]) &&
               !is_one_of (words[0], WORDS ("attack", "melee", "ranged", "weapon", "of", "the",
                                            "and", "or", "with", "one", "two", "a"))) {
      best = (int) i;
    }
  }
  *n_words = MAX (best_length, 1);
  return best;
}

static double
get_mean (const Reader *self, guint index)
{
  return muster_attack_get_mean (self->attacks->pdata[index], FALSE);
}

/* Returns: the attacks that deal damage and are not of kind @unwanted, which may be -1 */
static AttackSet
find_harmful (const Reader *self, int unwanted)
{
  AttackSet set = 0;

  for (guint i = 0; i < self->attacks->len; i++) {
    const MusterAttack *attack = self->attacks->pdata[i];

    if (attack->damage->len > 0 && (int) attack->kind != unwanted)
      set |= 1U << i;
  }
  return set;
}

static void
add_routine (GPtrArray *routines, const char *start, guint index, int count)
{
  g_autofree char *run = g_strnfill (count, (char) (index + 1));
  g_autofree char *routine = g_strconcat (start, run, NULL);

  if (routines->len < MUSTER_MAX_ATTACKS && strlen (routine) <= MUSTER_MAX_ATTACKS &&
      !g_ptr_array_find_with_equal_func (routines, routine, g_str_equal, NULL))
    g_ptr_array_add (routines, g_steal_pointer (&routine));
}

/* Each open routine goes on with @count of any one of @choice. */
static void
extend (Reader *self, AttackSet choice, int count)
{
  GPtrArray *longer = g_ptr_array_new_with_free_func (g_free);

  for (guint r = 0; r < MAX (self->open->len, 1); r++)
    for (guint i = 0; i < self->attacks->len; i++)
      if (choice >> i & 1)
        add_routine (longer, self->open->len ? self->open->pdata[r] : "", i, count);
  g_ptr_array_unref (self->open);
  self->open = longer;
}

/* "Each one with a different weapon": the best that there are. */
static void
extend_with_different (Reader *self, AttackSet choice, int count)
{
  for (; count > 0 && choice; count--) {
    guint best = g_bit_nth_lsf (choice, -1);

    for (guint i = best; i < self->attacks->len; i++)
      if (choice >> i & 1 && get_mean (self, i) > get_mean (self, best))
        best = i;
    extend (self, 1U << best, 1);
    choice &= ~(1U << best);
  }
}

static void
end_step (Reader *self)
{
  Step step = self->step;
  AttackSet harmful = step.named & find_harmful (self, -1);
  AttackSet choice = harmful ? harmful : step.named;

  self->step = (Step){ 0 };
  if (!choice && step.says_attack && !step.is_unknown)
    choice = step.eligible;
  if (!choice)
    return;
  if (self->all_different || step.is_list)
    extend_with_different (self, choice, MAX (step.count, step.is_list ? 2 : 1));
  else
    extend (self, choice, MAX (step.count, 1));
}

static void
end_way (Reader *self)
{
  end_step (self);
  for (guint r = 0; r < self->open->len; r++)
    add_routine (self->done, self->open->pdata[r], 0, 0);
  g_ptr_array_set_size (self->open, 0);
}

static void
take_count (Reader *self, int count)
{
  /* "Two attacks: one with its bite and one with its claws or one with its spear." */
  if (self->link == LINK_OR && self->open->len > 0 && count == 1 && self->step.count == 1 &&
      self->total > 1)
    return;

  if (self->link == LINK_OR)
    end_way (self);
  else if (self->step.named || self->link == LINK_AND)
    end_step (self);
  else if (self->step.says_attack)
    self->total = self->step.count;
  self->step = (Step){ .count = count, .eligible = find_harmful (self, -1) };
  self->link = LINK_NONE;
}

static void
take_times (Reader *self, int times)
{
  if (self->link != LINK_NONE || (!self->step.named && !self->step.is_unknown))
    take_count (self, times);
  self->step.count = times;
  self->step.says_attack = TRUE;
}

static void
take_name (Reader *self, guint index)
{
  self->step.is_list |= self->step.named && self->link == LINK_AND && !self->any_combination;
  self->step.named |= 1U << index;
  self->link = LINK_NONE;
}

static void
take_word (Reader *self, const char *word)
{
  int count;

  if ((count = read_count (word)) > 0 || g_str_equal (word, "use"))
    take_count (self, MAX (count, 1));
  else if ((count = read_times (word)) > 0)
    take_times (self, count);
  else if (g_str_equal (word, "or"))
    self->link = LINK_OR;
  else if (is_one_of (word, WORDS ("and", "then")))
    self->link = self->link == LINK_OR ? LINK_OR : LINK_AND;
  else if (g_str_equal (word, "melee"))
    self->step.eligible = find_harmful (self, MUSTER_ATTACK_RANGED);
  else if (g_str_equal (word, "ranged") && self->link == LINK_OR && !self->step.says_attack)
    self->step.eligible = find_harmful (self, -1); /* "two melee or ranged attacks" */
  else if (g_str_equal (word, "ranged"))
    self->step.eligible = find_harmful (self, MUSTER_ATTACK_MELEE);
  else if (is_one_of (word, WORDS ("attack", "time")))
    self->step.says_attack = self->step.count > 0;
  else if (!g_str_equal (word, "weapon") && (!self->step.says_attack || g_str_equal (word, "with")))
    self->step.is_unknown = TRUE;
}

static void
read_ways (Reader *self, const char *clause)
{
  g_auto (GStrv) words = split_stems (clause);
  guint n_words = 1;

  self->link = LINK_NONE;
  self->total = 0;
  for (guint i = 0; words[i]; i += n_words) {
    int index = find_attack (self, words + i, &n_words);

    if (index >= 0)
      take_name (self, index);
    else
      take_word (self, words[i]);
  }
  end_way (self);
}

/* Returns: the first attack named in @phrase or -1, with in @count the first number, or 0 */
static int
read_phrase (const Reader *self, const char *phrase, int *count)
{
  g_auto (GStrv) words = split_stems (phrase);
  int index = -1;
  guint n_words;

  *count = 0;
  for (guint i = 0; words[i] && index < 0; i++) {
    if (*count == 0)
      *count =
          is_one_of (words[i], WORDS ("any", "each")) ? MUSTER_MAX_ATTACKS : read_count (words[i]);
    index = find_attack (self, words + i, &n_words);
  }
  return index;
}

/* Adds a variant of each routine, with @new_phrase's attack in place of @old_phrase's. */
static void
substitute (Reader *self, const char *new_phrase, const char *old_phrase)
{
  int n_new;
  int n_old;
  int new_index = read_phrase (self, new_phrase, &n_new);
  int old_index = read_phrase (self, old_phrase, &n_old);

  for (guint r = 0, n_routines = self->done->len; new_index >= 0 && r < n_routines; r++) {
    g_autoptr (GString) kept = g_string_new (self->done->pdata[r]);
    int n_removed = 0;

    for (gssize i = (gssize) kept->len - 1; i >= 0 && n_removed < MAX (n_old, 1); i--) {
      if (old_index < 0 || kept->str[i] == old_index + 1) {
        g_string_erase (kept, i, 1);
        n_removed++;
      }
    }
    if (n_removed > 0)
      add_routine (self->done, kept->str, new_index,
                   n_old == MUSTER_MAX_ATTACKS ? n_removed : MAX (n_new, 1));
  }
}

static gboolean
read_substitution (Reader *self, const char *clause)
{
  MUSTER_PATTERN (in_place, "^(.*)\\b(?:in place of|instead of)\\b(.*)");
  MUSTER_PATTERN (replace, "\\breplace\\b(.*?)\\bwith\\b(.*)");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&in_place, clause);
  int new_group = match ? 1 : 2;
  g_autofree char *new_phrase = NULL;
  g_autofree char *old_phrase = NULL;

  if (!match && !(match = muster_pattern_match (&replace, clause)))
    return FALSE;
  new_phrase = g_match_info_fetch (match, new_group);
  old_phrase = g_match_info_fetch (match, 3 - new_group);
  substitute (self, new_phrase, old_phrase);
  return TRUE;
}

/* "Only one of which can be a bite" takes the bite's own routine away, and offers it once. */
static void
read_restriction (Reader *self, const char *clause)
{
  int count;
  int index = read_phrase (self, clause, &count);

  for (guint r = self->done->len; index >= 0 && r-- > 0;)
    if (strchr (self->done->pdata[r], index + 1))
      g_ptr_array_remove_index (self->done, r);
  substitute (self, clause, "one");
}

static void
read_clause (Reader *self, const char *clause)
{
  MUSTER_PATTERN (verb, "(?<!can't |cannot )\\b(?:makes?|uses?|(?<!that |both "
                        ")attacks)\\b|^(?=(?:two|three|four|five|six|\\d) )");
  MUSTER_PATTERN (addition, "\\balso\\b|^if (?:that|both|the|it|either)\\b[^,]*\\bhits?\\b");
  MUSTER_PATTERN (negation, "can't|cannot");
  g_autoptr (GMatchInfo) match = NULL;

  if (g_str_has_prefix (clause, "only one")) {
    read_restriction (self, clause);
    return;
  }
  if (read_substitution (self, clause) || muster_pattern_test (&negation, clause) ||
      !(match = muster_pattern_match (&verb, clause)))
    return;

  if (muster_pattern_test (&addition, clause)) {
    g_ptr_array_extend_and_steal (self->open, self->done);
    self->done = g_ptr_array_new_with_free_func (g_free);
  }
  read_ways (self, clause + muster_match_start (match, 0));
}

static void
store_routines (const Reader *self, MusterStats *stats)
{
  for (guint r = 0; r < self->done->len; r++) {
    const char *routine = self->done->pdata[r];
    g_autoptr (GStrvBuilder) names = NULL;

    if (strlen (routine) < 2)
      continue;
    names = g_strv_builder_new ();
    for (const char *p = routine; *p; p++)
      g_strv_builder_add (names, ((MusterAttack *) stats->attacks->pdata[*p - 1])->name);
    g_ptr_array_add (stats->routines, g_strv_builder_end (names));
  }
}

void
muster_prose_read_routines (MusterDraft *draft, const char *text)
{
  MUSTER_PATTERN (boundary, "\\.(?: |(?=(?-i)[A-Z]))"
                            "|,? (?=only one\\b)|, each (?:of which|(?:one )?with a diff).*");
  MUSTER_PATTERN (variable, "as many|number of|\\dd\\d");
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_auto (GStrv) clauses = muster_pattern_split (&boundary, text);
  Reader self = {
    .attacks = draft->stats->attacks,
    .names = names,
    .done = g_ptr_array_new_with_free_func (g_free),
    .open = g_ptr_array_new_with_free_func (g_free),
    .any_combination = strstr (text, "combination") != NULL,
    .all_different = strstr (text, "different weapon") != NULL,
  };

  for (guint i = 0; i < self.attacks->len; i++)
    g_ptr_array_add (names, split_stems (((MusterAttack *) self.attacks->pdata[i])->name));
  for (guint i = 0; clauses[i]; i++)
    read_clause (&self, clauses[i]);

  if (self.done->len == 0 || muster_pattern_test (&variable, text))
    muster_draft_report (draft, _ ("Its Multiattack cannot be read, so it makes single attacks."));
  else
    store_routines (&self, draft->stats);
  g_ptr_array_unref (self.done);
  g_ptr_array_unref (self.open);
}
