// Pictures and clips of the stage. Clips are stepped, not filmed, so a slow machine drops no frames.

import { make } from '../dom.js';
import stepsPerSecond from '../steps-per-second.json';

export type Format = 'png' | 'gif' | 'webm';

const CLIPS = { gif: { fps: 20, seconds: 3, widest: 640 }, webm: { fps: 30, seconds: 5, widest: 1920 } };

function drawSample(context: CanvasRenderingContext2D, sample: Element): void {
  const [{ x, y, width, height }, style] = [sample.getBoundingClientRect(), getComputedStyle(sample)];
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, parseFloat(style.borderRadius));
  context.fill();
  const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(context, { fillStyle: style.color, font, textAlign: 'center' });
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(sample.textContent);
  context.fillText(sample.textContent, x + width / 2, y + (height + ascent - descent) / 2);
}

/** Draws the fire and its layers as they stand on the page, in the viewport's coordinates. */
function drawStage(context: CanvasRenderingContext2D, element: Element): void {
  if (element.matches('canvas,img')) {
    const { x, y, width, height } = element.getBoundingClientRect();
    context.imageSmoothingEnabled = getComputedStyle(element).imageRendering !== 'pixelated';
    if (width) context.drawImage(element as HTMLCanvasElement, x, y, width, height);
  }
  // Layers lie in shadow roots, before or after the slot that shows the host's own children.
  const children =
    element instanceof HTMLSlotElement ? element.assignedElements() : (element.shadowRoot ?? element).children;
  for (const child of children) drawStage(context, child);
  if (element.matches('button,h2')) drawSample(context, element);
}

async function loadEncoders(): Promise<NonNullable<Window['encoders']>> {
  if (!window.encoders) {
    await new Promise((onload, reject) => {
      const onerror = () => reject(new Error('the encoders did not load.'));
      document.head.append(make('script', { src: 'www/dist/encoders.js', onload, onerror }));
    });
  }
  return window.encoders as NonNullable<Window['encoders']>;
}

/** A PNG keeps the fire's transparency; clips show it on the ground's colour. */
export async function capture(
  format: Format,
  stage: HTMLElement,
  fire: FireCanvas,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const frame = stage.querySelector(':scope > canvas') ?? stage;
  const { width, height } = frame.getBoundingClientRect();
  const scale = format === 'png' ? devicePixelRatio : Math.min(1, CLIPS[format].widest / width);
  // Video codecs want even sides.
  const even = (length: number) => 2 * Math.ceil((length * scale) / 2);
  const canvas = make('canvas', { width: even(width), height: even(height) });
  const context = canvas.getContext('2d', { willReadFrequently: format === 'gif' }) as CanvasRenderingContext2D;
  const draw = () => {
    const { x, y } = frame.getBoundingClientRect();
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.fillStyle = stage.dataset.ground === 'light' ? '#fff' : '#000';
    if (format !== 'png') context.fillRect(0, 0, width, height);
    context.translate(-x, -y);
    drawStage(context, stage);
  };
  if (format === 'png') {
    draw();
    return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
  }

  const { fps, seconds } = CLIPS[format];
  const encoder = await (await loadEncoders())[format](context, fps);
  const { running, resolved } = fire;
  const stepsBy = (index: number) => Math.round((index * resolved.speed * stepsPerSecond[resolved.effect]) / fps);
  fire.stop();
  try {
    for (let index = 0; index < fps * seconds; index++) {
      fire.step(stepsBy(index + 1) - stepsBy(index));
      draw();
      await encoder.add();
      onProgress((index + 1) / fps / seconds);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return await encoder.finish();
  } finally {
    if (running) fire.start();
  }
}

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
