import type { JSX } from 'preact';
import type { EventsDescription } from '../../../study/describe/index.ts';
import { useForm } from './context.ts';
import { Fold, Group, type KeyProps } from './fields.tsx';
import { append, Card } from './lists.tsx';
import { itemsIn, type Schema, valueAt } from './schema.ts';

/** Abilities written as data, each with the names that its event offers. */
export function Effects({ path, schema }: KeyProps): JSX.Element {
  const form = useForm();
  const items = itemsIn(form.get(path));
  const item = schema.items as Schema;
  const events = item.properties?.when.enum ?? [];
  const sortOf = (when: string): EventsDescription | undefined =>
    form.kind.events.find((sort) => Object.hasOwn(sort.events, when));
  const add = (): void => {
    const numberAt = (when: string): string | undefined => {
      const { name, type = 'number' } = sortOf(when)?.events[when].inHand ?? {};
      return type === 'number' ? name : undefined;
    };
    const when = events.find(numberAt) ?? events[0];
    const { values = {} } = sortOf(when) ?? {};
    const own = Object.keys(values).find((name) => values[name].settable && !values[name].type);
    append(form, path, { name: 'New ability', when, do: `${numberAt(when) ?? `self.${own}`} += 1` });
  };
  return (
    <div class="list">
      {items.map((effect, i) => {
        const [name = `Effect ${i + 1}`, when = ''] = ['name', 'when'].map((key) => valueAt(effect, [key])?.toString());
        const sort = sortOf(when);
        return (
          <Card
            key={`${i} of ${items.length}`}
            name={name}
            title={name}
            onRemove={() => form.set([...path, i], undefined)}
          >
            {sort && <p class="hint">{sort.events[when].about}.</p>}
            <Group path={[...path, i]} schema={item} />
            {sort && (
              <Fold title="Names it can use">
                <Names sort={sort} when={when} />
              </Fold>
            )}
          </Card>
        );
      })}
      <div class="adders">
        <button type="button" disabled={events.length === 0} onClick={add}>
          Add an effect
        </button>
      </div>
    </div>
  );
}

function Names({ sort, when }: { sort: EventsDescription; when: string }): JSX.Element {
  const { inHand, details = {}, alone } = sort.events[when];
  const names = [
    ...(inHand ? [{ ...inHand, settable: true }] : []),
    ...Object.entries(details).map(([name, info]) => ({ ...info, name, settable: false })),
    { name: 'round', about: 'The number of the round', settable: false, type: undefined },
    ...Object.entries(sort.values).map(([name, info]) => ({ ...info, name: `self.${name}` })),
  ];
  return (
    <>
      {!alone && (
        <p class="hint">
          <code>enemy.</code> has the same values as <code>self.</code>
        </p>
      )}
      <dl class="names">
        {names.map(({ name, about, settable, type }) => (
          <div key={name}>
            <dt>
              <code>{name}</code>
            </dt>
            <dd>
              {about}
              {Array.isArray(type) && `: ${type.join(', ')}`}
              {!settable && ' (read only)'}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
