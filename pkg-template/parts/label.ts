// What a screen reader hears of the canvas. A link carries the name itself.

import { type Cleanup, drain } from '../dom/cleanup.js';
import { setAttribute } from '../dom/nodes.js';
import type { Part, PartContext } from './part.js';

export function createLabel({ host: { canvas } }: Pick<PartContext, 'host'>): Part {
  const undo: Cleanup[] = [];

  function patch(name: string, value: string): void {
    const old = canvas.getAttribute(name);
    canvas.setAttribute(name, value);
    undo.push(() => setAttribute(canvas, name, old));
  }

  return {
    update({ label, text, link }) {
      drain(undo);
      const name = label ?? text;
      const isDescribed = canvas.matches('[role],[aria-label],[aria-labelledby],[title],[tabindex]');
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
