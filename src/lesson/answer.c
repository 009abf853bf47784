#include "lesson/answer.h"

#include <glib/gi18n.h>
#include <math.h>

#define DECIMAL "(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)"

static double group_number(const GMatchInfo *match, int group, double absent) {
  g_autofree char *digits = g_match_info_fetch(match, group);
  if (digits == NULL || digits[0] == '\0')
    return absent;
  return g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
}

static gboolean read_sum(const char *text, double *sum) {
  g_autoptr(GRegex) term = g_regex_new("^\\s*(?=\\S)(" DECIMAL ")?\\s*"
                                       "(?:[*×]?\\s*(?:√|sqrt)\\s*\\(?(" DECIMAL ")\\)?)?\\s*$",
                                       G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_auto(GStrv) parts = g_strsplit(text, "+", -1);
  *sum = 0;
  for (int i = 0; parts[i] != NULL; i++) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(term, parts[i], G_REGEX_MATCH_DEFAULT, &match))
      return FALSE;
    *sum += group_number(match, 1, 1) * sqrt(group_number(match, 2, 1));
  }
  return parts[0] != NULL;
}

static gboolean read_pair(const char *text, double *turns, double *steps) {
  g_autoptr(GRegex) pair =
      g_regex_new("^\\D*([0-9]+(?:\\.[0-9]+)?)[^0-9.]+([0-9]+(?:\\.[0-9]+)?)\\D*$", G_REGEX_DEFAULT,
                  G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pair, text, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;
  *turns = group_number(match, 1, 0);
  *steps = group_number(match, 2, 0);
  return TRUE;
}

/* Cells show one decimal, so an answer may be rounded that far, but only where the value needs it.
 */
static gboolean near(double typed, double truth) {
  const double slack = 1e-6;
  const double rounded = round(truth * 10) / 10;
  return fabs(typed - truth) <= (fabs(rounded - truth) < slack ? slack : 0.05 + slack);
}

gboolean pbd_answer_check(const char *text, PbdValue value, gboolean *right, GError **error) {
  /* Input methods for Chinese type full-width digits and signs. */
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
  double turns = 0, number = 0;
  if (value.kind == PBD_VALUE_PAIR) {
    if (plain == NULL || !read_pair(plain, &turns, &number))
      return pbd_fail(error, PBD_ERROR_INVALID, _("Type the turns and then the steps, as in 2|5."));
    *right = near(turns, value.turns) && near(number, value.number);
  } else {
    if (plain == NULL || !read_sum(plain, &number))
      return pbd_fail(error, PBD_ERROR_INVALID, _("Type a number, such as 7, 7.4 or 1+2√5."));
    *right = near(number, value.number);
  }
  return TRUE;
}
