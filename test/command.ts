// Running the built command, as a user would, in a folder of its own.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import papa from 'papaparse';
import { onTestFinished } from 'vitest';

export const SALVO = resolve('dist/salvo.js');

/** A new folder holding `files`, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'salvo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts a program. `ended` gives its exit status and output. */
export function start(program, args, options) {
  const child = spawn(program, args, options);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream]?.setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = new Promise((done, fail) =>
    child.on('error', fail).on('close', (status) => done({ status, ...output })),
  );
  return { child, output, ended };
}

/** `args` is a list, or a line whose words hold no spaces. */
export function startSalvo(cwd, args, nodeFlags = []) {
  return start(process.execPath, [...nodeFlags, SALVO, ...(Array.isArray(args) ? args : args.split(' '))], { cwd });
}

export const salvo = (...how) => startSalvo(...how).ended;

/** The text of every CSV file in a run's folder, by name. */
export function csvIn(...path) {
  const files = readdirSync(join(...path)).filter((file) => file.endsWith('.csv'));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(...path, file), 'utf8')]));
}

export const rowsOf = (text) => papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

export const recordIn = (...path) => JSON.parse(readFileSync(join(...path, 'run.json'), 'utf8'));
