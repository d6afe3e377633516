// Loads the image that an option names, and reports what goes wrong.

import { hidesPixels } from '../dom/canvas.js';
import { trackChanges } from '../dom/changes.js';
import { create, isImage } from '../dom/nodes.js';
import { svgUrl } from '../dom/svg.js';
import type { Host } from '../hosts/host.js';
import type { ImageSource } from '../options.js';
import type { PartContext } from './part.js';

export const HIDDEN_PIXELS =
  'a privacy setting of this browser hides the pixels of a canvas, so a plainer shape burns.';
const LONGEST_URL_SHOWN = 200;

interface Attempt {
  url: string;
  asksCors: boolean;
}

function urlsOf(source: ImageSource, { element, codebase }: Host): string[] {
  const findIn = (root: Node) => (root as Document).getElementById?.(source as string);
  const named = isImage(source) ? source : (findIn(element.getRootNode()) ?? findIn(element.ownerDocument));
  if (isImage(named)) return ['src' in named ? named.currentSrc || named.src : svgUrl(named)];
  const url = source as string;
  // Old pages often have a variable named URL, so the two are joined by hand.
  return codebase ? [url, codebase + url] : [url];
}

export interface ImageLoader {
  /** The image, once it has loaded. */
  image?: HTMLImageElement;
  /** Does nothing if the source is the one that it has. `null` drops the image, and any that is on its way. */
  load(source: ImageSource | null): void;
  /** Gives up on an image whose pixels may not be read. */
  reportUnreadable(): void;
}

export function createImageLoader(
  { host, report }: Pick<PartContext, 'host' | 'report'>,
  needsPixels: boolean,
  onLoad: () => void,
): ImageLoader {
  const isNewSource = trackChanges(null);
  let request: HTMLImageElement | undefined;

  function attempt([next, ...rest]: Attempt[], name: string): void {
    if (!next) return report('image-missing', `the image ${name.slice(0, LONGEST_URL_SHOWN)} did not load.`);
    const image = (request = create(host.element.ownerDocument, 'img'));
    image.onerror = () => image === request && attempt(rest, name);
    image.onload = () => {
      if (image !== request) return;
      loader.image = image;
      onLoad();
    };
    Object.assign(image, { crossOrigin: next.asksCors ? 'anonymous' : null, alt: '', src: next.url });
  }

  const loader: ImageLoader = {
    load(source) {
      if (!isNewSource(source)) return;
      loader.image = request = undefined;
      if (!source) return;
      // A plain load after one with CORS tells a forbidden image from a missing one. A page on file:// has no CORS.
      const modes = needsPixels && location.protocol !== 'file:' ? [true, false] : [false];
      const urls = urlsOf(source, host);
      attempt(
        urls.flatMap((url) => modes.map((asksCors) => ({ url, asksCors }))),
        urls[0] as string,
      );
    },
    reportUnreadable() {
      const url = loader.image?.src.slice(0, LONGEST_URL_SHOWN) ?? '';
      loader.image = undefined;
      if (hidesPixels()) return report('canvas-unreadable', HIDDEN_PIXELS);
      report(
        'image-unreadable',
        `the pixels of ${url} may not be read. Use the page's own origin, CORS or a data: URL.`,
      );
    },
  };
  return loader;
}
