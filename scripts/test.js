// Everything that CI checks, quickest first.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, findChromium } from './browsers.js';
import { condaInstall, which } from './setup.js';
import { ask, fail, root, run, say } from './shell.js';

await import('./build.js');

say('Formatting, lints and types');
if (!ask('cargo', ['clippy', '--version']) || !ask('cargo', ['fmt', '--version']))
  run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['fmt', '--manifest-path', 'fuzz/Cargo.toml', '--check']);
const wasm = ['--workspace', '--target', 'wasm32-unknown-unknown'];
for (const target of [['--all-targets'], wasm]) {
  run('cargo', ['clippy', '--quiet', '--locked', ...target, '--', '-D', 'warnings']);
}
run('npx', ['prettier', '--check', '--log-level', 'warn', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['tsc']);
run(process.execPath, ['scripts/generate.js', '--check']);
if (which('actionlint') || condaInstall('actionlint', ['actionlint'])) run('actionlint', []);
else if (process.env.CI) fail('CI needs actionlint, or micromamba to install it with.');
else say('Skipping the workflow check: actionlint is not installed');

say('Rust tests');
run('cargo', ['test', '--locked']);

say('Building the script without SIMD, to compare it with');
await import('./build-scalar.js');

// Installed here, because test files run side by side and two installs would collide.
await findChromium();
for (const name of ['firefox', 'webkit']) findBrowser(name);

for (const [folder, concurrency] of [
  ['tests/browser', 2],
  ['tests/tools', 1],
  ['tests/package', 1],
]) {
  say(`The tests in ${folder}`);
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, [
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${concurrency}`,
    ...files.map((name) => `${folder}/${name}`),
  ]);
}
