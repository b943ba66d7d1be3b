import { type JSX, render } from 'preact';
import { titleOf } from '../../study/wording/index.ts';
import { SavedView } from '../views/index.ts';
import { More, Section } from '../views/parts.tsx';
import type { Report } from './html.ts';

function ReportPage({ run, yaml }: Report): JSX.Element {
  const { name, system, kind, version, timings } = run.record;
  const day = new Date(timings.started).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return (
    <main class="report">
      <header>
        <p class="kicker">
          {titleOf(system)} · {titleOf(kind)}
        </p>
        <h1>{name}</h1>
      </header>
      <SavedView run={run} />
      <Section title="The scenario">
        <pre>{yaml.source}</pre>
        <More title="With every default filled in">
          <pre>{yaml.filled}</pre>
        </More>
      </Section>
      <p class="provenance">
        Run on {day} with Salvo {version}, an unofficial tool.
      </p>
    </main>
  );
}

const data = document.getElementById('report') as HTMLScriptElement;
render(<ReportPage {...JSON.parse(data.text)} />, document.body.appendChild(document.createElement('div')));
