// Pictures and clips of the stage. Clips are stepped, not filmed, so a slow machine drops no frames.

import { make } from '../dom.js';
import { type Look, isAction } from './look.js';
import { mount } from './stage.js';

export type Format = 'png' | 'gif' | 'webm';
type OnProgress = (share: number) => void;

const CLIPS = { gif: { fps: 20, seconds: 3, widest: 640 }, webm: { fps: 30, seconds: 5, widest: 1920 } };

function drawSample(context: CanvasRenderingContext2D, sample: HTMLElement): void {
  const [{ x, y, width, height }, style] = [sample.getBoundingClientRect(), getComputedStyle(sample)];
  const scale = parseFloat(style.scale) || 1;
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, scale * parseFloat(style.borderRadius));
  context.fill();
  context.fillStyle = style.color;
  context.font = `${style.fontWeight} ${scale * parseFloat(style.fontSize)}px ${style.fontFamily}`;
  // Each letter is drawn where the browser has put it, so the text wraps as it does on the page.
  const range = new Range();
  for (const { segment, index } of new Intl.Segmenter().segment(sample.textContent)) {
    range.setStart(sample.firstChild as Text, index);
    range.setEnd(sample.firstChild as Text, index + segment.length);
    const letter = [...range.getClientRects()].at(-1);
    if (letter) context.fillText(segment, letter.x, letter.y + context.measureText(segment).fontBoundingBoxAscent);
  }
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
  if (element.matches('button,h2')) drawSample(context, element as HTMLElement);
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

export function describeExport({ target, ground }: Look, isTransparent: boolean): string {
  if (isAction(target)) return 'An action plays over the live page, so it cannot be exported.';
  if (!isTransparent) return '';
  return ground === 'checkered'
    ? 'All three keep the transparency, but a GIF has only solid and clear pixels.'
    : `A PNG keeps the transparency. A clip gets the ${ground} ground; choose Checkered for a clear one.`;
}

/** A canvas for the stage, and the function that draws the stage on it, over a colour if one is given. */
function createCamera(stage: HTMLElement, scaleFor: (width: number) => number, ground?: string) {
  const frame = stage.querySelector<HTMLElement>(':scope > canvas') ?? stage;
  const { width, height } = frame.getBoundingClientRect();
  // A fire that is scaled down to fit the stage is exported at its own size. Video codecs want even sides.
  const even = (length: number) => 2 * Math.ceil((length * scaleFor(frame.offsetWidth)) / 2);
  const canvas = make('canvas', { width: even(frame.offsetWidth), height: even(frame.offsetHeight) });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const draw = () => {
    const { x, y } = frame.getBoundingClientRect();
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.fillStyle = ground ?? 'transparent';
    context.fillRect(0, 0, width, height);
    context.translate(-x, -y);
    drawStage(context, stage);
  };
  return { context, draw };
}

/** Resolves when the fire has had the time to take up its images. */
async function imagesOf({ resolved: { fuel, tileset, image } }: FireCanvas): Promise<void> {
  const urls = [fuel, tileset, image].filter((source) => typeof source === 'string');
  await Promise.allSettled(urls.map((src) => make('img', { src }).decode()));
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** A clip is made on a stage of its own, so the preview is free to change meanwhile. */
async function record(format: keyof typeof CLIPS, preview: HTMLElement, look: Look, onProgress: OnProgress) {
  const { fps, seconds, widest } = CLIPS[format];
  const stage = document.body.appendChild(make('div', { className: 'stage unseen', inert: true }));
  Object.assign(stage.style, { width: `${preview.clientWidth}px`, height: `${preview.clientHeight}px` });
  const fire = mount(stage, { ...look, options: { ...look.options, autoplay: false } }) as FireCanvas;
  try {
    const isClear = look.ground === 'checkered';
    const ground = isClear ? undefined : getComputedStyle(stage).backgroundColor;
    const { context, draw } = createCamera(stage, (width) => Math.min(1, widest / width), ground);
    const encoder = await (await loadEncoders())[format](context, { fps, isClear });
    await imagesOf(fire);
    for (let index = 0; index < fps * seconds; index++) {
      fire.advance(1000 / fps);
      draw();
      await encoder.add();
      onProgress((index + 1) / fps / seconds);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return await encoder.finish();
  } finally {
    fire.destroy();
    stage.remove();
  }
}

export function capture(format: Format, preview: HTMLElement, look: Look, onProgress: OnProgress): Promise<Blob> {
  if (format !== 'png') return record(format, preview, look, onProgress);
  const { context, draw } = createCamera(preview, () => devicePixelRatio);
  draw();
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(blob as Blob)));
}

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
