import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameHeading } from '../server/games.ts';
import { type Address, hrefOf, useAddress } from './address.ts';
import { useFetched, useLoaded } from './api.ts';
import { JOBS } from './jobs.ts';
import { GamePage, Home } from './pages/home.tsx';
import { Runs } from './pages/runs.tsx';
import { Scenarios } from './pages/scenarios.tsx';
import { Boundary, Waiting } from './parts.tsx';

interface PageProps {
  readonly address: Address;
  readonly games: readonly GameHeading[];
}

function App(): JSX.Element {
  const address = useAddress();
  const { data: games, error } = useFetched<GameHeading[]>('games');
  useEffect(() => scrollTo(0, 0), [address.page, address.run, address.other, address.game]);
  return (
    <>
      <Masthead address={address} games={games ?? []} />
      <Boundary resetOn={address}>
        {games ? <Page address={address} games={games} /> : <Waiting error={error} />}
      </Boundary>
    </>
  );
}

function Page(props: PageProps): JSX.Element {
  const { page, run, game } = props.address;
  const heading = props.games.find(({ system }) => system === game);
  if (JOBS.some((job) => job.page === page))
    return <Later key="bench" {...props} load={async () => (await import('./bench/workbench.tsx')).Workbench} />;
  if (page === 'runs' && run !== undefined)
    return <Later key="saved" {...props} load={async () => (await import('./pages/saved.tsx')).Saved} />;
  if (page === 'runs') return <Runs {...props} />;
  if (page === 'scenarios') return <Scenarios {...props} />;
  return page === 'game' && heading ? <GamePage game={heading} /> : <Home {...props} />;
}

/** A page whose code, with the charts, loads when it is first shown. */
function Later({ load, ...props }: PageProps & { load(): Promise<(props: PageProps) => JSX.Element> }): JSX.Element {
  const { data: Loaded, error } = useLoaded('page', load);
  return Loaded ? <Loaded {...props} /> : <Waiting error={error} />;
}

function Masthead({ address, games }: PageProps): JSX.Element {
  const game = games.find(({ system }) => system === address.game);
  const link = (to: Address, label: string): JSX.Element => (
    <a key={label} href={hrefOf(to)} aria-current={to.page === address.page ? 'page' : undefined}>
      {label}
    </a>
  );
  const { file, revision, scenario } = address;
  return (
    <header class="masthead">
      <a class="wordmark" href="#/">
        <img src="icon.svg" alt="" width={20} height={20} />
        Salvo
      </a>
      {game && (
        <nav class="jobs" aria-label={game.name}>
          {link({ page: 'game', game: game.system }, game.name)}
          {JOBS.map(({ page, short }) => link({ page, game: game.system, file, revision, scenario }, short))}
        </nav>
      )}
      <nav class="library" aria-label="Your work">
        {link({ page: 'scenarios', game: game?.system }, 'Scenarios')}
        {link({ page: 'runs', game: game?.system }, 'Saved runs')}
        <ThemeButton />
      </nav>
    </header>
  );
}

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(
    document.documentElement.dataset.theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
  );
  const other = theme === 'dark' ? 'light' : 'dark';
  const onClick = (): void => {
    document.documentElement.dataset.theme = other;
    localStorage.setItem('theme', other);
    setTheme(other);
  };
  return (
    <button
      type="button"
      class="theme"
      aria-label={`Switch to ${other} colours`}
      title={`Switch to ${other} colours`}
      onClick={onClick}
    />
  );
}

const chosenTheme = localStorage.getItem('theme');
if (chosenTheme) document.documentElement.dataset.theme = chosenTheme;
render(<App />, document.body.appendChild(document.createElement('div')));
