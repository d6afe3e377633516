// Bundles pkg-template and the wasm into pkg: the classic script, the ES modules and their types.

import * as esbuild from 'esbuild';
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { llmsText } from './llms-text.js';
import { RUST_LICENCES, SEPARATOR } from './rust-licences.js';
import { root, run } from './shell.js';

const ENTRIES = ['index', 'element', 'react', 'actions', 'vue', 'svelte'];
/** As entries of their own, these are files that an app's bundler can leave out whole. */
const REACT_HALVES = ['adapters/react-fire', 'adapters/react-presence'];
const PUBLIC_TYPES = [
  ...ENTRIES,
  ...REACT_HALVES,
  'actions/calls/lazy-actions',
  'fire-canvas',
  'define-element',
  'errors',
  'options',
  'action-types',
];
const NOTICE = 'Includes fflate, MIT, (c) Arjun Barrett, and Rust crates: see licences.txt';
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * The options that supply the modules `particlefire:wasm`, `particlefire:glue` and `particlefire:features`. Base64
 * would hide the wasm's repeats from a server's gzip, so it is deflated first.
 */
function withWasm({ wasm, glue }, features = 'pkg-template/features/all.ts') {
  const contents = deflateRawSync(wasm, { level: 9 }).toString('base64');
  const plugin = {
    name: 'particlefire',
    setup(build) {
      build.onResolve({ filter: /^particlefire:glue$/ }, () => ({ path: glue }));
      build.onResolve({ filter: /^particlefire:features$/ }, () => ({ path: resolve(root, features) }));
      build.onResolve({ filter: /^particlefire:wasm$/ }, () => ({ path: 'deflated', namespace: 'wasm' }));
      build.onLoad({ filter: /^deflated$/, namespace: 'wasm' }, () => ({ contents, loader: 'text' }));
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

/** The classic script round a build of the crate. `features` is the path of a file like those in pkg-template/features. */
export function bundleScript(crate, outfile, features, entry = 'script') {
  return esbuild.build({
    ...withWasm(crate, features),
    entryPoints: [`pkg-template/${entry}.ts`],
    format: 'iife',
    // This is older than the wasm needs, so that browsers without SIMD can still parse the script and say so.
    target: 'es2020',
    minify: true,
    metafile: true,
    banner: { js: `/*! particlefire ${version}, MIT. ${NOTICE} */` },
    outfile,
  });
}

export async function bundlePackage(crate, appletCrate) {
  rmSync(join(root, 'pkg'), { recursive: true, force: true });
  run(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'pkg-template']);
  await bundleScript(crate, 'pkg/particlefire.min.js');
  await bundleScript(
    appletCrate,
    'pkg/particlefire.applet.min.js',
    'pkg-template/features/applets.ts',
    'applet-script',
  );
  const { metafile } = await esbuild.build({
    ...withWasm(crate),
    entryPoints: [...ENTRIES, ...REACT_HALVES].map((name) => `pkg-template/${name}.ts`),
    format: 'esm',
    target: 'es2021',
    splitting: true,
    chunkNames: '[name]-[hash]',
    metafile: true,
    external: ['react'],
    outdir: 'pkg',
  });
  for (const name of PUBLIC_TYPES) cpSync(join(root, `build/types/${name}.d.ts`), join(root, `pkg/${name}.d.ts`));
  for (const name of ['element.css', 'frameworks.d.ts'])
    cpSync(join(root, 'pkg-template', name), join(root, 'pkg', name));
  const notices = [licencesOf(Object.keys(metafile.inputs)), readFileSync(RUST_LICENCES, 'utf8')];
  writeFileSync(join(root, 'pkg/licences.txt'), notices.join(SEPARATOR));
  writeFileSync(join(root, 'pkg/llms.txt'), llmsText());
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
  return notices.join(SEPARATOR);
}

/** Classic scripts, so that the site also works from file://. */
export async function bundleSite() {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['playground/main', 'playground/encoders', 'examples/example', 'game/firefighter'].map(
      (name) => `www/${name}.ts`,
    ),
    entryNames: '[name]',
    bundle: true,
    minify: true,
    metafile: true,
    target: 'es2021',
    outdir: 'www/dist',
  });
  writeFileSync(join(root, 'www/dist/licences.txt'), licencesOf(Object.keys(metafile.inputs)));
}
