// The presets, each a button with a small fire of its own.

import { make } from '../dom.js';
import { type Look, type OptionName, SAMPLES } from './look.js';
import { PRESETS, type Preset } from './presets.js';

function isShowing({ target = 'canvas', options, size }: Preset, look: Look): boolean {
  const names = Object.keys({ ...options, ...look.options }) as OptionName[];
  const hasSameOptions = names.every((name) => options[name] === look.options[name]);
  return hasSameOptions && target === look.target && String(size) === String(look.size);
}

function lightThumbnail(holder: HTMLElement, { target = 'canvas', options, thumbnail }: Preset): FireCanvas {
  const small = { ...options, ...thumbnail, mouse: false, fps: 30 };
  if (target === 'canvas') return new FireCanvas(holder.appendChild(make('canvas')), small);
  const sample = holder.appendChild(make('span', { className: `sample ${target}-sample` }, 'Hot'));
  if (target === 'button') sample.style.background = SAMPLES.button.style.background;
  return FireCanvas.attach(sample, { ...small, reach: 36, scale: 1 });
}

/** Returns the function that marks the preset, if any, that a look is. */
export function createGallery(gallery: HTMLElement, choose: (preset: Preset) => void) {
  const buttons = PRESETS.map((preset) => {
    const holder = make('span', { className: 'thumbnail', ariaHidden: 'true' });
    const button = gallery.appendChild(make('button', { onclick: () => choose(preset) }, holder, preset.name));
    const fire = lightThumbnail(holder, preset);
    // A wildfire would soon leave a picture of ash, so it is held at a good moment.
    if (!fire.running) fire.step(14);
    return { preset, button };
  });
  return (look: Look): void => {
    for (const { preset, button } of buttons) button.ariaPressed = String(isShowing(preset, look));
  };
}
