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

function keepFire(host: FireHost, readOptions: () => Options): Running {
  let options = readOptions();
  const fire = createMarkupFire(host, () => options);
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

export function startAttached(element: HTMLElement): Running {
  checkValue(element, 'attach', 'hover');
  // A tap leaves `:hover` on for good, so the pointer is followed by its events.
  let isHovered = element.matches(':hover');
  let isFocused = element.matches(':focus-within');
  const readOptions = () => {
    const isResting = valueFor(element, 'attach')?.toLowerCase() === 'hover' && !isHovered && !isFocused;
    return { ...optionsFor(element, 'attach'), ...(isResting && { lit: false }) };
  };
  const fire = keepFire({ ...attachedHost(element), defaults: { effect: 'realistic' } }, readOptions);
  const stopListening = listen(element, ['pointerenter', 'pointerleave', 'focusin', 'focusout'], ({ type }) => {
    if (type.startsWith('pointer')) isHovered = type === 'pointerenter';
    else isFocused = type === 'focusin';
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
