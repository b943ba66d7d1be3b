import type { ComponentChildren, JSX } from 'preact';
import { titleOf } from '../../../study/wording/index.ts';
import { amend } from '../address.ts';
import { Changes } from '../form/changes.tsx';
import { FormContext, freeName, useForm } from '../form/context.ts';
import { Rename } from '../form/controls.tsx';
import { Problem } from '../form/fields.tsx';
import { Cast, Extras, Section } from '../form/scenario.tsx';
import { keysIn } from '../form/schema.ts';
import { variantForm } from '../form/variant.ts';
import { useBench } from './bench.ts';

const FIRST_NAME = 'house rule';

/** Picks one of the scenario's variants for `children` to edit. Where there is none, the first change makes one. */
export function Variants({
  title,
  children,
}: {
  title: string;
  children(name: string): ComponentChildren;
}): JSX.Element {
  const form = useForm();
  const names = keysIn(form.draft.data.variants);
  const { address } = useBench();
  const name = names.find((each) => each === address.variant) ?? names[0] ?? FIRST_NAME;
  const choose = (variant: string): void => amend({ variant });
  const rename = (to: string): void => {
    if (names.length === 0) form.set(['variants', to], {});
    else form.edit(form.draft.renamed([[['variants', name], to]]));
    choose(to);
  };
  const add = (): void => {
    const added = freeName(FIRST_NAME, names);
    form.set(['variants', added], {});
    choose(added);
  };
  return (
    <Section
      title={
        <>
          {title}
          <Rename name={name} label="What this change is called" taken={[...names, 'base']} onRename={rename} />
        </>
      }
    >
      {names.length > 0 && (
        <div class="adders">
          {names.length > 1 &&
            names.map((each) => (
              <button key={each} type="button" aria-pressed={each === name} onClick={() => choose(each)}>
                {titleOf(each)}
              </button>
            ))}
          <button type="button" class="slight" onClick={add}>
            Add another
          </button>
          <button type="button" class="slight" onClick={() => form.set(['variants', name], undefined)}>
            Drop this
          </button>
        </div>
      )}
      <Problem path={['variants', name]} />
      <FormContext.Provider key={name} value={variantForm(form, name)}>
        {children(name)}
      </FormContext.Provider>
    </Section>
  );
}

export function WholeScenario(): JSX.Element {
  const { variants } = useForm().draft.data;
  return (
    <>
      <Cast />
      {variants !== undefined && <Variants title="What if">{(name) => <Changes variant={name} />}</Variants>}
      <Extras />
    </>
  );
}
