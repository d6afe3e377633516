import * as esbuild from 'esbuild';
import { basename } from 'node:path';
import { root } from '../../../scripts/shell.js';

let appCount = 0;

/** Bundles an app for production with code splitting, and returns the markup that loads it. */
export async function addApp(server, contents) {
  const outdir = `/app-${appCount++}`;
  const { outputFiles } = await esbuild.build({
    stdin: { contents, loader: 'jsx', resolveDir: root },
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    outdir,
    write: false,
    // esbuild remarks on its own chunks in pkg, which it does not do once they are in node_modules.
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  for (const { path, text } of outputFiles) {
    server.add(text, { path: `${outdir}/${basename(path)}`, headers: { 'content-type': 'text/javascript' } });
  }
  return `<div id="root"></div><script type="module" src="${outdir}/stdin.js"></script>`;
}
