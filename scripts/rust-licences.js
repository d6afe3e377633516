// The notices of the Rust code in the wasm. `npm run licences` collects them with cargo-about. They are committed,
// because that tool takes minutes to compile and every install from git would have to.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureCargoTool } from './setup.js';
import { root, run } from './shell.js';

export const RUST_LICENCES = join(root, 'pkg-template/generated/rust-licences.txt');
export const SEPARATOR = `\n${'='.repeat(80)}\n\n`;

const CARGO_ABOUT = '0.9.3';
const output = (...args) => run('cargo', args, { stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' });

/** The names and versions of other people's crates that are linked into the wasm. */
export function linkedCrates() {
  const flags = ['--target', 'wasm32-unknown-unknown', '--edges', 'normal,no-proc-macro', '--prefix', 'none'];
  const lines = output('tree', '--quiet', '--locked', ...flags).matchAll(/^(?!particlefire)(\S+) v(\S+)/gm);
  return [...new Set([...lines].map(([, name, version]) => `${name} ${version}`))].sort();
}

function collectNotices() {
  ensureCargoTool('cargo-about', 'cargo-about', CARGO_ABOUT, ['--locked', '--features', 'cli']);
  run('cargo', ['fetch', '--quiet', '--locked']);
  const { licenses } = JSON.parse(output('about', 'generate', '--frozen', '--format=json', '-c', 'scripts/about.toml'));
  const linked = linkedCrates();
  const notices = licenses.flatMap(({ text, used_by: users }) => {
    const crates = users.map(({ crate }) => crate).filter(({ name, version }) => linked.includes(`${name} ${version}`));
    const lines = crates.map(({ name, version, repository }) => `${name} ${version}, unchanged. Source: ${repository}`);
    return lines.length ? `${lines.join('\n')}\n\n${text.trim()}\n` : [];
  });
  // Cargo does not list the standard library. Its MIT licence has the usual words.
  const [permission] = /Permission is hereby granted[^]*/.exec(licenses.find(({ id }) => id === 'MIT').text.trim());
  const standardLibrary =
    'The Rust standard library and its allocator, dlmalloc. Source: https://github.com/rust-lang/rust\n\n' +
    `Copyright (c) The Rust Project Contributors\nCopyright (c) 2014 Alex Crichton\n\n${permission}\n`;
  return [...notices, standardLibrary].join(SEPARATOR).replaceAll('\r\n', '\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(RUST_LICENCES, collectNotices());
