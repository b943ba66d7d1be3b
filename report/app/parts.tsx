import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { findName, titleOf } from '../../study/wording/index.ts';
import type { GameHeading } from '../server/games.ts';

export function Pending({ error }: { error?: string }): JSX.Element {
  return error === undefined ? (
    <p class="empty late">Loading…</p>
  ) : (
    <p class="problems" role="alert">
      {error}
    </p>
  );
}

/** What cannot be drawn, such as a damaged run, must not take the page with it. */
export function Boundary({ resetOn, children }: { resetOn: unknown; children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((caught) => console.error(caught));
  useEffect(() => void (error && reset()), [resetOn]);
  return error ? <Pending error={`This cannot be shown: ${(error as Error).message}`} /> : children;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Salvo`;
  }, [title]);
}

export function When({ time }: { time: string }): JSX.Element {
  return (
    <time dateTime={time}>{new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
  );
}

export function Waiting({ error }: { error?: string }): JSX.Element {
  return (
    <main class="page">
      <Pending error={error} />
    </main>
  );
}

export function gameName(games: readonly GameHeading[], written: string): string {
  return games.find(({ system }) => findName(written, [system]))?.name ?? titleOf(written);
}
