import type { WrittenEffect } from '../../../sim/index.ts';
import { defineCasting, defineTask } from '../../shared/game.ts';
import { choice, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import type { CrewPlan } from '../adventure/party.ts';
import { STATS } from '../catalogues.ts';
import { type ConsolePlan, diceAt, EDGES, MOST_DICE, PILOT, WEAPONS } from '../ships/console.ts';
import { ATTACK_EVENTS, DEFENCE_EVENTS, VOLLEY_EVENTS } from '../ships/events.ts';
import { HP_RULES, hitProtection, hullDefence, VOLLEY_RULES } from '../ships/rules.ts';
import { HULL_ALONE } from '../ships/volley.ts';
import type { CheckPlan } from './model.ts';

const people = (about: string, primary = false) => whole(about, { max: MOST_DICE, page: 'l. 30', primary }).default(0);
const marks = (name: string) =>
  whole(`Marks that earlier 1s left on the ${name} console`, { page: 'l. 34' }).default(0);
const edge = (roll: string) => choice(`What a manoeuvre gives the ${roll}`, EDGES, { page: 'l. 35' }).default('none');

const DEFENDER_KEYS = ['pilot', 'hull', 'pilots', 'skilled_pilots', 'defence_marks', 'defence_edge'];
const EMPTY: ConsolePlan = { stat: 0, crew: 0, skilled: 0, marks: 0 };

const scene = defineCasting({
  keys: {
    party: choice('Whether the party fires the volley or takes it', ['attacks', 'defends'], { primary: true }).default(
      'attacks',
    ),
  },
  cast({ consoles, hull, effects }: CrewPlan, { party }) {
    const attacks = party === 'attacks';
    const { stat, crew, skilled } = consoles[attacks ? WEAPONS : PILOT];
    const ours = attacks
      ? { weapons: stat, gunners: crew, skilled_gunners: skilled }
      : { pilot: stat, pilots: crew, skilled_pilots: skilled, hull };
    const isOurs = ({ when }: WrittenEffect): boolean => when in (attacks ? ATTACK_EVENTS : DEFENCE_EVENTS);
    return { setup: { ...ours, effects: effects.filter(isOurs) }, role: party };
  },
});

export const check = defineTask({
  about: "One volley: a weapons console against a pilot console and the target's hull.",
  rules: { ...VOLLEY_RULES, ...HP_RULES },
  setup: {
    weapons: STATS.weapons,
    gunners: people('People at the weapons console', true),
    skilled_gunners: people('How many of the gunners have a useful skill'),
    attack_marks: marks('weapons'),
    attack_edge: edge('attack'),
    pilot: STATS.pilot,
    hull: STATS.hull,
    pilots: people("People at the target's pilot console", true),
    skilled_pilots: people('How many of the pilots have a useful skill'),
    defence_marks: marks('pilot'),
    defence_edge: edge('defence'),
    defence: whole("A fixed total, in place of the target's roll and hull").optional(),
  },
  tactics: {},
  events: [VOLLEY_EVENTS],
  starter: { setup: { weapons: 2, gunners: 2, pilot: 1, pilots: 1, hull: 1 } },
  scene,

  resolve({ rules, setup }, desk): CheckPlan {
    const manned = (stat: number, who: 'gunners' | 'pilots', marks: number): ConsolePlan => {
      const [crew, skilled] = [setup[who], setup[`skilled_${who}`]];
      if (skilled > crew)
        desk.problem(['setup', `skilled_${who}`], `the skilled are among the ${who}: at most ${crew}`);
      if (diceAt({ stat, crew }, rules) > MOST_DICE)
        desk.problem(['setup', who], `a console may roll at most ${MOST_DICE} dice`);
      return { stat, crew, skilled, marks };
    };
    const isFixed = setup.defence !== undefined;
    if (isFixed) refuseKeys(DEFENDER_KEYS, ['setup'], 'beside a fixed defence', desk);
    const weapons = manned(setup.weapons, 'gunners', setup.attack_marks);
    const pilot = manned(setup.pilot, 'pilots', setup.defence_marks);
    const ship = { hp: hitProtection(setup.hull, rules), hullValue: 0, hullDefence: 0, effects: setup.effects };
    return {
      rules,
      attacker: { ...ship, name: 'The attacker', consoles: [EMPTY, weapons, EMPTY, EMPTY] },
      target: {
        ...ship,
        name: 'The target',
        hullDefence: setup.defence ?? hullDefence(setup.hull, rules),
        consoles: [pilot, EMPTY, EMPTY, EMPTY],
      },
      attackEdge: EDGES.indexOf(setup.attack_edge),
      defenceEdge: isFixed ? HULL_ALONE : EDGES.indexOf(setup.defence_edge),
    };
  },
});
