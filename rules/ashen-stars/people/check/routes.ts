import { defineCatalogue } from '../../../shared/catalogue.ts';
import { whole } from '../../../shared/keys.ts';

const DAY = 24;
const WEEK = 7 * DAY;
const MONTH = 30 * DAY;
const hours = (fastest: number, slowest: number) => ({ fastest_hours: fastest, slowest_hours: slowest });

export const ROUTES = defineCatalogue({
  key: 'routes',
  noun: 'route',
  about: 'How long one translight hop takes.',
  keys: {
    fastest_hours: whole('The time of a very well flown hop', { page: 'p. 190' }).default(1),
    slowest_hours: whole('The time of a badly flown hop', { page: 'p. 190' }).default(48),
  },
  entries: {
    'within-cluster': hours(1, 48),
    'adjacent-clusters': hours(2 * DAY, WEEK),
    'within-outzone': hours(2 * WEEK, 7 * WEEK),
    'cluster-to-outzone': hours(3 * WEEK, 8 * WEEK),
    'adjacent-outzones': hours(MONTH, 3 * MONTH),
  },
});
