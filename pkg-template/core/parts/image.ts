// `image` and `image2`. They are real elements, so GIFs animate and other origins work.

import { FILL } from '../../dom/box.js';
import { runCleanups, listen } from '../../dom/cleanup.js';
import { create } from '../../dom/nodes.js';
import { ImageLoader } from './image-loader.js';
import { type Part, type FireContext, inputTargets } from '../host.js';

const CENTRED = 'position:absolute;inset:0;margin:auto;max-width:100%;max-height:100%';

export function createImage(fire: FireContext): Part {
  const [plain, highlighted] = [new ImageLoader(fire, false, show), new ImageLoader(fire, false, show)];
  let holder: HTMLElement | undefined;
  let isHovered = false;
  let isFocused = false;

  function show(): void {
    const image = ((isHovered || isFocused) && highlighted.image) || plain.image;
    if (image) image.style.cssText = CENTRED;
    // Putting the same image in again would restart a GIF.
    if (holder?.firstChild !== image) holder?.replaceChildren(...(image ? [image] : []));
  }

  function onHover({ type }: Event): void {
    isHovered = type === 'pointerenter';
    show();
  }

  /** A link keeps the focus after a drag, which must not count. */
  function onFocus(event: Event): void {
    isFocused = event.type === 'focusin' && (event.composedPath()[0] as HTMLElement).matches(':focus-visible');
    show();
  }

  const cleanups = inputTargets(fire).flatMap((target) => [
    listen(target, ['pointerenter', 'pointerleave'], onHover),
    listen(target, ['focusin', 'focusout'], onFocus),
  ]);

  return {
    update({ image, image2 }) {
      plain.load(image);
      highlighted.load(image2);
      holder = image || image2 ? (holder ?? create(fire.host.element.ownerDocument, 'div', FILL)) : undefined;
      fire.overlay.show('image', holder);
      show();
    },
    destroy() {
      runCleanups(cleanups);
      plain.load(null);
      highlighted.load(null);
    },
  };
}
