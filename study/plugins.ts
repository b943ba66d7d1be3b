import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Shelf } from '../workers/shelf.ts';
import { installed } from './install.ts';
import { BadInput } from './scenario/problems.ts';

/** Compiles and loads plugins, which are programs: only the command line and the library call this, never a scenario. */
export async function loadPlugins(files: readonly string[]): Promise<Shelf> {
  const urls = await Promise.all(files.map(compile));
  for (const [i, url] of urls.entries()) {
    const { default: plugin } = await import(url).catch((error: Error) => {
      throw new BadInput([{ file: files[i], message: `the plugin failed to load: ${error.message}` }]);
    });
    if (!(plugin?.games || plugin?.effects || plugin?.tactics)) {
      throw new BadInput([{ file: files[i], message: "a plugin's default export needs games, effects or tactics" }]);
    }
  }
  return Shelf.open(urls);
}

/** Gives a `data:` URL, which workers can import with no file to clean up. */
async function compile(file: string): Promise<string> {
  const { build } = await import('esbuild');
  const salvo = { path: pathToFileURL(installed('dist', 'index.js')).href, external: true };
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(file)],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      logLevel: 'silent',
      // The plugin gets the Salvo that runs it, wherever it lies itself.
      plugins: [{ name: 'salvo', setup: (on) => on.onResolve({ filter: /^salvo-sim$/ }, () => salvo) }],
    });
    return `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`;
  } catch (error) {
    const { errors } = error as import('esbuild').BuildFailure;
    throw new BadInput(
      errors.map(({ text, location: at }) => ({
        file: at?.file ?? file,
        line: at?.line,
        column: at ? at.column + 1 : undefined,
        message: text,
      })),
    );
  }
}
