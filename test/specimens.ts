// Scenarios of every registered kind, and other values to try in them.
import { existsSync } from 'node:fs';
import * as z from 'zod';
import { infoOf } from '../rules/shared/keys.ts';
import { BadInput, loadScenario, parseScenario, Shelf } from '../study/index.ts';
import { leavesOf } from '../study/scenario/leaves.ts';
import { settingsOf } from '../study/scenario/load.ts';
import { kindsOf } from '../study/scenario/schema.ts';
import { yamlFilesIn } from './kit.ts';

const shelf = await Shelf.open();
const systems = shelf.systems.filter((system) => system === (process.env.GAME ?? system));

/** For each kind, its starter and the scenarios in test/witnesses, scenarios and test/cases, by file. */
export const KINDS = (await Promise.all(systems.map(kindsIn))).flat();

async function kindsIn(system) {
  const game = await shelf.game(system);
  const folders = ['test/witnesses', 'scenarios', 'test/cases'].map((top) => `${top}/${system}`).filter(existsSync);
  const files = folders.flatMap(yamlFilesIn).filter((file) => !file.includes('/parts/'));
  const loaded = await Promise.all(files.map(async (file) => [file, await unlessUnbuilt(file)]));
  const kinds = kindsOf(game).filter((kind) => kind === (process.env.KIND ?? kind));
  return Promise.all(
    kinds.map(async (kind) => {
      const definition = game.kinds[kind];
      const starter = await parseScenario({ system, kind, ...(definition ?? game.adventures).starter });
      const scenarios = new Map([['starter', starter], ...loaded.filter(([, scenario]) => scenario?.kind === kind)]);
      return { title: `${system} ${kind}`, system, kind, game, definition, scenarios };
    }),
  );
}

function unlessUnbuilt(file) {
  return loadScenario(file).catch((error) => {
    if (!process.env.KIND) throw error;
  });
}

/** The draft with one key set, and its case, unless that makes it invalid. */
export function changed(draft, path, value) {
  try {
    const next = draft.with(settingsOf({ [path.join('.')]: value }));
    return { draft: next, ready: next.resolve() };
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/** The scenario's first cell, as a draft. */
export function draftOf({ draft, axes }) {
  return draft.with(axes.map((axis) => ({ ...axis, value: axis.values[0].value })));
}

/** An effect on every event of a kind. Between them they read every value, and now and then change all that can be set. */
export function meddlingEffects({ events: sorts }) {
  const nudge = ([name, { type = 'number' }]) => {
    if (type === 'number') return `${name} += 1d3 - 2`;
    return type === 'flag' ? `${name} = not ${name}` : `${name} = '${type.at(-1)}'`;
  };
  return sorts.flatMap(({ values, events }) => {
    const all = Object.entries(values).map(([name, value]) => [`self.${name}`, value]);
    const settable = all.filter(([, { set }]) => set);
    return Object.entries(events).map(([when, { inHand }], at, { length }) => {
      const isItsShare = (_, i) => i % length === at;
      const targets = [settable[at % settable.length], ...settable.filter(isItsShare).slice(1)];
      if (inHand) targets.push([inHand.name, inHand]);
      const reads = all.filter(isItsShare).map(([name]) => `${name} == ${name}`);
      return { when, if: ['1d4 == 1', ...reads].join(' and '), do: targets.map(nudge).join('; '), uses: 3 };
    });
  });
}

const FIXED = ['$schema', 'name', 'system', 'kind', 'seed', 'trials', 'precision', 'metric', 'method', 'effects', 'if'];

export function keysOf(draft) {
  return leavesOf(draft.schema, draft.resolve().filled).filter(({ path }) => !path.some((key) => FIXED.includes(key)));
}

/** Values that a key might take, the likeliest to matter first. */
export function valuesFor({ schema, value }, known) {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((it) => valuesFor({ schema: it, value }, known));
  if (schema instanceof z.ZodBoolean) return [true, false];
  if (schema instanceof z.ZodEnum) return schema.options;
  if (schema instanceof z.ZodArray) {
    const items = valuesFor({ schema: schema.element }, known);
    const others = Array.isArray(value)
      ? [value.toReversed(), value.map((it) => (typeof it === 'number' ? it + 1 : it))]
      : [];
    return [...items.map((item) => [item]), items.slice(0, 4), [], ...others];
  }
  if (schema instanceof z.ZodNumber) {
    const now = typeof value === 'number' ? value : 2;
    const near = [now + 1, now - 1, 0, 2 * now + 3, 1, Math.floor(now / 2), -2, 12, 30];
    return [...new Set(near)].filter((it) => it >= schema.minValue && it <= schema.maxValue);
  }
  const { roll, catalogue, sideOr } = infoOf(schema);
  if (roll) return ['1d4', '2d6', '1d20', '3', '1d6!', '1d4-1d4', '2d10kh1'];
  if (catalogue) return known.catalogues.get(catalogue).ids;
  return sideOr ? [...known.sides, ...sideOr] : [];
}
