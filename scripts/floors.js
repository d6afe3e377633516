// The oldest Rust and Node that can build the project. They are checked first, since a tool that needs a newer one
// would say so only after minutes of compiling.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const [, RUST_FLOOR] = /^rust-version = "(.+)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8'));
/** What ESLint and Vite ask for. */
export const NODE_FLOORS = '20.19, 22.13, 24 or later';

const isAtLeast = (version, floor) => version.localeCompare(floor, 'en', { numeric: true }) >= 0;

/** Why these versions will not do, if they will not. `rustc` is what `rustc --version` prints. */
export function versionProblem({ node, rustc }) {
  const floor = { 20: '20.19', 22: '22.13' }[parseInt(node)] ?? '24';
  if (!isAtLeast(node, floor)) return `building from source needs Node ${NODE_FLOORS}; this is ${node}.`;
  if (!rustc) return 'building from source needs Rust. Get it from https://rustup.rs, or use a release archive.';
  const [version] = /\d[\d.]*/.exec(rustc);
  if (isAtLeast(version, RUST_FLOOR)) return undefined;
  return `building from source needs Rust ${RUST_FLOOR} or later; this is ${version}. Run \`rustup update\`.`;
}
