/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-paper-options.h"

G_DEFINE_ENUM_TYPE (MusterPaperKind, muster_paper_kind,
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_CARDS, "cards"),
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_ROSTER, "roster"),
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_TOKENS, "tokens"),
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_MAP, "map"),
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_REPORT, "report"))

G_DEFINE_ENUM_TYPE (MusterPaperSize, muster_paper_size, G_DEFINE_ENUM_VALUE (MUSTER_PAPER_A4, "a4"),
                    G_DEFINE_ENUM_VALUE (MUSTER_PAPER_LETTER, "letter"))

G_DEFINE_ENUM_TYPE (MusterCardSize, muster_card_size,
                    G_DEFINE_ENUM_VALUE (MUSTER_CARD_POKER, "poker"),
                    G_DEFINE_ENUM_VALUE (MUSTER_CARD_LARGE, "large"))

G_DEFINE_ENUM_TYPE (MusterCardBacks, muster_card_backs,
                    G_DEFINE_ENUM_VALUE (MUSTER_BACKS_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (MUSTER_BACKS_TWO_SIDED, "two-sided"),
                    G_DEFINE_ENUM_VALUE (MUSTER_BACKS_FOLD, "fold"))

/* The environment is read, not the C library, so the locale need not be installed. */
static MusterPaperSize
get_usual_size (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };
  static const char *const letter = "_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\\b";

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++) {
    const char *locale = g_getenv (variables[i]);

    if (locale != NULL && *locale != '\0')
      return g_regex_match_simple (letter, locale, G_REGEX_RAW, 0) ? MUSTER_PAPER_LETTER
                                                                   : MUSTER_PAPER_A4;
  }
  return MUSTER_PAPER_A4;
}

void
muster_paper_options_init (MusterPaperOptions *self)
{
  *self = (MusterPaperOptions){ .size = get_usual_size (), .cut_marks = TRUE, .loss_boxes = TRUE };
}
