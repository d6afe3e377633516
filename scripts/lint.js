// Formatting, lints, types and generated files. It needs a build, for the types of the wasm.

import { condaInstall, setUpBuild, which } from './setup.js';
import { ask, fail, run, say } from './shell.js';

const WASM = ['--target', 'wasm32-unknown-unknown'];

setUpBuild();
say('Formatting, lints and types');
if (!ask('cargo', ['clippy', '--version']) || !ask('cargo', ['fmt', '--version']))
  run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
run('cargo', ['fmt', '--all', '--check']);
run('cargo', ['fmt', '--manifest-path', 'tests/fuzz/Cargo.toml', '--check']);
for (const target of [['--all-targets'], WASM, [...WASM, '--no-default-features']]) {
  run('cargo', ['clippy', '--quiet', '--locked', ...target, '--', '-D', 'warnings']);
}
run('npx', ['prettier', '--check', '--log-level', 'warn', '.']);
run('npx', ['eslint', '--max-warnings', '0', '.']);
run('npx', ['depcruise', 'pkg-template', 'www']);
for (const project of ['.', 'pkg-template/command']) run('npx', ['tsc', '--project', project]);
run(process.execPath, ['scripts/generate.js', '--check']);
if (which('actionlint') || condaInstall('actionlint', ['actionlint'])) run('actionlint', []);
else if (process.env.CI) fail('CI needs actionlint, or micromamba to install it with.');
else say('Skipping the workflow check: actionlint is not installed');
