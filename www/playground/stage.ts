// Puts a look on a stage: the preview, or the unseen copy that an export steps.

import { make } from '../dom.js';
import { type Look, createProbe, isAction, toCssLength } from './look.js';
import { SAMPLES } from './samples.js';

function lightCanvas(stage: HTMLElement, { options, size }: Look): FireCanvas {
  const canvas = make('canvas');
  if (size) Object.assign(canvas.style, { width: toCssLength(size[0]), height: toCssLength(size[1]) });
  stage.replaceChildren(canvas);
  return new FireCanvas(canvas, options);
}

/** Replaces what the stage shows. An action that ends by itself has a fire only to hold its options. */
export function mount(stage: HTMLElement, look: Look): FireCanvas {
  const { target, ground, options, words } = look;
  Object.assign(stage.dataset, { ground, target });
  if (target === 'canvas') return lightCanvas(stage, look);
  const sample = SAMPLES[target];
  if (!sample) {
    stage.replaceChildren(make('p', {}, 'Move the pointer, or a finger, anywhere on the page.'));
    return FireCanvas.trail(options);
  }
  const element = make(sample.tag, {}, words ?? sample.text);
  Object.assign(element.style, sample.style);
  stage.replaceChildren(element);
  return isAction(target) ? createProbe(target, options) : FireCanvas.attach(element, options);
}
