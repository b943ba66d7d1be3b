import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../refusal.ts';
import type { OpenedFile } from '../server/scenarios.ts';
import { call } from './api.ts';
import { NameField, Prompt } from './dialog.tsx';

export function openFile(file: string): Promise<OpenedFile> {
  return call('GET', `scenarios/file?${new URLSearchParams({ file })}`);
}

/** Gives the new revision. Without the file's present one, it only makes a new file. */
export async function saveFile(file: string, text: string, revision?: string): Promise<string> {
  return (await call<{ revision: string }>('PUT', 'scenarios/file', { file, text, revision })).revision;
}

export function withExtension(name: string): string {
  return /\.(ya?ml|json)$/i.test(name) ? name : `${name}.yaml`;
}

interface SaveProps {
  readonly title: string;
  readonly folder?: string;
  readonly name: string;
  readonly text: string;
  /** Why saving under `name` has already been refused. */
  readonly conflict?: string;
  onSaved(file: string, revision: string): void;
  onClose(): void;
}

/** A file that is already there is replaced only after the user has been told. */
export function SaveDialog({ title, folder = '', text, conflict, onSaved, onClose, ...props }: SaveProps): JSX.Element {
  const [name, setName] = useState(props.name);
  const [warnedOf, setWarnedOf] = useState(conflict && name);
  const file = folder + withExtension(name.trim());
  const save = async (): Promise<void> => {
    try {
      onSaved(file, await saveFile(file, text, warnedOf === name ? (await openFile(file)).revision : undefined));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) setWarnedOf(name);
      throw error;
    }
  };
  return (
    <Prompt title={title} action={warnedOf === name ? 'Replace that file' : 'Save'} onAction={save} onClose={onClose}>
      {conflict && <p class="problems">{conflict} Replace it, or give this one another name.</p>}
      <NameField name={name} onInput={setName} />
      <p class="hint">It becomes {file} in your scenario folder.</p>
    </Prompt>
  );
}
