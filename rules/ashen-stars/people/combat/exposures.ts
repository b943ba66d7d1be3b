import { defineCatalogue, type EntryOf } from '../../../shared/catalogue.ts';
import { flag, roll, whole } from '../../../shared/keys.ts';

const PAGE = { page: 'pp. 80-82' };
const fire = (damage: string) => ({ damage, every: 1, burns: true });

export const EXPOSURES = defineCatalogue({
  key: 'exposures',
  noun: 'exposure',
  about: 'Harm from the surroundings. The book gives a round no length, so its times are counted at five seconds each.',
  keys: {
    damage: roll('The Health lost each time; armour does not help', PAGE).default('1d6'),
    first_round: whole('The round in which it first does harm', { min: 1, ...PAGE }).default(1),
    every: whole('Rounds from one harm to the next; 0 for only once', PAGE).default(0),
    breath: whole('Rounds that each Athletics point holds it off; 0 for none', PAGE).default(0),
    knocks_out: whole(
      'The round in which the victim passes out, and from which `every` counts; 0 for never',
      PAGE,
    ).default(0),
    lost_actions: whole('Actions lost; Athletics buys off all but `least_lost_actions`', PAGE).default(0),
    burns: flag('Whether an action and an Athletics test put it out', PAGE).default(false),
  },
  entries: {
    'mild-shock': { damage: '1' },
    'moderate-shock': { damage: '2', lost_actions: 4 },
    'extreme-shock': { damage: '1d6+4' },
    'minor-fire': fire('1d6-2'),
    'partial-fire': fire('1d6'),
    'extensive-fire': fire('1d6+2'),
    suffocation: { damage: '1', first_round: 25, every: 1, breath: 2 },
    'cleaning-fluid': { damage: '1d6-2' },
    'nerve-gas': { damage: '1d6+6' },
    'potent-nerve-gas': { damage: '1d6+16' },
    vacuum: { every: 6, knocks_out: 3 },
  },
});

export type Exposure = EntryOf<typeof EXPOSURES>;
