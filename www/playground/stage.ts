// Puts looks on the page: the large preview, and the gallery's small ones.

import { make } from '../dom.js';
import { type Look, SAMPLES } from './look.js';
import { PRESETS, type Preset } from './presets.js';

/** Replaces what the stage shows. */
export function mount(stage: HTMLElement, { target, options, size }: Look): FireCanvas {
  if (target === 'canvas') {
    const canvas = make('canvas');
    if (size) Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    stage.replaceChildren(canvas);
    return new FireCanvas(canvas, options);
  }
  const { tag, text, style } = SAMPLES[target];
  const sample = make(tag, {}, text);
  Object.assign(sample.style, style);
  stage.replaceChildren(sample);
  return FireCanvas.attach(sample, options);
}

/** Returns the function that marks the chosen preset. */
export function createGallery(gallery: HTMLElement, choose: (preset: Preset) => void) {
  const buttons = PRESETS.map((preset) => {
    const { name, target = 'canvas' } = preset;
    const canvas = make('canvas');
    const sample = make('span', { className: 'sample' }, 'Hot');
    Object.assign(
      sample.style,
      target === 'button' ? { background: SAMPLES.button.style.background } : { fontSize: '24px', margin: 0 },
    );
    const thumbnail = make(
      'span',
      { className: 'thumbnail', ariaHidden: 'true' },
      target === 'canvas' ? canvas : sample,
    );
    const button = gallery.appendChild(make('button', { onclick: () => choose(preset) }, thumbnail, name));
    const options = { ...preset.options, ...preset.thumbnail, mouse: false, fps: 30 };
    const fire =
      target === 'canvas'
        ? new FireCanvas(canvas, options)
        : FireCanvas.attach(sample, { ...options, intensity: 0.5, scale: 1 });
    // A wildfire would soon leave a picture of ash, so it is held at a good moment.
    if (!fire.running) fire.step(14);
    return button;
  });
  return (chosen?: Preset): void =>
    buttons.forEach((button, index) => (button.ariaPressed = String(PRESETS[index] === chosen)));
}
