#include "rules/value.h"

#include <glib/gi18n.h>
#include <math.h>

/* At most `decimals` decimals, and none that is a trailing zero. */
static PbdText number_text(double number, int decimals) {
  static const int scales[] = {1, 10, 100};
  PbdText out = {"∞"};

  if (!isfinite(number))
    return out;
  for (gint64 scaled = llround(number * scales[decimals]); decimals > 0 && scaled % 10 == 0;
       scaled /= 10)
    decimals--;
  g_snprintf(out.text, sizeof out.text, "%.*f", decimals,
             round(number * scales[decimals]) / scales[decimals]);
  return out;
}

/* The count that chooses a plural form; a fraction reads as a plural. */
static gulong plural_count(double number) {
  return number == floor(number) ? (gulong)number : 2;
}

static PbdText pair_text(PbdValue value, PbdValueStyle style) {
  const int decimals = style == PBD_VALUE_BRIEF ? 1 : 2;
  const PbdText turns = number_text(value.turns, decimals);
  const PbdText steps = number_text(value.number, decimals);
  PbdText out;

  if (style == PBD_VALUE_BRIEF) {
    g_snprintf(out.text, sizeof out.text, "%s|%s", turns.text, steps.text);
    return out;
  }
  g_autofree char *turn_words =
      g_strdup_printf(ngettext("%s turn", "%s turns", plural_count(value.turns)), turns.text);
  g_autofree char *step_words =
      g_strdup_printf(ngettext("%s step", "%s steps", plural_count(value.number)), steps.text);
  /* Translators: a link's turns and then its steps, as in "2 turns, 5 steps". */
  g_snprintf(out.text, sizeof out.text, C_("turns, steps", "%s, %s"), turn_words, step_words);
  return out;
}

static PbdText root_text(PbdValue value, PbdValueStyle style) {
  const PbdText nothing = {""};
  const PbdText whole = value.turns != 0 ? number_text(value.turns, 2) : nothing;
  const PbdText factor = value.factor != 1 ? number_text(value.factor, 2) : nothing;
  const PbdText decimal = style == PBD_VALUE_FULL ? number_text(value.number, 2) : nothing;
  PbdText out;

  g_snprintf(out.text, sizeof out.text, "%s%s%s√%d%s%s", whole.text, value.turns != 0 ? "+" : "",
             factor.text, value.radicand, style == PBD_VALUE_FULL ? " ≈ " : "", decimal.text);
  return out;
}

PbdText pbd_value_text(PbdValue value, PbdValueStyle style) {
  if (value.kind == PBD_VALUE_PAIR && isfinite(value.number))
    return pair_text(value, style);
  if (value.kind == PBD_VALUE_ROOT && value.factor != 0)
    return root_text(value, style);
  return number_text(value.number, style == PBD_VALUE_BRIEF ? 1 : 2);
}

PbdValue pbd_cost_value(PbdCost cost) {
  return (PbdValue){.kind = PBD_VALUE_NUMBER,
                    .rank = cost,
                    .number = cost == PBD_COST_NEVER ? HUGE_VAL : pbd_cost_to_number(cost)};
}

PbdText pbd_cost_text(PbdCost cost, PbdValueStyle style) {
  return pbd_value_text(pbd_cost_value(cost), style);
}

PbdText pbd_link_text(int turns, int steps) {
  return pair_text((PbdValue){.turns = turns, .number = steps}, PBD_VALUE_FULL);
}
