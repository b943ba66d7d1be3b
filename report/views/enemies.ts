/**
 * The variants that an encounter is also played in, the easier first. Of each decision's choices, the first that the
 * kind offers is played.
 */
export const ENEMIES: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>> = {
  careless: { style: ['reckless'], target: ['random'] },
  ruthless: { style: ['balanced'], target: ['deadliest', 'weakest'] },
};

export const [EASIER, HARDER] = Object.keys(ENEMIES);
