import { distance } from 'fastest-levenshtein';

/** `Scout Ship`, `scout_ship` and `SCOUT-SHIP` are all `scout-ship`. */
export function toId(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '-');
}

/** The name that `text` means, whatever its case or spacing. */
export function findName(text: string, names: Iterable<string>): string | undefined {
  const all = [...names];
  if (all.includes(text)) return text;
  const letters = (name: string): string => toId(name).replaceAll('-', '');
  const wanted = letters(text);
  return all.find((name) => letters(name) === wanted);
}

/** `unknown ship "hamer"; did you mean "hammer"?` */
export function unknownName(what: string, text: string, names: Iterable<string>): string {
  const all = [...names];
  const wanted = toId(text).slice(0, 100);
  const unknown = `unknown ${what} ${JSON.stringify(text.slice(0, 100))}`;
  if (all.length === 0) return `${unknown}; there are none here`;
  const gap = (name: string): number => {
    const id = toId(name);
    const overlaps = wanted.length > 2 && id.length > 2 && (id.includes(wanted) || wanted.includes(id));
    return Math.min(distance(id, wanted), overlaps ? 2.5 : Infinity);
  };
  const nearest = all.reduce((best, name) => (gap(name) < gap(best) ? name : best));
  const close = gap(nearest) <= Math.max(2.5, wanted.length / 2);
  return close || all.length > 12
    ? `${unknown}; did you mean "${nearest}"?`
    : `${unknown}; choose from ${all.join(', ')}`;
}

/** `cripple-for-boarding` and `any_death` as words: `cripple for boarding`, `any death`. */
export function inWords(id: string): string {
  return id.replace(/[-_]/g, ' ');
}
