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
  /::panicking::|wasm_bindgen::throw_str|_fail(ed)?\b|::fmt::|::cell::panic_|handle_alloc_error|raw_vec::(handle_error|capacity_overflow)|__rdl_alloc_error/;

const PANIC_MESSAGES = new RegExp(
  [
    'capacity overflow',
    'Tried to shrink to a larger capacity',
    '(slice index starts at|range (start|end) index| but ends at| out of range for slice of length) ',
    'index out of bounds: the len is | but the index is ',
    'attempt to (divide by|calculate the remainder with a divisor of) zero',
    'closure invoked recursively or after being dropped',
    'null pointer passed to rust',
    'attempted to take ownership of Rust value while it was borrowed',
    'recursive use of an object detected which would lead to unsafe aliasing in rust',
  ].join('|'),
  'g',
);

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
 * Once panics trap at once, nothing reads their messages or their locations: a path, and records of its address, its
 * length, a line and a column. Zeros take no room, and hold no path of the machine that built them.
 */
function blankPanicData(wasm, module) {
  if (!module.getNumDataSegments()) return;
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
  for (const { index, 0: message } of memory.toString('latin1').matchAll(PANIC_MESSAGES)) {
    spans.push([index, index + message.length]);
  }
  for (const span of spans) memory.fill(0, ...span);
}

/** Returns the small wasm, and the new names of its imports and exports. It is also written to build/. */
function shrink(path, name, { isExportUsed, keepsPanicMessages }) {
  const wasm = readFileSync(join(root, path));
  if (!keepsPanicMessages) blankPanicData(wasm, binaryen.readBinary(wasm));
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES.reduce((all, feature) => all | binaryen.Features[feature], 0));
  if (!keepsPanicMessages) trapAtOnce(module);
  for (let index = module.getNumExports(); index--;) {
    const exported = binaryen.getExportInfo(module.getExportByIndex(index)).name;
    if (!isExportUsed(exported)) module.removeExport(exported);
  }
  const [named, small] = [`${name}.named.wasm`, `${name}.wasm`].map((file) => join(root, 'build', file));
  binaryen.setDebugInfo(true);
  writeFileSync(named, module.emitBinary());

  const strip = [keepsPanicMessages ? '--debuginfo' : '--strip-debug', '--strip-producers', '--strip-target-features'];
  const args = [named, ...OPTIMISE, ...strip, '--minify-imports-and-exports-and-modules', '-o', small];
  const names = JSON.parse(run(process.execPath, ['node_modules/binaryen/bin/wasm-opt', ...args], { stdio: 'pipe' }));
  return { wasm: readFileSync(small), ...names };
}

/** Returns the crate's wasm, and the source of its glue. */
export function shrinkCore(keepsPanicMessages) {
  let glue = trimGlue(readFileSync(join(root, 'build/wasm/particlefire.js'), 'utf8'));
  const isExportUsed = (name) => glue.includes(`wasm.${name}`);
  const { wasm, imports, exports } = shrink('build/wasm/particlefire_bg.wasm', 'core', {
    isExportUsed,
    keepsPanicMessages,
  });
  for (const [, name, short] of imports) glue = glue.replace(`${name}:`, () => `${short}:`);
  for (const [name, short] of exports) glue = glue.replace(new RegExp(`wasm\\.${name}\\b`, 'g'), () => `wasm.${short}`);
  return { wasm, glue: glue.replace('"./particlefire_bg.js":', 'a:') };
}

export function shrinkDecoder() {
  const path = 'target/wasm32-unknown-unknown/release/particlefire_unpack.wasm';
  return shrink(path, 'decoder', { isExportUsed: (name) => name === 'memory' || name === 'unpack' }).wasm;
}
