import { defineAdventures, defineTask } from '../../shared/game.ts';
import { choice, effects, type Output, whole } from '../../shared/keys.ts';
import { SKIRMISH_EVENTS } from '../ships/events.ts';
import { headcount, outfit, USUAL_CREW, USUAL_CREW_IN_WORDS, WARSHIP_KEYS, weaponsOf } from '../ships/outfit.ts';
import { hitProtection, tank } from '../ships/rules.ts';
import type { SKIRMISH_RULES } from '../skirmish/rules.ts';
import { seat } from '../skirmish/seating.ts';
import { VOYAGE_EVENTS } from '../voyage/events.ts';
import { TRAVEL_KEYS } from '../voyage/kind.ts';
import type { VoyageRules } from '../voyage/rules.ts';
import type { CrewPlan } from './party.ts';
import type { RestPlan } from './rest.ts';

const rest = defineTask({
  about: 'A stop in port, to take on fuel.',
  rules: {},
  setup: {
    rest: choice('The sort of stop', ['refuel'], { primary: true }).default('refuel'),
    fuel: whole('The most fuel on offer; enough to fill the tank unless given', { page: 'l. 17' }).optional(),
    repair: whole('Hit protection that the GM restores; the book has no rule for repairs').default(0),
    days: whole('Days in port').default(0),
  },
  tactics: {},
  events: [],
  starter: {},
  resolve: ({ setup: { fuel, repair, days } }): RestPlan => ({ fuel, repair, days }),
});

export const adventures = defineAdventures({
  party: { ...WARSHIP_KEYS, ...TRAVEL_KEYS, effects: effects(SKIRMISH_EVENTS, VOYAGE_EVENTS) },
  rest,
  starter: {
    party: { ship: 'pilot-build' },
    encounters: [
      { kind: 'voyage', setup: { units: 1 } },
      { kind: 'skirmish', against: { crew: [{ console: 'pilot' }, { console: 'weapons', count: 2 }] } },
    ],
  },

  resolve(party, desk, houseRules): CrewPlan {
    const rules = houseRules as Output<typeof SKIRMISH_RULES> & VoyageRules;
    const { captains, fuel, navigator, engine, powered_upgrades, crew = USUAL_CREW, ...warship } = party;
    if (!party.crew) desk.assume(`The party is ${USUAL_CREW_IN_WORDS}.`);
    const ship = outfit('The ship', party, 0, desk);
    const [fullHp, capacity] = [hitProtection(ship.hull, rules), tank(ship.pilot, captains, rules)];
    const stats = [ship.pilot, weaponsOf(ship, rules), undefined, undefined];
    const { pilot, upgrades, effects } = party;
    return {
      hp: party.hp ?? fullHp,
      fullHp,
      fuel: fuel ?? capacity,
      tank: capacity,
      hull: ship.hull,
      aboard: headcount(crew),
      consoles: seat(crew, { stats, style: 'balanced', defenceInDice: 0, rules }),
      effects: [...ship.effects, ...effects],
      warship: { ...warship, crew },
      traveller: { ship: party.ship, pilot, upgrades, effects, captains, fuel, navigator, engine, powered_upgrades },
    };
  },
});
