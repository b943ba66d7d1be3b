// No key is accepted and then ignored. Where no example or case shows that one matters, add a scenario that does to
// test/witnesses/GAME. GAME=belta KIND=check narrows the search.
import { describe, expect, test } from 'vitest';
import { infoOf } from '../rules/shared/keys.ts';
import { Trials } from '../sim/replay.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import { changed, draftOf, KINDS, keysOf, valuesFor } from './specimens.ts';

const fingerprint = ({ seat }) => String(new Sampler([seat], 'test').play(0, 300)[0].sums);

const remarks = ({ assumptions, warnings }) => String([...assumptions, ...warnings]);

/** Rules on what may be built change no odds: they change what is said of a scenario, or have it refused. */
const ONLY_REMARKS = /^build_/;
const ONLY_REFUSES = /^reconfigure_limit$/;

const specimensOf = (scenarios) =>
  [...scenarios.values()].map(draftOf).map((draft) => {
    const ready = draft.resolve();
    return { draft, keys: keysOf(draft), result: fingerprint(ready), said: remarks(ready) };
  });

// An adventure answers for the keys of its game's rests.
describe.each(KINDS)('$title', ({ game, definition = game.adventures.rest, scenarios }) => {
  const specimens = specimensOf(scenarios);
  const matters = (group, name) =>
    specimens.some(({ draft, keys, result, said }) =>
      keys
        .filter(({ path }) => path.at(-2) === group && path[path.length - 1] === name)
        .some((key) =>
          valuesFor(key, draft.known).some((value) => {
            const other = changed(draft, key.path, value);
            if (!other) return ONLY_REFUSES.test(name);
            return ONLY_REMARKS.test(name) ? remarks(other.ready) !== said : fingerprint(other.ready) !== result;
          }),
        ),
    );

  test('changing any rule changes the result', () => {
    expect(Object.keys(definition.rules).filter((name) => !matters('rules', name))).toEqual([]);
  });

  test('changing any tactic changes the result', () => {
    expect(Object.keys(definition.tactics).filter((name) => !matters('tactics', name))).toEqual([]);
  });

  test('an effect on any event is played and told', () => {
    const silent = definition.events.flatMap(({ values, events }) =>
      Object.entries(events).flatMap(([when, { inHand }]) => {
        const name = inHand?.name ?? `self.${Object.keys(values).find((key) => values[key].set)}`;
        const isTold = specimens.some(({ draft }) => {
          const trials = new Trials(
            changed(draft, ['effects'], [{ name: 'Probe', when, do: `${name} = ${name}` }]).ready.seat,
            'test',
          );
          return Array.from({ length: 20 }).some((_, trial) =>
            trials.tell(trial).lines.some(({ text }) => text.startsWith('Probe')),
          );
        });
        return isTold ? [] : [when];
      }),
    );
    expect(silent).toEqual([]);
  });
});

const GAMES = [...new Set(KINDS.map(({ game }) => game))];

test.skipIf(process.env.KIND).each(GAMES)('every catalogue entry of $name runs', (game) => {
  const drafts = KINDS.filter((kind) => kind.game === game).flatMap(({ scenarios }) =>
    [...scenarios.values()].map(draftOf),
  );
  const places = drafts.flatMap((draft) => keysOf(draft).map((key) => ({ draft, ...key })));
  const idle = game.catalogues.flatMap(({ key, entries }) => {
    const uses = places.filter(
      ({ schema, path }) => infoOf(schema.element ?? schema).catalogue === key && path[0] !== key,
    );
    const runs = (id) =>
      uses.some(({ draft, path, schema }) => {
        const scenario = changed(draft, path, schema.element ? [id] : id);
        return scenario && new Sampler([scenario.ready.seat], 'test').play(0, 20)[0].trials === 20;
      });
    return Object.keys(entries).filter((id) => !runs(id));
  });
  expect(idle).toEqual([]);
});
