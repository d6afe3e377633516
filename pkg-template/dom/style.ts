import type { Cleanup } from './cleanup.js';
import { setAttribute } from './nodes.js';

const AUTHORED = Symbol();

/** Changes some of an author's styles until the result is called. */
export function patchStyle(
  element: HTMLElement & { [AUTHORED]?: [attribute: string | null, css: string] },
  styles: [name: string, value: string][],
): Cleanup {
  const { style } = element;
  // Patches overlap, so what the author wrote is noted before the first.
  const [attribute, before] = (element[AUTHORED] ??= [element.getAttribute('style'), style.cssText]);
  const undo = styles.map(([name, value]) => {
    const old = style.getPropertyValue(name);
    style.setProperty(name, value);
    const ours = style.getPropertyValue(name);
    return () => style.getPropertyValue(name) === ours && style.setProperty(name, old);
  });
  return () => {
    undo.forEach((restore) => restore());
    // If the page has changed nothing meanwhile, even its spelling comes back.
    if (style.cssText === before && element.getAttribute('style') !== attribute) {
      setAttribute(element, 'style', attribute);
    }
  };
}

/** Gives an element styles until the result is called, with no change to the DOM for a snapshot or a morph to meet. */
export function holdStyle(element: Element, styles: Keyframe): Cleanup {
  const animation = element.animate([styles, styles], { fill: 'both' });
  animation.persist();
  return () => {
    // While the element has another animation, WebKit keeps the values of one that is merely cancelled.
    (animation.effect as KeyframeEffect).setKeyframes(null);
    animation.cancel();
  };
}
