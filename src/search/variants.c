#include "search/variants.h"

void pbd_variants_reset(PbdVariants *variants, guint32 n_bases) {
  g_free(variants->items);
  g_free(variants->newest);
  *variants = (PbdVariants){.n_bases = n_bases};
}

PbdState pbd_variants_add(PbdVariants *variants, PbdState base, guint32 tag) {
  const PbdState state = pbd_variants_n_states(variants);

  if (variants->newest == NULL)
    variants->newest = g_new0(PbdState, variants->n_bases);
  if (variants->count == variants->capacity) {
    variants->capacity = MAX(64, 2 * variants->capacity);
    variants->items = g_renew(PbdVariant, variants->items, variants->capacity);
  }
  variants->items[variants->count++] = (PbdVariant){base, tag, variants->newest[base]};
  variants->newest[base] = state;
  return state;
}

PbdState pbd_variants_find(const PbdVariants *variants, PbdState base, guint32 tag) {
  PbdState state = pbd_variants_next(variants, base);
  while (state != PBD_NO_STATE && variants->items[state - variants->n_bases].tag != tag)
    state = pbd_variants_next(variants, state);
  return state;
}

PbdState pbd_variants_ensure(PbdVariants *variants, PbdState base, guint32 tag) {
  const PbdState state = pbd_variants_find(variants, base, tag);
  return state != PBD_NO_STATE ? state : pbd_variants_add(variants, base, tag);
}
