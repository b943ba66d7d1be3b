import type { Style } from '../../shared/tactics.ts';

/** Donors hold the wanted component; scrap gives it only by converting another (l. 27). */
export const SALVAGE = ['donors-only', 'donors-first', 'scrap-first'] as const;
export const [DONORS_ONLY, DONORS_FIRST, SCRAP_FIRST] = SALVAGE.keys();

/** Either order has the same chance of a component in the end, but a converted one can make a worse item. */
export function salvageIn(style: Style, convertingHarms: boolean): number {
  if (style === 'plain' || (style === 'cautious' && convertingHarms)) return DONORS_ONLY;
  return style === 'reckless' ? SCRAP_FIRST : DONORS_FIRST;
}
