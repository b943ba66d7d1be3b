import { choice, type Output, roll, whole } from '../../shared/keys.ts';
import { ITEM_RULES } from '../equipment/item.ts';
import { ROLL_RULES } from '../rolls/rules.ts';

export const REPAIR_RULES = {
  ...ROLL_RULES,
  ...ITEM_RULES,
  convert_penalty: whole("The penalty for changing a component's type", { page: 'l. 27' }).default(1),
  converted_level: whole('The level of a component whose type was changed', { min: 1, max: 3, page: 'l. 27' }).default(
    1,
  ),
  full_loses: whole('Components destroyed by a full Deconstruction', { page: 'l. 27' }).default(1),
  loss_roll: roll('The roll for each component, on a partial Deconstruction', { page: 'l. 27' }).default('1d6'),
  lost_on: whole('The component is destroyed on this or less', { page: 'l. 27' }).default(1),
  failure_keeps: whole('Components that survive a failed Deconstruction; one is always lost', {
    page: 'l. 27',
  }).default(1),
  gm_keeps: choice(
    'Which component survives a failed Deconstruction: any alike, or never the wanted one',
    ['random', 'worst'],
    { page: 'l. 27', why: "It is the GM's choice" },
  ).default('random'),
  partial_failure_rate: whole('What a partial Construction adds to the failure rate', { page: 'l. 29' }).default(2),
};

export type RepairRules = Output<typeof REPAIR_RULES>;
