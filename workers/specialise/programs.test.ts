import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsAlike, INPUTS } from '../../test/kits/specialised.ts';

/** Fills each `$` of one of the forms with what the next arbitrary gives. */
const form = (forms, ...parts) =>
  fc
    .tuple(fc.constantFrom(...[forms].flat()), ...parts)
    .map(([text, ...fillings]) => text.replaceAll('$', () => fillings.shift()));

/** Function bodies, which may make these calls. Each loop is bounded, and each value is a number or a flag. */
function bodies(calls) {
  const { block } = fc.letrec((tie) => {
    const [value, unit, block] = ['value', 'unit', 'block'].map(tie);
    const place = fc.oneof(
      fc.constantFrom('x', 'y', 'w.total', 'w.mode', 'w.list[1]', 'w.list[x & 3]'),
      form('$.hp', unit),
    );
    return {
      unit: fc.oneof(
        { maxDepth: 1 },
        fc.constantFrom('u', 'w.units[0]', 'w.units[2]', 'w.chosen', 'w.units[n & 1]'),
        form(['($ ? u : w.units[1])', '(w.seats[$ & 3] ?? u)', '(w.chosen = w.units[$ & 1])'], value),
      ),
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('n', 'x', 'y', 'i', '0', '1', '2', 'w.fixed', 'w.off', 'w.flag', 'w.mode', '(n > 2)', 'x++'),
        place,
        form(['($ + $)', '($ - $)', '($ < $)', '($ === $)', '($ && $)', '($ || $)', '($, $)'], value, value),
        form(['($ ? $ : $)', '($ ? 3 : i)', '(w.flag = !$)', 'Math.max($ | 0, $ | 0)'], value, value, value),
        form(['($ = $)', '($ += $)', '($ ||= $)', '($--)'], place, value),
        form(['$.hit($)', '($.mend?.($) ?? 2)', '$.isDown', '($.half = $)', '($.friend?.hit($) ?? 0)'], unit, value),
        form(calls, value, unit),
      ),
      block: fc.array(tie('statement'), { maxLength: 3 }).map((all) => all.join('\n')),
      statement: fc.oneof(
        { maxDepth: 3 },
        form(['$;', 'x = $;', 'w.total += $;', 'if ($) return $;', 'return $;', 'if ($) return 1;'], value, value),
        form(
          ['if ($) { $ }', 'if ($) { $ } else { $ }', '{ const j = $; { const i = j; { $ } } }'],
          value,
          block,
          block,
        ),
        form(
          ['{ const { hp, armour = 2 } = $; y += armour; { const i = hp; { $ } } }', '{ w.chosen = $; $ }'],
          unit,
          block,
        ),
        form(
          '$ { $ if ($) $; $ }',
          fc.constantFrom(
            'for (let i = 0; i < 2; i++)',
            'for (let i = 0; i <= (n & 3); i++)',
            'for (const u of w.units)',
            'for (const i of w.list)',
            'while (w.fuel-- > 0)',
          ),
          block,
          value,
          fc.constantFrom('break', 'continue', 'return y'),
          block,
        ),
        form(['do { $ if ($) continue; $ } while (w.fuel-- > 0);'], block, value, block),
        form(
          ['switch ($) { case 0: $ case 1: $ break; default: $ }', 'switch ($) { case 2: $ default: $ case 1: $ }'],
          value,
          block,
          block,
          block,
        ),
      ),
    };
  });
  return form('const i = 1; let x = n, y = 0; $ return x + y;', block);
}

const WORLD = `
  class Unit {
    hp = 3;
    get isDown() { return this.hp <= 0; }
    set half(hp) { this.hp = 2 * hp; }
    hit(n) { if (this.isDown) return 0; this.hp -= n; return 1; }
  }
  class Medic extends Unit {
    armour = 1;
    hit(n) { return super.hit(n - this.armour); }
    mend(n) { return (this.hp += n); }
  }
  const units = [watch(new Unit()), watch(new Medic()), watch(new Unit())];
  units[0].friend = units[1];
  const [list, seats] = [watch([1, 0, 2, 1]), [...units, undefined]];
  const w = watch({ units, seats, chosen: units[0], list, total: 0, mode: 0, fixed: 2, off: false, flag: false, fuel: 0 });
  function inner(n, u) { $ }
  function middle(n, u) { $ }
  function outer(n, u) { $ }
  return { w, run(n) { w.fuel = 3; return outer(n, units[n & 1]); } };`;

test('random programs of loops, switches and calls on several objects do the same, minified or not', () => {
  const programs = form(
    WORLD,
    bodies(['w.list.indexOf($)']),
    bodies(['inner($, $)']),
    bodies(['inner($, $)', 'middle($, $)', 'middle(inner($, $), u)']),
  );
  let calls = 0;
  const property = fc.property(programs, fc.boolean(), fc.boolean(), (program, minifySyntax, rehearses) => {
    const make = new Function('watch', transformSync(program, { minifySyntax }).code);
    calls += callsAlike(make, [0, 1, 2, 3, 5, -1, 2, 0, 0.5, 4], rehearses);
  });
  const numRuns = Number(process.env.FUZZ ?? 60);
  fc.assert(property, { seed: 1, numRuns });
  expect(calls).toBeGreaterThan(7 * numRuns);
});

const ODD_INPUTS = [2 ** 31, 0.5, 1];

// Adding 0 turns -0 into 0, as a specialised minimum does.
test('random arithmetic and logic on fields and variables give the same results', () => {
  const { expression } = fc.letrec((tie) => {
    const joined = (operators) =>
      fc
        .tuple(tie('expression'), fc.constantFrom(...operators), tie('expression'))
        .map((parts) => `(${parts.join(' ')})`);
    return {
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(
          'n',
          'x',
          'this.a',
          'this.b',
          'this.flag',
          '0',
          '1',
          '(-3)',
          'true',
          'x++',
          '--this.a',
          'this.twice(x)',
        ),
        joined(['+', '-', '*', '/', '%', '&', '>>', '<', '>=', '===', '!==', '==', '!=']),
        joined(['&&', '||', '??', ',']),
        fc
          .tuple(fc.constantFrom('x =', 'x +=', 'this.a =', 'this.flag ||=', '!', '-'), tie('expression'))
          .map(([a, b]) => `(${a} ${b})`),
        fc.tuple(tie('expression'), tie('expression'), tie('expression')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
        fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `Math.min(${a} + 0, this.twice(${b}) + 0)`),
      ),
    };
  });
  let calls = 0;
  const property = fc.property(expression, expression, expression, fc.constantFrom(0, 0.5), (first, test, last, a) => {
    const run = new Function('n', `let x = ${first.replace(/\bx\b/g, 'n')}; if (${test}) return x; return ${last};`);
    const make = (watch) => watch({ a, b: 2, flag: false, run, twice: (value) => value + value });
    calls += callsAlike(make, [...INPUTS, ...ODD_INPUTS]);
  });
  const numRuns = Number(process.env.FUZZ ?? 300);
  fc.assert(property, { seed: 1, numRuns });
  expect(calls).toBeGreaterThan(numRuns * INPUTS.length);
});
