import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

// Every command loads these, and as hundreds of files they would double its start-up. yaml's ES module build is the
// one under browser/.
const BUNDLED = ['zod', 'yaml', 'jsep', 'seedrandom', 'fastest-levenshtein', 'string-width', 'acorn', 'acorn-walk'];
const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

// dist/types is tsc's; the rest is rebuilt from nothing, so that no stale chunk is packed.
const earlier = await readdir('dist').catch(() => []);
await Promise.all(earlier.filter((name) => name !== 'types').map((name) => rm(`dist/${name}`, { recursive: true })));

await build({
  entryPoints: { salvo: 'cli/salvo.ts', index: 'study/index.ts', worker: 'workers/worker.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // Puts constants in place, where V8 would load them as variables.
  minifySyntax: true,
  logLevel: 'warning',
});
await chmod('dist/salvo.js', 0o755);

const { editorSchema, Shelf } = await import('./dist/index.js');
await writeFile('dist/scenario.schema.json', JSON.stringify(await editorSchema(await Shelf.open())));

// What the first page does not need, such as the charts and the editor, is in chunks that load on demand.
await build({
  entryPoints: [
    { in: 'report/app/main.tsx', out: 'app' },
    { in: 'report/app/styles/index.css', out: 'app' },
    'report/app/index.html',
    'report/app/icon.svg',
  ],
  outdir: 'dist/web',
  chunkNames: 'chunks/[name]-[hash]',
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  splitting: true,
  format: 'esm',
  minify: true,
  target: 'es2023',
  logLevel: 'warning',
});

// The single-file report inlines these, so they are one script and one style sheet.
await build({
  entryPoints: ['report/single/main.tsx', 'report/single/page.css'].map((file) => ({ in: file, out: 'report' })),
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  target: 'es2023',
  logLevel: 'warning',
});
