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

/** What the tests cannot do without. */
const prepare = async (script) => (await node(script)) || fail(`${script} has failed.`);

/** Each gets the promise of the build, and gives its checks by name. They run side by side, so that no core is idle. */
const TIERS = {
  async main(built) {
    const rust = cargoTest('--skip', SOAKS);
    await Promise.all([built, prepare('scripts/install-tools.js')]);
    const files = testsIn('browser', 'files', 'tools', 'unit');
    return { 'Rust tests': rust, lints: node('scripts/lint.js'), 'Node tests': runTestFiles(files) };
  },

  async engines(built) {
    await Promise.all([built, prepare('scripts/install-browsers.js')]);
    process.env.ENGINES = 'firefox,webkit';
    const files = [...testsIn('engines'), ...testsIn('browser', 'files').filter(runsInEachEngine)];
    return { 'Node tests': runTestFiles(files) };
  },

  async release(built) {
    await Promise.all([built, findChromium()]);
    process.env.RELEASE_FOLDER = join(root, 'build/release');
    run(process.execPath, ['scripts/release.js', '--no-build', '--out', process.env.RELEASE_FOLDER]);
    return { 'Rust tests': cargoTest(SOAKS), 'Node tests': runTestFiles(testsIn('package', 'soak')) };
  },
};

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } });
const [tier = 'main'] = positionals;
if (!Object.hasOwn(TIERS, tier)) fail(`there is no tier "${tier}". Choose from ${Object.keys(TIERS).join(', ')}.`);
setUpBuild();
const checks = await TIERS[tier](values['no-build'] || prepare('scripts/build.js'));
const failed = [];
for (const [name, hasPassed] of Object.entries(checks)) if (!(await hasPassed)) failed.push(name);
const outcome = failed.length ? `failed its ${failed.join(' and its ')}` : 'passed';
say(`The ${tier} tier has ${outcome}, in ${Math.round(process.uptime())} s`);
process.exitCode = failed.length ? 1 : 0;
