// Puts a look on a stage: the preview, or the unseen copy that an export steps.

import { make } from '../dom.js';
import { type Look, SAMPLES, toCssLength } from './look.js';

/** Replaces what the stage shows. */
export function mount(stage: HTMLElement, { target, ground, options, size, words }: Look): FireCanvas {
  stage.dataset.ground = ground;
  if (target === 'canvas') {
    const canvas = make('canvas');
    if (size) Object.assign(canvas.style, { width: toCssLength(size[0]), height: toCssLength(size[1]) });
    stage.replaceChildren(canvas);
    return new FireCanvas(canvas, options);
  }
  const { tag, text, style } = SAMPLES[target];
  const sample = make(tag, {}, words ?? text);
  Object.assign(sample.style, style);
  stage.replaceChildren(sample);
  return FireCanvas.attach(sample, options);
}
