// Measures what a visitor downloads. `npm run sizes` records that in tests/sizes.json and in the manual's table.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { root } from './shell.js';

export const RECORD = join(root, 'tests/sizes.json');
export const MANUAL = join(root, 'docs/performance.md');

const SCRIPTS = ['particlefire.min.js', 'particlefire.applet.min.js'];
/** What an app may import from each lazy entry. Each list is measured in an app of its own. */
const IMPORTS = {
  actions: ['burst', 'burn', 'createBurn', 'transition', 'burn, reveal, burst, trail, createBurn, transition'],
  react: ['Fire', 'BurnPresence', 'useBurn'],
  vue: ['burnTransition'],
  svelte: ['burn'],
};
const APP = join(root, 'app.js');

const gzipSize = (code) => gzipSync(code).length;
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(bytes < 10_000 ? 1 : 0)} kB`;

/** The gzip sizes of a production app that uses these exports: its first bundle, and what it loads later. */
async function bundleApp(entry, names) {
  const code = `export { ${names} } from './pkg/${entry}.js'`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    root,
    plugins: [{ name: 'app', resolveId: (id) => (id === APP ? id : null), load: (id) => (id === APP ? code : null) }],
    build: {
      write: false,
      rollupOptions: { input: APP, external: ['react'], preserveEntrySignatures: 'allow-extension' },
    },
  });
  const main = output.find((chunk) => chunk.isEntry);
  const isFirst = (chunk) => chunk === main || main.imports.includes(chunk.fileName);
  const total = (chunks) => chunks.reduce((sum, chunk) => sum + gzipSize(chunk.code), 0);
  return { first: total(output.filter(isFirst)), later: total(output.filter((chunk) => !isFirst(chunk))) };
}

/** In bytes, by the name of the row in the manual. */
export async function measureSizes() {
  const sizes = {};
  for (const name of SCRIPTS) sizes[name] = gzipSize(readFileSync(join(root, 'pkg', name)));
  let engine = 0;
  for (const [entry, lists] of Object.entries(IMPORTS)) {
    for (const names of lists) {
      const { first, later } = await bundleApp(entry, names);
      sizes[`particlefire/${entry}, ${names.includes(',') ? 'all of it' : `\`${names}\``}, in the first bundle`] =
        first;
      engine = Math.max(engine, later);
    }
  }
  return { ...sizes, 'The engine that those load later': engine };
}

export function withSizeTable(manual, sizes) {
  const rows = Object.entries(sizes).map(
    ([name, bytes]) => `| ${name.replace(/^particlefire[^,]*/, '`$&`')} | ${kilobytes(bytes)} |\n`,
  );
  return manual.replace(/(\| What \| gzip \|\r?\n.*\r?\n)(\|.*\r?\n)*/, (_, head) => head + rows.join(''));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const sizes = await measureSizes();
  writeFileSync(RECORD, JSON.stringify(sizes, null, 2) + '\n');
  writeFileSync(MANUAL, withSizeTable(readFileSync(MANUAL, 'utf8'), sizes));
  console.table(sizes);
}
