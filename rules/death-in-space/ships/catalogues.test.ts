import { describe, expect, test } from 'vitest';
import { ENGINES, SHIPS } from './frames.ts';
import { HUBS } from './hubs.ts';
import { MODULES } from './modules.ts';

describe('catalogues', () => {
  test("hold the book's frames, power systems, modules and hubs", () => {
    expect(SHIPS.groups.all).toHaveLength(20);
    expect(Object.keys(ENGINES.entries)).toHaveLength(12);
    expect(Object.keys(HUBS.entries)).toHaveLength(12);
    expect(Object.values(MODULES.groups).map((ids) => ids.length)).toEqual([13, 26, 18]);
  });

  test('each hub fits its output exactly, but for the moon lab and the small port', () => {
    const spare = Object.entries(HUBS.entries).map(([id, { output, modules }]) => [
      id,
      modules.reduce((left, module) => left - (MODULES.entries[module].power ?? 1), output),
    ]);
    expect(spare.filter(([, left]) => left !== 0)).toEqual([
      ['moon-lab', 2],
      ['small-port', 2],
    ]);
  });
});
