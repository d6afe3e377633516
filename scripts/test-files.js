// Runs test files side by side, the slowest first, and tells how long each has taken. `node --test` would sort them by
// name, so that a slow one could start last.

import { availableParallelism } from 'node:os';
import { relative, resolve } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { root, say } from './shell.js';

/** From the times that a run prints. The order of all others hardly matters. */
const SLOWEST_FIRST = [
  'git',
  'package',
  'adapters',
  'cycles',
  'scalar',
  'controls',
  'export-looks',
  'playground-actions',
  'harmless',
  'engines',
  'burn-places',
  'docs',
  'playground',
  'transition',
  'game',
  'examples',
];
/** A browser waits for its frames, so one file for each core would leave a fifth of their time unused. */
const CONCURRENCY = Math.min(availableParallelism() + 1, 6);

function rankOf(path) {
  const rank = SLOWEST_FIRST.findIndex((name) => path.endsWith(`${name}.test.js`));
  return rank < 0 ? SLOWEST_FIRST.length : rank;
}

/** Resolves to whether all have passed. */
export async function runTestFiles(paths) {
  say(`${paths.length} files of tests`);
  const files = paths.toSorted((left, right) => rankOf(left) - rankOf(right)).map((path) => resolve(root, path));
  const seconds = new Map();
  let hasFailed = false;
  function addTime({ file, details }) {
    if (details.type !== 'suite') seconds.set(file, (seconds.get(file) ?? 0) + details.duration_ms / 1000);
  }
  const tests = run({ files, concurrency: CONCURRENCY });
  tests.on('test:pass', addTime).on('test:fail', (event) => ((hasFailed = true), addTime(event)));
  for await (const text of tests.compose(new spec())) process.stdout.write(text);
  say('Seconds in the tests of each file');
  for (const [file, time] of [...seconds].sort(([, left], [, right]) => right - left)) {
    console.error(`${time.toFixed(1).padStart(6)} ${relative(root, file)}`);
  }
  return !hasFailed;
}
