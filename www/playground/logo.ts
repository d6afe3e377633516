import { make } from '../dom.js';

/** The logo travels in share links and code, so a bitmap is kept small. */
const LONGEST_SIDE = 400;
const LARGEST_SVG_BYTES = 40_000;

function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: reject,
    }) as FileReader;
    reader.readAsDataURL(file);
  });
}

/** An image file as a data: URL. */
export async function readLogo(file: File): Promise<string> {
  const image = make('img', { src: await toDataUrl(file) });
  await image.decode().catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  });
  if (file.type === 'image/svg+xml' && file.size < LARGEST_SVG_BYTES) return image.src;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = make('canvas', { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.9);
}
