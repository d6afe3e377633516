// Runs one tier of the tests: `node scripts/test.js [main | engines | release] [--no-build]`.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from './browsers.js';
import { setUpBuild } from './setup.js';
import { fail, root, run, runBeside, say } from './shell.js';
import { runTestFiles } from './test-files.js';

function testsIn(...folders) {
  const namesIn = (folder) => readdirSync(join(root, 'tests', folder), { recursive: true });
  const paths = folders.flatMap((folder) => namesIn(folder).map((name) => join('tests', folder, name)));
  return paths.filter((path) => path.endsWith('.test.js'));
}

const runsInEachEngine = (path) => readFileSync(join(root, path), 'utf8').includes('inEachEngine(');
/** In the names of the Rust tests that take up to a million steps. */
const SOAKS = '_soak';
const cargoTest = (...args) => runBeside('cargo', ['test', '--locked', '--quiet', '--', ...args]);
const node = (...args) => runBeside(process.execPath, args);

/** Each gets the promise of the build, and gives whether its tests have passed. */
const TIERS = {
  async main(built) {
    const rust = cargoTest('--skip', SOAKS);
    await Promise.all([built, node('scripts/install-tools.js')]);
    await Promise.all([rust, node('scripts/lint.js')]);
    return runTestFiles(testsIn('browser', 'files', 'tools', 'unit'));
  },

  async engines(built) {
    await Promise.all([built, node('scripts/install-browsers.js')]);
    await node('scripts/build-scalar.js');
    process.env.ENGINES = 'firefox,webkit';
    return runTestFiles([...testsIn('engines'), ...testsIn('browser', 'files').filter(runsInEachEngine)]);
  },

  async release(built) {
    await Promise.all([built, findChromium()]);
    process.env.RELEASE_FOLDER = join(root, 'build/release');
    run(process.execPath, ['scripts/release.js', '--no-build', '--out', process.env.RELEASE_FOLDER]);
    const [hasPassed] = await Promise.all([runTestFiles(testsIn('package', 'soak')), cargoTest(SOAKS)]);
    return hasPassed;
  },
};

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } });
const [tier = 'main'] = positionals;
if (!Object.hasOwn(TIERS, tier)) fail(`there is no tier "${tier}". Choose from ${Object.keys(TIERS).join(', ')}.`);
setUpBuild();
const hasPassed = await TIERS[tier](values['no-build'] || node('scripts/build.js'));
say(`The ${tier} tier has ${hasPassed ? 'passed' : 'failed'}, in ${Math.round(process.uptime())} s`);
process.exitCode = hasPassed ? 0 : 1;
