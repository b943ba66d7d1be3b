import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../../study/wording/index.ts';
import { go } from '../address.ts';
import { useLoaded } from '../api.ts';
import { useForm } from '../form/context.ts';
import { Control } from '../form/controls.tsx';
import { Pending } from '../parts.tsx';
import { useBench } from './bench.ts';
import { FileTools } from './file-tools.tsx';

/** The scenario on one side, as `form` or as YAML, and its answer on the other. */
export function Layout({ form, children }: { form: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const { draft, game, kind } = useForm();
  const { address } = useBench();
  const [wantsYaml, setYaml] = useState(false);
  const isYaml = wantsYaml || !draft.kind;
  const tab = (label: string, yaml: boolean): JSX.Element => (
    <button type="button" aria-pressed={isYaml === yaml} disabled={!yaml && !draft.kind} onClick={() => setYaml(yaml)}>
      {label}
    </button>
  );
  const startAfresh = (id: string): void =>
    go({ page: address.page, game: game.system, scenario: game.kinds.find((each) => each.id === id)?.starter });
  return (
    <main class={isYaml ? 'bench as-yaml' : 'bench'}>
      <h1 class="visually-hidden">{String(draft.data.name ?? titleOf(kind.id))}</h1>
      <section class="setting" aria-label="The scenario">
        <div class="setting-head">
          <fieldset class="title-field" disabled={!draft.kind}>
            <label class="visually-hidden" for="scenario-name">
              The scenario's name
            </label>
            <Control id="scenario-name" path={['name']} schema={{ type: 'string' }} usual="Untitled" />
          </fieldset>
          <div class="segments">
            {tab('Form', false)}
            {tab('YAML', true)}
          </div>
          <div class="tools">
            <select
              aria-label="Start afresh with another kind"
              title={kind.about}
              value={kind.id}
              onChange={({ currentTarget }) => startAfresh(currentTarget.value)}
            >
              {game.kinds.map(({ id }) => (
                <option key={id} value={id}>
                  {titleOf(id)}
                </option>
              ))}
            </select>
            <FileTools />
          </div>
        </div>
        {isYaml ? <Yaml onEdit={() => setYaml(true)} /> : <div key={kind.id}>{form}</div>}
        <button type="button" class="primary to-answer" onClick={() => document.getElementById('answer')?.focus()}>
          See the answer ↓
        </button>
      </section>
      <section id="answer" class="answering" aria-label="The answer" tabIndex={-1}>
        {children}
      </section>
    </main>
  );
}

function Yaml({ onEdit }: { onEdit(): void }): JSX.Element {
  const { draft, edit } = useForm();
  const { problems } = useBench();
  const loaded = useLoaded('editor', () => import('./editor.tsx'));
  if (!loaded.data) return <Pending error={loaded.error} />;
  const onChange = (text: string): void => {
    onEdit();
    edit(text, { typing: true, on: 'yaml' });
  };
  return <loaded.data.Editor text={draft.text} problems={problems} onChange={onChange} />;
}
