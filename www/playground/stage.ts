// Puts a look on a stage: the preview, or the unseen copy that an export steps.

import { make } from '../dom.js';
import { ActionOptions, type OptionHolder } from './action-options.js';
import { type Look, isAction, toCssLength } from './look.js';
import { SAMPLES } from './samples.js';

function mountCanvas(stage: HTMLElement, { options, size }: Look): FireCanvas {
  const canvas = make('canvas');
  if (size) Object.assign(canvas.style, { width: toCssLength(size[0]), height: toCssLength(size[1]) });
  stage.replaceChildren(canvas);
  return new FireCanvas(canvas, options);
}

/** Replaces what the stage shows. The result is a fire, except for an action that ends by itself. */
export function mount(stage: HTMLElement, look: Look): OptionHolder {
  const { target, ground, options, words } = look;
  Object.assign(stage.dataset, { ground, target });
  if (target === 'canvas') return mountCanvas(stage, look);
  const sample = SAMPLES[target];
  if (!sample) {
    stage.replaceChildren(make('p', {}, 'Move the pointer, or a finger, anywhere on the page.'));
    return FireCanvas.trail(options);
  }
  const element = make(sample.tag, {}, words ?? sample.text);
  Object.assign(element.style, sample.style);
  stage.replaceChildren(element);
  return isAction(target) ? new ActionOptions(target, options) : FireCanvas.attach(element, options);
}
