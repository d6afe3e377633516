// The canvas's accessible name and role. The author's own stay, and with a link the canvas is hidden from screen readers.

import { type Cleanup, runCleanups } from '../../dom/cleanup.js';
import { setAttribute } from '../../dom/nodes.js';
import type { Part, FireContext } from '../host.js';

export function createLabel({ host: { canvas } }: FireContext): Part {
  const undo: Cleanup[] = [];

  function patch(name: string, value: string): void {
    const old = canvas.getAttribute(name);
    canvas.setAttribute(name, value);
    undo.push(() => setAttribute(canvas, name, old));
  }

  return {
    update({ label, text, link }) {
      runCleanups(undo);
      const name = label ?? text;
      const isNamed = canvas.matches('[aria-label],[aria-labelledby]');
      const isDescribed = isNamed || canvas.matches('[role],[title]') || canvas.textContent.trim();
      if (name && !link) {
        if (!canvas.hasAttribute('role')) patch('role', 'img');
        if (label || !isNamed) patch('aria-label', name);
      } else if ((link || !isDescribed) && !canvas.hasAttribute('tabindex')) {
        patch('aria-hidden', 'true');
      }
    },
    destroy: () => runCleanups(undo),
  };
}
