// What only a browser can draw, as PNG files for `render`: a button, a heading, text in an installed font, and any image.

import { make } from '../../dom.js';

/** The pixels along the longer side. */
const SIZE = 1200;

function toPng(
  width: number,
  height: number,
  scale: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = make('canvas', { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(scale, scale);
  draw(context);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** `color` replaces that of a heading, which has no background of its own. */
export function drawSample(sample: HTMLElement, color: string): Promise<Blob> {
  const [{ x, y, width, height }, style] = [sample.getBoundingClientRect(), getComputedStyle(sample)];
  const shrinking = parseFloat(style.scale) || 1;
  return toPng(width, height, SIZE / Math.max(width, height), (context) => {
    context.translate(-x, -y);
    context.fillStyle = style.backgroundColor;
    context.roundRect(x, y, width, height, shrinking * parseFloat(style.borderRadius));
    context.fill();
    context.fillStyle = sample.matches('button') ? style.color : color;
    context.font = `${style.fontWeight} ${shrinking * parseFloat(style.fontSize)}px ${style.fontFamily}`;
    // Each letter is drawn where the browser has put it, so the text wraps as it does on the page.
    const range = new Range();
    for (const { segment, index } of new Intl.Segmenter().segment(sample.textContent)) {
      range.setStart(sample.firstChild as Text, index);
      range.setEnd(sample.firstChild as Text, index + segment.length);
      const letter = [...range.getClientRects()].at(-1);
      if (letter) context.fillText(segment, letter.x, letter.y + context.measureText(segment).fontBoundingBoxAscent);
    }
  });
}

/** The letters that a fire shows over its flames, without the clear space around them. */
export function drawLetters(
  { text, font, textColor, upColor }: FireCanvas['resolved'],
  width: number,
  height: number,
): Promise<Blob> {
  const scale = SIZE / Math.max(width, height);
  const canvas = make('canvas');
  const holder = document.body.appendChild(make('div', { className: 'unseen' }, canvas));
  Object.assign(canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  const fire = new FireCanvas(canvas, { effect: 'doom', text, font, textColor, upColor, autoplay: false });
  const letters = holder.shadowRoot
    ?.querySelector('particlefire-layer')
    ?.shadowRoot?.querySelector('canvas') as HTMLCanvasElement;
  const { data } = (letters.getContext('2d') as CanvasRenderingContext2D).getImageData(
    0,
    0,
    letters.width,
    letters.height,
  );
  let [left, top, right, bottom] = [letters.width, letters.height, 0, 0];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (!data[4 * pixel + 3]) continue;
    const [x, y] = [pixel % letters.width, Math.floor(pixel / letters.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  const png = toPng(Math.max(right - left, 1), Math.max(bottom - top, 1), 1, (context) =>
    context.drawImage(letters, -left, -top),
  );
  fire.destroy();
  holder.remove();
  return png;
}

/** An SVG file stays as it is, so that it is sharp at any size. */
export async function loadImage(src: string): Promise<Blob> {
  if (src.startsWith('data:image/svg+xml')) return (await fetch(src)).blob();
  const image = make('img', { crossOrigin: 'anonymous', src });
  await image.decode();
  const [width, height] = [image.width || 300, image.height || 150];
  return toPng(width, height, 1, (context) => context.drawImage(image, 0, 0, width, height));
}
