import * as z from 'zod';
import type { Adventures, Game, Kind, Path, Written } from '../../rules/shared/game.ts';
import { rollCall } from '../../rules/shared/members.ts';
import type { AdventurePlan } from '../../sim/adventure/adventure.ts';
import type { ScenePlan } from '../../sim/adventure/scene.ts';
import type { WrittenEffect } from '../../sim/index.ts';
import { LIMITS } from '../../sim/limits.ts';
import { inWords } from '../../sim/names.ts';
import { deskFor, type Entries, type Filled, type Played, planOf, type Remarks } from './desk.ts';
import { kindKeys, kindsPlayed } from './schema.ts';
import { type Report, validateParts, valueAt } from './validate.ts';

interface Encounter extends Played, Written {
  readonly name?: string;
  readonly kind: string;
  readonly rest?: string;
  readonly setup?: Written;
  readonly repeat: number;
  readonly chance: number;
  readonly if?: string;
  readonly optional: boolean;
}

export interface FilledAdventure extends Filled {
  readonly party: Written;
  readonly encounters: readonly Encounter[];
}

const sceneSchemas = new WeakMap<Kind, z.ZodObject>();

/** Resolves each encounter as a scenario of its own kind, with the party cast as its first side or its setup. */
export class AdventurePlanner {
  private readonly kinds: Record<string, Kind>;

  constructor(
    game: Game,
    private readonly scenario: FilledAdventure,
    private readonly written: Written,
    private readonly entries: Entries,
    private readonly report: Report,
    private readonly remarks: Remarks,
  ) {
    this.kinds = kindsPlayed(game, 'adventure');
  }

  /** `at` in each scene is the position of its encounter. */
  plan(adventures: Adventures): Omit<AdventurePlan, 'scenes'> & { scenes: (ScenePlan & { at: number })[] } {
    const { encounters } = this.scenario;
    const party = adventures.resolve(this.scenario.party, this.deskAt(['party']), this.scenario.rules);
    const size = encounters.reduce((total, { repeat }) => total + repeat, 0);
    if (size > LIMITS.scenes) {
      this.report(['encounters'], `an adventure may have at most ${LIMITS.scenes} scenes, not ${size}`);
      return { party, scenes: [] };
    }
    const nameOf = ({ name, kind, rest }: Encounter): string =>
      name ?? inWords(rest ?? kind).replace(/^./, (first) => first.toUpperCase());
    const scenes = encounters.map((encounter, at) => ({
      ...this.scene(encounter, at, party, nameOf(encounter)),
      count: encounter.repeat,
    }));
    return { party, scenes: rollCall(scenes, ({ name }) => name, ['encounters'], this.deskAt([])) };
  }

  private deskAt(within: Path) {
    const report: Report = (path, ...rest) => this.report([...within, ...path], ...rest);
    return deskFor(valueAt(this.written, within), this.entries, report, this.remarks);
  }

  private scene(encounter: Encounter, at: number, party: unknown, name: string): ScenePlan {
    const kind = this.kinds[encounter.kind];
    const here = ['encounters', at];
    const { side, enemy, setup, role } = kind.scene?.cast(party as never, encounter, this.deskAt(here)) ?? {};
    const percent = Math.round(encounter.chance * 100);
    if (Math.abs(percent - encounter.chance * 100) > 1e-9) {
      this.report([...here, 'chance'], 'chance goes in whole percent; for other odds write a roll, as in if: 1d6 == 1');
    }

    if (encounter.optional)
      this.remarks.assumptions.add('Optional, so failing it does not count against the adventure.', name);

    const ours = (cast: Written | undefined): Written => {
      const effects = [...((cast?.effects ?? []) as WrittenEffect[]), ...encounter.effects];
      return { ...cast, effects, tactics: { ...(cast?.tactics as Written), ...encounter.tactics } };
    };
    const ownSetup = { ...setup, ...encounter.setup, ...(encounter.rest && { rest: encounter.rest }) };
    const against = valueAt(this.written, [...here, 'against']);
    const { tactics, effects, rules } = this.scenario;
    const parts = kind.side
      ? { setup: ownSetup, sides: { party: ours(side), enemy: { ...enemy, ...(against as Written) } } }
      : { setup: ours(ownSetup) };
    const written = withKnownEffects({ tactics, effects, ...parts }, kind) as Written;

    const report: Report = (path, ...rest) =>
      this.report(this.placeOfEffect(path, written, here) ?? placeInAdventure(path, here, encounter), ...rest);
    const schema = sceneSchemas.get(kind) ?? z.strictObject(kindKeys(kind));
    sceneSchemas.set(kind, schema);
    const filled = validateParts<Filled>(schema, written, report);
    const desk = deskFor(written, this.entries, report, this.remarks, name);
    const plan = filled && planOf(kind, { ...filled, rules }, desk);
    return { name, kind: encounter.kind, plan, role, percent, optional: encounter.optional, if: encounter.if };
  }

  /** A scene's lists of effects are joined and sifted, so one of them is found again by what it says. */
  private placeOfEffect(path: Path, scene: Written, here: Path): Path | undefined {
    const end = path.lastIndexOf('effects') + 2;
    if (end < 2 || typeof path[end - 1] !== 'number') return undefined;
    const effect = valueAt(scene, path.slice(0, end)) as Written | undefined;
    const isIt = (other: Written): boolean => ['when', 'if', 'do', 'run'].every((key) => other[key] === effect?.[key]);
    const search = (at: Path): Path[] => {
      const value = valueAt(this.written, at);
      if (typeof value !== 'object' || value === null) return [];
      if (at.at(-2) === 'effects') return isIt(value as Written) ? [[...at, ...path.slice(end)]] : [];
      return Object.keys(value).flatMap((key) => search([...at, Array.isArray(value) ? Number(key) : key]));
    };
    return [here, ['party'], ['effects']].flatMap(search)[0];
  }
}

/** Where the user wrote what a scene's own scenario has at `path`. */
function placeInAdventure(path: Path, here: Path, encounter: Encounter): Path {
  const [top, side, ...rest] = path;
  if (top === 'rules' || top === 'effects') return path;
  if (top !== 'sides') return [...here, ...path];
  if (side === 'enemy') return [...here, 'against', ...rest];
  return encounter[rest[0]] === undefined && rest[0] !== 'goal' ? ['party', ...rest] : [...here, ...rest];
}

/** A party's effects are written once for the whole adventure; a scene takes those on its own events. */
function withKnownEffects(data: unknown, kind: Kind, key = ''): unknown {
  if (Array.isArray(data)) {
    if (key !== 'effects') return data.map((item) => withKnownEffects(item, kind));
    return data.filter(({ when }: WrittenEffect) => kind.events.some(({ events }) => when in events));
  }
  if (typeof data !== 'object' || data === null) return data;
  const given = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, withKnownEffects(value, kind, name)]));
}
