import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unguarded } from './cells.ts';
import { papa, toCsv } from './csv.ts';

test('any text reads back as itself, and any number to ten digits', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a=-+@ ,"\n\r\té') });
  const share = fc.integer({ min: -2e9, max: 2e9 }).map((count) => count / 1e6);
  const number = fc.oneof(share, fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const property = fc.property(fc.array(fc.tuple(text, number), { minLength: 1 }), (rows) => {
    const { data } = papa.parse(toCsv(rows), { delimiter: ',', newline: '\r\n', skipEmptyLines: true });
    expect(data.map(([first, second]) => [unguarded(first), second])).toEqual(
      rows.map(([first, second]) => [first, String(+second.toPrecision(10))]),
    );
  });
  fc.assert(property, { seed: 1 });
});
