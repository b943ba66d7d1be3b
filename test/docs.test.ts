// Every command, scenario and program in the manual runs. A block that starts with a file's name in a comment is
// saved under it, for the commands further down its page.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadScenario, run } from '../study/index.ts';
import { SALVO, scratch, start } from './command.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
/** Commands run as written, but on few trials. */
const SHIM = `#!/bin/sh
case "$1 $*" in
  *--trials*|*--precision*|*--method*) ;;
  "run "*|"rank "*|"tune "*|"weigh "*) set -- "$@" --trials 200 ;;
esac
exec "${process.execPath}" "${SALVO}" "$@"
`;

function workplace() {
  const folder = scratch();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(resolve('.'), join(folder, 'node_modules/salvo-sim'));
  writeFileSync(join(folder, 'node_modules/.bin/salvo'), SHIM, { mode: 0o755 });
  for (const copied of ['docs/examples', 'scenarios', 'test/cases', 'test/witnesses'])
    cpSync(copied, join(folder, copied), { recursive: true });
  return folder;
}

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, code]) => ({ language, code }));

  test('its links lead somewhere', () => {
    const links = [...text.replace(/^```.*?^```/gms, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, file, heading]) => {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(target)) return true;
      const anchors =
        heading &&
        readFileSync(target, 'utf8')
          .match(/^#+ .*/gm)
          .map((it) =>
            it
              .replace(/^#+ /, '')
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-'),
          );
      return heading && !anchors.includes(heading);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test.runIf(blocks.length > 0)('its examples run', { timeout: 600_000 }, async () => {
    const cwd = workplace();
    const env = { ...process.env, PATH: `${join(cwd, 'node_modules/.bin')}:${process.env.PATH}` };
    const succeeds = async (program, ...args) => {
      const { status, stderr } = await start(program, args, { cwd, env }).ended;
      expect(status, `${args.at(-1)}\n${stderr}`).toBe(0);
    };
    const hasParallel = process.env.CI || (await start('sh', ['-c', 'command -v parallel'], {}).ended).status === 0;
    for (const { language, code } of blocks) {
      const file = join(
        cwd,
        /^(?:#|\/\/) (\S+\.\w+)\n/.exec(code)?.[1] ?? `example.${language === 'js' ? 'mjs' : language}`,
      );
      writeFileSync(file, code);
      if (language === 'js') await succeeds(process.execPath, file);
      if (language === 'yaml' && parse(code).system)
        expect((await run(await loadScenario(file), { trials: 20 })).answers).not.toEqual([]);
      if (language !== 'sh' || (code.startsWith('parallel') && !hasParallel)) continue;
      // The install test covers npm's commands, and the dashboard's tests cover those that serve.
      for (const line of code.split('\n').filter((it) => /^(salvo (?!serve|#| )|parallel)/.test(it)))
        await succeeds('sh', '-c', line);
    }
  });
});
