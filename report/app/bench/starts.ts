import type { KindDescription } from '../../../study/describe/index.ts';
import type { OpenedGame } from '../../server/games.ts';
import { Draft } from '../form/draft.ts';
import { isNumeric, keysIn, valueAt } from '../form/schema.ts';
import { type Setting, settingsAt } from '../form/variant.ts';

/** A working scenario for a job: a party's fight to check, a rule that is already moved, or ships to compare. */
export function startFor({ kinds, examples }: OpenedGame, job: string | undefined): string {
  const fights = kinds.filter(({ isFight }) => isFight);
  const hasPeople = ({ schema }: KindDescription): boolean =>
    valueAt(schema, ['properties', 'sides', 'additionalProperties', 'properties', 'members']) !== undefined;
  const { starter } = fights.find((kind) => hasPeople(kind) === (job === 'check')) ?? fights[0] ?? kinds[0];
  if (job !== 'house-rule') return starter;

  const drafts = examples.map(({ text }) => new Draft(text, kinds)).filter(({ data }) => !data.sweep);
  const changing = (isWanted: (setting: Setting) => boolean): Draft | undefined =>
    drafts.find((draft) => settingsAt(draft, ['variants', keysIn(draft.data.variants)[0]]).some(isWanted));
  const isRule = ({ path }: Setting): boolean => path[0] === 'rules';
  return (
    (changing((setting) => isRule(setting) && isNumeric(setting.schema ?? {})) ?? changing(isRule))?.text ?? starter
  );
}
