import type { Cleanup } from './cleanup.js';
import { create, setAttribute } from './nodes.js';

export type Declaration = [name: string, value: string, priority?: string];

/** An element's inline styles from before an override. It survives `JSON.stringify`. */
export interface SavedStyle {
  attribute: string | null;
  replaced: Declaration[];
}

const read = (style: CSSStyleDeclaration, name: string): Declaration => [
  name,
  style.getPropertyValue(name),
  style.getPropertyPriority(name),
];
const sortedText = ({ cssText }: CSSStyleDeclaration) => cssText.split(/;\s*/).sort().join();

export function overrideStyle(element: HTMLElement, styles: Declaration[]): SavedStyle {
  const { style } = element;
  const replaced = styles.map(([name]) => read(style, name)).filter(([, value]) => value);
  const saved = { attribute: element.getAttribute('style'), replaced };
  for (const declaration of styles) style.setProperty(...declaration);
  return saved;
}

/** Whether an element has each of these inline styles, however the browser spells them. */
export function hasStyles(element: HTMLElement, styles: Declaration[]): boolean {
  const expected = create(element.ownerDocument, 'i').style;
  for (const declaration of styles) expected.setProperty(...declaration);
  return styles.every(([name]) => read(element.style, name).join() === read(expected, name).join());
}

/** Undoes `overrideStyle`, but keeps any value that the page has set since. */
export function restoreStyle(element: HTMLElement, styles: Declaration[], { attribute, replaced }: SavedStyle): void {
  const { style } = element;
  for (const ours of styles) {
    const [, value = '', priority] = replaced.find(([name]) => name === ours[0]) ?? [];
    if (hasStyles(element, [ours])) style.setProperty(ours[0], value, priority);
  }
  // If the page has changed nothing meanwhile, even its spelling comes back.
  const isAsBefore = sortedText(style) === sortedText(create(element.ownerDocument, 'i', attribute ?? '').style);
  const text = isAsBefore ? attribute : element.getAttribute('style') || null;
  if (element.getAttribute('style') !== text) setAttribute(element, 'style', text);
}

/** Patches may overlap and end in any order, so the attribute is remembered from before the first. */
const authoredStyles = new WeakMap<Element, string | null>();

/** Overrides some of the author's inline styles until the result is called. */
export function patchStyle(element: HTMLElement, styles: Declaration[]): Cleanup {
  const saved = overrideStyle(element, styles);
  if (!authoredStyles.has(element)) authoredStyles.set(element, saved.attribute);
  return () => restoreStyle(element, styles, { ...saved, attribute: authoredStyles.get(element) ?? null });
}

/** A server lacks these, and so do test DOMs: jsdom has no animations, and happy-dom cannot draw. */
export function canAnimate(): boolean {
  return typeof Path2D === 'function' && typeof document === 'object' && 'animate' in document.documentElement;
}

/** Styles that an element has until they are released, with no change to the DOM for a snapshot or a morph to meet. */
export class HeldStyle {
  private animation: Animation | undefined;

  constructor(private readonly element: Element) {}

  get isHeld(): boolean {
    return !!this.animation;
  }

  set(styles: Keyframe): void {
    // A page may cancel all of an element's animations.
    if (this.animation && this.animation.playState !== 'idle') {
      return (this.animation.effect as KeyframeEffect).setKeyframes([styles]);
    }
    this.animation = this.element.animate([styles], { fill: 'both' });
    this.animation.persist();
  }

  release(): void {
    // While the element has another animation, WebKit keeps the values of one that is merely cancelled.
    (this.animation?.effect as KeyframeEffect | undefined)?.setKeyframes(null);
    this.animation?.cancel();
    this.animation = undefined;
  }
}

export function holdStyle(element: Element, styles: Keyframe): Cleanup {
  const held = new HeldStyle(element);
  held.set(styles);
  return () => held.release();
}
