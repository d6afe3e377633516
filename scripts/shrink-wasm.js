// Makes wasm-pack's output small, and renames the imports and exports in its JavaScript glue to match.

import binaryen from 'binaryen';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';

const FEATURES = ['SIMD128', 'BulkMemory', 'BulkMemoryOpt', 'ReferenceTypes', 'NontrappingFPToInt', 'SignExt', 'Multivalue', 'MutableGlobals'];

/**
 * Our panic handler traps without a message, but the precompiled standard library still prepares one.
 * Trapping on entry to these functions does the same thing, and frees all the formatting code.
 */
const ONLY_REACHED_BY_PANIC = /::panicking::|_fail(ed)?$|::fmt::|::cell::panic_|handle_alloc_error|raw_vec::(handle_error|capacity_overflow)|__rdl_alloc_error/;

// Inlining every function that has one caller makes fewer bytes, but ones that gzip packs worse.
const OPTIMISE = (process.env.OPT ?? '--one-caller-inline-max-function-size=40 --low-memory-unused --zero-filled-memory --flatten --rereloop -Oz -Oz --reorder-functions-by-name').split(' ');

function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(func);
    if (body && ONLY_REACHED_BY_PANIC.test(name)) binaryen.Function.setBody(func, module.unreachable());
  }
}

/** Returns the wasm, and the glue's source. */
export function shrinkWasm(folder, keepsPanicMessages) {
  const [built, trimmed, shrunk] = ['particlefire_bg', 'trimmed', 'shrunk'].map((name) => join(folder, `${name}.wasm`));
  const module = binaryen.readBinary(readFileSync(built));
  module.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
  let glue = readFileSync(join(folder, 'particlefire.js'), 'utf8');
  if (!keepsPanicMessages) trapAtOnce(module);
  for (let index = module.getNumExports(); index--; ) {
    const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
    if (!glue.includes(`wasm.${name}`)) module.removeExport(name);
  }
  binaryen.setDebugInfo(true);
  writeFileSync(trimmed, module.emitBinary());

  const wasmOpt = join(root, 'node_modules/binaryen/bin/wasm-opt');
  const strip = [process.env.NAMES || keepsPanicMessages ? '--debuginfo' : '--strip-debug', '--strip-producers', '--strip-target-features', '--minify-imports-and-exports-and-modules'];
  const report = run(process.execPath, [wasmOpt, trimmed, ...OPTIMISE, ...strip, '-o', shrunk], { stdio: 'pipe', encoding: 'utf8' });
  const { imports, exports } = JSON.parse(report);
  for (const [, name, short] of imports) glue = glue.replace(`${name}:`, `${short}:`);
  for (const [name, short] of exports) glue = glue.replace(new RegExp(`wasm\\.${name}\\b`, 'g'), () => `wasm.${short}`);
  return { wasm: readFileSync(shrunk), glue: glue.replace('"./particlefire_bg.js":', 'a:') };
}
