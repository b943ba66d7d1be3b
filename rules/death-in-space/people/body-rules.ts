import { flag, type Output, roll, whole } from '../../shared/keys.ts';

/** What a body can carry and bear, in checks and in fights alike. */
export const BODY_RULES = {
  item_slots: whole('Carrying more than this + BDY slots gives disadvantage', { page: 'p. 37' }).default(12),
  round_seconds: whole('Seconds in a combat round', { min: 1, max: 600, page: 'p. 52' }).default(10),
  vacuum_rounds: whole('Rounds that someone without a suit stays conscious in a vacuum', { page: 'p. 47' }).default(1),
  airless_minutes: roll('Minutes that someone stays conscious once the air runs out', { page: 'p. 47' }).default('1d6'),
  unconscious_minutes: roll('Minutes unconscious without air before BDY checks begin', { page: 'p. 47' }).default(
    '1d4',
  ),
  stubborn_rerolls: whole('The rerolls that a stubborn punk has; one roll gets no more than one', {
    max: 20,
    page: 'p. 13',
  }).default(1),
  drug_die: roll('Rolled on taking an addictive substance', { page: 'p. 108' }).default('1d20'),
  drug_corrupts_at: whole('A drug roll of this or less is a void corruption', { page: 'p. 108' }).default(1),
};

export type BodyRules = Output<typeof BODY_RULES>;

export const LOAD = whole('Item slots carried in all; too many give disadvantage', { page: 'p. 37' }).optional();
export const STUBBORN = flag('A stubborn punk, whose reroll is unused', { page: 'p. 13' }).default(false);
