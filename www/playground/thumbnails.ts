// The small fires of the gallery.

import { make } from '../dom.js';
import { type Action, isAction } from './look.js';
import type { Preset } from './presets.js';

const CALM = { mouse: false, fps: 30 };
const CLEAR = { ...CALM, effect: 'realistic', transparent: true, smoke: 0 } as const;

/** Holds a fire at the moment when the last of some points has been lit, one to a step. They are in fractions of its box. */
function holdAlight(canvas: HTMLCanvasElement, points: [x: number, y: number, radius: number][], intensity: number) {
  const fire = new FireCanvas(canvas, { ...CLEAR, source: 'none', seed: 1, intensity, autoplay: false });
  const light = () => {
    for (const [x, y, radius] of points) {
      fire.ignite(x * canvas.clientWidth, y * canvas.clientHeight, radius * canvas.clientHeight);
      fire.step();
    }
    fire.step(6);
  };
  // A new size starts the picture afresh.
  new ResizeObserver(light).observe(canvas);
}

const along = <Item>(count: number, item: (fraction: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index / count));

/** A real action would lie over the whole page, so these only suggest one. */
function suggestAction(holder: HTMLElement, action: Action): void {
  holder.classList.add(action);
  const canvas = holder.appendChild(make('canvas'));
  if (action === 'burst') {
    const ring = along(9, (fraction): [number, number, number] => {
      const [angle, radius] = [8 * Math.PI * fraction, 0.2 + 0.06 * Math.sin(40 * fraction)];
      return [0.5 + radius * Math.cos(angle), 0.66 + radius * Math.sin(angle), 0.075];
    });
    holdAlight(canvas, ring, 1);
  } else if (action === 'trail') {
    const arc = along(16, (fraction): [number, number, number] => [
      0.1 + 0.8 * fraction,
      0.7 - 0.15 * Math.sin(6 * fraction),
      0.09,
    ]);
    holdAlight(canvas, arc, 0.8);
  } else {
    new FireCanvas(canvas, { ...CLEAR, intensity: action === 'reveal' ? 0.7 : 0.4 });
  }
}

export function createThumbnail(holder: HTMLElement, { target = 'canvas', options, thumbnail }: Preset): void {
  const small = { ...options, ...thumbnail, ...CALM };
  if (isAction(target)) {
    suggestAction(holder, target);
  } else if (target === 'canvas') {
    const canvas = holder.appendChild(make('canvas'));
    const fire = new FireCanvas(canvas, small);
    // A wildfire would soon leave a picture of ash, so it is held at a good moment.
    if (!fire.running) fire.step(14);
  } else {
    const sample = holder.appendChild(make('span', { className: `sample ${target}-sample` }, 'Hot'));
    FireCanvas.attach(sample, { ...small, reach: 36, scale: 1 });
  }
}
