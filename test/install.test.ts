import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratch, start } from './command.ts';

const TWENTY_MINUTES = 1_200_000;

async function output(cwd, line) {
  const { status, stdout, stderr } = await start('sh', ['-c', line], { cwd }).ended;
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** A fresh repository of the files as they stand, committed or not. */
async function checkout() {
  const folder = scratch();
  const files = await output('.', 'git ls-files --cached --others --exclude-standard');
  const deleted = await output('.', 'git ls-files --deleted');
  for (const file of files.split('\n').filter((it) => it && !deleted.split('\n').includes(it)))
    cpSync(file, join(folder, file));
  await output(
    folder,
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Test',
  );
  return folder;
}

async function expectPageFrom(program, args, cwd) {
  const { child, output } = start(program, args, { cwd, detached: true });
  try {
    const address = await vi.waitFor(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout)[0], { timeout: 180_000 });
    for (const path of ['', 'app.js']) expect((await fetch(address + path)).status).toBe(200);
    expect(JSON.stringify(await (await fetch(`${address}api/runs`)).json())).toContain('Hammer against Rampart');
    return output.stdout;
  } finally {
    process.kill(-child.pid, 'SIGKILL');
  }
}

async function expectToWork(source) {
  const project = scratch({ 'package.json': '{ "type": "module" }' });
  await output(project, `npm install --prefer-offline --no-audit ${source}`);
  expect(await output(project, 'npx salvo run ashen-stars/hammer-vs-rampart --trials 100k')).toContain('Lasers win');
  await expectPageFrom('npx', ['salvo', 'serve', '--port', '0'], project);

  cpSync(join(project, 'node_modules/salvo-sim/docs/examples'), project, { recursive: true });
  expect(await output(project, 'npx salvo run rocket-duel.yaml --plugin rocket-duel.ts --trials 100k')).toMatch(
    /Red wins 5\d\.\d%/,
  );
  return project;
}

// These install from the registry, so they run only where that is known to be within reach.
test.runIf(process.env.CI)(
  'npm install && npm start works, and so does the packed package',
  { timeout: TWENTY_MINUTES },
  async () => {
    const folder = await checkout();
    await output(folder, 'npm install --prefer-offline --no-audit');
    expect(await expectPageFrom('npm', ['start'], folder)).toContain('1,000,000 trials');

    const packed = (await output(folder, 'npm pack --silent')).trim().split('\n').at(-1);
    const project = await expectToWork(join(folder, packed));
    const strictly = '--noEmit --strict --skipLibCheck --module nodenext --target es2023';
    await output(project, `${join(folder, 'node_modules/.bin/tsc')} ${strictly} rocket-duel.ts`);
  },
);

test.runIf(process.env.CI)('the package works when installed from git', { timeout: TWENTY_MINUTES }, async () => {
  await expectToWork(`git+file://${await checkout()}`);
});

test('the sixth game takes under 100 lines', () => {
  expect(readFileSync('docs/examples/rocket-duel.ts', 'utf8').split('\n').length).toBeLessThan(100);
});
