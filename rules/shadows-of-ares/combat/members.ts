import { inWords } from '../../../sim/index.ts';
import type { Desk, Path, Play } from '../../shared/game.ts';
import {
  choice,
  effects,
  entry,
  flag,
  group,
  list,
  memberCount,
  memberName,
  type Output,
  whole,
} from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import { TARGETING } from '../../shared/targeting.ts';
import { EQUIPMENT, WEAPONS } from '../catalogues.ts';
import { levelOfBuild } from '../equipment/components.ts';
import { penalty, training } from '../rolls/rules.ts';
import { COMBAT_EVENTS } from './events.ts';
import type { FighterPlan } from './fighter.ts';
import type { SquadPlan } from './squad.ts';
import { BEST_TRAINED, FITTEST, MEDICS } from './tactics.ts';

export const MEMBER_KEYS = {
  name: memberName(),
  count: memberCount(),
  violence: training('Training in Violence', true),
  medicine: training('Training in Medicine', true),
  weapon: entry('What they fight with', 'weapons', { page: 'l. 41', primary: true }).default('none'),
  weapon_level: whole("The weapon's level, in place of the catalogue's", { max: 20, page: 'l. 41' }).optional(),
  weapon_training: training('Training in the weapon', true),
  failure_rate: whole("The weapon's failure rate; that of a standard build unless given", { page: 'l. 29' }).optional(),
  effects: effects(COMBAT_EVENTS),
};

export const SIDE_KEYS = {
  members: list(
    'Who is on this side, in the order in which they act',
    group('One person, or several alike', MEMBER_KEYS),
    {
      min: 1,
      primary: true,
    },
  ),
  penalty: penalty("The GM's penalty on this side's Violence"),
  medkit: whole('The whole equipment bonus to Medicine; the kit does not break', { max: 20, page: 'l. 23' }).default(0),
};

export const MEDIC_TACTIC = {
  medic: choice(
    'Who treats wounds: the best trained, the best once wounds count, or each their own',
    MEDICS,
  ).optional(),
};

export const TACTICS = {
  target: choice('Whom to attack', TARGETING, { primary: true }).optional(),
  yield_at: whole('A member gives up at this many wounds', { min: 1, primary: true }).optional(),
  yield_on_critical: flag('A member gives up on taking a critical wound').optional(),
  treat: flag('Wounds are treated after the fight', { page: 'l. 33' }).optional(),
  ...MEDIC_TACTIC,
};

type Member = Output<typeof MEMBER_KEYS>;

/** `path` is the member's. */
export function weaponOf(member: Member, baseFailureRate: number, path: Path, desk: Desk): FighterPlan['weapon'] {
  if (member.weapon === 'none') {
    refuseKeys(['weapon_level', 'failure_rate'], path, 'without a weapon', desk);
    if (member.weapon_training > 0) desk.warn('Weapon training adds nothing without a weapon.');
    return undefined;
  }
  const { equipment, level, mental } = desk.entry(WEAPONS, member.weapon);
  const built = equipment === undefined ? 1 : levelOfBuild(desk.entry(EQUIPMENT, equipment).components);
  return {
    name: inWords(member.weapon),
    level: member.weapon_level ?? level ?? built,
    training: member.weapon_training,
    failureRate: member.failure_rate ?? baseFailureRate,
    mental,
  };
}

const written = (decision: boolean | undefined): number => (decision === undefined ? BY_STYLE : Number(decision));

/** `path` is the side's. */
export function squadOf(
  side: Output<typeof SIDE_KEYS> & Play<typeof TACTICS> & { name: string },
  baseFailureRate: number,
  path: Path,
  desk: Desk,
): SquadPlan {
  const { style, target, yield_at, yield_on_critical, treat = style === 'plain' || undefined, medic } = side.tactics;
  const members = rollCall(side.members, () => 'Martian', [...path, 'members'], desk).map((member) => ({
    name: member.name,
    violence: member.violence,
    medicine: member.medicine,
    weapon: weaponOf(member, baseFailureRate, [...path, 'members', member.at], desk),
    effects: [...side.effects, ...desk.entry(WEAPONS, member.weapon).effects, ...member.effects],
  }));
  const orders = {
    style,
    target: target ? TARGETING.indexOf(target) : BY_STYLE,
    yieldAt: yield_at ?? BY_STYLE,
    yieldOnCritical: written(yield_on_critical),
    medic: medic ? MEDICS.indexOf(medic) : style === 'plain' ? BEST_TRAINED : FITTEST,
    treat: written(treat),
  };
  return { name: side.name, members, penalty: side.penalty, medkit: side.medkit, orders };
}
