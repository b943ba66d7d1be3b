import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, listed, toId } from '../../../study/wording/index.ts';
import type { ListedFile } from '../../server/scenarios.ts';
import { yamlOf } from '../../server/yaml.ts';
import { useFetched } from '../api.ts';
import { openFile, SaveDialog } from '../files.tsx';
import { useForm } from './context.ts';
import { Draft } from './draft.ts';
import type { KeyProps } from './fields.tsx';
import { type Data, fitted, isData, itemsIn, keysIn, spelled } from './schema.ts';

/** Keeps the players' side for next time, in a file that an adventure's `party` can also name. */
export function PartyTools({ path, schema }: KeyProps): JSX.Element {
  const form = useForm();
  const folder = `parties/${toId(form.game.system)}/`;
  const { data: files = [], reload } = useFetched<ListedFile[]>('scenarios');
  const saved = files.filter(({ file, isParty }) => isParty && file.startsWith(folder));
  const [isSaving, setSaving] = useState(false);
  const [note, setNote] = useState('');
  const own = form.get(path);

  const use = async (file: string): Promise<void> => {
    const party = spelled(new Draft((await openFile(file)).text, []).data.party, schema);
    const kept = fitted(party, schema) as Data;
    if (keysIn(kept).length === 0) throw new Error('That party has nothing that this kind of scenario uses.');
    form.set(path, { ...(isData(own) && own), ...kept });
    const keysOf = (data: unknown): string[] => [data, ...itemsIn((data as Data).members)].flatMap(keysIn);
    const unused = [...new Set(keysOf(party))].filter((key) => !keysOf(kept).includes(key));
    setNote(unused.length > 0 ? `Not used here: ${listed(unused.map((key) => key.replaceAll('_', ' ')))}.` : '');
  };
  return (
    <div class="adders">
      {saved.length > 0 && (
        <select
          aria-label="Use a saved party"
          value=""
          onChange={({ currentTarget }) => {
            use(currentTarget.value).catch((error: Error) => setNote(error.message));
            currentTarget.value = '';
          }}
        >
          <option value="">Use a saved party…</option>
          {saved.map(({ file }) => (
            <option key={file} value={file}>
              {capitalised(file.slice(folder.length).replace(/\.\w+$/, ''))}
            </option>
          ))}
        </select>
      )}
      <button type="button" disabled={!isData(own)} onClick={() => setSaving(true)}>
        Save this party
      </button>
      <p class="hint" role="status">
        {note}
      </p>
      {isSaving && (
        <SaveDialog
          title="Save this party"
          folder={folder}
          name={String(path.at(-1))}
          text={yamlOf({ party: { ...(own as Data), tactics: undefined } })}
          onSaved={() => {
            reload();
            setNote('The party is saved for next time.');
          }}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}
