// `data-fire` and `data-fire-trail`: fires that last as long as their attributes.

import { trailHost } from '../../actions/draw/trail.js';
import { listen } from '../../dom/cleanup.js';
import { attachedHost } from '../../attach/host.js';
import type { FireHost } from '../../core/host.js';
import { createMarkupFire } from '../markup-fire.js';
import { checkValue, optionsFor, valueFor } from './options.js';

/** What an attribute has started. */
export interface Running {
  /** Takes up changes to the element's attributes. */
  update(): void;
  stop(): void;
}

type Options = Record<string, unknown>;

function keepFire(host: FireHost, readOptions: () => Options, onEnd?: () => void): Running {
  let options = readOptions();
  const fire = createMarkupFire(host, () => options, onEnd);
  return {
    update() {
      const [last, next] = [options, readOptions()];
      const changed = Object.entries({ ...last, ...next }).filter(([name]) => last[name] !== next[name]);
      options = next;
      if (changed.length) fire.set(Object.fromEntries(changed.map(([name]) => [name, next[name] ?? null])));
    },
    stop: () => fire.destroy(),
  };
}

/** `onRemoved` is called if the fire ends because its element has left the page. */
export function startAttached(element: HTMLElement, onRemoved: () => void): Running {
  checkValue(element, 'attach', 'hover');
  // A tap leaves `:hover` on for good, so the pointer is followed by its events.
  let isHovered = element.matches(':hover');
  let isFocused = element.matches(':focus-visible') || !!element.querySelector(':focus-visible');
  const readOptions = () => {
    const isResting = valueFor(element, 'attach')?.toLowerCase() === 'hover' && !isHovered && !isFocused;
    return { ...optionsFor(element, 'attach'), ...(isResting && { lit: false }) };
  };
  const fire = keepFire(
    { ...attachedHost(element), defaults: { effect: 'realistic' } },
    readOptions,
    () => element.isConnected || onRemoved(),
  );
  const stopListening = listen(element, ['pointerenter', 'pointerleave', 'focusin', 'focusout'], (event) => {
    const { type } = event;
    if (type.startsWith('pointer')) isHovered = type === 'pointerenter';
    else isFocused = type === 'focusin' && (event.composedPath()[0] as Element).matches(':focus-visible');
    fire.update();
  });
  return {
    ...fire,
    stop() {
      stopListening();
      fire.stop();
    },
  };
}

export function startTrail(element: HTMLElement): Running {
  checkValue(element, 'trail');
  if (!element.matches('html,body'))
    console.warn('particlefire: data-fire-trail belongs on <body>. It covers the whole page.');
  return keepFire(trailHost(), () => optionsFor(element, 'trail'));
}
