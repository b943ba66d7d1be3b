import { inWords } from '../../../../sim/index.ts';
import { mistakeIn } from '../../../../sim/mistake.ts';
import type { Desk, Path } from '../../../shared/game.ts';
import {
  choice,
  effects,
  entry,
  flag,
  list,
  memberCount,
  memberName,
  type Output,
  overriding,
  whole,
} from '../../../shared/keys.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { VOID_POINTS } from '../../check-rules.ts';
import { ARMORS } from '../armors.ts';
import { ATTACK_TYPES } from '../attack-types.ts';
import { LOAD, STUBBORN } from '../body-rules.ts';
import { NPCS, STAT_KEYS } from '../npcs.ts';
import { WEAPONS } from '../weapons.ts';
import { EVENTS } from './events.ts';
import { type ArmorPlan, COVERS, type CombatRules, type MemberPlan, MUTATIONS, type WeaponPlan } from './plan.ts';
import { blowsOf, plainDice } from './weapon.ts';

export const MEMBER_KEYS = {
  name: memberName(),
  npc: entry('The stat block to start from', 'npcs', { primary: true }).optional(),
  count: memberCount(),
  random: flag('Roll abilities, hit points and a starting bonus anew in each trial', { page: 'p. 12' }).default(false),
  ...overriding(STAT_KEYS),
  pc: flag('A player character, with void points; true unless there is an `npc`', { page: 'p. 38' }).optional(),
  leader: flag("Going down tests the side's morale", { page: 'p. 53' }).default(false),
  wounds: whole('Hit points already lost').default(0),
  void_points: VOID_POINTS,
  heightened_pain: flag('Has corruption 11, which makes every wound worse', { page: 'p. 39' }).default(false),
  mutations: list('Cosmic mutations', choice('A mutation', MUTATIONS), { max: 4, page: 'pp. 40-41' }).default([]),
  stubborn: STUBBORN,
  injections: whole('Restore injections carried', { max: 20, page: 'p. 108' }).default(0),
  weapon_condition: whole("The weapon's condition; full unless given", { max: 100, page: 'p. 42' }).optional(),
  shots: whole('Uses left in the weapon; full unless given', { page: 'p. 122' }).optional(),
  clips: whole('Spare clips or grenades; no limit unless given', { page: 'p. 122' }).optional(),
  cover: choice('Cover at hand; one in full cover cannot attack', COVERS, { page: 'p. 53' }).default('none'),
  load: LOAD,
  oxygen: whole("Steps of oxygen in the member's suit", { min: 1, max: 100, page: 'p. 46' }).default(7),
  anchored: flag('Held fast, as by magnetic boots, so that recoil does nothing', { page: 'p. 47' }).default(false),
  absent: flag('Takes no part, and is no casualty').default(false),
  effects: effects(EVENTS),
};

export type Member = Output<typeof MEMBER_KEYS>;

export interface Circumstances {
  readonly rules: CombatRules;
  readonly vacuum: boolean;
  readonly desk: Desk;
}

type Stats = Output<typeof STAT_KEYS>;

const UNTRAINED = Object.fromEntries(
  Object.entries(STAT_KEYS).map(([key, schema]) => [key, schema.parse(undefined)]),
) as Stats;

export function defaultName({ npc }: { npc?: string }): string {
  return npc === undefined ? 'Character' : inWords(npc).replace(/(?<=^| )./g, (initial) => initial.toUpperCase());
}

/** A member's stats, laid over those of its stat block. */
export function statsOf(member: { readonly npc?: string }, desk: Desk): Stats {
  return { ...UNTRAINED, ...(member.npc !== undefined && desk.entry(NPCS, member.npc)), ...member };
}

export function armorOf(
  { armor, breathes }: Stats,
  vacuum: boolean,
  desk: Desk,
): Output<typeof ARMORS.keys> & { id: string } {
  return desk.entry(ARMORS, armor ?? (vacuum && breathes ? 'light-eva' : 'none'));
}

