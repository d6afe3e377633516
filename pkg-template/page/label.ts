// What a screen reader hears. An author's own ARIA is left alone.

import { type Cleanup, drain, setAttribute } from './dom.js';
import type { Fire, Part } from './fire.js';

export function createLabel(fire: Fire): Part {
  const { canvas } = fire;
  const undo: Cleanup[] = [];

  function patch(name: string, value: string): void {
    const old = canvas.getAttribute(name);
    canvas.setAttribute(name, value);
    undo.push(() => setAttribute(canvas, name, old));
  }

  return {
    update() {
      drain(undo);
      const { label, text, link } = fire.settings;
      const name = label ?? text;
      const isDescribed = canvas.matches('[role],[aria-label],[aria-labelledby],[title],[tabindex]');
      fire.link?.setAttribute(
        'aria-label',
        name ?? canvas.getAttribute('aria-label') ?? (canvas.title || (link as string)),
      );
      if (name && !link) {
        patch('role', 'img');
        patch('aria-label', name);
      } else if (!isDescribed && !canvas.textContent.trim()) {
        patch('aria-hidden', 'true');
      }
    },
    destroy: () => drain(undo),
  };
}
