import { useEffect, useState } from 'preact/hooks';

/** All that the page shows follows from this, which stands after the `#` and so never reaches a server. */
export interface Address {
  readonly page?: string;
  readonly game?: string;
  /** The saved run shown, and the one that it is compared with. */
  readonly run?: string;
  readonly other?: string;
  /** The scenario's file, and what that held when it was opened. */
  readonly file?: string;
  readonly revision?: string;
  /** The page that a scenario is being opened for. */
  readonly job?: string;
  /** What a comparison varies. */
  readonly vary?: string;
  /** The variant being edited. */
  readonly variant?: string;
  /** YAML. */
  readonly scenario?: string;
}

/** Browsers limit how often a page may change its history. */
const SETTLE_MILLISECONDS = 350;

let current = read();
let burst: { of: string; timer: number } | undefined;
const listeners = new Set<() => void>();

function read(): Address {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), page };
}

function show(address: Address): void {
  current = address;
  for (const listener of listeners) listener();
}

function endBurst(): void {
  clearTimeout(burst?.timer);
  burst = undefined;
}

function settle(): void {
  if (burst) history.replaceState(null, '', hrefOf(current));
  endBurst();
}

addEventListener('popstate', () => {
  endBurst();
  show(read());
});
// Before a link is followed, so that Back returns to the last edit.
addEventListener('click', ({ target }) => (target as Element).closest('a') && settle(), { capture: true });

export function hrefOf({ page = '', scenario, ...rest }: Address): string {
  const given = Object.entries({ ...rest, scenario }).filter(([, value]) => value !== undefined);
  return `#/${page}${given.length > 0 ? `?${new URLSearchParams(given as string[][])}` : ''}`;
}

/** Changes that follow each other quickly with the same `burstOf`, as in dragging a slider, are one step for Back. */
export function go(address: Address, burstOf?: string): void {
  if (burstOf === undefined || burst?.of !== burstOf) {
    settle();
    history.pushState(null, '', hrefOf(address));
  }
  endBurst();
  if (burstOf !== undefined) burst = { of: burstOf, timer: window.setTimeout(settle, SETTLE_MILLISECONDS) };
  show(address);
}

/** Changes the address without a step for Back. */
export function amend(changes: Address): void {
  history.replaceState(null, '', hrefOf({ ...current, ...changes }));
  show({ ...current, ...changes });
}

export function useAddress(): Address {
  const [, redraw] = useState(current);
  useEffect(() => {
    const listener = (): void => redraw(current);
    listeners.add(listener);
    listener();
    return () => void listeners.delete(listener);
  }, []);
  return current;
}
