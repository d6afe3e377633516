// Writes build/scalar/particlefire.min.js: the script with the scalar form of every kernel, for tests.

import { bundleScript } from './bundle.js';
import { setUpBuild } from './setup.js';
import { compileCrate, compileDecoder } from './wasm.js';

setUpBuild();
await bundleScript(
  compileCrate('build/scalar', { usesSimd: false }),
  compileDecoder(),
  'build/scalar/particlefire.min.js',
);
