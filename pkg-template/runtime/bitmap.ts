// The canvas's bitmap. `width` and `height` both size it and lay the canvas out, so while we write them,
// size containment stands in for the author's values.

import { contentBox } from '../dom/box.js';
import { trackChanges } from '../dom/changes.js';
import type { Cleanup } from '../dom/cleanup.js';
import { setAttribute } from '../dom/nodes.js';
import { patchStyle } from '../dom/style.js';

const SIDES = ['width', 'height'] as const;

export interface Bitmap {
  /** The author's width and height, if there are both. */
  authoredSize(): { width: number; height: number } | undefined;
  /** Whether the page has written to `width` or `height` since the last `fit`, which clears a bitmap. */
  isCleared(): boolean;
  /** Returns whether the bitmap is now blank. A width of 0 leaves its size as it is. */
  fit(width: number, height: number, isSmooth: boolean): boolean;
  restore: Cleanup;
}

/** `onWrite` is told soon after the page has written to `width` or `height`. */
export function claimBitmap(canvas: HTMLCanvasElement, onWrite: () => void): Bitmap {
  const attributes = { width: canvas.getAttribute('width'), height: canvas.getAttribute('height') };
  const natural = { width: canvas.width, height: canvas.height };
  let release: Cleanup | undefined;
  let unpixelate: Cleanup | undefined;
  let isCleared = false;
  const isNewSmoothness = trackChanges(true);

  function noteWrites(records: MutationRecord[]): void {
    if (!records.length) return;
    for (const { attributeName } of records) {
      const side = attributeName as 'width' | 'height';
      attributes[side] = canvas.getAttribute(side);
      natural[side] = canvas[side];
    }
    if (release) contain();
    isCleared = true;
    queueMicrotask(onWrite);
  }

  const observer = new MutationObserver(noteWrites);
  observer.observe(canvas, { attributeFilter: [...SIDES] });

  function contain(): void {
    release?.();
    const { width, height } = natural;
    const styles: [string, string][] = [
      ['contain', 'size'],
      ['contain-intrinsic-size', `${width}px ${height}px`],
    ];
    // A canvas outside the document has no computed style at all.
    if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) styles.push(['aspect-ratio', `auto ${width}/${height}`]);
    const hadWidth = contentBox(canvas).width;
    release = patchStyle(canvas, styles);
    // Without contain-intrinsic-size, a canvas that CSS gives no width has just collapsed.
    if (hadWidth && !contentBox(canvas).width) {
      release();
      release = patchStyle(canvas, [...styles, ['width', width + 'px']]);
    }
  }

  return {
    authoredSize() {
      noteWrites(observer.takeRecords());
      return attributes.width === null || attributes.height === null ? undefined : natural;
    },
    isCleared() {
      noteWrites(observer.takeRecords());
      return isCleared;
    },
    fit(width, height, isSmooth) {
      const isResized = width > 0 && (width !== canvas.width || height !== canvas.height);
      const isBlank = this.isCleared() || isResized;
      isCleared = false;
      if (isResized) {
        contain();
        Object.assign(canvas, { width, height });
        observer.takeRecords();
      }
      if (isNewSmoothness(isSmooth)) {
        unpixelate?.();
        unpixelate = isSmooth ? undefined : patchStyle(canvas, [['image-rendering', 'pixelated']]);
      }
      return isBlank;
    },
    restore() {
      unpixelate?.();
      noteWrites(observer.takeRecords());
      observer.disconnect();
      if (release) for (const side of SIDES) setAttribute(canvas, side, attributes[side]);
      release?.();
    },
  };
}
