// A fire that markup asks for. It has no caller to throw to, so it warns, and nobody waits for it, so it may be created
// a few tasks later.

import { type FireCanvas, publicFireOf } from '../api/fire-canvas.js';
import { createFire } from '../core/create-fire.js';
import { createSoon, createWaitingFires } from '../core/create-soon.js';
import { warnOnFailure } from '../core/errors.js';
import type { Fire } from '../core/fire.js';
import type { FireHost } from '../core/host.js';

export interface MarkupFire {
  /** Creates the fire now if that has not happened yet. Gives `null` if it could not be created. */
  get(): FireCanvas | null;
  set(options: object): void;
  destroy(): void;
}

/** `readOptions` is called when the fire is created. `onEnd` is called once, when the fire is destroyed or has failed. */
export function createMarkupFire(
  host: FireHost,
  readOptions: () => object,
  onEnd?: (hasFailed: boolean) => void,
): MarkupFire {
  let fire: Fire | undefined;
  let isWaiting = true;
  const cancel = createSoon(() => {
    isWaiting = false;
    fire = warnOnFailure(() => createFire(host, readOptions(), 'lenient'));
    if (!fire || fire.isDestroyed) onEnd?.(true);
    else fire.cleanups.unshift(() => onEnd?.(false));
  });
  return {
    get() {
      if (isWaiting) createWaitingFires();
      return fire ? publicFireOf(fire) : null;
    },
    set: (options) => warnOnFailure(() => fire?.set(options, 'lenient')),
    destroy() {
      cancel();
      if (isWaiting) onEnd?.(false);
      isWaiting = false;
      fire?.destroy();
    },
  };
}
