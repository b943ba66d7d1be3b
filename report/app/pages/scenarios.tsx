import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../../study/wording/index.ts';
import type { GameHeading, OpenedGame } from '../../server/games.ts';
import type { ListedFile } from '../../server/scenarios.ts';
import { type Address, go } from '../address.ts';
import { gamePath, useFetched } from '../api.ts';
import { openFile } from '../files.tsx';
import { jobFor } from '../jobs.ts';
import { gameName, Pending, useTitle, When } from '../parts.tsx';
import { Examples } from './home.tsx';

export function Scenarios({
  address: { game = '', job },
  games,
}: {
  address: Address;
  games: readonly GameHeading[];
}): JSX.Element {
  const { data, error } = useFetched<ListedFile[]>('scenarios');
  const [failure, setFailure] = useState<string>();
  useTitle('Scenarios');
  const files = data?.filter(({ isParty }) => !isParty);

  const show = (opening: Promise<{ text: string; revision?: string }>, file?: string): void =>
    void opening.then(
      ({ text, revision }) => go({ page: job ?? jobFor(text), game, file, revision, scenario: text }),
      ({ message }: Error) => setFailure(message),
    );
  return (
    <main class="page">
      <header class="page-head">
        <h1>Scenarios</h1>
        <label class="button">
          Open a file from this computer
          <input
            class="visually-hidden"
            type="file"
            accept=".yaml,.yml,.json"
            onChange={({ currentTarget }) => currentTarget.files?.[0] && show(uploaded(currentTarget.files[0]))}
          />
        </label>
      </header>
      {(!files || failure) && <Pending error={failure ?? error} />}
      {files?.length === 0 && (
        <p class="empty">
          Scenarios that you save appear here. <a href="#/">Choose a game</a> to start one.
        </p>
      )}
      <ul class="entries">
        {files?.map(({ file, name, system = '', kind = '', changed, error }) => (
          <li key={file}>
            <button type="button" class="link" onClick={() => show(openFile(file), file)}>
              {name ?? file}
            </button>
            <small>
              {error ? `Needs mending: ${error}` : `${gameName(games, system)} · ${titleOf(kind)} · ${file}`} ·{' '}
              <When time={changed} />
            </small>
          </li>
        ))}
      </ul>
      {games.some(({ system }) => system === game) && <GameExamples system={game} job={job} />}
    </main>
  );
}

async function uploaded(file: File): Promise<{ text: string }> {
  const bytes = await file.arrayBuffer();
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

function GameExamples({ system, job }: { system: string; job?: string }): JSX.Element | null {
  const { data } = useFetched<OpenedGame>(gamePath(system));
  return data ? <Examples game={data} job={job} /> : null;
}
