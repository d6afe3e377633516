import { make } from '../dom.js';

/** The logo travels in share links and code, so a bitmap is kept small. */
const LONGEST_SIDE = 400;
const LARGEST_SVG_BYTES = 40_000;
/** Fainter parts of an image do not burn. */
const LEAST_ALPHA = 97;

export interface Logo {
  /** A data: URL. */
  url: string;
  isOpaque: boolean;
}

function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: reject,
    }) as FileReader;
    reader.readAsDataURL(file);
  });
}

export async function readLogo(file: File): Promise<Logo> {
  const image = make('img', { src: await toDataUrl(file) });
  await image.decode().catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  });
  // An SVG need not have a size.
  const [width, height] = [image.width || 300, image.height || 150];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = make('canvas', { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  if (data.every((value, index) => index % 4 !== 3 || value < LEAST_ALPHA)) {
    throw new Error(`${file.name} is see-through all over, so nothing of it would burn.`);
  }
  const keepsFile = file.type === 'image/svg+xml' && file.size < LARGEST_SVG_BYTES;
  return {
    url: keepsFile ? image.src : canvas.toDataURL('image/webp', 0.9),
    isOpaque: data.every((value, index) => index % 4 !== 3 || value > 127),
  };
}

/** Tells `onFile` of each file that is chosen with the input, or dropped on one of the boxes. */
export function watchFiles(input: HTMLInputElement, boxes: HTMLElement[], onFile: (file: File) => unknown): void {
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise the same file, chosen again, would be no change.
    input.value = '';
  };
  for (const box of boxes) {
    box.ondragover = (event) => event.preventDefault();
    box.ondrop = (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files[0]) onFile(event.dataTransfer.files[0]);
    };
  }
}
