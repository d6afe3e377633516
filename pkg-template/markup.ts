// Fires that markup asks for have no caller to throw to, so they warn.

import { FireCanvas } from './fire-canvas.js';
import type { Origin } from './page/fire.js';

let lastError: unknown;

/** A page without WebAssembly gets the same error for every fire, and one message. */
export function warnOfFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error !== lastError) console.warn((error as Error).message);
    lastError = error;
    return undefined;
  }
}

export function lightMarkup(
  canvas: HTMLCanvasElement | string,
  options: object,
  origin: Origin,
): FireCanvas | undefined {
  return warnOfFailure(() => new FireCanvas(canvas, options, { ...origin, isMarkup: true }));
}
