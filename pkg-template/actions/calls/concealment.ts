// All that a burn does to its element. The only change to the DOM is the `inert` attribute, whose value is ours. A
// style sheet hides whatever has that value, so markup that a router has saved comes back hidden, not dead to clicks.

import { type Cleanup, runCleanups } from '../../dom/cleanup.js';
import { setAttribute } from '../../dom/nodes.js';
import { HeldStyle, patchStyle } from '../../dom/style.js';

export const CLIP_ALL = 'inset(50%)';

const [MARK, COLLAPSED_MARK] = ['particlefire', 'particlefire collapsed'];
const RULES = `[inert~="${MARK}"]{clip-path:${CLIP_ALL}}[inert="${COLLAPSED_MARK}"]{display:none!important}`;

const SHEET = Symbol.for('particlefire.sheet');
type Root = (Document | ShadowRoot) & { [SHEET]?: CSSStyleSheet };

/** A server has neither of these, nor has a test DOM such as jsdom. */
export function canAnimate(): boolean {
  return typeof DOMMatrix === 'function' && typeof document === 'object' && 'animate' in document.documentElement;
}

export function isMarked(element: Element): boolean {
  return !!element.getAttribute('inert')?.startsWith(MARK);
}

/** Returns whether the rules now reach the element. */
function adoptRules(element: Element): boolean {
  const [root, view] = [element.getRootNode() as Root, element.ownerDocument.defaultView];
  if (!root.adoptedStyleSheets || !view || !canAnimate()) return false;
  if (!root[SHEET]) (root[SHEET] = new view.CSSStyleSheet()).replaceSync(RULES);
  if (!root.adoptedStyleSheets.includes(root[SHEET])) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, root[SHEET]];
  }
  return true;
}

export class Concealment {
  private readonly held: HeldStyle;
  private readonly patches: Cleanup[] = [];
  /** The `inert` attribute as the author had it. */
  private authorsInert: string | null = null;
  /** What keeps the element in sight while it is marked, but not yet clipped. */
  private ownClip = 'none';
  private clipPath: string | undefined;

  constructor(private readonly element: HTMLElement) {
    this.held = new HeldStyle(element);
  }

  get isCollapsed(): boolean {
    return this.element.getAttribute('inert') === COLLAPSED_MARK;
  }

  clip(clipPath: string): void {
    this.held.set({ clipPath: (this.clipPath = clipPath) });
  }

  /** The element takes no input, and looks as it did. */
  makeInert(): void {
    if (!this.clipPath && !isMarked(this.element)) this.ownClip = getComputedStyle(this.element).clipPath;
    this.mark(MARK);
    this.clip(this.clipPath ?? this.ownClip);
  }

  /** Out of sight and out of reach. A child can make itself visible again, so the clip is needed too. */
  hide(): void {
    this.mark(this.isCollapsed ? COLLAPSED_MARK : MARK);
    if (canAnimate()) this.held.set({ visibility: 'hidden', clipPath: (this.clipPath = CLIP_ALL) });
    else this.patches.push(patchStyle(this.element, [['visibility', 'hidden']]));
  }

  collapse(): void {
    if (!this.mark(COLLAPSED_MARK)) this.patches.push(patchStyle(this.element, [['display', 'none']]));
  }

  /** Gives the element its room and its input back, but leaves what is clipped. */
  unmark(): void {
    runCleanups(this.patches);
    // A framework may have put its own value there since.
    if (isMarked(this.element)) setAttribute(this.element, 'inert', this.authorsInert);
    if (this.clipPath) this.clip(this.clipPath);
  }

  release(): void {
    this.clipPath = undefined;
    this.held.release();
    this.unmark();
  }

  private mark(mark: string): boolean {
    const { element } = this;
    if (!isMarked(element)) this.authorsInert = element.getAttribute('inert');
    const { activeElement } = element.getRootNode() as Document;
    if (activeElement && element.contains(activeElement)) (activeElement as HTMLElement).blur();
    element.setAttribute('inert', mark);
    return adoptRules(element);
  }
}
