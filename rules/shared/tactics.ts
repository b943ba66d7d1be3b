export const STYLES = ['plain', 'cautious', 'balanced', 'reckless'] as const;

/** How decisions that a scenario leaves out are made. `plain` follows a fixed procedure; the others play well. */
export type Style = (typeof STYLES)[number];

/** In a model, a numeric decision that the scenario has left to the style. */
export const BY_STYLE = -1;
