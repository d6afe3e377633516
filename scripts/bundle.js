// Bundles pkg-template and the wasm into pkg: the classic script, the ES modules and their types.

import * as esbuild from 'esbuild';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { pack } from './embed.js';
import { root, run } from './shell.js';
import { shrinkCore, shrinkDecoder } from './shrink-wasm.js';

const pkg = join(root, 'pkg');
const PUBLIC_TYPES = ['index', 'element', 'react', 'fire-canvas', 'define-element', 'options'];
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** `packed` is an expression for the packed wasm. */
function wasmPlugin({ wasm, glue, decoder }, packed) {
  const contents = `export const packed = ${packed}, decoder = [${decoder.join()}], unpackedLength = ${wasm.length};`;
  return {
    name: 'wasm',
    setup(build) {
      build.onResolve({ filter: /^particlefire:wasm$/ }, ({ path }) => ({ path, namespace: 'wasm' }));
      build.onLoad({ filter: /./, namespace: 'wasm' }, () => ({ contents }));
      build.onLoad({ filter: /wasm.particlefire\.js$/ }, () => ({ contents: glue }));
    },
  };
}

/** Names that the script must keep: every word of the browser's types, ours, and the applet interface. */
function publicNames() {
  const libraries = readdirSync(join(root, 'node_modules/typescript/lib')).filter((name) =>
    /^lib\.(dom|es)/.test(name),
  );
  const sources = [
    ...libraries.map((name) => `node_modules/typescript/lib/${name}`),
    ...PUBLIC_TYPES.map((name) => `build/types/${name}.d.ts`),
    'pkg-template/legacy/tags.ts',
    'pkg-template/legacy/scripting.ts',
  ];
  return sources.flatMap((path) =>
    readFileSync(join(root, path), 'utf8')
      .replace(/\/\*[^]*?\*\//g, '')
      .match(/\w+/g),
  );
}

async function bundleScript(shared, core, packed) {
  const { outputFiles } = await esbuild.build({
    ...shared,
    plugins: [wasmPlugin(core, 'PACKED')],
    entryPoints: ['pkg-template/script.ts'],
    format: 'iife',
    // Older than the wasm needs, so that browsers without SIMD can still parse the script and say so.
    target: 'es2020',
    minify: true,
    write: false,
  });
  const { code } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, unsafe_methods: true },
    // Names of one and two letters are the wasm's imports and exports.
    mangle: { properties: { regex: /.../, reserved: [...new Set(publicNames())] } },
    format: { ascii_only: true },
  });
  // With the wasm first, gzip gives it and the code a Huffman table each.
  const script = `/*! particlefire ${version}, MIT */\n(()=>{"use strict";const PACKED=${packed};${code.replace('"use strict";', '')}})();\n`;
  writeFileSync(join(pkg, 'particlefire.min.js'), script);
}

export async function bundle(keepsPanicMessages) {
  const core = { ...shrinkCore(keepsPanicMessages), decoder: shrinkDecoder() };
  const packed = JSON.stringify(pack(core.wasm));
  const shared = {
    absWorkingDir: root,
    bundle: true,
    logOverride: { 'empty-import-meta': 'silent' },
  };
  rmSync(pkg, { recursive: true, force: true });
  mkdirSync(pkg);
  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'pkg-template']);
  await bundleScript(shared, core, packed);
  await esbuild.build({
    ...shared,
    entryPoints: ['index', 'element', 'react'].map((name) => `pkg-template/${name}.ts`),
    plugins: [wasmPlugin(core, packed)],
    format: 'esm',
    target: 'es2021',
    splitting: true,
    chunkNames: 'shared-[hash]',
    external: ['react'],
    outdir: pkg,
  });
  // esbuild drops directives when it bundles. React's server components need this one.
  writeFileSync(join(pkg, 'react.js'), `'use client';\n${readFileSync(join(pkg, 'react.js'), 'utf8')}`);

  for (const name of PUBLIC_TYPES) {
    writeFileSync(join(pkg, `${name}.d.ts`), readFileSync(join(root, `build/types/${name}.d.ts`)));
  }
}

/** Classic scripts, so that the site also works from file://. */
export async function bundleSite() {
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['www/playground/main.ts', 'www/playground/encoders.ts', 'www/examples/firefighter.ts'],
    entryNames: '[name]',
    bundle: true,
    minify: true,
    target: 'es2021',
    outdir: 'www/dist',
  });
}
