// particlefire.min.js: the global class, the element, PARTICLEFIRE_CFG and old applets.

// With the packed wasm ahead of all the code, gzip gives each a Huffman table of its own.
import 'particlefire:wasm';
import { defineElement } from './define-element.js';
import { FireCanvas, findCanvas } from './fire-canvas.js';
import { canvasHost } from './hosts/host.js';
import { watchApplets } from './legacy/watcher.js';
import { lightMarkup } from './markup.js';
import { warnOfFailure } from './warnings.js';

// `let` and `const` globals are not properties of `window`, so the name is used bare.
declare const PARTICLEFIRE_CFG: unknown;

const LOADED = Symbol.for('particlefire.script');

function lightConfigured(): boolean {
  if (typeof PARTICLEFIRE_CFG === 'undefined' || !PARTICLEFIRE_CFG) return false;
  warnOfFailure(() => {
    const { canvas = 'game', ...options } = PARTICLEFIRE_CFG as { canvas?: HTMLCanvasElement | string };
    lightMarkup(canvasHost(findCanvas(canvas)), options);
  });
  return true;
}

if (!(LOADED in window)) {
  Object.assign(window, { FireCanvas, [LOADED]: true });
  defineElement();
  watchApplets();
  // A deferred script runs after parsing, but perhaps before another that holds the configuration.
  if (document.readyState === 'loading' || !lightConfigured()) {
    document.addEventListener('DOMContentLoaded', lightConfigured, { once: true });
  }
}