/** The member, followed by the followers that a starting bonus may bring. `path` is the member's entry. */
export function planMember(member: Member & { name: string }, path: Path, given: Circumstances): MemberPlan[] {
  const { rules, desk } = given;
  const block = member.npc === undefined ? undefined : desk.entry(NPCS, member.npc);
  const stats = statsOf(member, desk);
  const arms = desk.entry(WEAPONS, stats.weapon);
  const worn = armorOf(stats, given.vacuum, desk);
  const weapon = planWeapon(stats.weapon, given);
  const plan: MemberPlan = {
    name: member.name,
    pc: member.pc ?? block === undefined,
    leader: member.leader,
    bdy: stats.bdy,
    dex: stats.dex,
    svy: stats.svy,
    tec: stats.tec,
    maxHp: stats.hp,
    hp: Math.max(1, stats.hp - member.wounds),
    dr: stats.dr ?? rules.base_dr + stats.dex,
    ml: stats.ml,
    attacks: stats.attacks,
    special: stats.special,
    weapon: arms.id === 'unarmed' ? undefined : weapon,
    bare: stats.damage === undefined ? planWeapon('unarmed', given) : naturalAttack(stats.damage, stats.attack_with),
    shots: member.shots ?? weapon.uses,
    clips: member.clips,
    condition: member.weapon_condition ?? weapon.condition,
    armor: planArmor(worn.id, given),
    cover: worn.shield ? 'full' : member.cover,
    shield: worn.shield,
    voidPoints: member.void_points,
    heightenedPain: member.heightened_pain,
    mutations: member.mutations,
    injections: member.injections,
    rerolls: member.stubborn ? rules.stubborn_rerolls : 0,
    load: member.load,
    breathes: stats.breathes,
    oxygen: member.oxygen,
    anchored: member.anchored,
    absent: member.absent,
    effects: [...(block?.effects ?? []), ...arms.effects, ...worn.effects, ...member.effects],
  };
  refuseIdleKeys(member, plan, path, given);
  checkSupplies(member, plan, path, desk);
  for (const { damage } of [weapon, plan.bare]) {
    const mistake = mistakeIn(() => blowsOf(damage, rules));
    if (mistake) desk.problem(path, `${damage} is too large a roll once it has extra dice: ${mistake.message}`);
  }
  if (stats.damage === undefined) refuseKeys(['attack_with'], path, 'without a natural attack; give `damage`', desk);
  if (worn.shield) refuseKeys(['cover'], path, 'behind a shield, which gives full cover', desk);
  if (worn.id !== 'none' && member.mutations.includes('crystal-membrane')) {
    desk.problem([...path, 'mutations'], 'a crystal membrane does not work under armor or a suit');
  }
  if (given.vacuum && stats.breathes) {
    if (stats.armor === undefined) desk.assume('Those without armor wear light EVA suits.');
    else if (!worn.eva) desk.warn(`${member.name} has no suit, and will pass out in the vacuum.`);
  }
  if (block === undefined && member.hp === undefined && !member.random) {
    desk.assume(`Members without \`hp\` have ${stats.hp} hit points.`);
  }
  if (weapon.singleUse && member.clips === undefined) {
    desk.assume(`Members without \`clips\` never run out of the ${inWords(weapon.id)}.`);
  }
  if (block && !plan.weapon && stats.damage === undefined && member.weapon === undefined) {
    desk.assume(`The ${inWords(block.id)} fights unarmed, unless given a \`weapon\`.`);
  }
  if (!member.random) return [plan];

  const pistol = plan.weapon ? undefined : planWeapon('pistol', given);
  const suit = (stats.armor ?? 'none') === 'none' ? planArmor('heavy-eva', given) : undefined;
  return [{ ...plan, rolled: { pistol, suit } }, ...(rules.starting_bonus ? followersOf(member.name, given) : [])];
}

/** Starting bonuses 5 and 6 (p. 22). */
function followersOf(owner: string, given: Circumstances): MemberPlan[] {
  const { rules } = given;
  const defaults = Object.entries(MEMBER_KEYS).map(([key, schema]) => [key, schema.parse(undefined)]);
  const blank = Object.fromEntries(defaults.filter(([, value]) => value !== undefined)) as Member;
  const follower = (name: string, stats: Partial<Member>): MemberPlan => {
    const member = { ...blank, ...stats, name: `${owner}'s ${name}`, pc: false, hp: 1, absent: true };
    return { ...planMember(member, ['starting bonus'], given)[0], follower: true };
  };
  const animal = { dr: rules.guard_animal_dr, damage: rules.guard_animal_bite, breathes: false };
  return [follower('guard animal', animal), follower('companion', { dr: rules.companion_dr })];
}

function planWeapon(id: string, { rules, desk }: Circumstances): WeaponPlan {
  const weapon = desk.entry(WEAPONS, id);
  const { type, condition, damage = `1d${rules.unarmed_die}` } = weapon;
  const splits = weapon.splits && plainDice(damage) !== undefined;
  if (weapon.splits && !splits) desk.assume(`The ${id}'s ${damage} is never divided: only plain dice can be.`);
  return {
    id: weapon.id,
    damage,
    type,
    ability: type === 'melee' ? 'bdy' : 'tec',
    uses: weapon.single_use ? 1 : weapon.uses,
    singleUse: weapon.single_use,
    condition,
    splits,
  };
}

function naturalAttack(damage: string, ability: WeaponPlan['ability']): WeaponPlan {
  return { id: 'natural', damage, type: 'melee', ability, uses: 0, singleUse: false, condition: 0, splits: false };
}

function planArmor(id: string, { rules, desk }: Circumstances): ArmorPlan {
  const armor = desk.entry(ARMORS, id);
  const rifle = rules.small_arms === 'pistols' ? armor.rifle : Math.max(armor.rifle, armor.pistol);
  return { against: ATTACK_TYPES.map((type) => (type === 'rifle' ? rifle : armor[type])), eva: armor.eva };
}

function refuseIdleKeys(member: Member, plan: MemberPlan, path: Path, { vacuum, desk }: Circumstances): void {
  const refuse = (keys: string[], reason: string): void => refuseKeys(keys, path, reason, desk);
  if (member.random) refuse(['npc', 'bdy', 'dex', 'svy', 'tec', 'hp', 'dr', 'wounds'], 'to a rolled character');
  if (!plan.pc) refuse(['void_points', 'mutations'], 'to a non-player character');
  if (!plan.weapon?.uses) refuse(['shots', 'clips'], 'without a weapon that needs reloading');
  if (!plan.weapon?.condition) refuse(['weapon_condition'], 'without a weapon that has condition');
  if (!vacuum || !plan.armor.eva) refuse(['oxygen'], 'except in an EVA suit, with vacuum: true');
  if (plan.special === 'swarm') refuse(['attacks'], 'to a swarm, which attacks everyone in reach');
}

function checkSupplies(member: Member, plan: MemberPlan, path: Path, desk: Desk): void {
  const limit = (key: 'wounds' | 'shots' | 'weapon_condition', most: number | undefined): void => {
    if (most === undefined || (member[key] ?? 0) <= most) return;
    desk.problem([...path, key], `${key} can be at most ${most} for ${plan.name}`);
  };
  limit('wounds', member.random ? undefined : plan.maxHp - 1);
  limit('shots', plan.weapon?.uses || undefined);
  limit('weapon_condition', plan.weapon?.condition || undefined);
}
