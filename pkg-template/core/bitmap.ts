// The canvas's bitmap. `width` and `height` both size it and lay the canvas out, so while we write them,
// size containment stands in for the author's values.

import { contentBox } from '../dom/box.js';
import { trackChanges } from '../dom/changes.js';
import type { Cleanup } from '../dom/cleanup.js';
import { setAttribute } from '../dom/nodes.js';
import { patchStyle } from '../dom/style.js';

const SIDES = ['width', 'height'] as const;

type Side = (typeof SIDES)[number];

export class Bitmap {
  /** The attributes as the author wrote them, and the size that they give. */
  private readonly attributes: Record<Side, string | null>;
  private readonly natural: Record<Side, number>;
  private readonly observer = new MutationObserver((records) => this.onAttributeWrites(records));
  private readonly isNewSmoothness = trackChanges(true);
  private releaseSize: Cleanup | undefined;
  private releaseRendering: Cleanup | undefined;
  private hasBeenWritten = false;

  /** `onWrite` is called soon after the page has written to `width` or `height`. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onWrite: () => void,
  ) {
    this.attributes = { width: canvas.getAttribute('width'), height: canvas.getAttribute('height') };
    this.natural = { width: canvas.width, height: canvas.height };
    this.observer.observe(canvas, { attributeFilter: [...SIDES] });
  }

  /** The author's width and height, if there are both. */
  authoredSize(): Record<Side, number> | undefined {
    this.onAttributeWrites(this.observer.takeRecords());
    return this.attributes.width === null || this.attributes.height === null ? undefined : this.natural;
  }

  /** Whether the page has written to `width` or `height` since the last `fit`, which clears a bitmap. */
  isCleared(): boolean {
    this.onAttributeWrites(this.observer.takeRecords());
    return this.hasBeenWritten;
  }

  /** Returns whether the bitmap is now blank. A width of 0 leaves its size as it is. One that `hasSizeInCss` needs no stand-in. */
  fit(width: number, height: number, isSmooth: boolean, hasSizeInCss: boolean): boolean {
    const { canvas } = this;
    const isResized = width > 0 && (width !== canvas.width || height !== canvas.height);
    const isBlank = this.isCleared() || isResized;
    this.hasBeenWritten = false;
    if (isResized) {
      if (!hasSizeInCss) this.holdSize();
      Object.assign(canvas, { width, height });
      this.observer.takeRecords();
    }
    if (this.isNewSmoothness(isSmooth)) {
      this.releaseRendering?.();
      this.releaseRendering = isSmooth ? undefined : patchStyle(canvas, [['image-rendering', 'pixelated']]);
    }
    return isBlank;
  }

  /** Gives the canvas back as the author wrote it. */
  restore(): void {
    this.releaseRendering?.();
    this.onAttributeWrites(this.observer.takeRecords());
    this.observer.disconnect();
    if (this.releaseSize) for (const side of SIDES) setAttribute(this.canvas, side, this.attributes[side]);
    this.releaseSize?.();
  }

  private onAttributeWrites(records: MutationRecord[]): void {
    if (!records.length) return;
    for (const { attributeName } of records) {
      const side = attributeName as Side;
      this.attributes[side] = this.canvas.getAttribute(side);
      this.natural[side] = this.canvas[side];
    }
    if (this.releaseSize) this.holdSize();
    this.hasBeenWritten = true;
    queueMicrotask(this.onWrite);
  }

  private holdSize(): void {
    const { canvas } = this;
    const { width, height } = this.natural;
    this.releaseSize?.();
    const styles: [string, string][] = [
      ['contain', 'size'],
      ['contain-intrinsic-size', `${width}px ${height}px`],
    ];
    // A canvas outside the document has no computed style at all.
    if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) styles.push(['aspect-ratio', `auto ${width}/${height}`]);
    const hadWidth = contentBox(canvas).width;
    this.releaseSize = patchStyle(canvas, styles);
    // Without contain-intrinsic-size, a canvas that CSS gives no width has just collapsed.
    if (hadWidth && !contentBox(canvas).width) {
      this.releaseSize();
      this.releaseSize = patchStyle(canvas, [...styles, ['width', width + 'px']]);
    }
  }
}
