// The presets, each a button with a small fire of its own.

import { make } from '../dom.js';
import type { Look } from './look.js';
import { PRESETS, type Preset } from './presets.js';
import type { OptionName } from './table.js';
import { createThumbnail } from './thumbnails.js';

function isShowing({ target = 'canvas', options, size }: Preset, look: Look): boolean {
  const names = Object.keys({ ...options, ...look.options }) as OptionName[];
  const hasSameOptions = names.every((name) => options[name] === look.options[name]);
  return hasSameOptions && target === look.target && String(size) === String(look.size);
}

/** Returns the function that marks the preset, if any, that a look is. */
export function createGallery(gallery: HTMLElement, choose: (preset: Preset) => void) {
  const buttons = PRESETS.map((preset) => {
    const holder = make('span', { className: 'thumbnail', ariaHidden: 'true' });
    const button = gallery.appendChild(make('button', { onclick: () => choose(preset) }, holder, preset.name));
    createThumbnail(holder, preset);
    return { preset, button };
  });
  return (look: Look): void => {
    for (const { preset, button } of buttons) button.ariaPressed = String(isShowing(preset, look));
  };
}
