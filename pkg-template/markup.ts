// Fires that markup asks for have no caller to throw to, so they warn.

import { FireCanvas } from './fire-canvas.js';
import type { Host } from './hosts/host.js';
import { CONTROLLER } from './instances.js';
import { warnOfFailure } from './warnings.js';

export function createFromMarkup(host: Host, options: object): FireCanvas | undefined {
  return warnOfFailure(
    () => new FireCanvas(host.canvas, options, Object.assign(host, { checking: 'lenient' as const })),
  );
}

export function setFromMarkup(fire: FireCanvas, options: object): void {
  warnOfFailure(() => fire[CONTROLLER]().set(options, 'lenient'));
}
