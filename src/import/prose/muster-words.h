/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-terms.h"

G_BEGIN_DECLS

/* The English words of a stat block, as pieces of patterns. None has a capturing group. */
#define MUSTER_WORDS_SIZE "(?:tiny|small|medium|large|huge|gargantuan)"
#define MUSTER_WORDS_ABILITY \
  "(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)"
#define MUSTER_WORDS_DAMAGE \
  "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|" \
  "slashing|thunder)"

/* Each takes text that starts with a word matched by the pattern above. */
MusterSize muster_words_size (const char *word);
MusterAbility muster_words_ability (const char *word);
MusterDamageType muster_words_damage_type (const char *word);

/* Returns: (transfer full): @text with typographic dashes, quotes, spaces and ligatures made
 * plain, with no marks of emphasis, and with one space or one line break between words */
char *muster_words_tidy (const char *text);

/* Returns: (transfer full): @text without what stands in brackets, or a closing full stop */
char *muster_words_strip_asides (const char *text);

G_END_DECLS
