import type { JSX } from 'preact';
import { listed, titleOf } from '../../../study/wording/index.ts';
import type { GameHeading, OpenedGame } from '../../server/games.ts';
import { hrefOf } from '../address.ts';
import { gamePath, useFetched } from '../api.ts';
import { JOBS, jobFor } from '../jobs.ts';
import { Pending, useTitle } from '../parts.tsx';

export function Home({ games }: { games: readonly GameHeading[] }): JSX.Element {
  useTitle('Choose a game');
  return (
    <main class="page">
      <header class="page-head">
        <h1>Play it a million times before you play it once.</h1>
        <p class="intro">
          Salvo rolls out your fights, checks and whole adventures by the rulebook. It tells you who is likely to die,
          what a house rule really changes, and which ship is worth its price.
        </p>
      </header>
      <h2 class="kicker">Choose a game</h2>
      <ul class="contents">
        {games.map(({ system, name, credit, kinds }) => (
          <li key={system}>
            <a href={hrefOf({ page: 'game', game: system })}>
              <strong>{name}</strong>
              <span>{titleOf(listed(kinds))}</span>
              <small>{credit}</small>
            </a>
          </li>
        ))}
      </ul>
      <p class="hint">Salvo is unofficial. It runs on this computer alone, and sends nothing anywhere.</p>
    </main>
  );
}

export function GamePage({ game }: { game: GameHeading }): JSX.Element {
  const { system, name, credit } = game;
  const { data, error } = useFetched<OpenedGame>(gamePath(system));
  useTitle(name);
  return (
    <main class="page">
      <header class="page-head">
        <h1>{name}</h1>
        <p class="hint">{credit}</p>
      </header>
      <ul class="ways">
        {JOBS.map(({ page, title, question, about }) => (
          <li key={page}>
            <a href={hrefOf({ page, game: system })}>
              <span class="kicker">{title}</span>
              <strong>{question}</strong>
              <span>{about}</span>
            </a>
          </li>
        ))}
      </ul>
      {!data && <Pending error={error} />}
      {data && (
        <div class="columns">
          <Examples game={data} />
          <section>
            <h2 class="kicker">Start afresh</h2>
            <ul class="entries">
              {data.kinds.map(({ id, about, starter }) => (
                <li key={id}>
                  <a href={hrefOf({ page: 'check', game: system, scenario: starter })}>{titleOf(id)}</a>
                  <small>{about}</small>
                </li>
              ))}
            </ul>
          </section>
        </div>
      )}
    </main>
  );
}

export function Examples({
  game: { system, name, examples },
  job,
}: {
  game: OpenedGame;
  job?: string;
}): JSX.Element | null {
  if (examples.length === 0) return null;
  return (
    <section>
      <h2 class="kicker">Worked questions for {name}</h2>
      <ul class="entries">
        {examples.map(({ id, question, kind, text }) => (
          <li key={id}>
            <a
              href={hrefOf({
                page: job ?? (id.includes('/house-') ? 'house-rule' : jobFor(text)),
                game: system,
                scenario: text,
              })}
            >
              {question}
            </a>
            <small>{titleOf(kind)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
