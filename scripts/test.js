// Everything that CI checks. With --quick, only the types and the tests that tell the most for their time.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './browsers.js';
import { root, run, runBeside, say } from './shell.js';

const QUICK_FILES = [
  ...['api/fire-canvas', 'attach/attach', 'markup/element', 'core/input', 'core/scheduler'],
  ...['actions/actions', 'frameworks/react'],
].map((name) => `tests/browser/${name}.test.js`);
/** These Rust tests take millions of steps. */
const SLOW_RUST_TESTS = ['soak', 'effects::', 'the_solver_recovers'];

function testsIn(folder) {
  const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => name.endsWith('.test.js'));
  return names.map((name) => `${folder}/${name}`);
}

async function runNodeTests(files) {
  await findChromium();
  say('The tests of the built files');
  run(process.execPath, ['--test', '--test-reporter=spec', '--test-concurrency=2', ...files]);
}

if (process.argv.includes('--quick')) {
  await import('./build.js');
  say('Types and Rust tests');
  const skips = SLOW_RUST_TESTS.flatMap((name) => ['--skip', name]);
  await Promise.all([runBeside('npx', ['tsc']), runBeside('cargo', ['test', '--locked', '--quiet', '--', ...skips])]);
  await runNodeTests([...testsIn('tests/unit'), ...QUICK_FILES]);
} else {
  // The browsers download while the tools compile.
  const browsers = runBeside(process.execPath, ['scripts/install-browsers.js']);
  await import('./build.js');
  say('Lints and Rust tests');
  await Promise.all([runBeside(process.execPath, ['scripts/lint.js']), runBeside('cargo', ['test', '--locked'])]);
  say('Building the script without SIMD, to compare it with');
  await import('./build-scalar.js');
  await browsers;
  await runNodeTests(['tests/package', 'tests/browser', 'tests/files', 'tests/tools', 'tests/unit'].flatMap(testsIn));
}
