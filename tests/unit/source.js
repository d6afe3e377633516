import * as esbuild from 'esbuild';
import { root } from '../../scripts/shell.js';

/** Imports a file of pkg-template that needs no browser and no wasm. */
export async function importSource(path) {
  const entryPoints = [`${root}/pkg-template/${path}.ts`];
  const { outputFiles } = await esbuild.build({ entryPoints, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
