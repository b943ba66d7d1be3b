import type { ComponentChildren, JSX } from 'preact';
import { Sweep } from './changes.tsx';
import { useForm } from './context.ts';
import { Rename } from './controls.tsx';
import { Entries } from './entries.tsx';
import { Fold, Group, type KeyProps, Problem } from './fields.tsx';
import { List } from './lists.tsx';
import { PartyTools } from './party.tsx';
import { Rules } from './rules.tsx';
import { keysIn, leavesOf, type Path, type Schema } from './schema.ts';
import { settingsAt } from './variant.ts';

export function Section(props: { title: ComponentChildren; side?: number; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`section ${props.side === undefined ? '' : `side-${props.side + 1}`}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** Who or what is played: the sides, the task, or the party and its scenes. */
export function Cast(): JSX.Element {
  const { draft, kind } = useForm();
  const { party, encounters, sides, setup } = draft.schema.properties ?? {};
  if (party) {
    return (
      <>
        <Section title="The party" side={0}>
          <Group path={['party']} schema={party} />
          <PartyTools path={['party']} schema={party} />
        </Section>
        <Section title="The scenes" side={1}>
          <List path={['encounters']} schema={encounters} />
        </Section>
      </>
    );
  }
  return (
    <>
      {keysIn(draft.data.sides).map((name, i) => (
        <Side key={i} position={i} path={['sides', name]} schema={sides.additionalProperties as Schema} />
      ))}
      {kind.isFight && <Problem path={['sides']} />}
      <Section title={kind.isFight ? 'Circumstances' : 'What is attempted'}>
        <Group path={['setup']} schema={setup} />
      </Section>
    </>
  );
}

function Side({ path, schema, position }: KeyProps & { position: number }): JSX.Element {
  const form = useForm();
  const { draft } = form;
  const name = String(path[1]);
  const rename = (to: string): void => {
    const mentions = leavesOf(draft.schema, draft.data).filter((leaf) => leaf.schema.sideOr && leaf.value === name);
    const homes: Path[] = [['sweep'], ...keysIn(draft.data.variants).map((variant) => ['variants', variant])];
    const settings = homes.flatMap((home) => settingsAt(draft, home).map((it) => ({ ...it, at: [...home, it.key] })));
    const within = settings.filter((setting) => setting.path[0] === 'sides' && setting.path[1] === name);
    const naming = settings.filter((setting) => setting.schema?.sideOr && setting.value === name);
    form.edit(
      draft.renamed(
        [[path, to], ...within.map(({ at, key }) => [at, key.split('.').with(1, to).join('.')] as const)],
        ...[...mentions.map((leaf) => leaf.path), ...naming.map(({ at }) => at)].map((at) => [at, to] as const),
      ),
    );
  };
  const role = position === 0 ? 'The players' : 'The opposition';
  const hasPeople = ['members', 'crew'].some((key) => schema.properties?.[key]);
  return (
    <Section
      side={position}
      title={
        <>
          {role}
          <Rename
            name={name}
            label={`What ${role.toLowerCase()} are called`}
            taken={keysIn(draft.data.sides)}
            onRename={rename}
          />
        </>
      }
    >
      <Group path={path} schema={schema} foldTitle="More about this side" />
      {position === 0 && hasPeople && <PartyTools path={path} schema={schema} />}
    </Section>
  );
}

function countOf(...groups: unknown[]): string | undefined {
  const { length } = groups.flatMap(keysIn);
  return length > 0 ? String(length) : undefined;
}

export function OwnEntries({ hint }: { hint?: string }): JSX.Element | null {
  const { draft, game } = useForm();
  if (game.catalogues.length === 0) return null;
  return (
    <Fold title="Your own entries" note={countOf(...game.catalogues.map(({ key }) => draft.data[key]))}>
      {hint && <p class="hint">{hint}</p>}
      <Entries />
    </Fold>
  );
}

/** What holds for the whole scenario. */
export function Extras(): JSX.Element {
  const { draft } = useForm();
  const { properties = {} } = draft.schema;
  const rest = ['tactics', 'effects', 'seed', 'trials', 'precision'].map((key) => [key, properties[key]]);
  return (
    <Section title="At your table">
      {draft.data.include !== undefined && <p class="hint">More comes from {String(draft.data.include)}.</p>}
      <Fold title="Rules and rulings" note={countOf(draft.data.rules)}>
        <Rules />
      </Fold>
      <OwnEntries />
      <Fold
        title="Try a range of values"
        note={countOf(draft.data.sweep)}
        startsOpen={countOf(draft.data.sweep) !== undefined}
      >
        <Sweep />
      </Fold>
      <Fold title="Everyone's tactics and effects, and the dice">
        <Group path={[]} schema={{ properties: Object.fromEntries(rest) }} foldTitle="" />
      </Fold>
    </Section>
  );
}
