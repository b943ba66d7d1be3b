import { LIMITS } from '../../sim/index.ts';
import { findName, unknownName } from '../../sim/names.ts';
import type { Desk, Path } from './game.ts';

/**
 * One member for each of every entry's `count`, all named differently: those who share a name are numbered.
 * `path` is the list's, and `at` in the result is the position of the member's entry in it.
 */
export function rollCall<Entry extends { name?: string; count?: number }>(
  entries: readonly Entry[],
  fallbackName: (entry: Entry) => string,
  path: Path,
  desk: Desk,
): (Entry & { name: string; at: number })[] {
  const size = entries.reduce((total, { count = 1 }) => total + count, 0);
  if (size > LIMITS.members) desk.problem(path, `a side may have at most ${LIMITS.members} members, not ${size}`);
  const members = entries
    .flatMap((entry, at) => new Array(entry.count ?? 1).fill({ ...entry, name: entry.name ?? fallbackName(entry), at }))
    .slice(0, LIMITS.members) as (Entry & { name: string; at: number })[];
  const written = members.map(({ name }) => name);
  const taken = new Set(written);
  return members.map((member) => {
    if (written.indexOf(member.name) === written.lastIndexOf(member.name)) return member;
    let number = 1;
    while (taken.has(`${member.name} ${number}`)) number++;
    taken.add(`${member.name} ${number}`);
    return { ...member, name: `${member.name} ${number}` };
  });
}

/** The position of the member whom a scene names at `path`. */
export function findMember(members: readonly { name: string }[], name: string, path: Path, desk: Desk): number {
  const names = members.map((member) => member.name);
  const found = findName(name, names);
  if (found === undefined) desk.problem(path, unknownName('member', name, names));
  return Math.max(0, names.indexOf(found ?? ''));
}

/** Refuses keys under `path` that were written but mean nothing here, so that none is silently ignored. */
export function refuseKeys(keys: readonly string[], path: Path, reason: string, desk: Desk): void {
  for (const key of keys) {
    if (desk.wrote([...path, key])) desk.problem([...path, key], `${key} does not apply ${reason}`);
  }
}
