// What both classic scripts do to a page: the global class, old applets and the configurations of the JavaScript ports.

import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';
import { FireCanvas } from '../api/fire-canvas.js';
import { canvasHost } from '../core/host.js';
import { FIRELINK } from '../api/applet-tags/known.js';
import { appletScanner } from './applets/scanner.js';
import { createMarkupFire } from './markup-fire.js';
import type { FireOptions } from '../generated/options.js';
import { type Scanner, watchMarkup } from './page-watch.js';
import { findCanvas } from '../dom/nodes.js';
import { warnOnFailure } from '../core/errors.js';

// `let` and `const` globals are not properties of `window`, so the names are used bare.
declare const PARTICLEFIRE_CFG: unknown;
declare const FIRELINK_CFG: unknown;

/** The window has `true` here once the full script has run. The applets' script leaves a function that retires it. */
const LOADED = Symbol.for('particlefire.script');
type Page = Window & { [LOADED]?: true | Cleanup };

const cleanups: Cleanup[] = [];

function startPort(configuration: unknown, defaults?: FireOptions): boolean {
  if (!configuration) return false;
  warnOnFailure(() => {
    const { canvas = 'game', ...options } = configuration as { canvas?: HTMLCanvasElement | string };
    const fire = createMarkupFire({ ...canvasHost(findCanvas(canvas)), defaults }, () => options);
    cleanups.push(() => fire.destroy());
  });
  return true;
}

/** Returns whether there is a configuration. */
function startConfiguredPorts(): boolean {
  const hasFireLink = startPort(typeof FIRELINK_CFG !== 'undefined' && FIRELINK_CFG, FIRELINK.defaults);
  return startPort(typeof PARTICLEFIRE_CFG !== 'undefined' && PARTICLEFIRE_CFG) || hasFireLink;
}

/** Returns whether this script is to run. The full script takes the page over from the applets' one. */
export function claimPage(isFull: boolean): boolean {
  const earlier = (window as Page)[LOADED];
  if (earlier === true || (earlier && !isFull)) return false;
  earlier?.();
  Object.assign(window, { FireCanvas, [LOADED]: isFull || (() => runCleanups(cleanups)) });
  return true;
}

/** `scanners` are those that this script has besides the applets'. */
export function startPage(scanners: Scanner[]): void {
  cleanups.push(watchMarkup([appletScanner, ...scanners]));
  // A deferred script runs after parsing, but perhaps before another that holds the configuration.
  if (document.readyState === 'loading' || !startConfiguredPorts()) {
    cleanups.push(listen(document, ['DOMContentLoaded'], startConfiguredPorts, { once: true }));
  }
}
