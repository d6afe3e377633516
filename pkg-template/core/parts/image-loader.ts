// Loads the image that an option names, and reports what goes wrong.

import { hidesPixels } from '../../dom/canvas.js';
import { trackChanges } from '../../dom/changes.js';
import { create, isImage } from '../../dom/nodes.js';
import { svgUrl } from '../../dom/svg.js';
import type { ImageSource } from '../../generated/options.js';
import type { FireContext, FireHost } from '../host.js';

export const HIDDEN_PIXELS =
  'a privacy setting of this browser hides the pixels of a canvas, so a plainer shape burns.';
const LONGEST_URL_SHOWN = 200;

interface Attempt {
  url: string;
  asksCors: boolean;
}

function urlsOf(source: ImageSource, { element, codebase }: FireHost): string[] {
  const findIn = (root: Node) => (root as Document).getElementById?.(source as string);
  const named = isImage(source) ? source : (findIn(element.getRootNode()) ?? findIn(element.ownerDocument));
  if (isImage(named)) return ['src' in named ? named.currentSrc || named.src : svgUrl(named)];
  const url = source as string;
  // Old pages often have a variable named URL, so the two are joined by hand.
  return codebase ? [url, codebase + url] : [url];
}

export class ImageLoader {
  /** The image, once it has loaded. */
  image: HTMLImageElement | undefined;
  private request: HTMLImageElement | undefined;
  private readonly isNewSource = trackChanges(null);

  constructor(
    private readonly fire: FireContext,
    private readonly needsPixels: boolean,
    private readonly onLoad: () => void,
  ) {}

  /** Does nothing if the source is the one that it has. `null` drops the image, and any that is on its way. */
  load(source: ImageSource | null): void {
    if (!this.isNewSource(source)) return;
    this.image = this.request = undefined;
    if (!source) return;
    // A plain load after one with CORS tells a forbidden image from a missing one. A page on file:// has no CORS.
    const modes = this.needsPixels && location.protocol !== 'file:' ? [true, false] : [false];
    const urls = urlsOf(source, this.fire.host);
    const attempts = urls.flatMap((url) => modes.map((asksCors) => ({ url, asksCors })));
    this.tryInTurn(attempts, urls[0] as string);
  }

  /** Gives up on an image whose pixels may not be read. */
  reportUnreadable(): void {
    const { fire } = this;
    const url = this.image?.src.slice(0, LONGEST_URL_SHOWN) ?? '';
    this.image = undefined;
    if (hidesPixels()) return fire.report('canvas-unreadable', HIDDEN_PIXELS);
    fire.report(
      'image-unreadable',
      `the pixels of ${url} may not be read. Use the page's own origin, CORS or a data: URL.`,
    );
  }

  private tryInTurn([next, ...rest]: Attempt[], name: string): void {
    const { fire } = this;
    if (!next) return fire.report('image-missing', `the image ${name.slice(0, LONGEST_URL_SHOWN)} did not load.`);
    const image = (this.request = create(fire.host.element.ownerDocument, 'img'));
    image.onerror = () => image === this.request && this.tryInTurn(rest, name);
    image.onload = () => {
      if (image !== this.request) return;
      this.image = image;
      this.onLoad();
    };
    Object.assign(image, { crossOrigin: next.asksCors ? 'anonymous' : null, alt: '', src: next.url });
  }
}
