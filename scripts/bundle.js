// Bundles pkg-template and the wasm into pkg: the classic script, the ES modules and their types.

import * as esbuild from 'esbuild';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { embed } from './embed.js';
import { root, run } from './shell.js';
import { shrinkWasm } from './shrink-wasm.js';

const pkg = join(root, 'pkg');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

function wasmPlugin({ wasm, glue }) {
  // The asynchronous loader is never used, and bundlers would go looking for the file that it names.
  const synchronousGlue = glue.replace(', __wbg_init as default', '');
  return {
    name: 'wasm',
    setup(build) {
      build.onResolve({ filter: /^particlefire:wasm$/ }, ({ path }) => ({ path, namespace: 'wasm' }));
      build.onLoad({ filter: /./, namespace: 'wasm' }, () => ({ contents: embed(wasm) }));
      build.onLoad({ filter: /wasm.particlefire\.js$/ }, () => ({ contents: synchronousGlue }));
    },
  };
}

async function bundleScript(shared) {
  const { outputFiles } = await esbuild.build({
    ...shared,
    entryPoints: ['pkg-template/script.ts'],
    format: 'iife',
    // Browsers too old to run the wasm must still parse the script, to say so.
    target: 'es2018',
    minify: true,
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2018,
    compress: { passes: 3 },
    format: { ascii_only: true, preamble: `/*! particlefire ${version}, MIT */` },
  });
  writeFileSync(join(pkg, 'particlefire.min.js'), code);
}

export async function bundle(keepsPanicMessages) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    logOverride: { 'empty-import-meta': 'silent' },
    plugins: [wasmPlugin(shrinkWasm(join(root, 'build/wasm'), keepsPanicMessages))],
  };
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);
  await bundleScript(shared);
  await esbuild.build({
    ...shared,
    entryPoints: ['index', 'element', 'react'].map((name) => `pkg-template/${name}.ts`),
    format: 'esm',
    target: 'es2021',
    splitting: true,
    chunkNames: 'shared-[hash]',
    external: ['react'],
    outdir: pkg,
  });
  // esbuild drops directives when it bundles. React's server components need this one.
  writeFileSync(join(pkg, 'react.js'), `'use client';\n${readFileSync(join(pkg, 'react.js'), 'utf8')}`);

  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'pkg-template']);
  for (const name of ['index', 'element', 'react', 'fire-canvas', 'define-element', 'options']) {
    writeFileSync(join(pkg, `${name}.d.ts`), readFileSync(join(root, `build/types/${name}.d.ts`)));
  }
}
