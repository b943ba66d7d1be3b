/** Faces for scripted pools of d10s: `pools('2/5 0/3')` is two hits on five dice, then none on three. */
export function pools(rolls) {
  return rolls.split(' ').flatMap((roll) => {
    const [hits, dice] = roll.split('/').map(Number);
    return Array.from({ length: dice }, (_, die) => (die < hits ? 6 : 5));
  });
}
