/** l. 39. */
const TYPES = `organic textile conductive reflective structural articulated fuel shielded sharp weighted data computing
  output input motorized propellant transfer storage transmitting receiving heating cooling`.split(/\s+/);

/** A type and a level: `textile-3`. */
export const COMPONENTS = TYPES.flatMap((type) => [1, 2, 3].map((level) => `${type}-${level}`));

export const typeOf = (component: string): string => component.slice(0, -2);
const levelOf = (component: string): number => Number(component.at(-1));

/** That of the lowest component (l. 41). */
export function levelOfBuild(components: readonly string[]): number {
  return Math.min(...components.map(levelOf));
}

/** The components that fill no standard slot: a wrong type, a low level or a spare (l. 29). */
export function misfits(components: readonly string[], standard: readonly string[]): number {
  // Giving each component the most demanding slot that it can fill leaves the easy ones for the rest.
  const slots = standard.toSorted((a, b) => levelOf(b) - levelOf(a));
  return components.filter((component) => {
    const at = slots.findIndex((slot) => typeOf(slot) === typeOf(component) && levelOf(slot) <= levelOf(component));
    if (at >= 0) slots.splice(at, 1);
    return at < 0;
  }).length;
}

export function missingTypes(components: readonly string[], standard: readonly string[]): number {
  const present = components.map(typeOf);
  return new Set(standard.map(typeOf).filter((type) => !present.includes(type))).size;
}
