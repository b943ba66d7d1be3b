import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toId } from '../../../study/wording/index.ts';
import { amend, hrefOf } from '../address.ts';
import { SaveDialog, saveFile } from '../files.tsx';
import { useForm } from '../form/context.ts';
import { useBench } from './bench.ts';

export function FileTools(): JSX.Element {
  const { draft, game } = useForm();
  const { file, revision, page } = useBench().address;
  const [asking, setAsking] = useState<{ conflict?: string }>();
  const [savedText, setSavedText] = useState<string>();
  const { text } = draft;
  const stem = toId(String(draft.data.name ?? '')).replace(/[^\p{L}\p{N}-]/gu, '') || 'scenario';

  const onSaved = (file: string, revision: string): void => {
    amend({ file, revision });
    setSavedText(text);
  };
  const save = (): void => {
    // Without a revision the file only says where the scenario came from.
    if (file === undefined || revision === undefined) setAsking({});
    else
      saveFile(file, text, revision).then(
        (next) => onSaved(file, next),
        ({ message }: Error) => setAsking({ conflict: message }),
      );
  };
  return (
    <>
      <a class="button" href={hrefOf({ page: 'scenarios', game: game.system, job: page })}>
        Open
      </a>
      <button type="button" title={file} aria-live="polite" onClick={save}>
        {savedText === text && file !== undefined ? 'Saved' : 'Save'}
      </button>
      {revision !== undefined && (
        <button type="button" onClick={() => setAsking({})}>
          Save as
        </button>
      )}
      <a
        class="button"
        download={file?.split('/').at(-1) ?? `${stem}.yaml`}
        href={`data:application/yaml,${encodeURIComponent(text)}`}
      >
        Download
      </a>
      {asking && (
        <SaveDialog
          title="Save this scenario"
          name={file && revision ? file : `${file?.replace(/[^/]*$/, '') ?? ''}${stem}`}
          text={text}
          conflict={asking.conflict}
          onSaved={onSaved}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
