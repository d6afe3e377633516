// particlefire.min.js: the global class, the element, the configurations of the JavaScript ports, and old applets.

import { defineElement } from './define-element.js';
import { FireCanvas } from './fire-canvas.js';
import { canvasHost } from './hosts/host.js';
import { FIRELINK } from './legacy/known.js';
import { watchApplets } from './legacy/watcher.js';
import { createFromMarkup } from './markup.js';
import type { FireOptions } from './options.js';
import { findCanvas } from './targets.js';
import { warnOfFailure } from './warnings.js';

// `let` and `const` globals are not properties of `window`, so the names are used bare.
declare const PARTICLEFIRE_CFG: unknown;
declare const FIRELINK_CFG: unknown;

const LOADED = Symbol.for('particlefire.script');

function startPort(configuration: unknown, defaults?: FireOptions): boolean {
  if (!configuration) return false;
  warnOfFailure(() => {
    const { canvas = 'game', ...options } = configuration as { canvas?: HTMLCanvasElement | string };
    createFromMarkup({ ...canvasHost(findCanvas(canvas)), defaults }, options);
  });
  return true;
}

/** Returns whether there is a configuration. */
function startConfiguredPorts(): boolean {
  const hasFireLink = startPort(typeof FIRELINK_CFG !== 'undefined' && FIRELINK_CFG, FIRELINK.defaults);
  return startPort(typeof PARTICLEFIRE_CFG !== 'undefined' && PARTICLEFIRE_CFG) || hasFireLink;
}

if (!(LOADED in window)) {
  Object.assign(window, { FireCanvas, [LOADED]: true });
  defineElement();
  watchApplets();
  // A deferred script runs after parsing, but perhaps before another that holds the configuration.
  if (document.readyState === 'loading' || !startConfiguredPorts()) {
    document.addEventListener('DOMContentLoaded', startConfiguredPorts, { once: true });
  }
}
