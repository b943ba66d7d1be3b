import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { stringify } from 'yaml';
import { installed } from '../../study/install.ts';
import type { SavedRun } from '../../study/results/read.ts';

/** What the page is drawn from. */
export interface Report {
  readonly run: SavedRun;
  /** The scenario as written, and with every default filled in. */
  readonly yaml: { readonly source: string; readonly filled: string };
}

/** One page that needs no other file. Its policy lets nothing load, and no script run but its own. */
export async function reportHtml(run: SavedRun): Promise<string> {
  const built = (file: string): Promise<string> => readFile(installed('dist', 'web', file), 'utf8');
  const [script, style] = await Promise.all([built('report.js'), built('report.css')]);
  const { name, source, scenario } = run.record;
  const report: Report = { run, yaml: { source: stringify(source), filled: stringify(scenario) } };
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)} · Salvo</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report draws its charts with JavaScript, which is switched off.</noscript>
<script type="application/json" id="report">${JSON.stringify(report).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
