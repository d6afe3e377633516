// Compiles the crate, with Cargo, wasm-pack and wasm-opt as they come.

import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ask, root, run } from './shell.js';

const TARGET = 'wasm32-unknown-unknown';

/** A panic prints the path of its source file, which must not be one of the machine that built it. */
function remappedPaths() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  run('cargo', ['fetch', '--quiet', '--locked', '--target', TARGET]);
  // Cargo gives the workspace's own files as relative paths.
  return [
    [ask('rustc', ['--print', 'sysroot']), 'rust'],
    ...(existsSync(registry) ? readdirSync(registry) : []).map((index) => [join(registry, index), 'crates']),
  ].map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
}

/** Cargo adds these flags to those of .cargo/config.toml. */
function cargoArguments(flags) {
  return ['--locked', '--config', `target.${TARGET}.rustflags=${JSON.stringify([...remappedPaths(), ...flags])}`];
}

/** RUSTFLAGS would replace the configured flags, and with them SIMD. */
const environment = () => ({ ...process.env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined });

function optimise(input, output, keepsNames) {
  const names = keepsNames ? '--debuginfo' : '--strip-debug';
  run(process.execPath, ['node_modules/binaryen/bin/wasm-opt', input, '-Oz', names, '-o', output]);
  return readFileSync(join(root, output));
}

/** Writes the crate's wasm and its glue into a folder. Returns the wasm, and the path of the glue. */
export function compileCrate(folder, { keepsNames = false, usesSimd = true, hasFeatures = true } = {}) {
  const wasmPack = ['--log-level', 'error', 'build', '--release', '--mode', 'no-install', '--target', 'web'];
  const output = ['--out-dir', join(root, folder), '--out-name', 'particlefire', '--no-pack'];
  const cargo = usesSimd
    ? cargoArguments([])
    : [...cargoArguments(['-Ctarget-feature=-simd128']), '--target-dir', join(root, 'target/scalar')];
  run('wasm-pack', [...wasmPack, ...output, '--', ...cargo, ...(hasFeatures ? [] : ['--no-default-features'])], {
    env: environment(),
  });
  return {
    wasm: optimise(`${folder}/particlefire_bg.wasm`, `${folder}/optimised.wasm`, keepsNames),
    glue: join(root, folder, 'particlefire.js'),
  };
}
