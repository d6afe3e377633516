// Writes build/scalar/particlefire.min.js: the script with the scalar form of every kernel, for tests.

import { bundleScript } from './bundle.js';
import { setUpBuild } from './setup.js';
import { compileCrate } from './wasm.js';

setUpBuild();
await bundleScript(compileCrate('build/scalar', { usesSimd: false }), 'build/scalar/particlefire.min.js');
