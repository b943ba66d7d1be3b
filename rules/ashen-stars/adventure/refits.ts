import type { Desk, Written } from '../../shared/game.ts';
import { refuseKeys } from '../../shared/members.ts';
import type { Job } from '../people/repair/keys.ts';
import { BOLT_ONS } from '../ships/skirmish/bolt-on-catalogue.ts';
import { BIT } from '../ships/skirmish/devices.ts';
import { SPECS, type Spec } from '../ships/terms.ts';
import type { BoltOnPlan } from './party.ts';

export function planBoltOn(id: string, isFitted: boolean, desk: Desk): BoltOnPlan {
  const { works_as } = desk.entry(BOLT_ONS, id);
  return { id, device: works_as ? BIT[works_as] : 0, isFitted };
}

/**
 * The position among `boltOns` of the one that a repair installs or uninstalls, or -1. Scenes are cast in order, so
 * one that is new is added to the list, for later skirmishes to be built with.
 */
export function boltOnOf(job: Job, setup: Written, boltOns: BoltOnPlan[], desk: Desk): number {
  if (job !== 'install' && job !== 'uninstall') return -1;
  const id = setup.bolt_on as string | undefined;
  const known = boltOns.findIndex((boltOn) => boltOn.id === id);
  if (id === undefined) desk.problem(['setup', 'job'], `say what to ${job}, as in bolt_on: whomper`);
  else if (known >= 0) return known;
  else if (job === 'install') return boltOns.push(planBoltOn(id, false, desk)) - 1;
  else desk.problem(['setup', 'bolt_on'], `the party's ship has no ${id}, and no earlier scene installs one`);
  return -1;
}

/** The position of the spec that a repair upgrades or downgrades, or -1. */
export function specOf(job: Job, { upgrade = SPECS[0] }: Written, downgrade: Spec | undefined, desk: Desk): number {
  if (job !== 'downgrade') {
    refuseKeys(['downgrade'], [], `to the job ${job}`, desk);
    return job === 'upgrade' ? SPECS.indexOf(upgrade as Spec) : -1;
  }
  if (downgrade) return SPECS.indexOf(downgrade);
  desk.problem(['setup', 'job'], "say which spec, beside the scene's setup, as in downgrade: override-dish");
  return -1;
}
