// Writes pkg. With --panic-messages, a Rust panic prints its message and place, at some cost in size.

import { homedir } from 'node:os';
import { join } from 'node:path';
import { setUpBuild } from './setup.js';
import { root, run, say } from './shell.js';

const keepsPanicMessages = process.argv.includes('--panic-messages');

setUpBuild();
say('Building pkg');
const wasmPack = ['--log-level', 'error', 'build', '--release', '--mode', 'no-install', '--target', 'web', '--out-dir', 'build/wasm', '--no-pack'];
// Panic locations would otherwise put this machine's home folder into the script.
const remap = `target.wasm32-unknown-unknown.rustflags=${JSON.stringify([`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=`])}`;
const cargo = ['--locked', '--config', remap, ...(keepsPanicMessages ? ['--features', 'panic-messages'] : [])];
// RUSTFLAGS would replace the flags in .cargo/config.toml, and with them SIMD.
run('wasm-pack', [...wasmPack, root, '--', ...cargo], { env: { ...process.env, RUSTFLAGS: undefined } });

// Imported only now, because its packages may just have been installed.
const { bundle } = await import('./bundle.js');
await bundle(keepsPanicMessages);
