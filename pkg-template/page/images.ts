// Loads the image that an option names, and reports what goes wrong.

import { isImage } from '../core/values.js';
import type { ImageSource } from '../options.js';
import type { Fire } from './fire.js';

export interface Slot {
  /** The image, once it has loaded. */
  image?: HTMLImageElement;
  /** Returns whether the source is a new one. */
  load(source: ImageSource | null): boolean;
  /** Gives up on an image whose pixels may not be read. */
  refuse(): void;
}

function addresses(source: ImageSource, { element, origin }: Fire): string[] {
  const find = (root: Node) => (root as Document).getElementById?.(source as string);
  const named = isImage(source) ? source : (find(element.getRootNode()) ?? find(element.ownerDocument));
  if (isImage(named)) return [named.currentSrc || named.src];
  const url = source as string;
  // Not `new URL`: old pages often have a variable of that name.
  return origin.codebase ? [url, origin.codebase.replace(/\/?$/, '/') + url] : [url];
}

/** With `needsPixels`, CORS is tried first; a plain load after it tells a forbidden image from a missing one. */
export function createSlot(fire: Fire, needsPixels: boolean, onChange: () => void): Slot {
  let current: ImageSource | null = null;
  let request: HTMLImageElement | undefined;
  const slot: Slot = {
    load(source) {
      if (source === current) return false;
      current = source;
      slot.image = request = undefined;
      if (source) attempt(addresses(source, fire), 0);
      return true;
    },
    refuse() {
      const url = slot.image?.src.slice(0, 200) ?? '';
      slot.image = undefined;
      fire.report(
        'image-unreadable',
        `the pixels of ${url} may not be read. Use the page's own origin, CORS or a data: URL.`,
      );
    },
  };

  function attempt(urls: string[], tries: number): void {
    const url = urls[needsPixels ? tries >> 1 : tries];
    if (url === undefined)
      return fire.report('image-missing', `the image ${urls[0]?.slice(0, 200) ?? ''} did not load.`);
    // A page on file:// can ask for no CORS.
    const asksCors = needsPixels && tries % 2 === 0 && location.protocol !== 'file:';
    const image = (request = fire.element.ownerDocument.createElement('img'));
    image.onload = image.onerror = (event) => {
      if (image !== request || !fire.core) return;
      if ((event as Event).type === 'error') return attempt(urls, tries + 1);
      slot.image = image;
      onChange();
    };
    Object.assign(image, { crossOrigin: asksCors ? '' : null, alt: '', src: url });
  }

  return slot;
}
