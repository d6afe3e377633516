// Bundles pkg-template and the wasm into pkg: the classic script, the ES modules and their types.

import { minify } from '@swc/core';
import * as esbuild from 'esbuild';
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pack } from './embed.js';
import { root, run } from './shell.js';

const PUBLIC_TYPES = ['index', 'element', 'react', 'fire-canvas', 'define-element', 'errors', 'options'];
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The options that supply the modules `particlefire:wasm` and `particlefire:glue`. */
function withWasm({ wasm, glue }, decoder) {
  const contents = JSON.stringify({
    decoder: decoder.toString('base64'),
    packed: pack(wasm),
    unpackedLength: wasm.length,
  });
  const plugin = {
    name: 'wasm',
    setup(build) {
      build.onResolve({ filter: /^particlefire:glue$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^particlefire:wasm$/ }, () => ({ path: 'packed', namespace: 'wasm' }));
      build.onLoad({ filter: /^packed$/, namespace: 'wasm' }, () => ({ contents, loader: 'json' }));
    },
  };
  return {
    absWorkingDir: root,
    bundle: true,
    sourcemap: true,
    plugins: [plugin],
    inject: ['pkg-template/wasm/text-codecs.ts'],
  };
}

/** SWC's output gzips smaller than that of esbuild's own minifier. */
async function buildScript(options, outfile) {
  const {
    outputFiles: [map, script],
  } = await esbuild.build({
    ...options,
    entryPoints: ['pkg-template/script.ts'],
    format: 'iife',
    // This is older than the wasm needs, so that browsers without SIMD can still parse the script and say so.
    target: 'es2020',
    write: false,
    outfile,
  });
  const minified = await minify(script.text, {
    ecma: 2020,
    compress: { passes: 3 },
    mangle: true,
    format: { asciiOnly: true, preamble: `/*! particlefire ${version}, MIT */` },
    sourceMap: { content: map.text },
  });
  mkdirSync(dirname(script.path), { recursive: true });
  writeFileSync(script.path, `${minified.code}\n//# sourceMappingURL=${basename(map.path)}\n`);
  writeFileSync(map.path, minified.map);
}

export async function bundlePackage(crate, decoder) {
  const options = withWasm(crate, decoder);
  rmSync(join(root, 'pkg'), { recursive: true, force: true });
  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'pkg-template']);
  await buildScript(options, 'pkg/particlefire.min.js');
  await esbuild.build({
    ...options,
    entryPoints: ['index', 'element', 'react'].map((name) => `pkg-template/${name}.ts`),
    format: 'esm',
    target: 'es2021',
    splitting: true,
    chunkNames: 'shared-[hash]',
    external: ['react'],
    outdir: 'pkg',
  });
  for (const name of PUBLIC_TYPES) copyFileSync(join(root, `build/types/${name}.d.ts`), join(root, `pkg/${name}.d.ts`));
  for (const name of ['element.css', 'frameworks.d.ts'])
    copyFileSync(join(root, 'pkg-template', name), join(root, 'pkg', name));
}

/** The classic script round another build of the crate. */
export function bundleScript(crate, decoder, outfile) {
  return buildScript(withWasm(crate, decoder), outfile);
}

/** The notices of the packages that these files came from. */
function licencesOf(paths) {
  const folders = new Set(paths.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), 'utf8');
    const { name, version, repository } = JSON.parse(read('package.json'));
    const licence = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}, unchanged. Source: ${repository.url ?? repository}\n\n${read(licence)}`;
  });
  return notices.join(`\n${'='.repeat(80)}\n\n`);
}

/** Classic scripts, so that the site also works from file://. */
export async function bundleSite() {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [
      'playground/main',
      'playground/encoders',
      'examples/example',
      'examples/firefighter',
      'examples/firefighter-source',
    ].map((name) => `www/${name}.ts`),
    entryNames: '[name]',
    bundle: true,
    minify: true,
    metafile: true,
    target: 'es2021',
    outdir: 'www/dist',
  });
  writeFileSync(join(root, 'www/dist/licences.txt'), licencesOf(Object.keys(metafile.inputs)));
}
