// Makes wasm-pack's output small, and renames the imports and exports in its JavaScript glue to match.

import binaryen from 'binaryen';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';
import { trimGlue } from './trim-glue.js';

const FEATURES = [
  'SIMD128',
  'BulkMemory',
  'BulkMemoryOpt',
  'ReferenceTypes',
  'NontrappingFPToInt',
  'SignExt',
  'Multivalue',
  'MutableGlobals',
];

/**
 * Our panic handler traps without a message, but the precompiled standard library still prepares one.
 * Trapping on entry to these functions does the same thing, and frees all the formatting code.
 */
const ONLY_REACHED_BY_PANIC =
  /::panicking::|_fail(ed)?\b|::fmt::|::cell::panic_|handle_alloc_error|raw_vec::(handle_error|capacity_overflow)|__rdl_alloc_error/;

/** js-sys registers these although we pass it no closures and no futures. */
const UNUSED = /::convert::closures::|::jspi::/;

// Chosen by the packed size. Unlimited inlining makes fewer bytes, but ones that pack worse.
const REBUILD_AND_SHRINK = ['--flatten', '--rereloop', '-Oz'];
const OPTIMISE = [
  '--one-caller-inline-max-function-size=100',
  '--low-memory-unused',
  '--zero-filled-memory',
  ...REBUILD_AND_SHRINK,
  '--gufa',
  ...REBUILD_AND_SHRINK,
  '-Oz',
  '--reorder-functions-by-name',
];

function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && (ONLY_REACHED_BY_PANIC.test(name) || UNUSED.test(name)))
      binaryen.Function.setBody(func, module.unreachable());
  }
}

/**
 * Once panics trap at once, nothing reads their source locations: a path, and records of its address, its
 * length, a line and a column. Zeros take no room, and hold no path of the machine that built them.
 */
function blankLocations(wasm, module) {
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = wasm.indexOf(Buffer.from(data));
  const memory = wasm.subarray(start, start + data.byteLength);
  const spans = [];
  for (let at = 0; at + 16 <= memory.length; at += 4) {
    const path = memory.readUInt32LE(at) - offset;
    const end = path + memory.readUInt32LE(at + 4);
    if (path >= 0 && end < memory.length && /^[ -~]+\.rs\0$/.test(memory.toString('latin1', path, end + 1))) {
      spans.push([at, at + 16], [path, end]);
    }
  }
  for (const span of spans) memory.fill(0, ...span);
}

/** Returns the wasm, and the glue's source. */
export function shrinkWasm(folder, keepsPanicMessages) {
  const [built, trimmed, shrunk] = ['particlefire_bg', 'trimmed', 'shrunk'].map((name) => join(folder, `${name}.wasm`));
  const wasm = readFileSync(built);
  if (!keepsPanicMessages) blankLocations(wasm, binaryen.readBinary(wasm));
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  let glue = trimGlue(readFileSync(join(folder, 'particlefire.js'), 'utf8'));
  if (!keepsPanicMessages) trapAtOnce(module);
  for (let index = module.getNumExports(); index--;) {
    const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (!glue.includes(`wasm.${name}`)) module.removeExport(name);
  }
  binaryen.setDebugInfo(true);
  writeFileSync(trimmed, module.emitBinary());

  const wasmOpt = join(root, 'node_modules/binaryen/bin/wasm-opt');
  const strip = [
    keepsPanicMessages ? '--debuginfo' : '--strip-debug',
    '--strip-producers',
    '--strip-target-features',
    '--minify-imports-and-exports-and-modules',
  ];
  const report = run(process.execPath, [wasmOpt, trimmed, ...OPTIMISE, ...strip, '-o', shrunk], {
    stdio: 'pipe',
    encoding: 'utf8',
  });
  const { imports, exports } = JSON.parse(report);
  for (const [, name, short] of imports) glue = glue.replace(`${name}:`, `${short}:`);
  for (const [name, short] of exports) glue = glue.replace(new RegExp(`wasm\\.${name}\\b`, 'g'), () => `wasm.${short}`);
  return { wasm: readFileSync(shrunk), glue: glue.replace('"./particlefire_bg.js":', 'a:') };
}
