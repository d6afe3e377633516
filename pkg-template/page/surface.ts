// The canvas's bitmap. `width` and `height` both size it and lay the canvas out, so while we write them,
// size containment stands in for the author's values.

import { type Cleanup, contentBox, patchStyle, setAttribute } from './dom.js';

const SIDES = ['width', 'height'] as const;

export interface Surface {
  /** The author's width and height, or -1 unless there are both. */
  fixedSize(): [number, number];
  /** Notes what the page has written to `width` and `height`. True if anything, which clears a bitmap. */
  takeWrites(): boolean;
  resize(width: number, height: number): void;
  setSmooth(isSmooth: boolean): void;
  restore: Cleanup;
}

export function claimSurface(canvas: HTMLCanvasElement, onWrite: () => void): Surface {
  const attributes = { width: canvas.getAttribute('width'), height: canvas.getAttribute('height') };
  const natural = { width: canvas.width, height: canvas.height };
  let release: Cleanup | undefined;
  let unpixelate: Cleanup | undefined;
  let isWritten = false;

  const note = (records: MutationRecord[]) => {
    for (const { attributeName } of records) {
      const side = attributeName as 'width' | 'height';
      attributes[side] = canvas.getAttribute(side);
      natural[side] = canvas[side];
      isWritten = true;
    }
    if (records.length && release) contain();
  };
  const observer = new MutationObserver((records) => {
    note(records);
    onWrite();
  });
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

  function takeWrites(): boolean {
    note(observer.takeRecords());
    const wasWritten = isWritten;
    isWritten = false;
    return wasWritten;
  }

  return {
    fixedSize: () =>
      attributes.width === null || attributes.height === null ? [-1, -1] : [natural.width, natural.height],
    takeWrites,
    resize(width, height) {
      if (!width || (width === canvas.width && height === canvas.height)) return;
      contain();
      Object.assign(canvas, { width, height });
      observer.takeRecords();
    },
    setSmooth(isSmooth) {
      unpixelate?.();
      unpixelate = isSmooth ? undefined : patchStyle(canvas, [['image-rendering', 'pixelated']]);
    },
    restore() {
      unpixelate?.();
      takeWrites();
      observer.disconnect();
      if (release) for (const side of SIDES) setAttribute(canvas, side, attributes[side]);
      release?.();
    },
  };
}
