// Installs what the build and the tests need. It uses only Node's own modules, since it runs before `npm ci`.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { versionProblem } from './floors.js';
import { ask, fail, root, run, say } from './shell.js';

const TARGET = 'wasm32-unknown-unknown';
const WASM_PACK = '0.15.1';
const CONDA_RUST = '1.96.0';

const cache =
  process.env.PARTICLEFIRE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'particlefire');

function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

export function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function ensurePackages() {
  const installed = join(root, 'node_modules/.package-lock.json');
  const lock = join(root, 'package-lock.json');
  // Inside `npm install` itself, the packages are there already.
  if (process.env.npm_lifecycle_event === 'prepare') return;
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 5000) return;
  say('Installing the npm packages');
  run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}

/** Installs conda-forge packages into the cache, if micromamba is at hand. */
export function condaInstall(name, packages) {
  const prefix = join(cache, name);
  if (!existsSync(join(prefix, 'bin'))) {
    if (!which('micromamba')) return false;
    say(`Installing ${packages.join(' and ')} from conda-forge into ${prefix}`);
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  addToPath(join(prefix, 'bin'));
  return true;
}

function ensureTarget() {
  const hasTarget = () => existsSync(ask('rustc', ['--print', 'target-libdir', '--target', TARGET]) ?? '');
  if (hasTarget()) return;
  say(`Adding Rust's ${TARGET} target`);
  ask('rustup', ['target', 'add', TARGET], { stdio: ['ignore', 'pipe', 'inherit'] });
  if (hasTarget() || condaInstall(`rust-${CONDA_RUST}`, [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]))
    return;
  fail(`Rust's ${TARGET} target is missing, and rustup could not add it.`);
}

export function ensureCargoTool(crate, binary, version, flags) {
  const folder = join(cache, `${binary}-${version}`);
  addToPath(join(folder, 'bin'));
  if (ask(binary, ['--version'])?.includes(version)) return;
  say(`Compiling ${crate} ${version} into ${folder}. This takes a few minutes, once.`);
  // A debug build with no debug information compiles soonest, and is fast enough for a crate this small.
  run('cargo', ['install', crate, '--version', version, '--bin', binary, '--root', folder, '--debug', ...flags], {
    cwd: homedir(),
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: 'false', CARGO_INCREMENTAL: '0' },
  });
}

export function setUpBuild() {
  const problem = versionProblem({ node: process.versions.node, rustc: ask('rustc', ['--version']) });
  if (problem) fail(problem);
  ensureTarget();
  ensurePackages();
  // The command must be exactly the crate's version. Its own lock file does not resolve everywhere.
  const [, bindgen] = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(join(root, 'Cargo.lock'), 'utf8'));
  ensureCargoTool('wasm-bindgen-cli', 'wasm-bindgen', bindgen, []);
  ensureCargoTool('wasm-pack', 'wasm-pack', WASM_PACK, ['--locked']);
}

/** Installs Debian packages as root or in CI. Anyone else is given the command. Returns whether they are there. */
export function aptInstall(packages, isRoot = process.getuid?.() === 0) {
  if (!which('apt-get')) return false;
  if (!isRoot && !process.env.CI) {
    say(`To install what is missing, run: sudo apt-get install ${packages.join(' ')}`);
    return false;
  }
  const sudo = isRoot ? [] : ['sudo', '-n'];
  say(`Installing ${packages.join(', ')} with apt. This takes a few minutes, once.`);
  const apt = (...args) => {
    const [command, ...rest] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    run(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
  };
  try {
    apt('update');
    apt('install', '-y', ...packages);
    return true;
  } catch {
    return false;
  }
}
