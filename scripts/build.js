// Writes pkg and www/dist. With --panic-messages the wasm keeps its function names, for stack traces and profiles.

import { setUpBuild } from './setup.js';
import { say } from './shell.js';
import { compileCrate } from './wasm.js';

setUpBuild();
say('Building pkg');
const keepsNames = process.argv.includes('--panic-messages');
const appletCrate = compileCrate('build/applet-wasm', { keepsNames, hasFeatures: false });
const crate = compileCrate('build/wasm', { keepsNames });

// This is imported only now, because its packages may just have been installed.
const { bundlePackage, bundleSite } = await import('./bundle.js');
await bundlePackage(crate, appletCrate);
await bundleSite();
