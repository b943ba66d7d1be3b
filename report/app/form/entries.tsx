import type { JSX } from 'preact';
import type { CatalogueDescription } from '../../../study/describe/index.ts';
import { findName, titleOf, toId } from '../../../study/wording/index.ts';
import { catalogueOf, entryOf, freeName, useForm } from './context.ts';
import { Rename } from './controls.tsx';
import { Fold, FromFile, Group } from './fields.tsx';
import { Card } from './lists.tsx';
import { entryChoices, Picker } from './picker.tsx';
import { keysIn, type Schema } from './schema.ts';

/** Changes to the book's entries and, except in a variant, entries of the user's own. */
export function Entries({ inVariant = false }: { inVariant?: boolean }): JSX.Element {
  const form = useForm();
  return (
    <>
      {form.game.catalogues.map((book) => {
        const held = form.get([book.key]);
        const { length } = keysIn(held);
        return (
          <Fold
            key={book.key}
            title={titleOf(book.key)}
            note={length > 0 ? String(length) : undefined}
            startsOpen={held !== undefined}
          >
            {typeof held === 'string' ? (
              <FromFile path={[book.key]} />
            ) : (
              <Catalogue book={book} inVariant={inVariant} />
            )}
          </Fold>
        );
      })}
    </>
  );
}

function Catalogue({ book, inVariant }: { book: CatalogueDescription; inVariant: boolean }): JSX.Element {
  const form = useForm();
  const { key, noun } = book;
  const ids = keysIn(form.get([key]));
  const known = catalogueOf(form, key);
  const taken = Object.keys(known.entries);
  const choices = entryChoices(known);
  const [change, copy] = [`Change one of the ${titleOf(key).toLowerCase()}`, `Make your own ${noun} from`];
  return (
    <div class="list">
      {ids.map((id) => {
        const inherits = entryOf(inVariant ? known : book, id);
        const onRename = (name: string): void => form.edit(form.draft.renamed([[[key, id], toId(name)]]));
        const isOwn = !inherits && !inVariant;
        return (
          <Card
            key={id}
            name={titleOf(id)}
            title={
              isOwn ? <Rename name={id} label={`The ${noun}'s name`} taken={taken} onRename={onRename} /> : titleOf(id)
            }
            onRemove={() => form.set(ids.length > 1 ? [key, id] : [key], undefined)}
          >
            <Group
              path={[key, id]}
              schema={form.draft.schema.properties?.[key].additionalProperties as Schema}
              without={inherits && ['from']}
              inherits={inherits}
              foldTitle="Stats"
            />
          </Card>
        );
      })}
      <Picker
        label={change}
        placeholder={`${change}…`}
        choices={choices.filter(({ id }) => !findName(id, ids))}
        onPick={(id) => form.set([key, id], {})}
      />
      {!inVariant && (
        <Picker
          label={copy}
          placeholder={`${copy}…`}
          choices={choices}
          onPick={(from) => form.set([key, freeName(`my-${from}`, taken, '-')], { from })}
        />
      )}
    </div>
  );
}
