// What a screen reader hears, and how the cells are scaled. An author's own ARIA is left alone.

import { type Cleanup, patchStyle, setAttribute } from './dom.js';
import type { Fire, Part } from './fire.js';

export function createLabel(fire: Fire): Part {
  const { canvas } = fire;
  let undo: Cleanup[] = [];

  function destroy(): void {
    undo.forEach((cleanup) => cleanup());
    undo = [];
  }

  function patch(name: string, value: string): void {
    const old = canvas.getAttribute(name);
    canvas.setAttribute(name, value);
    undo.push(() => setAttribute(canvas, name, old));
  }

  return {
    update() {
      destroy();
      const { label, text, link, smooth } = fire.settings;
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
      if (!smooth) undo.push(patchStyle(canvas, [['image-rendering', 'pixelated']]));
    },
    destroy,
  };
}
