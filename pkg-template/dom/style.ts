import type { Cleanup } from './cleanup.js';
import { setAttribute } from './nodes.js';

const AUTHORED = Symbol();

/** Changes some of an author's styles until the result is called. */
export function patchStyle(
  element: HTMLElement & { [AUTHORED]?: [attribute: string | null, css: string] },
  styles: [name: string, value: string, priority?: string][],
): Cleanup {
  const { style } = element;
  // Patches overlap, so what the author wrote is noted before the first.
  const [attribute, before] = (element[AUTHORED] ??= [element.getAttribute('style'), style.cssText]);
  const undo = styles.map(([name, value, priority]) => {
    const [old, oldPriority] = [style.getPropertyValue(name), style.getPropertyPriority(name)];
    style.setProperty(name, value, priority);
    const ours = style.getPropertyValue(name);
    return () => style.getPropertyValue(name) === ours && style.setProperty(name, old, oldPriority);
  });
  return () => {
    undo.forEach((restore) => restore());
    // If the page has changed nothing meanwhile, even its spelling comes back.
    if (style.cssText === before && element.getAttribute('style') !== attribute) {
      setAttribute(element, 'style', attribute);
    }
  };
}

/** Styles that an element has until they are released, with no change to the DOM for a snapshot or a morph to meet. */
export class HeldStyle {
  private animation: Animation | undefined;

  constructor(private readonly element: Element) {}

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
