// Writes pkg and www/dist. With --panic-messages, a Rust panic prints its message and place, at some cost in size.

import { join } from 'node:path';
import { setUpBuild } from './setup.js';
import { root, run, say } from './shell.js';

const keepsPanicMessages = process.argv.includes('--panic-messages');

setUpBuild();
say('Building pkg');
const wasmPack = [
  '--log-level',
  'error',
  'build',
  '--release',
  '--mode',
  'no-install',
  '--target',
  'web',
  '--out-dir',
  '../build/wasm',
  '--out-name',
  'particlefire',
  '--no-pack',
];
const cargo = ['--locked', ...(keepsPanicMessages ? ['--features', 'panic-messages'] : [])];
// RUSTFLAGS would replace the flags in .cargo/config.toml, and with them SIMD.
const env = { ...process.env, RUSTFLAGS: undefined };
run('wasm-pack', [...wasmPack, join(root, 'cdylib'), '--', ...cargo], {
  env,
});

const unpack = ['--package', 'particlefire-unpack', '--target', 'wasm32-unknown-unknown', '--target-dir', 'target'];
run('cargo', ['build', '--quiet', '--release', '--locked', ...unpack], { env });

// Imported only now, because its packages may just have been installed.
const { bundle, bundleSite } = await import('./bundle.js');
await bundle(keepsPanicMessages);
await bundleSite();
