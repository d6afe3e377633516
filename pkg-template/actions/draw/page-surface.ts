// The picture that a view transition has taken of the old page, as a part of a burn and as a surface.

import type { Box } from '../../dom/box.js';
import type { Rgba } from '../../dom/color.js';
import type { LocalSpace } from '../../dom/local-space.js';
import { type Point, windowBox } from '../../dom/rects.js';
import type { Burn } from '../burn.js';
import { CLIP_ALL } from '../hidden-state.js';
import { BurnPart, WHOLE_SPAN } from '../part.js';
import { NO_SHIFT, type Shape } from './shape.js';
import type { Surface } from './surface.js';

const OLD_PAGE = '::view-transition-old(root)';

export class PagePart extends BurnPart {
  readonly isPresent = true;
  /** It carries the clip, and the browser keeps the transition open for as long as it runs. */
  private readonly animation = document.documentElement.animate(null, { pseudoElement: OLD_PAGE, duration: Infinity });

  constructor(
    burn: Burn,
    private readonly transition: ViewTransition,
  ) {
    super(burn, 0);
    this.span = WHOLE_SPAN;
    const cancel = () => this.animation.cancel();
    void transition.finished.then(cancel, cancel);
  }

  clip(clipPath: string): void {
    (this.animation.effect as KeyframeEffect).setKeyframes([{ clipPath }, { clipPath }]);
  }

  protected onComplete(): void {
    this.clip(CLIP_ALL);
  }

  protected onEnd(): void {
    this.restore();
  }

  protected restore(): void {
    this.transition.skipTransition();
  }
}

/** The picture also reaches under a phone's address bar, which is at the top unless the window's own corner says otherwise. */
function measurePicture(): Box {
  const { width, height } = getComputedStyle(document.documentElement, '::view-transition-group(root)');
  const zoom = Number(getComputedStyle(document.documentElement).zoom) || 1;
  const size = { width: parseFloat(width) * zoom || innerWidth, height: parseFloat(height) * zoom || innerHeight };
  return { left: 0, top: Math.min(innerHeight - size.height, 0), ...size };
}

export class PageSurface implements Surface {
  /** It never moves, since a resize ends the transition. */
  readonly rect = windowBox();
  readonly inView = this.rect;
  readonly openings = [this.rect];
  readonly opacity = 1;

  /** `color` is the old page's. */
  constructor(
    private readonly part: PagePart,
    private readonly color: Rgba,
  ) {}

  measure(): void {}

  findAnchor(): null {
    return null;
  }

  readSpace(): LocalSpace {
    return { width: this.rect.width, height: this.rect.height, matrix: new DOMMatrix() };
  }

  readShape(): Shape {
    const { left, top, width, height } = measurePicture();
    // Chromium misplaces a clip in pixels on a scaled display.
    const percent = (length: number, whole: number) => `${((100 * length) / whole).toFixed(2)}%`;
    return {
      pieces: [{ box: this.rect, shift: NO_SHIFT }],
      color: this.color,
      shadowReach: 0,
      corner: (x, y) => `${percent(x - left, width)} ${percent(y - top, height)}`,
      referenceBox: '',
    };
  }

  readClipOffset(): Point {
    return NO_SHIFT;
  }

  clip(clipPath: string): void {
    this.part.clip(clipPath);
  }
}
