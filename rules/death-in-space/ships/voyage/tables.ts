import { choice, list, roll, whole } from '../../../shared/keys.ts';

import { BRIDGING_MALFUNCTIONS, CRYOPOD_MALFUNCTIONS, ENCOUNTERS } from './plan.ts';

export const ZONES = ['near', 'close', 'habitable', 'far', 'remote', 'outer-rim'] as const;
export const COMPLICATIONS = ['nothing', 'wear', 'encounter', 'malfunction'] as const;
type Complication = (typeof COMPLICATIONS)[number];

/** A zone's row of the table of weeks, which reaches as far out as that zone. */
function weeks(...row: string[]) {
  const { length } = row;
  const about = `Weeks on a slow engine between ${ZONES[length - 1]} and: ${ZONES.slice(0, length).join(', ')}`;
  return list(about, roll('Weeks'), { min: length, max: length, page: 'p. 68' }).default(row);
}

function complications(where: string, choices: readonly Complication[], ...rows: Complication[]) {
  const about = `What each result of \`complication_die\` brings ${where}, from 1`;
  return list(about, choice('A complication', choices), { min: 1, page: 'p. 48' }).default(rows);
}

/** A table on which the book gives each row once, in this order. */
function inOrder<Row extends string>(about: string, noun: string, rows: readonly Row[], page: string) {
  return list(about, choice(noun, rows), { min: 1, page }).default([...rows]);
}

/** Nobody is in cryosleep or bridging within a system. */
const LOCAL = COMPLICATIONS.filter((complication) => complication !== 'malfunction');
const encounters = (count: number): Complication[] => new Array(count).fill('encounter');

export const TABLE_RULES = {
  near_weeks: weeks('0'),
  close_weeks: weeks('1', '1d4'),
  habitable_weeks: weeks('2', '1d4+1', '1d6'),
  far_weeks: weeks('3', '1d4+2', '1d6+1', '1d8'),
  remote_weeks: weeks('4', '1d4+3', '1d6+2', '1d8+1', '1d10'),
  outer_rim_weeks: weeks('5', '1d4+4', '1d6+3', '1d8+2', '1d10+1', '1d12'),
  local_complications: complications('within a system', LOCAL, 'wear', ...encounters(3), 'nothing', 'nothing'),
  system_complications: complications(
    'between systems',
    COMPLICATIONS,
    'malfunction',
    'wear',
    ...encounters(3),
    'nothing',
  ),
  galaxy_complications: complications('between galaxies', COMPLICATIONS, 'malfunction', 'wear', ...encounters(4)),
  encounter_types: inOrder(
    'What each result of `encounter_die` brings, from 1',
    'A type of encounter',
    ENCOUNTERS,
    'pp. 100-103',
  ),
  cryopod_malfunctions: inOrder(
    'What each result of `malfunction_die` does to a sleeper, from 1',
    'A malfunction',
    CRYOPOD_MALFUNCTIONS,
    'p. 49',
  ),
  bridging_malfunctions: inOrder(
    'What each result of `malfunction_die` does to a bridger, from 1',
    'A malfunction',
    BRIDGING_MALFUNCTIONS,
    'p. 49',
  ),
  dead_space_hours: list('Hours that a bridger loses on each result of `dead_space_die`, from 1', whole('Hours'), {
    min: 1,
    page: 'p. 49',
  }).default([1, 24, 7 * 24, 30 * 24]),
};
