// Puts a look on the preview's stage.

import { make } from '../dom.js';
import type { OptionHolder } from './action-options.js';
import { type Look, NOT_FOR_TRAILS, holdActionOptions, isAction, toCssLength } from './look.js';
import { SAMPLES, type Sample } from './samples.js';

/** The fraction of the stage's height that a sample may take, which leaves space for its flames. */
const SAMPLE_FRACTION = 0.7;

/** Scales down what is too large for the stage, which changes nothing else about it. Returns the scale. */
export function fitToStage(stage: HTMLElement): number {
  const shown = stage.firstElementChild as HTMLElement;
  const space = stage.clientHeight * (shown instanceof HTMLCanvasElement ? 1 : SAMPLE_FRACTION);
  const scale = Math.min(1, stage.clientWidth / shown.offsetWidth, space / shown.offsetHeight);
  shown.style.scale = scale < 1 ? String(scale) : '';
  return scale;
}

function createSample({ tag, text, style, wall }: Sample, words = text): HTMLElement {
  const styled = (element: HTMLElement, style: object) => (Object.assign(element.style, style), element);
  const one = () => styled(make(tag, {}, words), style);
  return wall ? styled(make('div', {}, ...Array.from({ length: wall.count }, one)), wall.style) : one();
}

function mountCanvas(stage: HTMLElement, { options, size }: Look): FireCanvas {
  const canvas = make('canvas');
  if (size) Object.assign(canvas.style, { width: toCssLength(size[0]), height: toCssLength(size[1]) });
  stage.replaceChildren(canvas);
  fitToStage(stage);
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
    return FireCanvas.trail(
      Object.fromEntries(Object.entries(options).filter(([name]) => !NOT_FOR_TRAILS.includes(name))),
    );
  }
  const element = createSample(sample, words);
  stage.replaceChildren(element);
  fitToStage(stage);
  return isAction(target) ? holdActionOptions(target, options) : FireCanvas.attach(element, options);
}
