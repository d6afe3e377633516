// Fires that markup asks for have no caller to throw to, so they warn.

import { CONTROLLER, FireCanvas } from './fire-canvas.js';
import type { Host } from './hosts/host.js';

let lastError: unknown;

/** A page without WebAssembly gets the same error for every fire, and one message. */
export function warnOnce(error: unknown): undefined {
  if (error !== lastError) console.warn((error as Error).message);
  lastError = error;
}

export function warnOfFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    return warnOnce(error);
  }
}

export function lightMarkup(host: Host, options: object): FireCanvas | undefined {
  return warnOfFailure(() => new FireCanvas(host.canvas, options, { ...host, isMarkup: true }));
}

export function setMarkup(fire: FireCanvas, options: object): void {
  warnOfFailure(() => fire[CONTROLLER]().set(options, true));
}
